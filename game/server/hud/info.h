/* What the HUD says of a single selected unit: its statistics, queue, cargo or customer. */
#ifndef SERVER_HUD_INFO_H
#define SERVER_HUD_INFO_H

#include "server/hud/layout.h"

void lay_out_info(const hud_layout *layout);

#endif
