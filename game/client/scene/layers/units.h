/* Chooses each unit's pose, and draws it with its spells, wounds and flames. */
#ifndef CLIENT_SCENE_LAYERS_UNITS_H
#define CLIENT_SCENE_LAYERS_UNITS_H

#include "client/scene/layers/pass.h"

sprite figure_sprite(const scene_pass *pass, const figure *figure);
/* What lies under everything that stands: a corpse, a shadow, ripples and auras. */
void draw_figure_ground(const scene_pass *pass, const figure *figure);
void draw_figure(const scene_pass *pass, const figure *figure);

#endif
