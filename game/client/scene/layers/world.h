/* Draws the world in layers: terrain, what lies on it, what stands, what flies, fog, and the player's signs. */
#ifndef CLIENT_SCENE_LAYERS_WORLD_H
#define CLIENT_SCENE_LAYERS_WORLD_H

#include "client/scene/layers/fog_veil.h"
#include "client/scene/layers/marks.h"
#include "client/scene/layers/pass.h"

/* A figure's place in the order of drawing. */
typedef struct {
    fixed y;
    uint32_t unit;
    /* Into `figures`. */
    uint32_t index;
} standing;

/* What drawing keeps from one frame to the next. */
typedef struct {
    uint64_t terrain_key;
    fog_veil veil;
    mark_list marks;
    figure *figures;
    standing *standings;
    size_t figure_capacity, standing_capacity;
} world_layers;

void world_layers_create(world_layers *layers, const game_map *map);
void world_layers_free(world_layers *layers);
void world_layers_draw(world_layers *layers, const shown_world *world, const camera *camera,
                       const scene_overlay *overlay, draw_list *list);

#endif
