/* What the controls add to the world: rings, group numbers, rally flags, routes and the drag box. */
#ifndef CLIENT_SCENE_LAYERS_SIGNS_H
#define CLIENT_SCENE_LAYERS_SIGNS_H

#include "client/scene/layers/pass.h"

argb marker_colour(marker_kind kind);
argb order_mark_colour(order_mark kind);
argb stance_colour(const world_view *view, uint8_t player);
void draw_figure_ring(const scene_pass *pass, const figure *figure, int32_t thickness, argb colour);
void draw_number(const scene_pass *pass, pixel centre, int32_t number, argb colour);
void draw_overlay_ground(const scene_pass *pass);
void draw_overlay_above(const scene_pass *pass);

#endif
