/* Where a unit is in the window at this moment, and the shape that it takes up there. */
#ifndef CLIENT_SCENE_SHOWN_FIGURE_H
#define CLIENT_SCENE_SHOWN_FIGURE_H

#include "client/scene/shown/world.h"

/* It points into the view, so it lasts only until the next snapshot. */
typedef struct {
    const view_unit *unit;
    const unit_type *type;
    point at;
    /* They differ for a unit that flies. */
    pixel ground, feet;
    pixel_rect body;
} figure;

/* False for a unit that is not drawn. */
bool figure_of(const shown_world *world, const camera *camera, const view_unit *unit, figure *found);
bool figure_find(const shown_world *world, const camera *camera, uint32_t id, figure *found);
/* Holds the place of every unit, tree and piece of scenery whose picture could reach into the rectangle. */
world_box figure_reach(const shown_world *world, const camera *camera, pixel_rect rect);
/* Whether a drag box takes it. */
bool figure_in_box(const figure *figure, pixel_rect box);
/* The width and height of a type's body as it is drawn at 720 lines. */
pixel figure_size(const look_book *looks, const unit_type *type);

#endif
