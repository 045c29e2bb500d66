#include "server/archive/view_delta.h"

#include "protocol/messages.h"
#include "protocol/snapshot.h"
#include "protocol/unit_delta.h"

#include <assert.h>
#include <string.h>

typedef struct {
    byte_writer *part;
    uint32_t last_id;
} id_run;

static void write_id(id_run *run, uint32_t id)
{
    assert(id > run->last_id);
    write_varint(run->part, id - run->last_id);
    run->last_id = id;
}

static void write_units(byte_writer parts[PART_COUNT], const world_view *have, const world_view *want)
{
    id_run changed = {.part = &parts[PART_UNITS]}, departed = {.part = &parts[PART_DEPARTED]};
    size_t old = 0, old_count = have ? have->unit_count : 0;
    for (size_t i = 0; i < want->unit_count; i++) {
        const view_unit *unit = &want->units[i];
        for (; old < old_count && have->units[old].id < unit->id; old++)
            write_id(&departed, have->units[old].id);
        view_unit before = {0};
        if (old < old_count && have->units[old].id == unit->id) {
            before = have->units[old++];
            if (have->tick != want->tick)
                unit_coast(&before);
        }
        write_id(&changed, unit->id);
        unit_delta_write(changed.part, &before, unit);
    }
    for (; old < old_count; old++)
        write_id(&departed, have->units[old].id);
}

static void write_sight(byte_writer *part, const world_view *have, const world_view *want)
{
    static const uint8_t unexplored[SIGHT_RUN] = {SIGHT_UNEXPLORED};
    size_t columns = (size_t)want->map.width + 1;
    size_t row_runs = sight_runs_in_row(&want->map);
    size_t next_run = 0;
    for (size_t row = 0; row <= (size_t)want->map.height; row++) {
        if (have && memcmp(have->sight + row * columns, want->sight + row * columns, columns) == 0)
            continue;
        for (size_t first = 0, run = row * row_runs; first < columns; first += SIGHT_RUN, run++) {
            const uint8_t *sight = want->sight + row * columns + first;
            size_t length = columns - first < SIGHT_RUN ? columns - first : SIGHT_RUN;
            if (memcmp(sight, have ? have->sight + row * columns + first : unexplored, length) == 0)
                continue;
            uint32_t visible = 0, explored = 0;
            for (size_t bit = 0; bit < length; bit++) {
                visible |= (uint32_t)(sight[bit] == SIGHT_VISIBLE) << bit;
                explored |= (uint32_t)(sight[bit] != SIGHT_UNEXPLORED) << bit;
            }
            write_varint(part, (run - next_run) * 2 + 1);
            write_u8(part, (uint8_t)visible);
            write_u8(part, (uint8_t)explored);
            next_run = run + 1;
        }
    }
}

static void write_trees(byte_writer *part, const world_view *have, const world_view *want)
{
    size_t count = want->map.tree_count;
    if (have && (count == 0 || memcmp(have->felled, want->felled, count * sizeof *want->felled) == 0))
        return;
    for (size_t tree = 0; tree < count; tree++)
        if (want->felled[tree] && !(have && have->felled[tree]))
            write_varint(part, tree);
}

void view_delta_write(byte_writer *message, const world_view *have, const world_view *want, const view_event *events,
                      size_t event_count)
{
    assert((!have || have->tick <= want->tick) && event_count <= VIEW_MOST_EVENTS);
    byte_writer parts[PART_COUNT] = {0};
    write_units(parts, have, want);
    write_sight(&parts[PART_SIGHT], have, want);
    write_trees(&parts[PART_TREES], have, want);
    if (want->item_count || (have && have->item_count))
        snapshot_write_items(&parts[PART_ITEMS], want->items, want->item_count);
    fields_write(&parts[PART_STATUS], &status_fields, &want->status);
    fields_write(&parts[PART_PLAYERS], &players_fields, &want->status);
    for (size_t i = 0; i < event_count; i++)
        fields_write(&parts[PART_EVENTS], &event_fields, &events[i]);

    uint32_t mask = 0;
    for (size_t part = 0; part < PART_COUNT; part++)
        mask |= (uint32_t)(parts[part].size > 0) << part;
    message->size = 0;
    write_u8(message, SERVER_SNAPSHOT);
    write_varint(message, want->tick);
    write_varint(message, mask);
    for (size_t part = 0; part < PART_COUNT; part++) {
        if (parts[part].size > 0)
            write_block(message, parts[part].data, parts[part].size);
        writer_free(&parts[part]);
    }
}
