#include "sim/move/walk.h"

#include "sim/move/buckets.h"
#include "sim/move/journey.h"
#include "sim/move/lane.h"
#include "sim/move/setback.h"
#include "sim/move/settle.h"
#include "sim/move/zone.h"

enum {
    TURN_PER_TICK = FULL_TURN / 10,
    /* In ticks: how often a walker looks for a short cut, and for a wall that is new or that it has been edged behind.
     */
    SHORT_CUT_PERIOD = 4,
    LOOKOUT_PERIOD = 16,
    LOOKOUT_REACH = FIXED(256),
    /* A target may stray by this part of its distance before the route to it is planned again. */
    STRAY_DIVISOR = 4,
    CORNER_REACH = FIXED(40),
    DETOUR_CORNER_REACH = FIXED(12),
    PROGRESS = FIXED(8)
};

static fixed stride_of(const journey *trip)
{
    return (trip->pace > 0 ? min_i32(trip->pace, trip->speed) : trip->speed) / TICKS_PER_SECOND;
}

static void take_step(body_set *set, uint32_t slot, point step, short_vector last_step)
{
    body *self = &set->bodies[slot];
    self->step = (short_vector){(int16_t)step.x, (int16_t)step.y};
    if (step.x == 0 && step.y == 0)
        return;
    buckets_move(set, slot, box_clamp(nav_bounds(set->nav), point_add(self->at, step)));
    /* Two steps together hide a single sidestep. */
    point course = {2 * step.x + last_step.x, 2 * step.y + last_step.y};
    int32_t turn = angle_difference(self->facing, vector_angle(course));
    self->facing = (angle)(self->facing + clamp_i32(turn, -TURN_PER_TICK, TURN_PER_TICK));
}

static void settle(body_set *set, uint32_t slot, short_vector last_step)
{
    body *self = &set->bodies[slot];
    const journey *trip = &set->journeys[slot];
    point to = point_towards(self->at, trip->destination, stride_of(trip));
    bool is_open = self->kind == BODY_FLYER || nav_can_stand(set->nav, to);
    if (is_open)
        take_step(set, slot, point_subtract(to, self->at), last_step);
    if (!is_open)
        self->settling = false;
    else if (point_equal(self->at, trip->destination))
        settle_if_crowded(set, slot);
}

static void next_leg(journey *trip, uint8_t *corners_left)
{
    --*corners_left;
    trip->best = 0;
}

/* A route that was cut short, or a corner that was only passed by, may leave the destination out of view. */
static void pass_corners(body_set *set, uint32_t slot, bool looks_ahead)
{
    point at = set->bodies[slot].at;
    journey *trip = &set->journeys[slot];
    point corner = journey_corner(set, trip, 0);
    bool reached = point_equal(at, corner);
    bool keeps_lane = trip->left_lane + trip->right_lane > 0 && trip->stall == 0 && trip->side == 0;
    if (!point_within(at, corner, CORNER_REACH) && (!looks_ahead || keeps_lane))
        return;
    if (nav_line_is_clear(body_chart(set, slot), at, journey_corner(set, trip, 1))) {
        next_leg(trip, &trip->corner_count);
        lane_widen_corner(set, slot);
    } else if (reached) {
        next_leg(trip, &trip->corner_count);
        trip->need = NEED_REPAIR;
    }
}

static void follow_target(body_set *set, uint32_t slot, bool looks_ahead)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    point target = set->bodies[trip->goal.target].at;
    if (set->bodies[trip->goal.target].kind == BODY_STRUCTURE || point_equal(target, trip->target_was))
        return;
    bool is_direct = trip->corner_count == 0 && point_equal(trip->destination, trip->target_was);
    if (is_direct && (self->kind == BODY_FLYER || nav_can_stand(body_chart(set, slot), target)))
        trip->destination = trip->target_was = target;
    else if (looks_ahead && !point_within(target, trip->target_was, point_distance(self->at, target) / STRAY_DIVISOR))
        trip->need = NEED_DESTINATION;
}

