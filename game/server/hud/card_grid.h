/* Turns the buttons that a command card shows now into frames, at the places and with the keys of its layout. */
#ifndef SERVER_HUD_CARD_GRID_H
#define SERVER_HUD_CARD_GRID_H

#include "protocol/card_layout.h"
#include "sim/state/world.h"
#include "ui/frames.h"

/* Settle the layout, and zero the rest. */
typedef struct {
    card_layout layout;
    /* For each of the layout's buttons. The last frame takes those for which it has no room. */
    bool shown[MOST_CARD_BUTTONS];
    muster_frame frames[MOST_CARD_BUTTONS + 1];
} card_grid;

/* Returns the button to fill in, which has its picture and its key. */
muster_frame *card_grid_show(card_grid *grid, const char *name, const button_face *face, button_role role);
/* Whether the layout has such a button, and nothing shows in it yet. */
bool card_grid_is_free(const card_grid *grid, const char *name);
/* Adds a frame for each place, empty or not. A button that finds no place is invisible, and keeps its key. */
void card_grid_finish(const card_grid *grid, frame_list *list);

/* Sweeps the button until that tick, over a wait of so many. */
void show_cooldown(muster_frame *button, const game_world *world, uint32_t ready_tick, int32_t ticks);

#endif
