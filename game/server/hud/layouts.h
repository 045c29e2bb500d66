/* The layers of the HUD. Each function adds one layer's frames to an empty list. */
#ifndef SERVER_HUD_LAYOUTS_H
#define SERVER_HUD_LAYOUTS_H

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

/* Gives a button the picture, name and bars of a unit. */
void show_unit_on(muster_frame *button, const game_world *world, const sim_unit *unit);

void lay_out_upper_menu(const hud_layout *layout);
void lay_out_portrait(const hud_layout *layout);
void lay_out_panel(const hud_layout *layout);
void lay_out_info(const hud_layout *layout);
void lay_out_card(const hud_layout *layout);
void lay_out_inventory(const hud_layout *layout);

void lay_out_quests(const hud_layout *layout);
void lay_out_allies(const hud_layout *layout);
void lay_out_log(const hud_layout *layout);

#endif
