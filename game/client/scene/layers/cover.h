/* What may stand between the camera and a thing: higher ground, trees, buildings and other units. */
#ifndef CLIENT_SCENE_LAYERS_COVER_H
#define CLIENT_SCENE_LAYERS_COVER_H

#include "client/scene/layers/pass.h"

/* Lets the cliffs in front of the place, if there are any, hide a sprite of about that width. */
void stand_behind_cliffs(const scene_pass *pass, point at, int32_t width, sprite *shown);
/* Whether a cliff, a tree or a building hides part of a unit. */
bool is_behind_landscape(const scene_pass *pass, const figure *unit);
/* Whether another unit hides much of one of the pass's figures. */
bool is_behind_unit(const scene_pass *pass, const figure *unit);

#endif
