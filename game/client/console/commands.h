/* The table of the client's own commands. */
#ifndef CLIENT_CONSOLE_COMMANDS_H
#define CLIENT_CONSOLE_COMMANDS_H

#include "client/client.h"

typedef struct client_command client_command;

typedef struct {
    command_call arguments;
    const client_command *command;
    /* False for the `-name` that ends a held command. */
    bool pressed;
} own_call;

struct client_command {
    const char *name, *arguments, *summary;
    bool (*run)(game_client *client, const own_call *call, error_message *error);
    uint16_t least_words, most_words;
    /* Tells apart the commands that share a function. */
    int32_t variant;
};

size_t commands_count(void);
/* NULL past the last. */
const client_command *commands_at(size_t index);
/* `-name` finds `+name`. NULL if there is none. */
const client_command *commands_find(const char *name);

#endif
