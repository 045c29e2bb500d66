/* The bars over units. A bar's tab says whose the unit is, and its length and colour how hurt. */
#ifndef CLIENT_SCENE_LAYERS_BARS_H
#define CLIENT_SCENE_LAYERS_BARS_H

#include "client/scene/layers/pass.h"

void draw_bars(const scene_pass *pass);

#endif
