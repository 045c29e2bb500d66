/* Lays out a player's HUD layers. The library sends only what differs from the last time. */
#ifndef SERVER_HUD_HUD_H
#define SERVER_HUD_HUD_H

#include "server/match/match.h"

void hud_refresh(match *game, uint8_t player);
void hud_set_card_keys(match *game, uint8_t player, const card_keys *keys);
/* The first unit of the active subgroup, or NULL with nothing selected. */
const sim_unit *hud_leading_unit(const match *game, uint8_t player);
/* The selected shop, or NULL. Any player may buy from one that they can see, unless its owner is hostile. */
const sim_unit *hud_shop(const match *game, uint8_t player);
/* Whose inventory is shown: the active Hero, else the first that is selected, else a shop's customer. May be NULL. */
const sim_unit *hud_item_holder(const match *game, uint8_t player);

#endif
