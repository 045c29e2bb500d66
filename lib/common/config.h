/* The defaults and bounds of what both configs have. */
#ifndef MUSTER_COMMON_CONFIG_H
#define MUSTER_COMMON_CONFIG_H

#include "base/basics.h"

#include <muster/controls.h>

enum {
    DEFAULT_SELECTION_LIMIT = 24,
    DEFAULT_MAX_HEROES = 1024,
    DEFAULT_MAX_FRAMES = 256,
    MOST_UNITS = 1 << 24,
    MOST_SELECTED = 1 << 20,
    MOST_FRAMES = 1 << 14,
    ALL_OPTIONS = MUSTER_TELL_SENT * 2 - 1,
};

/* G1: a group holds 64 ids however low the limits are, and so does every list that is claimed. */
static inline uint32_t list_capacity_for(uint32_t selection_limit)
{
    return larger(selection_limit, MUSTER_MAX_SELECTION);
}

/* A place on the canvas, with 0 for the default. Returns whether it is in range. */
static inline bool complete_place(float *place, float standard)
{
    *place = *place != 0 ? *place : standard;
    return *place >= -1 && *place <= 1;
}

#endif
