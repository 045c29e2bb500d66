/* Completes what is typed at the console: commands, settings, keys, profiles, windows, maps and saves. */
#ifndef CLIENT_CONSOLE_COMPLETION_H
#define CLIENT_CONSOLE_COMPLETION_H

#include "client/client.h"
#include "client/input/text_field.h"

/* Goes on from the caret as far as all the choices agree. When they agree on nothing more, it prints them. */
void completion_complete(game_client *client, text_field *line);

#endif
