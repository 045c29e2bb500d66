/* Spreads a group evenly along a line that a player has drawn, so that no two cross on their way to it. */
#ifndef SIM_MOVE_LINE_H
#define SIM_MOVE_LINE_H

#include "sim/move/formation.h"

/* The line has at least two points. If it is too short for all, the rest stand in further rows on their own side. */
void line_plan(const body_set *bodies, formation_member *members, size_t count, const point *line, size_t point_count);

#endif
