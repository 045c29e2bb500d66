/* The lines and files of commands that wait for a pending operation, and go on when it has ended. */
#ifndef CLIENT_CONSOLE_CONTINUATION_H
#define CLIENT_CONSOLE_CONTINUATION_H

#include "client/console/statements.h"
#include "client/services/operation.h"

typedef enum {
    SOURCE_TYPED,
    SOURCE_BOUND,
    SOURCE_FILE
} command_source;

/* A line or a file, part of the way through. */
typedef struct {
    command_source source;
    statement_reader reader;
    /* Of a file. */
    const char *name;
    uint32_t faults, depth;
    /* The name and the reader's text are its own copies. */
    bool owns_texts;
} command_run;

typedef struct {
    operation_id awaited;
    /* The innermost first. Each later one had begun the one before it. */
    command_run *runs;
    size_t count, capacity;
    uint32_t statements;
    /* It began on the command line, whose binds and settings are not saved. */
    bool unsaved;
} continuation;

/* Starts zeroed. */
typedef struct {
    continuation *items;
    size_t count, capacity;
} continuation_list;

void continuations_add(continuation_list *list, continuation added);
/* NULL if nothing waits for it. */
continuation *continuations_find(const continuation_list *list, operation_id awaited);
/* Removes it from the list, for the caller to free. It has no runs if nothing waits for that operation. */
continuation continuations_take(continuation_list *list, operation_id awaited);
void continuations_free(continuation_list *list);

/* Takes over the run's texts, or copies those that it does not own. */
void continuation_keep(continuation *waiting, command_run *run);
void continuation_free(continuation *waiting);

#endif
