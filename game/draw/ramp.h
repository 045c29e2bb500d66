/* Small curves over the range from 0 to 1, for edges and blends. */
#ifndef DRAW_RAMP_H
#define DRAW_RAMP_H

#include <stdint.h>

/* These compile to one instruction, which fminf and fmaxf do not. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float saturate(float value)
{
    return greater(lesser(value, 1), 0);
}

static inline float blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* 0 at `low` and 1 at `high`, with level ends. */
static inline float smooth_step(float low, float high, float value)
{
    float share = saturate((value - low) * (1 / (high - low)));
    return share * share * (3 - 2 * share);
}

/* From 0 to 256. */
static inline int32_t to_amount(float share)
{
    return (int32_t)(saturate(share) * 256);
}

#endif
