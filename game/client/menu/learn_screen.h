/* Learn the Controls: the tutorial's two parts, and the drills with the player's best scores. */
#ifndef CLIENT_MENU_LEARN_SCREEN_H
#define CLIENT_MENU_LEARN_SCREEN_H

#include "client/menu/screen_stack.h"
#include "client/services/services.h"

enum {
    EXERCISE_COUNT = 6
};

/* For each line of the window, the words about its best score, or "". */
typedef struct {
    char texts[EXERCISE_COUNT][LISTING_DETAIL_SIZE];
} best_scores;

void learn_enter(best_scores *bests, const client_services *services);
void learn_screen(form *page, screen_stack *stack, const best_scores *bests, const client_services *services);

#endif
