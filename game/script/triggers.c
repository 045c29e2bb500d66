#include "script/triggers.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void triggers_free(trigger_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].inside.ids);
    free(list->items);
}

trigger *triggers_add(trigger_list *list, trigger_cause cause, const char *handler)
{
    if (list->count == MOST_TRIGGERS || list->last_id == INT32_MAX)
        return NULL;
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    trigger *added = &list->items[list->count++];
    *added = (trigger){.id = ++list->last_id, .cause = cause};
    text_copy(added->handler, sizeof added->handler, handler);
    return added;
}

trigger *triggers_from(const trigger_list *list, uint32_t id)
{
    size_t index = SORTED_FIRST_FROM(trigger, id, list->items, list->count, id);
    return index < list->count ? &list->items[index] : NULL;
}

trigger *triggers_find(const trigger_list *list, uint32_t id)
{
    trigger *found = triggers_from(list, id);
    return found && found->id == id ? found : NULL;
}

void triggers_remove(trigger_list *list, uint32_t id)
{
    trigger *found = triggers_find(list, id);
    if (!found)
        return;
    free(found->inside.ids);
    list->count--;
    memmove(found, found + 1, (size_t)(list->items + list->count - found) * sizeof *found);
}

void triggers_note_act(trigger_list *list, trigger_cause cause, int32_t player, const char *text)
{
    if (list->act_count == MOST_PLAYER_ACTS || player < 0 || player >= PLAYER_SLOTS)
        return;
    player_act *act = &list->acts[list->act_count++];
    *act = (player_act){.cause = cause, .player = (uint8_t)player};
    text_copy(act->text, sizeof act->text, text);
}

void triggers_write(const trigger_list *list, byte_writer *writer)
{
    write_varint(writer, list->count);
    for (size_t i = 0; i < list->count; i++) {
        const trigger *item = &list->items[i];
        write_varint(writer, item->id);
        write_varint(writer, item->cause);
        write_text(writer, item->handler);
        write_varint(writer, item->due_tick);
        write_varint(writer, item->period_ticks);
        write_signed(writer, item->centre.x);
        write_signed(writer, item->centre.y);
        write_signed(writer, item->radius);
        write_varint(writer, item->inside.count);
        for (size_t unit = 0; unit < item->inside.count; unit++)
            write_varint(writer, item->inside.ids[unit]);
    }
    write_varint(writer, list->last_id);
}

static void read_trigger(trigger_list *list, byte_reader *reader)
{
    const fixed reach = FIXED(MAP_REACH);
    list->last_id = (uint32_t)(read_at_most(reader, INT32_MAX - 1) - 1);
    bool in_order = list->last_id != UINT32_MAX && !triggers_from(list, list->last_id + 1);
    if (!reader_require(reader, in_order))
        return;
    trigger *item = triggers_add(list, (trigger_cause)read_at_most(reader, CAUSE_COUNT - 1), "");
    read_text(reader, item->handler, sizeof item->handler);
    item->due_tick = read_at_most(reader, UINT32_MAX);
    item->period_ticks = read_at_most(reader, UINT32_MAX);
    item->centre.x = read_between(reader, -reach, reach);
    item->centre.y = read_between(reader, -reach, reach);
    item->radius = read_between(reader, 0, reach);
    item->inside.count = read_count(reader, UNIT_LIMIT);
    item->inside.ids = memory_allocate(item->inside.count, sizeof(unit_id));
    for (size_t unit = 0; unit < item->inside.count; unit++)
        item->inside.ids[unit] = read_at_most(reader, UINT32_MAX);
}

void triggers_read(trigger_list *list, byte_reader *reader)
{
    for (uint32_t left = read_count(reader, MOST_TRIGGERS); left && !reader->failed; left--)
        read_trigger(list, reader);
    list->last_id = read_at_most(reader, INT32_MAX);
    reader_require(reader, !triggers_from(list, list->last_id + 1));
}
