/* Every command and setting in one list, whoever carries it out: the library, the client, its host or the server. */
#ifndef CLIENT_CONSOLE_CATALOGUE_H
#define CLIENT_CONSOLE_CATALOGUE_H

#include "client/client.h"

typedef struct {
    const char *name, *summary;
    /* A command's arguments, or a setting's values. */
    muster_name arguments;
    /* A setting's value as shipped, and "" for a command. */
    muster_name standard;
} catalogue_entry;

/* From index 0. Past the last it gives false. */
bool catalogue_command_at(const game_client *client, size_t index, catalogue_entry *entry);
bool catalogue_setting_at(const game_client *client, size_t index, catalogue_entry *entry);
/* Sets the error for a word that is no command, with the nearest that is, and returns false. */
bool catalogue_unknown_command(const game_client *client, const char *name, error_message *error);
/* Prints all that begins with the topic. */
bool catalogue_help(game_client *client, const char *topic, error_message *error);

#endif
