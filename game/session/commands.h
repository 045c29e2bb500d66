/* The console's commands that need more than the client. Their context is the session. */
#ifndef SESSION_COMMANDS_H
#define SESSION_COMMANDS_H

#include "session/state.h"

extern const lent_command session_commands[];
extern const size_t session_command_count;

/* These are also the menus' ways into a match. A `map` that ends in .save is a saved game. */
bool commands_start_match(void *context, const char *map, const match_setup *setup, error_message *error);
bool commands_host_match(void *context, const char *map, const hosting_options *options, error_message *error);
bool commands_join_match(void *context, const char *address, const char *password, bool observes, error_message *error);

#endif
