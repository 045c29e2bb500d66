#include "server/archive/keyframe.h"

#include "protocol/messages.h"
#include "protocol/snapshot.h"
#include "protocol/unit_delta.h"

static void write_units(byte_writer *part, const world_view *view)
{
    uint32_t last_id = 0;
    for (const view_unit *unit = view->units; unit && unit < view->units + view->unit_count; unit++) {
        write_varint(part, unit->id - last_id);
        unit_delta_write(part, &(view_unit){0}, unit);
        last_id = unit->id;
    }
}

static void write_sight(byte_writer *part, const world_view *view)
{
    size_t columns = (size_t)view->map.width + 1;
    size_t row_runs = sight_runs_in_row(&view->map);
    size_t next_run = 0;
    for (size_t run = 0; run < row_runs * ((size_t)view->map.height + 1); run++) {
        const uint8_t *row = view->sight + run / row_runs * columns;
        size_t first = run % row_runs * SIGHT_RUN;
        uint32_t visible = 0;
        uint32_t explored = 0;
        for (size_t bit = 0; bit < SIGHT_RUN && first + bit < columns; bit++) {
            visible |= (uint32_t)(row[first + bit] == SIGHT_VISIBLE) << bit;
            explored |= (uint32_t)(row[first + bit] != SIGHT_UNEXPLORED) << bit;
        }
        if (!explored)
            continue;
        write_varint(part, (run - next_run) * 2 + 1);
        write_u8(part, (uint8_t)visible);
        write_u8(part, (uint8_t)explored);
        next_run = run + 1;
    }
}

/* Frees the parts. */
static void assemble(byte_writer *message, uint32_t tick, byte_writer parts[PART_COUNT])
{
    uint32_t mask = 0;
    for (size_t part = 0; part < PART_COUNT; part++)
        mask |= (uint32_t)(parts[part].size > 0) << part;
    message->size = 0;
    write_u8(message, SERVER_SNAPSHOT);
    write_varint(message, tick);
    write_varint(message, mask);
    for (size_t part = 0; part < PART_COUNT; part++) {
        if (parts[part].size > 0)
            write_block(message, parts[part].data, parts[part].size);
        writer_free(&parts[part]);
    }
}

void keyframe_write(byte_writer *message, const world_view *view)
{
    byte_writer parts[PART_COUNT] = {0};
    write_units(&parts[PART_UNITS], view);
    write_sight(&parts[PART_SIGHT], view);
    fields_write(&parts[PART_STATUS], &status_fields, &view->status);
    fields_write(&parts[PART_PLAYERS], &players_fields, &view->status);
    for (size_t tree = 0; tree < view->map.tree_count; tree++)
        if (view->felled[tree])
            write_varint(&parts[PART_TREES], tree);
    assemble(message, view->tick, parts);
}

void keyframe_write_status(byte_writer *message, uint32_t tick, const view_status *status)
{
    byte_writer parts[PART_COUNT] = {0};
    fields_write(&parts[PART_STATUS], &status_fields, status);
    assemble(message, tick, parts);
}
