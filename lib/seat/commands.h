/* What the seat's command table offers to the code that reads lines. */
#ifndef MUSTER_SEAT_COMMANDS_H
#define MUSTER_SEAT_COMMANDS_H

#include "seat/seat.h"

typedef struct {
    muster_seat *seat;
    const command_entry *entry;
    const char *const *words; /* after the command's name */
    size_t count;
    input from;
    bool is_prepared; /* its words were joined and checked when it was bound */
} call;

struct command_entry {
    const char *name, *arguments, *summary;
    muster_result (*run)(const call *command); /* NULL for the authority's, which are listed for `help` */
    uint32_t variant;
    size_t least_words, most_words;
};

/* Fills in the entry and the words. The entry is NULL if the statement is not the library's. */
call mst_look_up(const muster_statement *statement);
muster_result mst_run_call(const call *command);
/* Whether it joins its words into one text. */
bool mst_takes_text(const command_entry *entry);

#endif
