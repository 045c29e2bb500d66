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
    /* The size of its picture. */
    int32_t percent;
} figure;

/* Between its places in the last two snapshots. */
point figure_place(const shown_world *world, const view_unit *unit);
/* False for a unit that is not drawn. */
bool figure_of(const shown_world *world, const camera *camera, const view_unit *unit, figure *found);
bool figure_find(const shown_world *world, const camera *camera, uint32_t id, figure *found);
/* Holds the place of every unit, tree and piece of scenery whose picture could reach into the rectangle. */
world_box figure_reach(const shown_world *world, const camera *camera, pixel_rect rect);
/* Less is further to the front, and what flies is in front of everything on the ground. */
static inline int64_t figure_depth(const figure *figure)
{
    return (int64_t)figure->at.y - (figure->type->flies ? INT32_MAX : 0);
}

/* Whether a drag box takes it. */
bool figure_in_box(const figure *figure, pixel_rect box);
/* The width and height of a type's body as it is drawn at 720 lines. */
pixel figure_size(const look *model, const unit_type *type);

#endif
