/* The twelve places of a command card: gives each button its place and key, as the rules or the player would have them.
 */
#ifndef SERVER_HUD_CARD_GRID_H
#define SERVER_HUD_CARD_GRID_H

#include "server/match/hud_choices.h"
#include "ui/frames.h"

typedef struct {
    muster_frame frame;
    /* How many buttons came before it. */
    size_t turn;
    /* The player chose it, and not the rules. */
    bool own_key, own_place;
} card_button;

/* Starts zeroed but for `keys`, which may be NULL. */
typedef struct {
    const card_keys *keys;
    size_t turns;
    /* A place is taken if its frame has a tooltip. The last takes the buttons that find no place. */
    card_button buttons[CARD_SLOTS + 1];
    /* Those whose place was taken wait for what is left at the end. */
    card_button displaced[CARD_SLOTS];
    size_t displaced_count;
} card_grid;

typedef struct {
    /* As a card_key names it. */
    const char *name;
    bool learning;
    button_place usual;
    const char *tooltip;
    /* If set, the player's choices under this name come before those under `name`. */
    const char *closer_name;
} card_claim;

/* Returns the button to fill in. Where two want one place or key, the player's choice has it, or else the first. */
muster_frame *card_grid_claim(card_grid *grid, card_claim claim);
/* Adds a frame for each place, empty or not. */
void card_grid_finish(card_grid *grid, frame_list *list);

#endif
