/* Draws the scene with what the controls add to it, and chooses the cursor. */
#ifndef CLIENT_HUD_WORLD_H
#define CLIENT_HUD_WORLD_H

#include "client/hud/theme.h"

void world_draw(const painter *paint);

#endif
