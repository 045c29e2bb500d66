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
    /* All units in the window from back to front, and those of them that are buildings. */
    const figure *figures, *buildings;
    size_t figure_count, building_count;
    /* For each of the view's units. */
    const selected_unit *const *selected;
} scene_pass;

/* NULL for a unit that is not selected. */
static inline const selected_unit *pass_selected(const scene_pass *pass, const figure *figure)
{
    return pass->selected[figure->unit - pass->view->units];
}

/* A length that is given for 720 lines, at the camera's scale. It is never scaled down to nothing. */
static inline int32_t pass_pixels(const scene_pass *pass, int32_t length)
{
    return camera_scaled(pass->camera, length);
}

/* The same for bars and numbers, which only get in the way if they grow as the camera closes in. */
static inline int32_t pass_sign_pixels(const scene_pass *pass, int32_t length)
{
    const int32_t reference_lines = 720;
    return min_i32(pass_pixels(pass, length),
                   (length * pass->camera->screen.height + reference_lines / 2) / reference_lines);
}

#endif
