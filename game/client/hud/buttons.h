/* Draws buttons: icons with their bars, badges and marks, and buttons of text. */
#ifndef CLIENT_HUD_BUTTONS_H
#define CLIENT_HUD_BUTTONS_H

#include "client/hud/theme.h"

void buttons_draw_icon(const painter *paint, const muster_item *item);
void buttons_draw_text(const painter *paint, const muster_item *item);
void buttons_draw_checkbox(const painter *paint, const muster_item *item);
void buttons_draw_key_cap(const painter *paint, const muster_item *item);
void buttons_draw_row(const painter *paint, const muster_item *item);
/* The team colour for the frame's picture: its unit's, or else the player's. */
uint8_t buttons_team(const painter *paint, const muster_frame *frame);

#endif
