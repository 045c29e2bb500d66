/* Lays out a player's HUD layers. The library sends only what differs from the last time. */
#ifndef SERVER_HUD_HUD_H
#define SERVER_HUD_HUD_H

#include "server/match/match.h"

void hud_refresh(match *game, uint8_t player);
void hud_set_card_keys(match *game, uint8_t player, const card_keys *keys);
/* The first unit of the active subgroup, or NULL with nothing selected. */
const sim_unit *hud_leading_unit(const match *game, uint8_t player);

#endif
