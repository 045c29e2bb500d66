/* What an order that is being aimed will do: its range, its area, and the line that it spreads the units along. */
#ifndef CLIENT_SCENE_LAYERS_AIM_H
#define CLIENT_SCENE_LAYERS_AIM_H

#include "client/scene/layers/pass.h"

/* Under the units, and over them. */
void draw_aim_ground(const scene_pass *pass);
void draw_aim_above(const scene_pass *pass);

#endif
