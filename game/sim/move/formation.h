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
 * With `keeps_shape` a compact group does so. Any other, and a scattered or huddled one, or one sent into its own
 * midst, forms up in ranks. Returns whether it is to keep its shape and is together, so that it should march at one
 * pace.
 */
bool formation_plan(const body_set *bodies, formation_member *members, size_t count, point target, bool keeps_shape);

#endif
