/* Small waves that come and go on open water, over the still picture of the terrain. */
#ifndef CLIENT_SCENE_LAYERS_WAVES_H
#define CLIENT_SCENE_LAYERS_WAVES_H

#include "client/scene/layers/pass.h"

void draw_waves(const scene_pass *pass);

#endif
