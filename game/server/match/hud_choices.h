/* What one player has chosen to see of the HUD: the card's page, their own keys, and the open window. */
#ifndef SERVER_MATCH_HUD_CHOICES_H
#define SERVER_MATCH_HUD_CHOICES_H

#include "protocol/card_layout.h"

typedef enum {
    WINDOW_NONE,
    WINDOW_QUESTS,
    WINDOW_ALLIES,
    WINDOW_LOG,
    WINDOW_COUNT
} hud_window;

typedef struct {
    card_page page;
    /* The Hero that they selected last, or chose with a right click, whom a shop serves before any other. */
    uint32_t patron;
    card_keys *keys; /* NULL until the player has sent any */

    hud_window window;
    uint32_t quest;   /* the one that is described */
    uint32_t log_age; /* of the newest message shown */
    bool quests_unread;
} hud_choices;

#endif
