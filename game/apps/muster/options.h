/* The command line of `muster`. */
#ifndef APPS_MUSTER_OPTIONS_H
#define APPS_MUSTER_OPTIONS_H

#include "draw/pixel.h"
#include "os/command_line.h"
#include "os/file.h"

/* Starts zeroed. The texts point into the arguments, and are NULL where none was given. */
typedef struct {
    const char *map, *profile, *config_dir, *connect, *password_file, *units, *custom_keys, *size_text, *join;
    char origins[OPTION_LIST_SIZE];
    int64_t lag_ms, jitter_ms, loss_percent, seed;
    bool from_stdin, headless, observe, help, version;
    pixel size;
    /* The +commands, each a terminated line. */
    byte_writer commands;
    /* Empty for a user who has no home. */
    char config_folder[PATH_SIZE], user_folder[PATH_SIZE];
} program_options;

/* Free `commands` afterwards, whatever the result. */
bool options_read(program_options *options, int count, char **arguments, error_message *error);
void options_print_help(void);

#endif
