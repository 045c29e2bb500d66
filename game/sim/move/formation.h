/* Gives each member of a group its own destination, so that the group keeps its shape. */
#ifndef SIM_MOVE_FORMATION_H
#define SIM_MOVE_FORMATION_H

#include "sim/move/bodies.h"

typedef struct {
    uint32_t slot;
    /* Lower ranks stand in front when the group has to form up: melee 0, ranged 1, siege 2. */
    uint8_t rank;
    /* Where it sets out from, which for a queued march is where the one before ends. */
    point from;
    /* Filled in. */
    point destination;
} formation_member;

/* With `keeps_shape` a group does so, unless it is huddled or sent into its own midst. Any other forms up in ranks. */
void formation_plan(const body_set *bodies, formation_member *members, size_t count, point target, bool keeps_shape);

/* Whether several stand near enough to each other to march at one pace. */
bool formation_is_together(const body_set *bodies, const formation_member *members, size_t count);

#endif
