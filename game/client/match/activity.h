/* Tells the server of the player's camera, groups and group presses, which their replay and observers show. */
#ifndef CLIENT_MATCH_ACTIVITY_H
#define CLIENT_MATCH_ACTIVITY_H

#include "client/match/connection.h"

#include <muster/muster.h>

/* What has been told. Starts zeroed, and again for each beginning. */
typedef struct {
    bool has_camera;
    point camera;
    uint64_t camera_ms;
    uint64_t group_hashes[COUNTED_GROUPS];
} activity_report;

void activity_tell_changes(activity_report *told, server_connection *connection, const muster_seat *seat, point camera);
/* Takes the seat's MUSTER_EVENT_USED. */
void activity_tell_press(server_connection *connection, const muster_event *event);

#endif
