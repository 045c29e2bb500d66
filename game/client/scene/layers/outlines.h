/* Shows units through whatever hides them. */
#ifndef CLIENT_SCENE_LAYERS_OUTLINES_H
#define CLIENT_SCENE_LAYERS_OUTLINES_H

#include "client/scene/layers/pass.h"

/* A faint copy of each unit behind the landscape, a line round hidden selected ones, and Heroes over them all. */
void draw_hidden_units(const scene_pass *pass);
/* A line round Heroes, and round the unit under the pointer. */
void draw_outlines(const scene_pass *pass);

#endif
