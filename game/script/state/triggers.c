#include "script/state/triggers.h"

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

bool triggers_valid(const trigger_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].id > list->last_id || (i > 0 && list->items[i - 1].id >= list->items[i].id))
            return false;
    }
    return true;
}

static void write_inside(byte_writer *block, const void *item)
{
    const unit_set *inside = item;
    for (size_t i = 0; i < inside->count; i++)
        write_signed(block, inside->ids[i]);
}

static void read_inside(byte_reader *block, void *item)
{
    unit_set *inside = item;
    size_t capacity = 0;
    while (reader_left(block) && reader_require(block, inside->count < UNIT_LIMIT)) {
        inside->ids = memory_grow(inside->ids, &capacity, inside->count + 1, sizeof *inside->ids);
        inside->ids[inside->count++] = (unit_id)read_between(block, 0, INT32_MAX);
    }
}

static const field trigger_field_list[] = {
    FIELD_NUMBER(1, trigger, id, 1, INT32_MAX),
    FIELD_NUMBER(2, trigger, cause, 0, CAUSE_COUNT - 1),
    FIELD_TEXT(3, trigger, handler),
    FIELD_U32(4, trigger, due_tick),
    FIELD_U32(5, trigger, period_ticks),
    FIELD_NUMBER(6, trigger, centre.x, -FIXED(MAP_REACH), FIXED(MAP_REACH)),
    FIELD_NUMBER(7, trigger, centre.y, -FIXED(MAP_REACH), FIXED(MAP_REACH)),
    FIELD_NUMBER(8, trigger, radius, 0, FIXED(MAP_REACH)),
    FIELD_BLOCK_OF(9, trigger, inside, write_inside, read_inside),
};
static const field_table trigger_fields = FIELD_TABLE(trigger, trigger_field_list);

static void write_items(byte_writer *block, const void *item)
{
    const trigger_list *list = item;
    fields_write_list(block, &trigger_fields, list->items, list->count);
}

static void read_items(byte_reader *block, void *item)
{
    trigger_list *list = item;
    uint32_t count = 0;
    list->items = fields_read_list(block, &trigger_fields, MOST_TRIGGERS, &count);
    list->count = list->capacity = count;
    reader_require(block, triggers_valid(list));
}

static const field act_field_list[] = {
    FIELD_NUMBER(1, player_act, cause, CAUSE_PLAYER_DID, CAUSE_CINEMATIC_SKIPPED),
    FIELD_NUMBER(2, player_act, player, 0, PLAYER_SLOTS - 1),
    FIELD_TEXT(3, player_act, text),
    FIELD_NUMBER(4, player_act, heard_by, 0, INT32_MAX),
};
static const field_table act_fields = FIELD_TABLE(player_act, act_field_list);

static void write_acts(byte_writer *block, const void *item)
{
    const trigger_list *list = item;
    fields_write_list(block, &act_fields, list->acts, list->act_count);
}

static void read_acts(byte_reader *block, void *item)
{
    trigger_list *list = item;
    list->act_count = fields_read_into(block, &act_fields, list->acts, MOST_PLAYER_ACTS);
}

static const field list_field_list[] = {
    FIELD_NUMBER(1, trigger_list, last_id, 0, INT32_MAX),
    FIELD_BLOCK(2, write_items, read_items),
    FIELD_BLOCK(3, write_acts, read_acts),
};
const field_table trigger_list_fields = FIELD_TABLE(trigger_list, list_field_list);
