/* Writes the snapshot that turns one view into another, for those who pass on a recorded match. */
#ifndef SERVER_ARCHIVE_VIEW_DELTA_H
#define SERVER_ARCHIVE_VIEW_DELTA_H

#include "protocol/world_view.h"

/*
 * Replaces what the writer held with one message. `have` is NULL for an empty view, and otherwise is not later than
 * `want`. A felled tree stays so. Of `have`, only tick, units, sight and felled trees are read.
 */
void view_delta_write(byte_writer *message, const world_view *have, const world_view *want, const view_event *events,
                      size_t event_count);

#endif
