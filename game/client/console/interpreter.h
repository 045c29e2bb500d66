/* Steps through lines and files of commands, within bounds that no config file can escape. */
#ifndef CLIENT_CONSOLE_INTERPRETER_H
#define CLIENT_CONSOLE_INTERPRETER_H

#include "client/console/console_log.h"
#include "client/console/continuation.h"

enum {
    MOST_NESTING = 16,
    /* For one line or key, with all that it runs. */
    MOST_STATEMENTS = 100000,
    MOST_FILE_FAULTS = 50,
    MOST_CONFIG_BYTES = 1 << 20
};

/* Who carries the statements out. */
typedef struct {
    void *context;
    bool (*execute)(void *context, const statement_reader *reader, error_message *error);
    /* Gets the failure of a key's or a button's command, after it has been printed. */
    void (*refuse)(void *context, const char *cause);
} statement_executor;

/* Set the first three, and zero the rest. */
typedef struct {
    statement_executor executor;
    const client_settings *settings;
    console_log *log;

    /* The game is ending, so nothing more runs. */
    bool quitting;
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

/* A line stops at its first failure. */
void interpreter_run_typed(command_interpreter *interpreter, const char *line);
void interpreter_run_bound(command_interpreter *interpreter, const char *line);
/* Prints each fault with the name and its line, and goes on. */
void interpreter_run_text(command_interpreter *interpreter, const char *name, const char *text);
/* The same for a file. False only if it cannot be read. */
bool interpreter_run_file(command_interpreter *interpreter, const char *path, error_message *error);
/* The lines and files that are running wait for the operation. */
void interpreter_await(command_interpreter *interpreter, operation_id operation);
/* Goes on with what waited. `fault` is NULL, or why the statement that began the operation has failed. */
void interpreter_resume(command_interpreter *interpreter, continuation *waiting, const error_message *fault);
/* Whether the statement is a bind, a setting or the like, or a file of them. */
bool interpreter_is_preference(const statement_reader *reader);

#endif
