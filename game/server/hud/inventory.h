/* A Hero's six slots, which stand between the info and the card as they do on the keypad. */
#ifndef SERVER_HUD_INVENTORY_H
#define SERVER_HUD_INVENTORY_H

#include "server/hud/layout.h"

void lay_out_inventory(const hud_layout *layout);

#endif
