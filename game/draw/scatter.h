/* Repeatable chance and easing for particles, which keep no state: each is a function of its seed and the time. */
#ifndef DRAW_SCATTER_H
#define DRAW_SCATTER_H

#include "base/hash.h"
#include "draw/pixel.h"

#include <math.h>

#define TURN_RADIANS 6.2831853f

/* From 0 to just under 1. */
static inline float scatter(uint32_t seed, uint32_t index)
{
    return (float)(hash_mix((uint64_t)seed << 32 | index) >> 40) / (float)(1 << 24);
}

/* Where a time falls within a repeating period, from 0 to just under 1. */
static inline float cycle(uint32_t time_ms, uint32_t period_ms)
{
    return (float)(time_ms % period_ms) / (float)period_ms;
}

static inline float ease_out(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/* From 0 up to 1 and back. */
static inline float swell(float share)
{
    return 4 * share * (1 - share);
}

static inline int32_t nearest_integer(float value)
{
    return (int32_t)(value + (value < 0 ? -0.5f : 0.5f));
}

static inline int32_t part_of(int32_t whole, float share)
{
    return nearest_integer((float)whole * share);
}

static inline argb argb_share(argb colour, float share)
{
    return argb_faded(colour, part_of(UINT8_MAX, share));
}

static inline pixel pixel_between(pixel from, pixel to, float share)
{
    return (pixel){from.x + part_of(to.x - from.x, share), from.y + part_of(to.y - from.y, share)};
}

/* On a circle on the ground, `turn` of the way round. */
static inline pixel pixel_around(pixel centre, int32_t radius, float turn)
{
    return (pixel){centre.x + part_of(radius, cosf(turn * TURN_RADIANS)),
                   centre.y + part_of(radius, 0.75f * sinf(turn * TURN_RADIANS))};
}

#endif
