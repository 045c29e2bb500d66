/* Pulls a way through a row of gates taut, leaving only the corners that it must turn at. */
#ifndef SIM_NAV_FUNNEL_H
#define SIM_NAV_FUNNEL_H

#include "sim/nav/spots.h"

/* Left and right as the walker sees them. */
typedef struct {
    spot left, right;
} gate;

/* The last gate is the spot of `to`. Returns how many corners it wrote, each in clear view of the one before. */
size_t funnel_corners(const nav_grid *nav, point from, point to, const gate *gates, size_t gate_count, spot *corners,
                      size_t capacity);

#endif
