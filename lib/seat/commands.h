/* The seat's command table, and what each command does with its words. */
#ifndef MUSTER_SEAT_COMMANDS_H
#define MUSTER_SEAT_COMMANDS_H

#include "seat/state.h"

typedef struct command_entry command_entry;

typedef struct {
    muster_seat *seat;
    const command_entry *entry;
    const char *const *words; /* after the command's name */
    size_t count;
    input from;
    const muster_statement *statement; /* NULL if the words were joined and checked when they were bound */
} call;

/* Fills in the entry and the words. The entry is NULL if the statement is not the library's. */
call mst_look_up(const muster_statement *statement);
muster_result mst_run_call(const call *command);
/* For a bind whose `command` is set. */
muster_result mst_run_prepared(muster_seat *seat, const key_bind *bound, input from);

#endif
