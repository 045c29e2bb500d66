/* The fog as the player sees it: eased over time, rounded off, and draped over the cliffs. */
#ifndef CLIENT_SCENE_LAYERS_FOG_VEIL_H
#define CLIENT_SCENE_LAYERS_FOG_VEIL_H

#include "client/scene/shown/camera.h"
#include "draw/draw.h"
#include "protocol/world_view.h"

typedef struct {
    /* An opacity for each vertex. Only those within `eased` are up to date. */
    uint8_t *opacities;
    pixel_rect eased;
    uint32_t eased_ms;
} fog_veil;

void veil_create(fog_veil *veil, const game_map *map);
void veil_free(fog_veil *veil);
/* `reach` holds all the ground that is on screen. */
void veil_draw(fog_veil *veil, const world_view *view, const camera *camera, world_box reach, uint32_t now_ms,
               draw_list *list);
/* What the vertex's opacity tends to. */
uint8_t veil_opacity(const world_view *view, int32_t column, int32_t row);

#endif
