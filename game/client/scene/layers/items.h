/* Draws the items that lie on the ground. */
#ifndef CLIENT_SCENE_LAYERS_ITEMS_H
#define CLIENT_SCENE_LAYERS_ITEMS_H

#include "client/scene/layers/pass.h"

void draw_ground_items(const scene_pass *pass);
/* Over the units and trees, so that none of them hides an item for good. */
void draw_item_glints(const scene_pass *pass);

#endif
