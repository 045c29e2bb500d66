/* The inside of a body set: what neighbours need to know of a body, and apart from that the journey that it is on. */
#ifndef SIM_MOVE_STATE_H
#define SIM_MOVE_STATE_H

#include "sim/move/bodies.h"
#include "sim/nav/search.h"

enum {
    LEAST_RADIUS = FIXED(8),
    MOST_RADIUS = FIXED(128),
    MOST_SPEED = FIXED(2000),
    MOST_RANGE = FIXED(MAP_REACH),
    /* The length of a direction. */
    DIRECTION_ONE = 1 << 12,
    WIDEST_LANE = FIXED(288),
    MOST_CORNERS = 24,
    MOST_DETOUR_CORNERS = 6
};

typedef struct {
    int16_t x, y;
} short_vector;

/* Whom a walker goes through when it has tried everything else. */
typedef enum {
    SQUEEZE_NONE,
    SQUEEZE_MOVERS,
    /* Friendly standing bodies as well. */
    SQUEEZE_FRIENDS
} squeeze_level;

typedef struct {
    point at;
    /* Its last step, and the direction that it wanted. */
    short_vector step, heading;
    /* The next body in its bucket, or NO_BODY. */
    uint32_t next;
    /* `fixed`. A structure's is half its footprint's diagonal. */
    fixed radius;
    angle facing;
    uint8_t kind, owner, status, squeeze;
    bool placed, passing, insistent;
    /* It was left on top of another body, and is walking to `destination` whatever its status. */
    bool settling;
    /* It is on its way, but has been stuck for so long that others no longer queue behind it. */
    bool waiting;
    /* What it waits for, by itself or through others, is a battle or an enemy who stands in the way. */
    bool barred;
    /* Changes when it is removed, so that no pursuer follows the slot's next body. */
    uint16_t generation;
} body;

typedef enum {
    GOAL_POINT,
    GOAL_BODY,
    GOAL_FOOTPRINT
} goal_kind;

typedef struct {
    uint8_t kind;
    uint16_t target_generation;
    uint32_t target;
    fixed range;
    point at;
    footprint area;
} body_goal;

typedef enum {
    NEED_NOTHING,
    /* To learn where the goal can be reached, and whether the way there is straight. */
    NEED_DESTINATION,
    NEED_ROUTE,
    /* A way back to the corner that it has lost sight of. */
    NEED_REPAIR,
    /* A way round standing bodies. It keeps trying to walk meanwhile. */
    NEED_DETOUR
} journey_need;

typedef struct {
    body_goal goal;
    fixed speed, pace;
    /* The tick on which it got the goal, by which the members of one order know each other. */
    uint32_t started;
    /* The berth that it gives to corners on its left, and on its right. */
    fixed left_lane, right_lane;
    /* Where the route ends, and where a moving target was when that was chosen. */
    point destination, target_was;
    /* The least distance so far to the place that it is heading for, or 0. */
    fixed best;
    uint8_t need;
    /* Hindered ticks since `best` improved; ticks still to rest; ticks still to squeeze. */
    uint8_t stall, rest, squeeze_ticks;
    /* Which way it is going round something: 1 for left, -1 for right. */
    int8_t side;
    /* The end of this detour is as near as it can get. */
    bool last_detour;
    uint8_t corner_count, detour_count;
    /* Detours and squeezes that were needed near one place. */
    uint8_t setbacks;
    point setback_at;
    /* A structure's. */
    footprint area;
    /* Both end with the next corner. */
    spot detour[MOST_DETOUR_CORNERS], corners[MOST_CORNERS];
} journey;

typedef struct {
    uint32_t *slots;
    size_t count, capacity;
} slot_list;

/* Bodies by place. A bucket's list is in slot order, so that nothing depends on how it came to be. */
typedef struct {
    point origin;
    int32_t columns, rows;
    uint32_t *first;
    /* The owners in each bucket, and in each square block of them. */
    uint16_t *owners, *block_owners;
} bucket_grid;

typedef struct detour_map detour_map;

struct body_set {
    nav_grid *nav;
    body *bodies;
    journey *journeys;
    /* One more than the highest slot ever placed. */
    uint32_t count;
    size_t body_capacity, journey_capacity;
    uint32_t tick;
    /* The greatest radius so far, of any body and of any but a structure. */
    fixed widest, widest_mobile;
    /* Each queue is served in slot order, going on from here. */
    uint32_t route_turn, detour_turn;

    /* The rest is not saved. */
    uint16_t friends[PLAYER_COUNT];
    nav_grid *charts[PLAYER_COUNT];
    bucket_grid buckets;
    path_search search;
    detour_map *detours;
    slot_list changed, surprised, found, route_queue, detour_queue, gathered;
};

static inline nav_grid *body_chart(const body_set *set, uint32_t slot)
{
    return set->charts[set->bodies[slot].owner];
}

static inline bool body_is_solid(const body *self)
{
    return self->kind == BODY_WALKER && !self->passing && !self->settling;
}

static inline bool bodies_are_friends(const body_set *set, const body *self, const body *other)
{
    return self->owner == other->owner || set->friends[self->owner] >> other->owner & 1;
}

static inline bool body_is_still(const body *self)
{
    return self->status != BODY_MOVING && !self->settling;
}

/* The corner after skipping so many, or the destination when they run out. */
static inline point journey_corner(const body_set *set, const journey *trip, int32_t skipped)
{
    return trip->corner_count > skipped ? spot_centre(set->nav, trip->corners[trip->corner_count - 1 - skipped])
                                        : trip->destination;
}

void slot_list_add(slot_list *list, uint32_t slot);
/* Makes the slot exist. */
void bodies_reach(body_set *set, uint32_t slot);

#endif
