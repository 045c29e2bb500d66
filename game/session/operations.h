/* The operations that are pending, and those that have ended and that the client has yet to hear of. */
#ifndef SESSION_OPERATIONS_H
#define SESSION_OPERATIONS_H

#include "client/services/operation.h"

#include <stddef.h>

typedef struct {
    operation_id id;
    operation_result result;
    /* A wait is done after its duration. Any other operation is ended by whoever carries it out. */
    bool is_wait;
    uint32_t duration_ms;
    /* Its time counts from the first frame after it was begun. */
    bool timed;
    uint64_t begun_ms;
} operation;

/* Starts zeroed. The oldest comes first. */
typedef struct {
    operation *items;
    size_t count, capacity;
    operation_id last_id;
} operation_list;

void operations_free(operation_list *list);
operation_id operations_begin(operation_list *list);
operation_id operations_begin_wait(operation_list *list, uint32_t duration_ms);
/* It must be pending. */
void operations_end(operation_list *list, operation_id id, const operation_result *result);
void operations_cancel_waits(operation_list *list);

/* Ends the waits whose time is over. */
void operations_pass_time(operation_list *list, uint64_t now_ms);
/* When a wait needs a frame next: 0 if an operation needs one at once, and UINT64_MAX if none does. */
uint64_t operations_next_ms(const operation_list *list);
/* The pending wait that ends last, or NULL. */
const operation *operations_last_wait(const operation_list *list);
/* Removes the oldest that has ended, if there is one. */
bool operations_take_ended(operation_list *list, operation *ended);

#endif
