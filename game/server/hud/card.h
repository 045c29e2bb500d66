/* The command card: the orders, spells, products or wares of what is selected. */
#ifndef SERVER_HUD_CARD_H
#define SERVER_HUD_CARD_H

#include "server/hud/layout.h"

void lay_out_card(const hud_layout *layout);

#endif
