/* Spell effects. Each is a few layers from one small set of particle shapes. */
#ifndef CLIENT_SCENE_LAYERS_EFFECTS_H
#define CLIENT_SCENE_LAYERS_EFFECTS_H

#include "client/scene/layers/pass.h"

void draw_effect(const scene_pass *pass, const view_effect *effect, bool on_ground);
/* The middle of the unit's body if it is in view, and otherwise the ground at the place. */
pixel effect_anchor(const scene_pass *pass, uint32_t unit, point at);

#endif
