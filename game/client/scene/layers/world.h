/* Draws the world in layers: terrain, what lies on it, what stands, what flies, fog, and the player's signs. */
#ifndef CLIENT_SCENE_LAYERS_WORLD_H
#define CLIENT_SCENE_LAYERS_WORLD_H

#include "client/scene/layers/fog_veil.h"
#include "client/scene/layers/marks.h"
#include "client/scene/layers/pass.h"

/* What drawing keeps from one frame to the next. */
typedef struct {
    uint64_t terrain_key;
    fog_veil veil;
    mark_list marks;
    /* Room for a pass. */
    figure *figures, *buildings;
    const selected_unit **selected;
    size_t figure_capacity, building_capacity, selected_capacity;
} world_layers;

void world_layers_create(world_layers *layers, const game_map *map);
void world_layers_free(world_layers *layers);
void world_layers_draw(world_layers *layers, const shown_world *world, const camera *camera,
                       const scene_overlay *overlay, draw_list *list);

#endif
