/*
 * The world's events that handlers have yet to hear of: those of this tick, those that a busy tick left over, and those
 * that orders caused between two ticks before the game was saved.
 */
#ifndef SCRIPT_STATE_BACKLOG_H
#define SCRIPT_STATE_BACKLOG_H

#include "script/state/triggers.h"
#include "sim/state/event.h"

/*
 * The calls of handlers that led to an event, each caused by the one before. As in Brent's search for a cycle, one
 * of their triggers is watched, and another takes its place whenever the chain's length has doubled.
 */
typedef struct {
    uint32_t length;
    /* A trigger's id, and how often it has come again. */
    uint32_t watched, returns;
    /* The instructions of the calls since it last came. */
    uint32_t spent;
} event_chain;

typedef struct {
    trigger_cause cause;
    /* A saved game keeps neither its kind nor its places, which no handler is given. */
    world_event event;
    event_chain chain;
    /* The triggers up to this id have heard of it. */
    uint32_t heard_by;
} backlog_entry;

/* The oldest comes first. */
typedef struct {
    backlog_entry *entries;
    size_t count, capacity;
} event_backlog;

/* The chain of the events that this trigger causes in answer to one with that chain. */
event_chain chain_extend(event_chain chain, uint32_t trigger_id);

void backlog_free(event_backlog *backlog);
/* Appends the world's events from that one on, as far as a trigger could wait for them. */
void backlog_take(event_backlog *backlog, const game_world *world, size_t first_event, event_chain chain);
/* Further events are dropped. */
bool backlog_is_full(const event_backlog *backlog);
/* Removes that many of the oldest. */
void backlog_drop(event_backlog *backlog, size_t count);

/* Writes the backlog, and then the world's own events. */
void backlog_write(byte_writer *block, const event_backlog *backlog, const game_world *world);
void backlog_read(byte_reader *block, event_backlog *backlog);

#endif
