/* Runs lines and files of commands, whoever's they are, within bounds that no config file can escape. */
#ifndef CLIENT_CONSOLE_INTERPRETER_H
#define CLIENT_CONSOLE_INTERPRETER_H

#include "client/client.h"
#include "client/console/continuation.h"

enum {
    MOST_NESTING = 16,
    /* For one line or key, with all that it runs. */
    MOST_STATEMENTS = 100000,
    MOST_FILE_FAULTS = 50,
    MOST_CONFIG_BYTES = 1 << 20
};

typedef struct {
    uint32_t depth, statements;
    /* A bound was passed, and all that is running ends. */
    bool overrun;
    /* While this is set, whatever is not a bind, a setting or a file of them is passed over, and so are faults. */
    bool preferences_only;
    /* What runs now began on the command line. */
    bool unsaved;
    continuation_list waiting;
    /* The operation that a command awaited last. */
    operation_id awaited;
} command_interpreter;

/* For a key or a button: a failure shows on the screen too. */
void interpreter_run_bound(game_client *client, const char *line);
/* Prints each fault with the name and its line, and goes on. */
void interpreter_run_text(game_client *client, const char *name, const char *text);
/* The same for a file. False only if it cannot be read. */
bool interpreter_run_file(game_client *client, const char *path, error_message *error);
/* Goes on with what waited for an operation. `fault` is NULL, or why the statement that began it has failed. */
void interpreter_resume(game_client *client, continuation *waiting, const error_message *fault);
/* Runs a statement of the library's, and prints what it has to say. */
bool interpreter_run_in_seat(game_client *client, const muster_statement *statement, error_message *error);
/* NULL if the host has none of that name. */
const host_command *interpreter_host_command(const game_client *client, const char *name);
/* Runs a command of the host's with one word, or with none if that is NULL. */
bool interpreter_ask_host(game_client *client, const char *name, const char *word, error_message *error);

#endif
