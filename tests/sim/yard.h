/* A map with bodies on it and nothing else, for testing movement alone. Places are in whole world units. */
#ifndef TESTS_SIM_YARD_H
#define TESTS_SIM_YARD_H

#include "sim/move/bodies.h"

enum {
    YARD_MOST_BODIES = 10240,
    YARD_SPEED = 280
};

typedef struct {
    game_map map;
    nav_grid *nav;
    body_set *bodies;
    uint32_t count;
    fixed radii[YARD_MOST_BODIES];
} yard;

static inline point yard_point(int32_t x, int32_t y)
{
    return (point){FIXED(x), FIXED(y)};
}

/* Flat and open, with zero at the centre. */
yard *yard_create(int32_t tiles);
void yard_destroy(yard *place);
/* By way of the saved bytes. */
yard *yard_copy(const yard *place);
uint64_t yard_hash(const yard *place);

void yard_wall(yard *place, int32_t west, int32_t south, int32_t east, int32_t north);
/* Walls one tile thick between square rooms of `pitch` tiles, with exactly one way between any two rooms. */
size_t maze_walls(int32_t tiles, int32_t pitch, uint64_t seed, footprint *walls);

uint32_t yard_add(yard *place, int32_t x, int32_t y, int32_t radius);
/* Returns the first slot. The block's south-west member is at that place. */
uint32_t yard_add_block(yard *place, int32_t x, int32_t y, int32_t columns, int32_t rows, int32_t spacing,
                        int32_t radius);

uint32_t yard_count_status(const yard *place, body_status status);
/* How far the two bodies that overlap most reach into each other. */
fixed yard_worst_overlap(yard *place);

typedef struct {
    int32_t ticks;
    fixed worst_overlap;
    /* Steps that went against the one just before, and all steps. */
    int32_t reversals, steps;
    bool left_the_ground;
} yard_report;

/* Runs until nothing moves, or for that many ticks. */
yard_report yard_run(yard *place, int32_t most_ticks);

#endif
