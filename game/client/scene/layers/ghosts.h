/* The ghosts of buildings that have been ordered, and of the one that is being placed. */
#ifndef CLIENT_SCENE_LAYERS_GHOSTS_H
#define CLIENT_SCENE_LAYERS_GHOSTS_H

#include "client/scene/layers/pass.h"

void draw_ghosts(const scene_pass *pass);

#endif
