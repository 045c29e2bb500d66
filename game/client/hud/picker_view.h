/* Draws the pad's open wheel. */
#ifndef CLIENT_HUD_PICKER_VIEW_H
#define CLIENT_HUD_PICKER_VIEW_H

#include "client/hud/theme.h"
#include "client/match/picker.h"

void picker_view_draw(const painter *paint, const pad_picker *picker, hud_items items);

#endif
