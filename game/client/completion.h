/* Completes what is typed at the console: commands, settings, keys, profiles, windows, maps and saves. */
#ifndef CLIENT_COMPLETION_H
#define CLIENT_COMPLETION_H

#include "client/console/catalogue.h"
#include "client/input/text_field.h"

/* Goes on from the caret as far as all the choices agree. When they agree on nothing more, it prints them. */
void completion_complete(const command_catalogue *catalogue, text_field *line, console_log *log);

#endif
