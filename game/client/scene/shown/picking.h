/* Finds the units, items and trees under the pointer. scene.h says what each of these gives. */
#ifndef CLIENT_SCENE_SHOWN_PICKING_H
#define CLIENT_SCENE_SHOWN_PICKING_H

#include "client/scene/shown/world.h"

uint64_t pick_target(const shown_world *world, const camera *camera, pixel at);
size_t pick_units_in(const shown_world *world, const camera *camera, pixel_rect box, uint32_t *units, size_t capacity);
bool pick_pixel_of(const shown_world *world, const camera *camera, pixel_rects covered, uint32_t unit, pixel *at);
bool pick_pixel_of_item(const shown_world *world, const camera *camera, pixel_rects covered, const view_item *item,
                        pixel *at);
bool pick_tree(const shown_world *world, const camera *camera, pixel at, uint32_t *tree);

#endif
