/* The whole map at a glance: terrain under fog, known places, units, pings and the camera's box. */
#ifndef CLIENT_SCENE_MINIMAP_H
#define CLIENT_SCENE_MINIMAP_H

#include "client/scene/layers/marks.h"

/* The minimap's terrain, kept between frames, without fog and with it. Starts zeroed. */
typedef struct {
    pixel size;
    argb *clear, *fogged;
    uint32_t felled_version, sight_version;
    /* For each of the map's markers: it is a camp that was empty when the player last saw it. */
    bool cleared[MAP_MOST_MARKERS];
} minimap_picture;

void minimap_free(minimap_picture *picture);
void minimap_draw(minimap_picture *picture, const shown_world *world, const mark_list *marks, const camera *camera,
                  pixel_rect rect, draw_list *list);
/* Clamped to the map. */
point minimap_to_world(const game_map *map, pixel_rect rect, pixel at);
/* Terrain, trees, mines and start places, for the menu. The map must last until the list is drawn. */
void draw_map_preview(draw_list *list, pixel_rect rect, const game_map *map);

#endif
