/* The simulation's arithmetic: fixed-point numbers, points and angles that agree on every compiler. */
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t fixed;
/* A full turn is 65536. Zero is east, and a quarter turn is north. */
typedef uint16_t angle;

typedef struct {
    fixed x, y;
} point;

enum {
    FIXED_BITS = 8,
    FIXED_ONE = 1 << FIXED_BITS,
    QUARTER_TURN = 16384,
    HALF_TURN = 32768,
    FULL_TURN = 65536
};
enum {
    TICKS_PER_SECOND = 20,
    TICK_MS = 1000 / TICKS_PER_SECOND
};
enum {
    TILE_SIZE = 128,
    CELL_SIZE = 32,
    CELLS_PER_TILE = TILE_SIZE / CELL_SIZE
};

#define FIXED(whole) ((fixed)((whole)*FIXED_ONE))

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high)
{
    return max_i32(low, min_i32(value, high));
}

/* Rounds towards minus infinity. The divisor is positive. */
static inline int32_t floor_divide(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* value * numerator / denominator, with no overflow in between. */
static inline int32_t scale_i32(int32_t value, int32_t numerator, int32_t denominator)
{
    return (int32_t)((int64_t)value * numerator / denominator);
}

static inline fixed fixed_divide(fixed a, fixed b)
{
    return scale_i32(a, FIXED_ONE, b);
}

static inline int32_t fixed_floor(fixed value)
{
    return floor_divide(value, FIXED_ONE);
}

static inline int32_t fixed_ceil(fixed value)
{
    return value / FIXED_ONE + (value % FIXED_ONE > 0);
}

static inline int32_t fixed_round(fixed value)
{
    return fixed_floor(value) + ((value & (FIXED_ONE - 1)) >= FIXED_ONE / 2);
}

static inline double fixed_to_real(fixed value)
{
    return (double)value / (double)FIXED_ONE;
}

/* Rounds, saturates at half the range so that a sum of two cannot overflow, and reads NaN as zero. */
fixed fixed_from_real(double value);

static inline point point_add(point a, point b)
{
    return (point){a.x + b.x, a.y + b.y};
}

static inline point point_subtract(point a, point b)
{
    return (point){a.x - b.x, a.y - b.y};
}

static inline bool point_equal(point a, point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t fixed_squared(fixed value)
{
    return (int64_t)value * value;
}

static inline int64_t point_distance_squared(point a, point b)
{
    return fixed_squared(a.x - b.x) + fixed_squared(a.y - b.y);
}

static inline bool point_within(point a, point b, fixed range)
{
    return point_distance_squared(a, b) <= fixed_squared(range);
}

/* The exact floor of the root. */
uint32_t square_root(uint64_t value);
fixed point_length(point vector);
fixed point_distance(point a, point b);
/* The same direction at that length. The zero vector stays zero. */
point point_with_length(point vector, fixed length);
/* A step from `from` to `to` that never overshoots. */
point point_towards(point from, point to, fixed step);

point angle_vector(angle direction, fixed length);
angle vector_angle(point vector);
angle angle_from_degrees(int32_t degrees);
/* The shorter turn from one to the other, from -HALF_TURN to HALF_TURN - 1. */
int32_t angle_difference(angle from, angle to);

#endif
