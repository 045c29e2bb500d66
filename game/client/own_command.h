/* A row of the table of the client's own commands, and a call of one. */
#ifndef CLIENT_OWN_COMMAND_H
#define CLIENT_OWN_COMMAND_H

#include "client/client.h"

typedef struct own_command own_command;

typedef struct {
    command_call arguments;
    const own_command *command;
    /* False for the `-name` that ends a held command. */
    bool pressed;
} own_call;

struct own_command {
    const char *name, *arguments, *summary;
    bool (*run)(game_client *client, const own_call *call, error_message *error);
    uint16_t least_words, most_words;
    /* Tells apart the commands that share a function. */
    int32_t variant;
};

#endif
