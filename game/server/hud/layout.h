/* What a layer of the HUD is laid out from. Each lay_out function adds one layer's frames to the empty list. */
#ifndef SERVER_HUD_LAYOUT_H
#define SERVER_HUD_LAYOUT_H

#include "server/match/match.h"

#define INVENTORY_ROOM 0.09f

typedef struct {
    frame_list *list;
    const match *game;
    const game_world *world;
    uint8_t player;
    const hud_choices *hud;
    muster_ids panel;
    /* Those whom the card commands. */
    const unit_band *band;
    /* The subgroup's first unit and its type, or NULL with nothing selected. */
    const sim_unit *leader;
    const unit_type *type;
    bool controlled;
    /* As hud_shop and hud_item_holder give them. */
    const sim_unit *shop, *holder;
    /* Where the info or the panel goes. An inventory takes some of its room. */
    hud_rectangle info;
} hud_layout;

#endif
