/*
 * The world's events that handlers have yet to hear of. Orders cause some between two ticks, as in a paused game, and
 * a saved world keeps none.
 */
#ifndef SCRIPT_BACKLOG_H
#define SCRIPT_BACKLOG_H

#include "script/triggers.h"
#include "sim/event.h"

typedef struct {
    trigger_cause cause;
    /* Without its kind and places, which no handler is given. */
    world_event event;
} backlog_entry;

/* What was saved. It lasts from a load to the next tick. */
typedef struct {
    backlog_entry *entries;
    uint32_t count;
} event_backlog;

/* CAUSE_TIMER for an event that no trigger can wait for. */
trigger_cause cause_of_event(event_kind kind);

void backlog_clear(event_backlog *backlog);
/* Writes the backlog, and then the world's own events. */
void backlog_write(byte_writer *block, const event_backlog *backlog, const game_world *world);
void backlog_read(byte_reader *block, event_backlog *backlog);

#endif
