/* Shows units through whatever hides them. */
#ifndef CLIENT_SCENE_LAYERS_OUTLINES_H
#define CLIENT_SCENE_LAYERS_OUTLINES_H

#include "client/scene/layers/pass.h"

/* A faint copy of each unit behind a cliff, a tree or a building, and of each Hero behind anything. */
void draw_hidden_units(const scene_pass *pass);
/* A line round Heroes, round the unit under the pointer, and round selected units that are hidden. */
void draw_outlines(const scene_pass *pass);

#endif
