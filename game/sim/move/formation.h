/* Gives each member of a group its own destination, so that the group keeps its shape. */
#ifndef SIM_MOVE_FORMATION_H
#define SIM_MOVE_FORMATION_H

#include "sim/move/bodies.h"

typedef struct {
    uint32_t slot;
    /* Lower ranks stand in front when the group has to form up: melee 0, ranged 1, siege 2. */
    uint8_t rank;
    /* Filled in. */
    point destination;
} formation_member;

/*
 * A compact group keeps its shape; a scattered or huddled one, or one sent into its own midst, forms up in ranks.
 * Returns whether the group is together, so that it is worth marching at one pace.
 */
bool formation_plan(const body_set *bodies, formation_member *members, size_t count, point target);

#endif
