/* The upper menu, and the windows for quests, allies and the message log. */
#ifndef SERVER_HUD_WINDOWS_H
#define SERVER_HUD_WINDOWS_H

#include "server/hud/layout.h"

void lay_out_upper_menu(const hud_layout *layout);
void lay_out_quests(const hud_layout *layout);
void lay_out_allies(const hud_layout *layout);
void lay_out_log(const hud_layout *layout);

#endif
