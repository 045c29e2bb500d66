#include "ai/temperament.h"

enum {
    SECOND = TICKS_PER_SECOND,
    MINUTE = 60 * SECOND
};

static const temperament temperaments[COMPUTER_LEVELS] = {
    [COMPUTER_EASY] = {.turn_ticks = 2 * SECOND,
                       .miners_per_mine = 4,
                       .woodcutters = 2,
                       .barracks = 1,
                       .heroes = 1,
                       .upgrade_levels = 1,
                       .mines = 1,
                       .most_army = 12,
                       .attacking_army = 18,
                       .tier_army = 22,
                       .first_attack_tick = 11 * MINUTE,
                       .rest_ticks = 2 * MINUTE,
                       .casting_period = 5},
    [COMPUTER_NORMAL] = {.turn_ticks = SECOND,
                         .miners_per_mine = 5,
                         .woodcutters = 3,
                         .barracks = 2,
                         .heroes = 2,
                         .towers = 1,
                         .upgrade_levels = 2,
                         .mines = 2,
                         .most_army = 34,
                         .attacking_army = 30,
                         .army_per_mine = 30,
                         .army_per_hero = 24,
                         .tier_army = 22,
                         .first_attack_tick = 8 * MINUTE,
                         .rest_ticks = MINUTE,
                         .casting_period = 2,
                         .scouts = true,
                         .shops = true,
                         .retreats = true},
    [COMPUTER_HARD] = {.turn_ticks = SECOND / 2,
                       .miners_per_mine = 5,
                       .woodcutters = 4,
                       .barracks = 4,
                       .heroes = 3,
                       .towers = 2,
                       .upgrade_levels = UPGRADE_LEVEL_LIMIT,
                       .mines = 3,
                       .most_army = 80,
                       .attacking_army = 52,
                       .army_per_mine = 14,
                       .army_per_hero = 20,
                       .tier_army = 18,
                       .first_attack_tick = 5 * MINUTE,
                       .rest_ticks = 25 * SECOND,
                       .casting_period = 1,
                       .scouts = true,
                       .shops = true,
                       .retreats = true,
                       .focuses_fire = true},
};

/* clang-format off */
static const opening openings[OPENING_COUNT] = {
    /*                     altar tier mine  foot heavy ranged siege healer caster air */
    /* A Hero first. */    {0,   100, 100, {18,  24,   30,    8,    7,     6,     9}},
    /* Soldiers first. */  {4,   130, 100, {28,  20,   28,    8,    7,     5,     8}},
    /* An early tier. */   {0,   55,  130, {12,  26,   22,    7,    9,     8,     18}},
    /* An early mine. */   {0,   120, 70,  {16,  20,   38,    9,    6,     5,     8}},
};
/* clang-format on */

const opening *opening_of(uint8_t number)
{
    return &openings[number];
}

const temperament *temperament_of(computer_level level)
{
    return &temperaments[level];
}
