/* Where the camera goes, with the newest input always winning. */
#include "common/unit_rules.h"
#include "seat/seat.h"

/* A view that is still being saved must be what the camera would have shown with no lag. */
static void correct_saved_views(muster_seat *seat, uint32_t serial, muster_target place)
{
    for (uint32_t i = 0; i < seat->journal.count; i++) {
        journal_entry *entry = journal_at(&seat->journal, i);
        if (entry->kind == ENTRY_SAVE_VIEW && entry->place_serial < serial && serial < entry->request.serial) {
            entry->place_serial = serial;
            entry->request.target = place;
        }
    }
}

void mst_move_camera(muster_seat *seat, uint32_t serial, muster_target target)
{
    if (target.unit && seat->config.find_unit) {
        muster_sighting sighting;
        if (!mst_sight(seat, target.unit, &sighting) || (sighting.flags & MUSTER_UNIT_FOGGED))
            return;
        target.x = sighting.x;
        target.y = sighting.y;
    }
    muster_target place = {.x = target.x, .y = target.y};
    correct_saved_views(seat, serial, place);
    if (serial && serial < seat->camera_serial)
        return;
    seat->camera_serial = larger(seat->camera_serial, serial);
    seat->camera = place;
    mst_queue_target_event(seat, MUSTER_EVENT_FOCUS, "", target);
}

void muster_seat_camera_moved(muster_seat *seat, float x, float y)
{
    muster_target place = {.x = x, .y = y};
    if (!mst_target_is_finite(place))
        return;
    /* A move needs a serial of its own only to get ahead of an input, and scrolling makes one every frame. */
    if (seat->camera_serial < seat->journal.last_serial || seat->journal.count)
        seat->camera_serial = ++seat->journal.last_serial;
    seat->camera = place;
}

static bool is_near(muster_target a, muster_target b, float range)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}

/* X7: keeps the places near the one that has the most near it. */
static uint32_t keep_largest_cluster(muster_target *places, uint32_t count, float range)
{
    muster_target heart = places[0];
    uint32_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t near = 0;
        for (uint32_t other = 0; other < count; other++)
            near += is_near(places[i], places[other], range);
        if (near > most) {
            most = near;
            heart = places[i];
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (is_near(heart, places[i], range))
            places[kept++] = places[i];
    return kept;
}

/* G5 */
void mst_centre_on_group(muster_seat *seat, uint32_t serial, uint32_t digit)
{
    const id_list *members = &seat->confirmed.groups.of_digit[digit].members;
    muster_target places[MUSTER_MAX_SELECTION];
    uint32_t count = 0;
    for (uint32_t i = 0; i < smaller(members->count, group_capacity(seat)); i++) {
        muster_sighting member;
        if (mst_sight(seat, members->ids[i], &member) && !(member.flags & MUSTER_UNIT_NO_MODEL) &&
            is_selectable(member.flags, seat_controls(seat, member.owner)))
            places[count++] = (muster_target){.x = member.x, .y = member.y};
    }
    if (count && seat->settings[CL_GROUP_FOCUS] == FOCUS_ON_CLUSTER)
        count = keep_largest_cluster(places, count, seat->config.cluster_range);
    if (count == 0)
        return;
    double x = 0;
    double y = 0;
    for (uint32_t i = 0; i < count; i++) {
        x += places[i].x;
        y += places[i].y;
    }
    mst_move_camera(seat, serial, (muster_target){.x = (float)(x / count), .y = (float)(y / count)});
    mst_queue_used(seat, "group focus", digit);
}
