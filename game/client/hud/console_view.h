/* Draws the drop-down console. */
#ifndef CLIENT_HUD_CONSOLE_VIEW_H
#define CLIENT_HUD_CONSOLE_VIEW_H

#include "client/console/console.h"
#include "client/hud/theme.h"

void console_view_draw(const painter *paint, const console_window *console);

#endif
