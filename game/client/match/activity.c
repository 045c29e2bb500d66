#include "client/match/activity.h"

#include "base/hash.h"
#include "base/memory.h"

enum {
    CAMERA_PERIOD_MS = 200
};

static void tell(server_connection *connection, const seat_activity *activity)
{
    connection_send(connection, &(client_message){.kind = CLIENT_ACTIVITY, .activity = *activity});
}

static void tell_group(activity_report *told, server_connection *connection, uint8_t digit, muster_ids members)
{
    size_t count = members.count < MOST_TOLD_MEMBERS ? members.count : MOST_TOLD_MEMBERS;
    uint64_t hash = hash_bytes(HASH_START, members.ids, count * sizeof *members.ids);
    if (hash == told->group_hashes[digit])
        return;
    told->group_hashes[digit] = hash;
    seat_activity group = {.kind = SEAT_MEMBERS, .number = digit, .member_count = (uint32_t)count};
    for (size_t i = 0; i < count; i++)
        group.members[i] = (uint32_t)members.ids[i];
    tell(connection, &group);
}

void activity_tell_changes(activity_report *told, server_connection *connection, const muster_seat *seat, point camera)
{
    if (!connection_in_match(connection) || connection->watching)
        return;
    for (uint8_t digit = 0; digit < COUNTED_GROUPS; digit++)
        tell_group(told, connection, digit, muster_seat_group(seat, digit));
    bool moved = camera.x != told->camera.x || camera.y != told->camera.y;
    if (told->has_camera && (!moved || connection->now_ms - told->camera_ms < CAMERA_PERIOD_MS))
        return;
    told->has_camera = true;
    told->camera = camera;
    told->camera_ms = connection->now_ms;
    tell(connection, &(seat_activity){.kind = SEAT_CAMERA, .at = camera});
}

void activity_tell_press(server_connection *connection, const muster_event *event)
{
    static const seat_activity_kind kinds[] = {
        [MUSTER_CONTROL_GROUP_RECALL] = SEAT_PRESS_RECALL, [MUSTER_CONTROL_GROUP_ASSIGN] = SEAT_PRESS_ASSIGN,
        [MUSTER_CONTROL_GROUP_ADD] = SEAT_PRESS_ADD,       [MUSTER_CONTROL_GROUP_STEAL] = SEAT_PRESS_ASSIGN,
        [MUSTER_CONTROL_GROUP_ADD_STEAL] = SEAT_PRESS_ADD, [MUSTER_CONTROL_GROUP_MERGE] = SEAT_PRESS_RECALL};
    bool is_other = event->control == MUSTER_CONTROL_GROUP_REMOVE || event->control == MUSTER_CONTROL_VIEW ||
                    event->control == MUSTER_CONTROL_VIEW_SAVE;
    if (is_other && !connection->watching)
        tell(connection, &(seat_activity){.kind = SEAT_PRESS_OTHER});
    if ((size_t)event->control < COUNT_OF(kinds) && kinds[event->control] >= SEAT_PRESS_RECALL &&
        event->number < COUNTED_GROUPS)
        tell(connection, &(seat_activity){.kind = (uint8_t)kinds[event->control], .number = (uint8_t)event->number});
}
