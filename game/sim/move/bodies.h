/* The bodies of units, addressed by unit slot: where each is, where it is going, and a tick of their movement. */
#ifndef SIM_MOVE_BODIES_H
#define SIM_MOVE_BODIES_H

#include "sim/nav/grid.h"

typedef struct body_set body_set;

enum {
    /* Slots are below this. The set grows to the highest one used, so keep them dense. */
    BODY_SLOT_LIMIT = 1 << 18,
    NO_BODY = BODY_SLOT_LIMIT
};

typedef enum {
    BODY_WALKER,
    /* Ignores terrain and walkers, and only keeps clear of other flyers when it stops. */
    BODY_FLYER,
    /* Stamps its footprint while it is placed, and never moves. */
    BODY_STRUCTURE,
    BODY_KINDS
} body_kind;

typedef struct {
    body_kind kind;
    uint8_t owner;
    /* Of a walker or flyer; kept between 8 and 128 world units. */
    fixed radius;
    /* World units a second. */
    fixed speed;
    /* Of a structure, in path cells. */
    uint8_t width, height;
} body_shape;

typedef enum {
    /* Has no goal. Nothing pushes it: it leaves its place only if it was left on top of another body. */
    BODY_STANDING,
    BODY_MOVING,
    /* Stands within the goal's range. A goal with no range is also reached by getting as near as a crowd allows. */
    BODY_ARRIVED,
    /* Stands as near as it could get, or its target was removed. Going to the goal again starts afresh. */
    BODY_BLOCKED,
    BODY_STATUSES
} body_status;

/* The grid must outlive the set. */
body_set *bodies_create(nav_grid *nav);
void bodies_destroy(body_set *bodies);
/* Plans paths within the tick's budget, then moves every body that has somewhere to go. */
void bodies_tick(body_set *bodies);

/* A bit for each player whose standing bodies the owner's may squeeze past, beside its own. At first there are none. */
void bodies_set_friends(body_set *bodies, uint8_t owner, uint16_t friends);

/* The grid by which an owner's routes are planned, which is at first the true one. Walls are always the true ones. */
void bodies_set_chart(body_set *bodies, uint8_t owner, nav_grid *chart);
nav_grid *bodies_chart(const body_set *bodies, uint8_t owner);
/* Plans afresh each route of these owners, one bit for each, that their chart now shows to be blocked. */
void bodies_review_routes(body_set *bodies, uint16_t owners);
/* The walkers that the last bodies_tick found to be at a place where their chart is wrong. Not saved. */
const uint32_t *bodies_surprised(const body_set *bodies, size_t *count);

/* Stamps the structures on another grid of the same map. */
void bodies_stamp(const body_set *bodies, nav_grid *grid);

/* The bodies whose place, facing or status the last bodies_tick changed, by rising slot. Not saved. */
const uint32_t *bodies_changed(const body_set *bodies, size_t *count);

/* At zero a body keeps its goal and waits, as when stunned. */
void body_set_speed(body_set *bodies, uint32_t slot, fixed speed);
/* Caps the speed to a group's until the body stops or gets another goal, so call it after giving the goal. */
void body_set_pace(body_set *bodies, uint32_t slot, fixed pace);
void body_set_owner(body_set *bodies, uint32_t slot, uint8_t owner);
/* A passing walker, such as a harvester, goes through other bodies and they through it. */
void body_set_passing(body_set *bodies, uint32_t slot, bool passing);
/* An insistent walker squeezes past friends even near its target, where they might be at work on that too. */
void body_set_insistent(body_set *bodies, uint32_t slot, bool insistent);
/* Turns at once. A moving body turns to its heading by itself. */
void body_set_facing(body_set *bodies, uint32_t slot, angle facing);

bool body_is_placed(const body_set *bodies, uint32_t slot);
/* It is placed, and has stamped its footprint. */
bool body_is_structure(const body_set *bodies, uint32_t slot);
/* It is a structure on exactly these cells. */
bool body_stands_on(const body_set *bodies, uint32_t slot, footprint area);
/* A removed body keeps its last place and facing. */
point body_position(const body_set *bodies, uint32_t slot);
angle body_facing(const body_set *bodies, uint32_t slot);
body_status body_status_of(const body_set *bodies, uint32_t slot);
/* It took a step in the last tick, which is what a walk animation wants. */
bool body_is_striding(const body_set *bodies, uint32_t slot);

#endif
