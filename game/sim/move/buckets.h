/* The spatial grid, which lists the placed bodies of each tile. */
#ifndef SIM_MOVE_BUCKETS_H
#define SIM_MOVE_BUCKETS_H

#include "sim/move/state.h"

enum {
    BUCKET_SPAN = FIXED(TILE_SIZE),
    BLOCK_BUCKETS = 4
};

/* Both ends are included. */
typedef struct {
    int32_t west, south, east, north;
} bucket_range;

void buckets_create(bucket_grid *grid, const nav_grid *nav);
void buckets_free(bucket_grid *grid);

void buckets_insert(body_set *set, uint32_t slot);
void buckets_remove(body_set *set, uint32_t slot);
/* Lists in `found` the bodies of the buckets that the area touches. */
void buckets_gather(const body_set *set, box area, slot_list *found);

/* Whether the lists and their owners are what inserting every placed body afresh would give. */
bool buckets_are_valid(const body_set *set);

static inline int32_t bucket_column(const bucket_grid *grid, fixed x)
{
    return clamp_i32((x - grid->origin.x) / BUCKET_SPAN, 0, grid->columns - 1);
}

static inline int32_t bucket_row(const bucket_grid *grid, fixed y)
{
    return clamp_i32((y - grid->origin.y) / BUCKET_SPAN, 0, grid->rows - 1);
}

static inline bucket_range buckets_over(const bucket_grid *grid, box area)
{
    return (bucket_range){bucket_column(grid, area.low.x), bucket_row(grid, area.low.y),
                          bucket_column(grid, area.high.x), bucket_row(grid, area.high.y)};
}

static inline uint16_t *block_owners_at(const bucket_grid *grid, int32_t block_column, int32_t block_row)
{
    return &grid->block_owners[block_row * (grid->columns / BLOCK_BUCKETS) + block_column];
}

/* The place must be inside the map. */
static inline void buckets_move(body_set *set, uint32_t slot, point to)
{
    body *self = &set->bodies[slot];
    point before = point_subtract(self->at, set->buckets.origin), after = point_subtract(to, set->buckets.origin);
    bool same_bucket = ((before.x ^ after.x) | (before.y ^ after.y)) < BUCKET_SPAN;
    if (!same_bucket)
        buckets_remove(set, slot);
    self->at = to;
    if (!same_bucket)
        buckets_insert(set, slot);
}

#endif
