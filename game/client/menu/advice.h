/* Chooses the habits that a player would gain most by practising. */
#ifndef CLIENT_MENU_ADVICE_H
#define CLIENT_MENU_ADVICE_H

#include "protocol/figures.h"

typedef enum {
    HABIT_GROUPS,
    HABIT_WORKERS,
    HABIT_PRODUCTION,
    HABIT_ALERTS,
    HABIT_SKILLS,
    HABIT_FOOD,
    HABIT_COUNT
} play_habit;

enum {
    ADVISED_HABITS = 2
};

/* The worst first. */
void advice_choose(const control_figures *figures, uint32_t match_seconds, play_habit chosen[ADVISED_HABITS]);
const char *advice_title(play_habit habit);
/* What to do, with {commands} in the places of their keys. */
const char *advice_text(play_habit habit);

#endif
