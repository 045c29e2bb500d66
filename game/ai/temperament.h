/* How the three strengths differ. None gets goods or sight that a person would not. */
#ifndef AI_TEMPERAMENT_H
#define AI_TEMPERAMENT_H

#include "ai/computer.h"

typedef struct {
    uint32_t turn_ticks;
    int32_t miners_per_mine, woodcutters, barracks, heroes, towers, upgrade_levels;
    /* How many mines it likes to work at once. */
    int32_t mines;
    /* In food. The most grows by one for each minute of the match. */
    int32_t most_army, attacking_army;
    /* The army, in food, that it wants for each mine or Hero that it has before it takes another. */
    int32_t army_per_mine, army_per_hero;
    uint32_t first_attack_tick, rest_ticks;
    /* One turn in this many lets a Hero cast. */
    uint32_t casting_period;
    bool scouts, retreats, focuses_fire;
} temperament;

const temperament *temperament_of(computer_level level);

#endif
