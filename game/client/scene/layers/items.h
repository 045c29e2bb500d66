/* Draws the items that lie on the ground. */
#ifndef CLIENT_SCENE_LAYERS_ITEMS_H
#define CLIENT_SCENE_LAYERS_ITEMS_H

#include "client/scene/layers/pass.h"

void draw_ground_items(const scene_pass *pass);

#endif
