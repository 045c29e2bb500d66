/* Draws one of the seat's items, by its kind and style. */
#ifndef CLIENT_HUD_ITEMS_H
#define CLIENT_HUD_ITEMS_H

#include "client/hud/theme.h"

void items_draw(const painter *paint, const muster_item *item);

#endif
