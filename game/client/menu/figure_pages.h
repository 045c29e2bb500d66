/* The score screen's pages on how the match was played: graphs, build orders and the use of the controls. */
#ifndef CLIENT_MENU_FIGURE_PAGES_H
#define CLIENT_MENU_FIGURE_PAGES_H

#include "client/input/devices.h"
#include "client/menu/screen_stack.h"
#include "protocol/world_view.h"

void graphs_page(form *page, form_box area, open_screen *screen, const world_view *world);
void builds_page(form *page, form_box area, open_screen *screen, const world_view *world);
void controls_page(form *page, form_box area, open_screen *screen, const world_view *world, uint32_t match_ticks,
                   const input_devices *devices);
/* A swatch of the player's colour, and their name. */
void figure_add_name(form *page, form_box box, const world_view *world, uint8_t player);

#endif
