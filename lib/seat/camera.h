/* Where the camera goes, with the newest input always winning. */
#ifndef MUSTER_SEAT_CAMERA_H
#define MUSTER_SEAT_CAMERA_H

#include "seat/state.h"

/*
 * Moves the camera for the input with that serial, unless a later input has moved it. Serial 0 is the server's own.
 * Returns the event, or NULL.
 */
muster_event *mst_move_camera(muster_seat *seat, uint32_t serial, muster_target target);
/* G5 */
void mst_centre_on_group(muster_seat *seat, uint32_t serial, uint32_t number, bool seeks_cluster);

#endif
