#include "seat/camera.h"

#include "seat/guess.h"

enum {
    MOST_HEARTS = 64 /* that are tried for a cluster, so that a group of thousands costs no more than a recall */
};

/* A view that is still being saved must be what the camera would have shown with no lag. */
static void correct_saved_views(input_journal *journal, uint32_t serial, muster_target place)
{
    for (uint32_t i = 0; i < journal->count; i++) {
        journal_entry *entry = journal_at(journal, i);
        if (entry->kind == ENTRY_SAVE_VIEW && entry->message < serial && serial < entry->serial) {
            entry->message = serial;
            mst_set_entry_place(journal, entry, place);
        }
    }
}

muster_event *mst_move_camera(muster_seat *seat, uint32_t serial, muster_target target)
{
    muster_target place = target; /* With no sightings, the unit is all that a bookmark could keep. */
    if (target.unit && has_sightings(&seat->sight)) {
        muster_sighting room;
        const muster_sighting *seen = mst_sight(&seat->sight, target.unit, &room);
        if (!seen || (seen->flags & MUSTER_UNIT_FOGGED))
            return NULL;
        target = (muster_target){target.unit, seen->x, seen->y};
        place = (muster_target){0, seen->x, seen->y};
    }
    correct_saved_views(&seat->journal, serial, place);
    if (serial && serial < seat->camera_serial)
        return NULL;
    seat->camera_serial = larger(seat->camera_serial, serial);
    seat->camera = place;
    muster_event *focus = mst_queue_event(&seat->events, MUSTER_EVENT_FOCUS, "");
    focus->target = target;
    return focus;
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

static bool is_near(muster_point a, muster_point b, float range)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}

/* X7: keeps the places near the one that has the most near it. */
static uint32_t keep_largest_cluster(muster_point *places, uint32_t count, float range)
{
    muster_point heart = places[0];
    uint32_t most = 0;
    for (uint64_t tried = 0, hearts = smaller(count, MOST_HEARTS); tried < hearts; tried++) {
        muster_point candidate = places[tried * count / hearts];
        uint32_t near = 0;
        for (uint32_t other = 0; other < count; other++)
            near += is_near(candidate, places[other], range);
        if (near > most) {
            most = near;
            heart = candidate;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (is_near(heart, places[i], range))
            places[kept++] = places[i];
    return kept;
}

/* Returns false if none of the units has a place to look at. */
static bool find_middle(muster_seat *seat, muster_ids units, bool seeks_cluster, muster_target *middle)
{
    uint32_t count = 0;
    for (size_t i = 0; i < units.count; i++) {
        muster_sighting room;
        const muster_sighting *seen = mst_sight(&seat->sight, units.ids[i], &room);
        if (seen && !(seen->flags & MUSTER_UNIT_NO_MODEL) &&
            is_selectable(seen->flags, seat_controls(seat, seen->owner)))
            seat->places[count++] = (muster_point){seen->x, seen->y};
    }
    if (count && seeks_cluster)
        count = keep_largest_cluster(seat->places, count, seat->config.cluster_range);
    if (count == 0)
        return false;
    double x = 0;
    double y = 0;
    for (uint32_t i = 0; i < count; i++) {
        x += seat->places[i].x;
        y += seat->places[i].y;
    }
    *middle = (muster_target){.x = (float)(x / count), .y = (float)(y / count)};
    return true;
}

void mst_centre_on_group(muster_seat *seat, uint32_t serial, uint32_t number, bool seeks_cluster)
{
    const group_set *groups = is_following(seat) ? &seat->followed_groups : &seat->confirmed.groups;
    muster_ids units = mst_guess_recalled(seat, &groups->at[number]);
    muster_target middle = {0};
    for (size_t i = 0; i < units.count && !middle.unit; i++)
        middle.unit = ids_contain(&seat->sight.dead_heroes, units.ids[i]) ? 0 : units.ids[i];
    if (has_sightings(&seat->sight) ? !find_middle(seat, units, seeks_cluster, &middle) : !middle.unit)
        return;
    muster_event *focus = mst_move_camera(seat, serial, middle);
    if (focus) {
        focus->control = MUSTER_CONTROL_GROUP_FOCUS;
        focus->number = number;
    }
    mst_queue_used(&seat->events, MUSTER_CONTROL_GROUP_FOCUS, "group focus", number);
}
