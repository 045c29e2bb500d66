#include "sim/move/lane.h"

#include "sim/move/buckets.h"
#include "sim/move/steer.h"

enum {
    COMPANION_REACH = FIXED(384),
    /* A companion is going the same way, give or take this. */
    COMPANION_DRIFT = FIXED(768),
    /* A column closes up on the march, to this many quarters of its width. */
    CLOSING_UP = 3
};

void lane_choose(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    trip->left_lane = trip->right_lane = 0;
    if (self->passing || trip->goal.kind != GOAL_POINT)
        return;
    point way = point_subtract(journey_corner(set, trip, 0), self->at);
    short_vector ahead = direction_of(way, max_i32(point_length(way), 1));
    buckets_gather(set, box_around(self->at, COMPANION_REACH), &set->gathered);
    for (size_t i = 0; i < set->gathered.count; i++) {
        const body *other = &set->bodies[set->gathered.slots[i]];
        if (other->status != BODY_MOVING || other->owner != self->owner || !body_is_solid(other) ||
            !point_within(set->journeys[set->gathered.slots[i]].goal.at, trip->goal.at, COMPANION_DRIFT))
            continue;
        point offset = point_subtract(other->at, self->at);
        fixed left = clamp_i32((along(ahead, offset.y).x - along(ahead, offset.x).y) * CLOSING_UP / 4, -WIDEST_LANE,
                               WIDEST_LANE);
        trip->left_lane = max_i32(trip->left_lane, left);
        trip->right_lane = max_i32(trip->right_lane, -left);
    }
}

static fixed room_outwards(const nav_grid *nav, point corner, short_vector outwards, fixed most)
{
    fixed clear = 0;
    while (clear < most && nav_can_stand(nav, point_add(corner, along(outwards, clear + SPOT_SPAN))))
        clear += SPOT_SPAN;
    return min_i32(clear, most);
}

void lane_widen_corner(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    fixed width = trip->left_lane + trip->right_lane;
    if (trip->corner_count == 0 || width == 0)
        return;
    point at = set->bodies[slot].at, corner = journey_corner(set, trip, 0), next = journey_corner(set, trip, 1);
    point in = point_with_length(point_subtract(corner, at), DIRECTION_ONE);
    point out = point_with_length(point_subtract(next, corner), DIRECTION_ONE);
    bool turns_left = in.x * out.y > in.y * out.x;
    point bisector = point_with_length(point_subtract(in, out), DIRECTION_ONE);
    short_vector outwards = {(int16_t)bisector.x, (int16_t)bisector.y};
    fixed berth = scale_i32(turns_left ? trip->left_lane : trip->right_lane,
                            room_outwards(body_chart(set, slot), corner, outwards, width), width);
    for (; berth >= SPOT_SPAN / 2; berth /= 2) {
        spot wider = spot_at(set->nav, point_add(corner, along(outwards, berth)));
        if (nav_line_is_clear(body_chart(set, slot), at, spot_centre(set->nav, wider)) &&
            nav_line_is_clear(body_chart(set, slot), spot_centre(set->nav, wider), next)) {
            trip->corners[trip->corner_count - 1] = wider;
            return;
        }
    }
}
