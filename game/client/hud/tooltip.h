/* Draws an item's tooltip: over the command card for the console's items, and beside any other. */
#ifndef CLIENT_HUD_TOOLTIP_H
#define CLIENT_HUD_TOOLTIP_H

#include "client/hud/theme.h"

void tooltip_draw(const painter *paint, const muster_item *item);

#endif
