/* One pass of drawing the world: what each of its layers reads, and the list that they add to. */
#ifndef CLIENT_SCENE_LAYERS_PASS_H
#define CLIENT_SCENE_LAYERS_PASS_H

#include "client/scene/layers/overlay.h"
#include "client/scene/shown/figure.h"
#include "draw/draw_item.h"

typedef struct {
    const shown_world *world;
    const world_view *view;
    const camera *camera;
    const scene_overlay *overlay;
    draw_list *list;
    /* Every place whose things might show. */
    world_box reach;
    /* The units in the window. The buildings come first. */
    const figure *figures;
    size_t building_count, figure_count;
} scene_pass;

/* A length that is given for 720 lines, at the camera's scale. It is never scaled down to nothing. */
static inline int32_t pass_pixels(const scene_pass *pass, int32_t length)
{
    return camera_scaled(pass->camera, length);
}

#endif
