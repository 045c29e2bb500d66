/* A map's trees and scenery, sorted so that those in a box can be walked from back to front. */
#ifndef CLIENT_SCENE_SHOWN_PROPS_H
#define CLIENT_SCENE_SHOWN_PROPS_H

#include "client/scene/shown/camera.h"

typedef struct {
    point at;
    /* Into the map's trees or scenery. */
    uint32_t index;
    uint8_t kind, variant;
    bool is_tree;
    /* When it was seen to fall, or 0. */
    uint32_t fall_tick;
} prop;

typedef struct {
    /* From north to south. */
    prop *props;
    size_t count;
    /* Of the whole terrain, which bounds how far anything is lifted. */
    int32_t lowest_level, highest_level;
} prop_index;

typedef struct {
    prop *next, *end;
    world_box box;
} prop_walk;

void props_create(prop_index *index, const game_map *map);
void props_free(prop_index *index);
prop_walk props_within(const prop_index *index, world_box box);
/* NULL after the last. */
prop *props_next(prop_walk *walk);

water_depth water_at(const game_map *map, point at);

#endif
