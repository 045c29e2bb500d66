#include "render/terrain/noise.h"

#include "base/memory.h"
#include "draw/ramp.h"
#include "draw/scatter.h"

#include <stdlib.h>

enum {
    /* The grid of seeds repeats for this many cells around the sheet, so that no look-up need wrap. */
    BORDER = 3
};

struct stone_seed {
    float x, y, tone;
};

static uint32_t wrapped_index(pixel cells, int32_t column, int32_t row)
{
    return (uint32_t)((row + BORDER * cells.y) % cells.y * cells.x + (column + BORDER * cells.x) % cells.x);
}

/* Along one row, the two corners above and below it act as one straight line. */
typedef struct {
    float level, slope;
} edge_line;

static edge_line line_at(pixel cells, uint32_t seed, int32_t column, int32_t row, float down)
{
    uint32_t above = 2 * wrapped_index(cells, column, row), below = 2 * wrapped_index(cells, column, row + 1);
    float weight = smooth_step(0, 1, down);
    return (edge_line){blend((scatter(seed, above) - 0.5f) * down, (scatter(seed, below) - 0.5f) * (down - 1), weight),
                       blend(scatter(seed, above + 1), scatter(seed, below + 1), weight) - 0.5f};
}

void noise_add(float *values, pixel size, int32_t first, int32_t end, pixel cells, uint32_t seed, float strength)
{
    const float step = (float)cells.x / (float)size.x, gain = 4 * strength;
    for (int32_t y = first; y < end; y++, values += size.x) {
        int32_t row = y * cells.y / size.y, x = 0;
        float down = (float)(y * cells.y % size.y) / (float)size.y;
        edge_line right = line_at(cells, seed, 0, row, down);
        for (int32_t column = 0; column < cells.x; column++) {
            edge_line left = right;
            right = line_at(cells, seed, column + 1, row, down);
            for (; x * cells.x < (column + 1) * size.x; x++) {
                float across = (float)x * step - (float)column;
                values[x] += gain * blend(left.level + left.slope * across, right.level + right.slope * (across - 1),
                                          across * across * (3 - 2 * across));
            }
        }
    }
}

stone_pattern stones_create(pixel cells, uint32_t seed)
{
    int32_t width = cells.x + 2 * BORDER, height = cells.y + 2 * BORDER;
    stone_pattern stones = {cells, memory_allocate((size_t)width * (size_t)height, sizeof *stones.seeds)};
    for (int32_t i = 0; i < width * height; i++) {
        int32_t column = i % width - BORDER, row = i / width - BORDER;
        uint32_t index = 3 * wrapped_index(cells, column, row);
        stones.seeds[i] =
            (struct stone_seed){(float)column + 0.1f + 0.8f * scatter(seed, index),
                                (float)row + 0.1f + 0.8f * scatter(seed, index + 1), scatter(seed, index + 2)};
    }
    return stones;
}

void stones_free(stone_pattern *stones)
{
    free(stones->seeds);
    stones->seeds = NULL;
}

stone_sample stones_at(const stone_pattern *stones, float x, float y)
{
    int32_t width = stones->cells.x + 2 * BORDER;
    const struct stone_seed *corner =
        &stones->seeds[(int32_t)(y + (float)BORDER - 1) * width + (int32_t)(x + (float)BORDER - 1)];
    const struct stone_seed *nearest = corner, *second = corner;
    float least = INFINITY, next = INFINITY;
    for (int32_t row = 0; row < 3; row++) {
        for (const struct stone_seed *seed = corner + row * width; seed < corner + row * width + 3; seed++) {
            float distance = (seed->x - x) * (seed->x - x) + (seed->y - y) * (seed->y - y);
            if (distance >= next)
                continue;
            second = distance < least ? nearest : seed;
            nearest = distance < least ? seed : nearest;
            next = greater(distance, least);
            least = lesser(distance, least);
        }
    }
    float across = second->x - nearest->x, down = second->y - nearest->y,
          inverse = 1 / sqrtf(across * across + down * down);
    return (stone_sample){nearest->tone, (next - least) * inverse / 2, across * inverse, down * inverse};
}
