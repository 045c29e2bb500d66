/* What the viewer shows of the world: one player's view, or all that any of them sees. */
#ifndef SESSION_VIEWER_MERGED_VIEW_H
#define SESSION_VIEWER_MERGED_VIEW_H

#include "session/viewer/viewpoint.h"

/* Starts zeroed. */
typedef struct {
    /* It borrows its map and rules, and for one player all else, so it lasts only until the streams change. */
    world_view view;
    /* For all sides. */
    view_unit *units, *spare_units;
    size_t capacity, spare_capacity;
    view_item *items;
    size_t item_capacity;
    uint8_t *sight;
    bool *felled;
    /* The sum of the streams' versions when `sight` and `felled` were merged, or 0. */
    uint64_t merged_version;
    /* Those that have come since the count was last set to 0, each once. */
    view_event *events;
    size_t event_count, event_capacity;
} merged_view;

void merged_view_free(merged_view *merged);
/* The viewpoint's player must have a stream. */
void merged_view_update(merged_view *merged, const stream_state *streams, viewpoint side);
/* Adds the events of the view's latest snapshot. */
void merged_view_add_events(merged_view *merged, const world_view *view);

#endif
