/* Chooses one step for a walker: the least turn from its heading that keeps clear of walls and other bodies. */
#ifndef SIM_MOVE_STEER_H
#define SIM_MOVE_STEER_H

#include "sim/move/state.h"

typedef struct {
    /* The step that it would take alone, of that length, in the direction of the body's heading. */
    point step;
    fixed length;
    /* How much further it has to go this way. What lies beyond is no obstacle. */
    fixed remaining;
} steer_wish;

typedef struct {
    point step;
    /* It had to turn aside, slow down or wait; and what was in the way. */
    bool hindered, by_wall, by_standing, by_oncoming;
} steer_result;

/* Also updates the side that the body is keeping to. */
steer_result steer(body_set *set, uint32_t slot, steer_wish wish);

/* No wall or standing body stops it from walking straight to that place, which is near. */
bool steer_way_is_free(const body_set *set, const body *self, point to);

static inline short_vector direction_of(point vector, fixed length)
{
    return (short_vector){(int16_t)scale_i32(vector.x, DIRECTION_ONE, length),
                          (int16_t)scale_i32(vector.y, DIRECTION_ONE, length)};
}

static inline int32_t direction_dot(short_vector a, short_vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline point along(short_vector direction, fixed length)
{
    return (point){(fixed)((int64_t)direction.x * length / DIRECTION_ONE),
                   (fixed)((int64_t)direction.y * length / DIRECTION_ONE)};
}

#endif
