/* The layout of a snapshot, and its decoder. The encoder is the publisher. */
#ifndef PROTOCOL_SNAPSHOT_H
#define PROTOCOL_SNAPSHOT_H

#include "content/fields.h"
#include "protocol/world_view.h"

/* After the tick comes a mask with the bit 1 << part for each part that follows, as a block. Add only at the end. */
typedef enum {
    PART_UNITS,
    PART_DEPARTED,
    PART_EVENTS,
    PART_SIGHT,
    PART_STATUS,
    PART_TREES,
    PART_PLAYERS,
    /* Changes to units that the client has, by their places in its list: ids that tell nothing lie far apart. */
    PART_KNOWN_UNITS,
    PART_ITEMS,
    PART_COUNT
} snapshot_part;

enum {
    /* Sight travels in runs of this many vertices of a row, one bit each. */
    SIGHT_RUN = 8
};

/* The first two each describe their part of a view_status. */
extern const field_table status_fields, players_fields, event_fields;

static inline size_t sight_runs_in_row(const game_map *map)
{
    return (size_t)(map->width + SIGHT_RUN) / SIGHT_RUN;
}

/* Writes the whole of PART_ITEMS. */
void snapshot_write_items(byte_writer *part, const view_item *items, size_t count);
/* Reads the rest of the message. On failure the view is as it was. */
bool snapshot_apply(world_view *view, byte_reader *reader);

#endif
