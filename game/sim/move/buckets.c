#include "sim/move/buckets.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int32_t whole_blocks(int32_t cells)
{
    return (cells / CELLS_PER_TILE + BLOCK_BUCKETS - 1) / BLOCK_BUCKETS * BLOCK_BUCKETS;
}

void buckets_create(bucket_grid *grid, const nav_grid *nav)
{
    *grid =
        (bucket_grid){.origin = nav->origin, .columns = whole_blocks(nav->width), .rows = whole_blocks(nav->height)};
    size_t count = (size_t)grid->columns * (size_t)grid->rows;
    grid->first = memory_allocate(count, sizeof *grid->first);
    grid->owners = memory_allocate(count, sizeof *grid->owners);
    grid->block_owners = memory_allocate(count / BLOCK_BUCKETS / BLOCK_BUCKETS, sizeof *grid->block_owners);
    for (size_t i = 0; i < count; i++)
        grid->first[i] = NO_BODY;
}

void buckets_free(bucket_grid *grid)
{
    free(grid->first);
    free(grid->owners);
    free(grid->block_owners);
}

void buckets_insert(body_set *set, uint32_t slot)
{
    bucket_grid *grid = &set->buckets;
    body *self = &set->bodies[slot];
    int32_t column = bucket_column(grid, self->at.x), row = bucket_row(grid, self->at.y);
    uint32_t *link = &grid->first[row * grid->columns + column];
    while (*link < slot)
        link = &set->bodies[*link].next;
    assert(self->placed && *link != slot);
    self->next = *link;
    *link = slot;
    grid->owners[row * grid->columns + column] |= (uint16_t)(1u << self->owner);
    *block_owners_at(grid, column / BLOCK_BUCKETS, row / BLOCK_BUCKETS) |= (uint16_t)(1u << self->owner);
}

static void refresh_block(const bucket_grid *grid, int32_t block_column, int32_t block_row)
{
    const uint16_t *corner = &grid->owners[(block_row * grid->columns + block_column) * BLOCK_BUCKETS];
    uint16_t owners = 0;
    for (int32_t y = 0; y < BLOCK_BUCKETS; y++)
        for (int32_t x = 0; x < BLOCK_BUCKETS; x++)
            owners |= corner[y * grid->columns + x];
    *block_owners_at(grid, block_column, block_row) = owners;
}

void buckets_remove(body_set *set, uint32_t slot)
{
    bucket_grid *grid = &set->buckets;
    const body *self = &set->bodies[slot];
    int32_t column = bucket_column(grid, self->at.x), row = bucket_row(grid, self->at.y);
    int32_t bucket = row * grid->columns + column;
    uint16_t owners = 0;
    for (uint32_t *link = &grid->first[bucket]; *link != NO_BODY;) {
        if (*link == slot) {
            *link = self->next;
        } else {
            owners |= (uint16_t)(1u << set->bodies[*link].owner);
            link = &set->bodies[*link].next;
        }
    }
    if (owners == grid->owners[bucket])
        return;
    grid->owners[bucket] = owners;
    refresh_block(grid, column / BLOCK_BUCKETS, row / BLOCK_BUCKETS);
}

void buckets_gather(const body_set *set, box area, slot_list *found)
{
    const bucket_grid *grid = &set->buckets;
    bucket_range range = buckets_over(grid, area);
    found->count = 0;
    for (int32_t row = range.south; row <= range.north; row++)
        for (int32_t column = range.west; column <= range.east; column++)
            for (uint32_t slot = grid->first[row * grid->columns + column]; slot != NO_BODY;
                 slot = set->bodies[slot].next)
                slot_list_add(found, slot);
}

bool buckets_are_valid(const body_set *set)
{
    body_set fresh = {.bodies = memory_duplicate(set->bodies, set->count, sizeof *set->bodies)};
    buckets_create(&fresh.buckets, set->nav);
    for (uint32_t slot = 0; slot < set->count; slot++)
        if (fresh.bodies[slot].placed)
            buckets_insert(&fresh, slot);
    const bucket_grid *kept = &set->buckets, *made = &fresh.buckets;
    size_t count = (size_t)kept->columns * (size_t)kept->rows;
    bool same = memcmp(kept->first, made->first, count * sizeof *kept->first) == 0 &&
                memcmp(kept->owners, made->owners, count * sizeof *kept->owners) == 0 &&
                memcmp(kept->block_owners, made->block_owners,
                       count / BLOCK_BUCKETS / BLOCK_BUCKETS * sizeof *kept->owners) == 0;
    for (uint32_t slot = 0; slot < set->count; slot++)
        same = same && set->bodies[slot].next == fresh.bodies[slot].next;
    buckets_free(&fresh.buckets);
    free(fresh.bodies);
    return same;
}
