/* Draws one figure of every player over the time of the match. */
#ifndef CLIENT_HUD_GRAPH_H
#define CLIENT_HUD_GRAPH_H

#include "client/hud/theme.h"

void graph_draw(const painter *paint, const muster_item *item);

#endif
