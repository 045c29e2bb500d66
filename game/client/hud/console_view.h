/* Draws the drop-down console. */
#ifndef CLIENT_HUD_CONSOLE_VIEW_H
#define CLIENT_HUD_CONSOLE_VIEW_H

#include "client/hud/theme.h"

#define CONSOLE_PROMPT "> "

/* What it covers once it has dropped. */
pixel_rect console_view_rect(pixel window);
void console_view_draw(const painter *paint);

#endif
