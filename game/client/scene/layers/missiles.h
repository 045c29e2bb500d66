/* Missiles in flight: each follows an arc, points along it, and may leave a trail. */
#ifndef CLIENT_SCENE_LAYERS_MISSILES_H
#define CLIENT_SCENE_LAYERS_MISSILES_H

#include "client/scene/layers/pass.h"

void draw_missile(const scene_pass *pass, const view_effect *effect);

#endif
