/* A command or a setting as `help`, completion and the key editor show it. */
#ifndef CLIENT_CONSOLE_HELP_ENTRY_H
#define CLIENT_CONSOLE_HELP_ENTRY_H

#include <muster/binds.h>

typedef struct {
    const char *name, *summary;
    /* A command's arguments, or a setting's values. */
    muster_name arguments;
    /* A setting's value as shipped, and "" for a command. */
    muster_name standard;
} help_entry;

help_entry help_entry_of(const char *name, const char *arguments, const char *summary);
/* Gives the library's command or setting at that index, or takes their number off the index and gives false. */
bool help_entry_in_library(size_t *index, bool setting, help_entry *entry);

#endif
