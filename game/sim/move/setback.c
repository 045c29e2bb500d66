#include "sim/move/setback.h"

#include "sim/move/buckets.h"
#include "sim/move/journey.h"
#include "sim/move/nearby.h"
#include "sim/move/settle.h"
#include "sim/move/zone.h"

/* Times are in ticks. */
enum {
    REST_TICKS = 2,
    LONG_REST_TICKS = 8,
    DETOUR_STALL = 6,
    WAITING_STALL = 16,
    ONCOMING_STALL = 36,
    /* The detour has not come, or nothing but other walkers is in the way. */
    HOPELESS_STALL = 60,
    SQUEEZE_TICKS = 12,
    BATTLE_REACH = FIXED(512),
    DEEPEST_SQUEEZE = FIXED(640),
    /* Less room than this is only a hole in the crowd. */
    OPEN_RADII = 2,
    /* It waits in a queue until it has had this many. */
    QUEUEING_SETBACKS = 3,
    /* Setbacks near one place: after the first many it stops trusting detours, and after the second it gives up. */
    DOUBTFUL_SETBACKS = 6,
    MOST_SETBACKS = 16,
    SETBACK_PROGRESS = FIXED(192),
    /* A goal this near is not worth going through friends for. */
    NEAR_ENOUGH = FIXED(96),
    /* Companions who have closed their ranks may keep it this many radii further off. */
    RANK_RADII = 5,
    /* Nor is a target with a range that is this near: those in the way are at work on it too. */
    CONTESTED_REACH = FIXED(384),
    TOUCHING = FIXED(24)
};

static void count_setback(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    point aim = journey_corner(set, trip, 0);
    if (trip->setbacks == 0 ||
        point_distance(self->at, aim) + SETBACK_PROGRESS < point_distance(trip->setback_at, aim)) {
        trip->setback_at = self->at;
        trip->setbacks = 0;
    }
    trip->setbacks = (uint8_t)min_i32(trip->setbacks + 1, MOST_SETBACKS);
}

/* It touches a body that has stopped on its way to the same place, or, when it is near its own, on the same order. */
static bool has_joined_crowd(body_set *set, uint32_t slot, bool is_near)
{
    const body *self = &set->bodies[slot];
    const journey *trip = &set->journeys[slot];
    buckets_gather(set, box_around(self->at, self->radius + set->widest_mobile + TOUCHING), &set->gathered);
    for (size_t i = 0; i < set->gathered.count; i++) {
        const body *other = &set->bodies[set->gathered.slots[i]];
        const journey *its_trip = &set->journeys[set->gathered.slots[i]];
        if (body_is_still(other) && its_trip->goal.kind == GOAL_POINT &&
            (is_near ? its_trip->started == trip->started
                     : point_within(its_trip->goal.at, trip->goal.at, SPOT_SPAN)) &&
            point_within(self->at, other->at, self->radius + other->radius + TOUCHING))
            return true;
    }
    return false;
}

static bool is_near_enough(body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    const journey *trip = &set->journeys[slot];
    if (!goal_is_exact(&trip->goal))
        return false;
    if (trip->corner_count == 0 && point_within(self->at, trip->destination, NEAR_ENOUGH + self->radius))
        return true;
    uint32_t taker = standing_body_at(set, slot, trip->destination);
    fixed distance = trip->corner_count == 0 ? point_distance(self->at, trip->destination) : MOST_RANGE;
    if (distance <= NEAR_ENOUGH + RANK_RADII * self->radius)
        return taker != NO_BODY || has_joined_crowd(set, slot, true);
    if (taker == NO_BODY)
        return false;
    return (distance <= CONTESTED_REACH && set->journeys[taker].started != trip->started) ||
           has_joined_crowd(set, slot, false);
}

static bool is_contested(const body_set *set, uint32_t slot)
{
    goal_zone zone = goal_zone_of(set, slot);
    zone.reach += CONTESTED_REACH;
    return !set->bodies[slot].insistent && !goal_is_exact(&set->journeys[slot].goal) &&
           zone_contains(zone, set->bodies[slot].at);
}

typedef enum {
    GROUND_OPEN,
    GROUND_TAKEN,
    GROUND_QUEUED,
    GROUND_BARRED
} crowding;

static crowding crowding_at(body_set *set, const body *self, point at)
{
    buckets_gather(set, box_around(at, self->radius + set->widest_mobile), &set->gathered);
    crowding worst = GROUND_OPEN;
    for (size_t i = 0; i < set->gathered.count; i++) {
        const body *other = &set->bodies[set->gathered.slots[i]];
        if (other == self || !body_is_solid(other) ||
            !point_within(at, other->at, (self->radius + other->radius) * 7 / 8))
            continue;
        crowding here = bodies_are_friends(set, self, other) ? GROUND_TAKEN : GROUND_BARRED;
        if (other->status == BODY_MOVING && direction_dot(self->heading, other->heading) < 0)
            here = GROUND_OPEN;
        else if (other->status == BODY_MOVING)
            here = other->barred ? GROUND_BARRED : GROUND_QUEUED;
        worst = here > worst ? here : worst;
    }
    return worst;
}

