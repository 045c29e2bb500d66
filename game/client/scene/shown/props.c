#include "client/scene/shown/props.h"

#include "base/memory.h"

#include <stdlib.h>

static int compare_north_first(const void *a, const void *b)
{
    const prop *first = a, *second = b;
    if (first->at.y != second->at.y)
        return first->at.y > second->at.y ? -1 : 1;
    if (first->is_tree != second->is_tree)
        return first->is_tree ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

/* Imported maps have lilies and fish, whose stand-ins would look wrong on water. */
static bool is_drowned(const game_map *map, const map_scenery *scenery)
{
    bool stands_in_water =
        scenery->kind == SCENERY_REEDS || scenery->kind == SCENERY_ROCK || scenery->kind == SCENERY_RUIN;
    return water_at(map, scenery->at) > (stands_in_water ? WATER_SHALLOW : WATER_NONE);
}

water_depth water_at(const game_map *map, point at)
{
    point offset = point_subtract(at, map->origin);
    int32_t column = (fixed_floor(offset.x) + TILE_SIZE / 2) / TILE_SIZE;
    return map_vertex_at(map, column, (fixed_floor(offset.y) + TILE_SIZE / 2) / TILE_SIZE)->water;
}

void props_create(prop_index *index, const game_map *map)
{
    *index = (prop_index){.props = memory_allocate(map->tree_count + map->scenery_count + 1, sizeof(prop)),
                          .lowest_level = MAP_HIGHEST_LEVEL};
    for (uint32_t i = 0; i < map->tree_count; i++)
        index->props[index->count++] = (prop){map->trees[i].at, i, map->trees[i].kind, map->trees[i].variant, true, 0};
    for (uint32_t i = 0; i < map->scenery_count; i++) {
        const map_scenery *scenery = &map->scenery[i];
        if (!is_drowned(map, scenery))
            index->props[index->count++] = (prop){scenery->at, i, scenery->kind, scenery->variant, false, 0};
    }
    qsort(index->props, index->count, sizeof(prop), compare_north_first);
    for (int32_t i = 0; i < (map->width + 1) * (map->height + 1); i++) {
        index->lowest_level = min_i32(index->lowest_level, map->vertices[i].level);
        index->highest_level = max_i32(index->highest_level, map->vertices[i].level);
    }
}

void props_free(prop_index *index)
{
    free(index->props);
    *index = (prop_index){0};
}

prop_walk props_within(const prop_index *index, world_box box)
{
    size_t low = 0, high = index->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (index->props[middle].at.y > box.high.y)
            low = middle + 1;
        else
            high = middle;
    }
    return (prop_walk){index->props + low, index->props + index->count, box};
}

prop *props_next(prop_walk *walk)
{
    while (walk->next < walk->end && walk->next->at.y >= walk->box.low.y) {
        prop *next = walk->next++;
        if (world_box_contains(walk->box, next->at))
            return next;
    }
    return NULL;
}
