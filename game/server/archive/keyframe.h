/* Snapshots that a replay's viewer makes itself, to jump to a moment and to show its own pause and speed. */
#ifndef SERVER_ARCHIVE_KEYFRAME_H
#define SERVER_ARCHIVE_KEYFRAME_H

#include "protocol/world_view.h"

/* Each replaces what the writer held with one message. The first turns an empty view into this one. */
void keyframe_write(byte_writer *message, const world_view *view);
void keyframe_write_status(byte_writer *message, uint32_t tick, const view_status *status);

#endif
