/* Every command in one list, whoever carries it out: the library, the server, the client or the program around it. */
#ifndef CLIENT_CONSOLE_CATALOGUE_H
#define CLIENT_CONSOLE_CATALOGUE_H

#include "client/console/console_log.h"
#include "client/console/settings.h"

typedef struct {
    /* Gives the client's own commands from index 0, or takes their number off the index and gives false. */
    bool (*own_command)(size_t *index, help_entry *entry);
    const client_services *services;
    const client_settings *settings;
} command_catalogue;

/* From index 0. Past the last it gives false. */
bool catalogue_command_at(const command_catalogue *catalogue, size_t index, help_entry *entry);
/* Sets the error for a word that is no command, with the nearest that is, and returns false. */
bool catalogue_unknown_command(const command_catalogue *catalogue, const char *name, error_message *error);
/* Prints the commands and settings that begin with the topic. */
bool catalogue_help(const command_catalogue *catalogue, const char *topic, console_log *log, error_message *error);

#endif
