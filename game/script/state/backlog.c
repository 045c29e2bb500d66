#include "script/state/backlog.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENTRIES = 1 << 20
};

/* CAUSE_TIMER for an event that no trigger can wait for. */
static trigger_cause cause_of_event(event_kind kind)
{
    static const trigger_cause causes[EVENT_KIND_COUNT] = {
        [EVENT_DEATH] = CAUSE_DEATH,
        [EVENT_DAMAGE] = CAUSE_DAMAGE,
        [EVENT_CAST] = CAUSE_CAST,
        [EVENT_TRAINED] = CAUSE_TRAINED,
        [EVENT_CONSTRUCTION_BEGUN] = CAUSE_CONSTRUCTION_BEGUN,
        [EVENT_BUILT] = CAUSE_BUILT,
        [EVENT_RESEARCHED] = CAUSE_RESEARCHED,
        [EVENT_REVIVED] = CAUSE_REVIVED,
        [EVENT_LEVEL_UP] = CAUSE_LEVEL_UP,
        [EVENT_SKILL_LEARNED] = CAUSE_SKILL_LEARNED,
        [EVENT_REPLACED] = CAUSE_REPLACED,
        [EVENT_ITEM_TAKEN] = CAUSE_ITEM_TAKEN,
        [EVENT_ITEM_USED] = CAUSE_ITEM_USED,
        [EVENT_ITEM_DROPPED] = CAUSE_ITEM_DROPPED,
        [EVENT_ITEM_SOLD] = CAUSE_ITEM_SOLD,
        [EVENT_BOUGHT] = CAUSE_BOUGHT,
        [EVENT_OUTCOME] = CAUSE_MATCH_END,
    };
    return causes[kind];
}

event_chain chain_extend(event_chain chain, uint32_t trigger_id)
{
    chain.length++;
    if (chain.watched == trigger_id)
        chain.returns++;
    else if ((chain.length & (chain.length - 1)) == 0)
        chain = (event_chain){.length = chain.length, .watched = trigger_id};
    return chain;
}

void backlog_free(event_backlog *backlog)
{
    free(backlog->entries);
    *backlog = (event_backlog){0};
}

void backlog_take(event_backlog *backlog, const game_world *world, size_t first_event, event_chain chain)
{
    for (size_t i = first_event; i < world->changes.event_count && !backlog_is_full(backlog); i++) {
        const world_event *event = &world->changes.events[i];
        backlog_entry entry = {cause_of_event(event->kind), *event, chain, 0};
        if (entry.cause == CAUSE_TIMER)
            continue;
        backlog->entries = memory_grow(backlog->entries, &backlog->capacity, backlog->count + 1, sizeof entry);
        backlog->entries[backlog->count++] = entry;
    }
}

bool backlog_is_full(const event_backlog *backlog)
{
    return backlog->count >= MOST_ENTRIES;
}

void backlog_drop(event_backlog *backlog, size_t count)
{
    assert(count <= backlog->count);
    backlog->count -= count;
    if (backlog->count)
        memmove(backlog->entries, backlog->entries + count, backlog->count * sizeof *backlog->entries);
}

static const field entry_list[] = {
    FIELD_NUMBER(1, backlog_entry, cause, CAUSE_MATCH_END, CAUSE_COUNT - 1),
    FIELD_NUMBER(2, backlog_entry, event.player, 0, PLAYER_COUNT - 1),
    FIELD_U32(3, backlog_entry, event.unit),
    FIELD_U32(4, backlog_entry, event.other),
    FIELD_U32(5, backlog_entry, event.code),
    FIELD_NUMBER(6, backlog_entry, event.amount, INT32_MIN, INT32_MAX),
    FIELD_U32(7, backlog_entry, chain.length),
    FIELD_NUMBER(8, backlog_entry, heard_by, 0, INT32_MAX),
    FIELD_U32(9, backlog_entry, chain.watched),
    FIELD_U32(10, backlog_entry, chain.returns),
    FIELD_U32(11, backlog_entry, chain.spent),
};
static const field_table entry_fields = FIELD_TABLE(backlog_entry, entry_list);

void backlog_write(byte_writer *block, const event_backlog *backlog, const game_world *world)
{
    event_backlog all = {memory_duplicate(backlog->entries, backlog->count, sizeof *all.entries), backlog->count,
                         backlog->count};
    backlog_take(&all, world, 0, (event_chain){0});
    fields_write_list(block, &entry_fields, all.entries, all.count);
    backlog_free(&all);
}

void backlog_read(byte_reader *block, event_backlog *backlog)
{
    uint32_t count = 0;
    backlog->entries = fields_read_list(block, &entry_fields, MOST_ENTRIES, &count);
    backlog->count = backlog->capacity = count;
}
