#include "base/fixed.h"

#include <math.h>
#include <stdlib.h>

enum {
    RATIO_ONE = 1 << 16,
    EIGHTH_TURN = QUARTER_TURN / 2,
    REAL_LIMIT = INT32_MAX / 2
};

fixed fixed_from_real(double value)
{
    if (isnan(value))
        return 0;
    return (fixed)lround(fmax(-(double)REAL_LIMIT, fmin(value * (double)FIXED_ONE, (double)REAL_LIMIT)));
}

uint32_t square_root(uint64_t value)
{
    /* The hardware gives only a first guess: the loops make the result exact on any platform. */
    uint64_t root = (uint64_t)sqrt((double)value);
    while (root > UINT32_MAX || root * root > value)
        root--;
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= value)
        root++;
    return (uint32_t)root;
}

fixed point_length(point vector)
{
    uint32_t length = square_root((uint64_t)fixed_squared(vector.x) + (uint64_t)fixed_squared(vector.y));
    return length > INT32_MAX ? INT32_MAX : (fixed)length;
}

fixed point_distance(point a, point b)
{
    return point_length(point_subtract(a, b));
}

point point_with_length(point vector, fixed length)
{
    fixed now = point_length(vector);
    if (now == 0)
        return vector;
    return (point){scale_i32(vector.x, length, now), scale_i32(vector.y, length, now)};
}

point point_towards(point from, point to, fixed step)
{
    if (point_within(from, to, step))
        return to;
    return point_add(from, point_with_length(point_subtract(to, from), step));
}

/* A fifth-order polynomial that is exact on the axes and within 0.0005 between them. */
static int32_t sine_ratio(angle direction)
{
    enum {
        LINEAR = 102944,
        CUBIC = 42048,
        QUINTIC = 4640
    };
    int32_t within_half = direction % HALF_TURN;
    int64_t z = (int64_t)min_i32(within_half, HALF_TURN - within_half) * (RATIO_ONE / QUARTER_TURN);
    int64_t z2 = z * z / RATIO_ONE;
    int32_t sine = (int32_t)(z * (LINEAR - z2 * (CUBIC - z2 * QUINTIC / RATIO_ONE) / RATIO_ONE) / RATIO_ONE);
    return direction < HALF_TURN ? sine : -sine;
}

point angle_vector(angle direction, fixed length)
{
    return (point){scale_i32(length, sine_ratio((angle)(direction + QUARTER_TURN)), RATIO_ONE),
                   scale_i32(length, sine_ratio(direction), RATIO_ONE)};
}

/* The arc tangent of small / large, within a tenth of a degree. */
static int32_t octant_angle(int64_t small, int64_t large)
{
    enum {
        BOW = 2552,
        BOW_SLOPE = 692
    };
    int64_t z = large ? small * RATIO_ONE / large : 0;
    int64_t bow = z * (RATIO_ONE - z) / RATIO_ONE * (BOW + BOW_SLOPE * z / RATIO_ONE);
    return (int32_t)((EIGHTH_TURN * z + bow) / RATIO_ONE);
}

angle vector_angle(point vector)
{
    int64_t x = llabs(vector.x);
    int64_t y = llabs(vector.y);
    int32_t turn = x >= y ? octant_angle(y, x) : QUARTER_TURN - octant_angle(x, y);
    if (vector.x < 0)
        turn = HALF_TURN - turn;
    return (angle)(vector.y < 0 ? -turn : turn);
}

angle angle_from_degrees(int32_t degrees)
{
    return (angle)(degrees % 360 * FULL_TURN / 360);
}

int32_t angle_difference(angle from, angle to)
{
    return (angle)(to - from + HALF_TURN) - HALF_TURN;
}
