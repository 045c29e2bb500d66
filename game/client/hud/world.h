/* Draws the scene with what the controls add to it, and chooses the cursor. */
#ifndef CLIENT_HUD_WORLD_H
#define CLIENT_HUD_WORLD_H

#include "client/hud/theme.h"

/* What the player is doing in this frame, beyond what the seat knows. */
typedef struct {
    bool watching, in_console, on_wheel, shows_bars;
    /* The way that the window's edge scrolls. */
    pixel edge;
} player_activity;

void world_draw(const painter *paint, player_activity activity);

#endif
