/* The portrait and the panel of a player's selection. */
#ifndef SERVER_HUD_SELECTION_H
#define SERVER_HUD_SELECTION_H

#include "server/hud/layout.h"

/* Gives a button the picture, name and bars of a unit. */
void show_unit_on(muster_frame *button, const game_world *world, const sim_unit *unit);
void lay_out_portrait(const hud_layout *layout);
void lay_out_panel(const hud_layout *layout);

#endif
