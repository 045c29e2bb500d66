/* The table of the client's own commands. */
#ifndef CLIENT_COMMANDS_H
#define CLIENT_COMMANDS_H

#include "client/console/help_entry.h"
#include "client/own_command.h"

/* As command_catalogue takes it. */
bool commands_describe(size_t *index, help_entry *entry);
/* `-name` finds `+name`. NULL if there is none. */
const own_command *commands_find(const char *name);

#endif