static void update_route(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    bool looks_ahead = (set->tick + slot) % SHORT_CUT_PERIOD == 0;
    if (trip->goal.kind == GOAL_BODY)
        follow_target(set, slot, looks_ahead);
    if (trip->detour_count > 0) {
        if (point_within(self->at, spot_centre(set->nav, trip->detour[trip->detour_count - 1]), DETOUR_CORNER_REACH))
            next_leg(trip, &trip->detour_count);
        if (trip->detour_count == 0 && !trip->last_detour)
            journey_check_view(set, slot);
        return;
    }
    if (trip->corner_count > 0)
        pass_corners(set, slot, looks_ahead);
    if ((set->tick + slot) % LOOKOUT_PERIOD == 0 && self->kind == BODY_WALKER && trip->need != NEED_DESTINATION &&
        !nav_line_is_clear(body_chart(set, slot), self->at,
                           point_towards(self->at, journey_corner(set, trip, 0), LOOKOUT_REACH)))
        trip->need = NEED_REPAIR;
}

static void note_progress(body_set *set, uint32_t slot, fixed distance, steer_result result)
{
    journey *trip = &set->journeys[slot];
    if (trip->best == 0 || !result.hindered || distance < trip->best - PROGRESS) {
        if (distance < trip->best - PROGRESS) {
            trip->stall = 0;
            set->bodies[slot].waiting = set->bodies[slot].barred = false;
        }
        if (trip->best == 0 || distance < trip->best - PROGRESS || trip->goal.kind == GOAL_BODY)
            trip->best = distance;
    }
    if (result.hindered)
        setback_note(set, slot, result);
}

static void advance(body_set *set, uint32_t slot, goal_zone zone)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    bool is_last_leg = trip->detour_count == 0 && trip->corner_count == 0;
    point aim = trip->detour_count > 0 ? spot_centre(set->nav, trip->detour[trip->detour_count - 1])
                                       : journey_corner(set, trip, 0);
    point way = point_subtract(aim, self->at);
    fixed distance = point_length(way);
    if (distance == 0) {
        self->step = (short_vector){0, 0};
        if (is_last_leg)
            journey_end(set, slot, BODY_BLOCKED);
        return;
    }
    self->heading = direction_of(way, distance);
    steer_wish wish = {.remaining = distance};
    if (is_last_leg && zone.reach > 0)
        wish.remaining =
            min_i32(distance, point_distance(self->at, box_clamp(zone.core, self->at)) - zone.reach + FIXED_ONE);
    /* A pursuer that stopped at the very edge of its range would be out of it again at once. */
    bool pursues =
        trip->goal.kind == GOAL_BODY && direction_dot(self->heading, set->bodies[trip->goal.target].step) > 0;
    wish.length =
        min_i32(stride_of(trip), pursues ? min_i32(distance, wish.remaining + trip->goal.range / 2) : wish.remaining);
    wish.step = wish.length == distance ? way : along(self->heading, wish.length);
    steer_result result = self->kind == BODY_FLYER ? (steer_result){.step = wish.step} : steer(set, slot, wish);
    if (result.by_wall && nav_line_is_clear(body_chart(set, slot), self->at, point_add(self->at, wish.step)))
        slot_list_add(&set->surprised, slot);
    take_step(set, slot, result.step, self->step);
    note_progress(set, slot, distance, result);
}

static bool has_lost_target(const body_set *set, const body_goal *goal)
{
    return goal->kind == GOAL_BODY && set->bodies[goal->target].generation != goal->target_generation;
}

static bool awaits_route(const journey *trip)
{
    return trip->need != NEED_NOTHING && trip->need != NEED_DETOUR;
}

/* Returns whether it tried to take a step. */
static bool travel(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    if (has_lost_target(set, &trip->goal)) {
        journey_end(set, slot, BODY_BLOCKED);
        return false;
    }
    goal_zone zone = goal_zone_of(set, slot);
    bool steps =
        !zone_contains(zone, self->at) && !awaits_route(trip) && stride_of(trip) > 0 && setback_allows_step(set, slot);
    if (steps) {
        update_route(set, slot);
        advance(set, slot, zone);
    }
    if (self->status == BODY_MOVING && zone_contains(zone, self->at))
        journey_end(set, slot, BODY_ARRIVED);
    return steps;
}

void walk_tick(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    if (self->status == BODY_MOVING && travel(set, slot))
        return;
    short_vector last_step = self->step;
    self->step = (short_vector){0, 0};
    if (self->settling)
        settle(set, slot, last_step);
}
