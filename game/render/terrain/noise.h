/* Patterns that repeat seamlessly across a sheet: soft clouds, and stones that fit together. */
#ifndef RENDER_TERRAIN_NOISE_H
#define RENDER_TERRAIN_NOISE_H

#include "draw/pixel.h"

/*
 * Adds gradient noise of about +-strength to a value for each pixel of the rows from `first` up to `end`. `cells` is
 * how many bumps go across and down the whole size.
 */
void noise_add(float *values, pixel size, int32_t first, int32_t end, pixel cells, uint32_t seed, float strength);

typedef struct {
    /* The same chance, from 0 to 1, all over one stone. */
    float tone;
    /* The distance to the nearest joint, and the direction to it, in stones. */
    float depth, out_x, out_y;
} stone_sample;

/* Stones on a jittered grid. */
typedef struct {
    pixel cells;
    struct stone_seed *seeds;
} stone_pattern;

stone_pattern stones_create(pixel cells, uint32_t seed);
void stones_free(stone_pattern *stones);
/* At a place in stones, which may lie up to one stone outside the sheet. */
stone_sample stones_at(const stone_pattern *stones, float x, float y);

#endif
