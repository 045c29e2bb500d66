/* Finds the name that a mistyped one was meant to be. */
#ifndef CLIENT_CONSOLE_SUGGESTION_H
#define CLIENT_CONSOLE_SUGGESTION_H

#include "base/error.h"

#include <stddef.h>

enum {
    SUGGESTION_SIZE = 64
};

/* Set `typed`, and zero the rest. */
typedef struct {
    const char *typed;
    char best[SUGGESTION_SIZE];
    size_t distance;
} suggestion;

void suggestion_consider(suggestion *search, const char *name);
/* Sets `unknown KIND "typed"`, with `; did you mean "best"?` if a name came close, and returns false. */
bool suggestion_fail(const suggestion *search, const char *kind, error_message *error);

#endif
