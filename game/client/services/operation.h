/* Work that takes longer than a frame, such as loading, connecting or `wait`, as the client hears of it. */
#ifndef CLIENT_SERVICES_OPERATION_H
#define CLIENT_SERVICES_OPERATION_H

#include "base/error.h"

#include <stdint.h>

/* Never 0. */
typedef uint64_t operation_id;

typedef enum {
    OPERATION_PENDING,
    OPERATION_DONE,
    /* The user gave it up, or began another in its place. */
    OPERATION_CANCELLED,
    /* It could not be done, and the running match goes on. */
    OPERATION_FAILED,
    /* The server could not be reached, turned the player away, or closed the link. */
    OPERATION_DISCONNECTED
} operation_outcome;

typedef struct {
    operation_outcome outcome;
    /* For the last two outcomes. */
    error_message cause;
} operation_result;

static inline bool operation_has_failed(const operation_result *result)
{
    return result->outcome == OPERATION_FAILED || result->outcome == OPERATION_DISCONNECTED;
}

#endif