/* The worst that it would have to squeeze through before it came to open ground. */
static crowding crowding_ahead(body_set *set, const body *self)
{
    crowding worst = GROUND_OPEN;
    int32_t open = 0;
    for (fixed out = 2 * self->radius; out <= DEEPEST_SQUEEZE && worst != GROUND_BARRED && open < OPEN_RADII;
         out += self->radius) {
        crowding ground = crowding_at(set, self, point_add(self->at, along(self->heading, out)));
        open = ground == GROUND_OPEN ? open + 1 : 0;
        worst = ground > worst ? ground : worst;
    }
    return worst;
}

/* Pushing into a queue piles bodies up, so it is kept for one that has locked, and never done behind a battle. */
static void begin_squeeze(body_set *set, uint32_t slot, squeeze_level level)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    crowding ahead = crowding_ahead(set, self);
    nearby_query enemies = {self->at, BATTLE_REACH, (uint16_t) ~(set->friends[self->owner] | 1u << self->owner)};
    self->barred = ahead == GROUND_BARRED ||
                   (ahead == GROUND_QUEUED && level == SQUEEZE_FRIENDS && nearby_may_exist(set, enemies));
    self->waiting = self->barred || (ahead == GROUND_QUEUED && trip->setbacks < QUEUEING_SETBACKS);
    self->squeeze = (uint8_t)(self->waiting ? SQUEEZE_NONE : level);
    trip->squeeze_ticks = self->waiting ? 0 : SQUEEZE_TICKS;
    trip->stall = trip->rest = self->waiting ? WAITING_STALL : 0;
    trip->detour_count = 0;
    trip->best = 0;
    trip->last_detour = false;
    if (trip->need == NEED_DETOUR)
        trip->need = NEED_NOTHING;
    journey_check_view(set, slot);
}

static void squeeze_or_stop(body_set *set, uint32_t slot, squeeze_level level)
{
    const journey *trip = &set->journeys[slot];
    count_setback(set, slot);
    if (is_near_enough(set, slot)) {
        journey_end(set, slot, BODY_ARRIVED);
    } else if (trip->setbacks == MOST_SETBACKS || is_contested(set, slot)) {
        journey_end(set, slot, BODY_BLOCKED);
    } else {
        begin_squeeze(set, slot, level);
    }
}

static void continue_squeeze(body_set *set, uint32_t slot)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    if (trip->squeeze_ticks > 0)
        trip->squeeze_ticks--;
    else if (standing_body_at(set, slot, self->at) == NO_BODY)
        self->squeeze = SQUEEZE_NONE;
}

bool setback_allows_step(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    if (trip->last_detour && trip->detour_count == 0) {
        squeeze_or_stop(set, slot, SQUEEZE_FRIENDS);
        return set->bodies[slot].squeeze != SQUEEZE_NONE;
    }
    if (set->bodies[slot].squeeze != SQUEEZE_NONE)
        continue_squeeze(set, slot);
    if (trip->rest == 0)
        return true;
    trip->rest--;
    return false;
}

static bool goal_is_taken(const body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    const journey *trip = &set->journeys[slot];
    if (!goal_is_exact(&trip->goal) || trip->corner_count > 0 ||
        !point_within(self->at, trip->destination, self->radius + 2 * set->widest_mobile + TOUCHING))
        return false;
    uint32_t taker = standing_body_at(set, slot, trip->destination);
    return taker != NO_BODY &&
           point_within(self->at, set->bodies[taker].at, self->radius + set->bodies[taker].radius + TOUCHING);
}

static void ask_for_detour(body_set *set, uint32_t slot)
{
    journey *trip = &set->journeys[slot];
    count_setback(set, slot);
    if (trip->setbacks > DOUBTFUL_SETBACKS || trip->last_detour)
        squeeze_or_stop(set, slot, SQUEEZE_FRIENDS);
    else
        trip->need = NEED_DETOUR;
}

void setback_note(body_set *set, uint32_t slot, steer_result result)
{
    body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    if (result.by_standing && goal_is_taken(set, slot)) {
        journey_end(set, slot, BODY_ARRIVED);
        return;
    }
    if (result.step.x == 0 && result.step.y == 0)
        trip->rest = trip->stall < WAITING_STALL ? REST_TICKS : LONG_REST_TICKS;
    trip->stall = (uint8_t)min_i32(trip->stall + 1 + trip->rest, HOPELESS_STALL);
    self->waiting = trip->stall >= WAITING_STALL;
    if (trip->stall < DETOUR_STALL)
        return;
    if (trip->stall == HOPELESS_STALL)
        squeeze_or_stop(set, slot, result.by_standing ? SQUEEZE_FRIENDS : SQUEEZE_MOVERS);
    else if (result.by_oncoming && trip->stall >= ONCOMING_STALL && !is_contested(set, slot))
        squeeze_or_stop(set, slot, SQUEEZE_MOVERS);
    else if (result.by_standing && trip->need == NEED_NOTHING)
        ask_for_detour(set, slot);
    else if (result.by_wall && trip->need == NEED_NOTHING)
        trip->need = NEED_REPAIR;
}
