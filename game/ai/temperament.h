/* How the three strengths differ, and how one match differs from the next. None gets goods or sight that a person would
 * not. */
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
    /* The army that it wants before it upgrades its hall. */
    int32_t tier_army;
    uint32_t first_attack_tick, rest_ticks;
    /* One turn in this many lets a Hero cast. */
    uint32_t casting_period;
    bool scouts, shops, retreats, focuses_fire;
} temperament;

typedef enum {
    ARM_FOOT,
    ARM_HEAVY,
    ARM_RANGED,
    ARM_SIEGE,
    ARM_HEALER,
    ARM_CASTER,
    ARM_AIR,
    ARM_COUNT
} army_arm;

/* One is drawn for each match. */
typedef struct {
    /* The army, in food, that it wants before its altar. */
    int32_t altar_army;
    /* These scale the temperament's `tier_army` and `army_per_mine`. */
    int32_t tier_percent, mine_percent;
    /* The share of the army's food that each arm should eat. */
    int32_t shares[ARM_COUNT];
} opening;

enum {
    OPENING_COUNT = 4
};

const temperament *temperament_of(computer_level level);
const opening *opening_of(uint8_t number);

#endif
