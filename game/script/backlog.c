#include "script/backlog.h"

#include "sim/world.h"

#include <stdlib.h>

enum {
    MOST_ENTRIES = 1 << 20
};

trigger_cause cause_of_event(event_kind kind)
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
        [EVENT_OUTCOME] = CAUSE_MATCH_END,
    };
    return causes[kind];
}

void backlog_clear(event_backlog *backlog)
{
    free(backlog->entries);
    *backlog = (event_backlog){0};
}

static const field entry_list[] = {
    FIELD_NUMBER(1, backlog_entry, cause, CAUSE_MATCH_END, CAUSE_COUNT - 1),
    FIELD_NUMBER(2, backlog_entry, event.player, 0, PLAYER_COUNT - 1),
    FIELD_U32(3, backlog_entry, event.unit),
    FIELD_U32(4, backlog_entry, event.other),
    FIELD_U32(5, backlog_entry, event.code),
    FIELD_NUMBER(6, backlog_entry, event.amount, INT32_MIN, INT32_MAX),
};
static const field_table entry_fields = FIELD_TABLE(backlog_entry, entry_list);

void backlog_write(byte_writer *block, const event_backlog *backlog, const game_world *world)
{
    fields_write_list(block, &entry_fields, backlog->entries, backlog->count);
    for (size_t i = 0, written = backlog->count; i < world->changes.event_count && written < MOST_ENTRIES; i++) {
        backlog_entry entry = {cause_of_event(world->changes.events[i].kind), world->changes.events[i]};
        if (entry.cause != CAUSE_TIMER) {
            fields_write_list(block, &entry_fields, &entry, 1);
            written++;
        }
    }
}

void backlog_read(byte_reader *block, event_backlog *backlog)
{
    backlog->entries = fields_read_list(block, &entry_fields, MOST_ENTRIES, &backlog->count);
}
