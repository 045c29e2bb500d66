/* Abilities, which give a behaviour its numbers for each level, and the buffs and upgrades that modify units. */
#ifndef CONTENT_ABILITY_H
#define CONTENT_ABILITY_H

#include "content/behaviour.h"
#include "content/modifier.h"
#include "content/unit_type.h"

enum {
    ABILITY_LEVEL_LIMIT = 3,
    UPGRADE_LEVEL_LIMIT = 10
};

enum {
    ORDER_NAME_SIZE = 32
};

typedef struct {
    rawcode code;
    ability_behaviour behaviour;
    /* The first release saved a behaviour as its place in a fixed list. Loading turns it into the above. */
    uint8_t old_behaviour;
    button_face face;
    /* Its button on the page where a Hero learns it. */
    button_place learn_button;
    /* What scripts call it. With "on" or "off" after it, the name switches a toggle or autocast. */
    char order[ORDER_NAME_SIZE];
    int32_t levels;
    /* A Hero needs level `required_level + n * level_skip` to raise it from level n. */
    int32_t required_level, level_skip;
    rawcode unit;
    uint8_t missile;
    fixed missile_speed;
    /* Index 0 is level 1. */
    int32_t mana[ABILITY_LEVEL_LIMIT];
    int32_t cooldown_ticks[ABILITY_LEVEL_LIMIT], duration_ticks[ABILITY_LEVEL_LIMIT];
    fixed range[ABILITY_LEVEL_LIMIT], area[ABILITY_LEVEL_LIMIT];
    fixed power[ABILITY_LEVEL_LIMIT], extra[ABILITY_LEVEL_LIMIT];
} ability_type;

static inline ability_use ability_use_of(const ability_type *ability)
{
    return ability->behaviour.use;
}

/* The unit can be told to use it unasked. */
static inline bool ability_autocasts(const ability_type *ability)
{
    return ability->behaviour.autocast != AUTOCAST_NEVER;
}

/* The tooltip with <DataA>, <DataB>, <Dur> and <Area> filled in for a level from 1. */
void ability_describe(const ability_type *ability, int32_t level, char text[FACE_TOOLTIP_SIZE]);

/* What lasts on a unit for a while. Its power is the strength of its modifiers. */
typedef struct {
    rawcode code;
    button_face face;
    /* Its number among the looks of buffs, or 0. */
    uint8_t look;
    /* A dispel takes harmful buffs from friends, and the others from enemies. */
    bool harmful;
    modifier_list modifiers;
} buff_type;

/* It helps the types that name it in their `upgrades`, and its level is the strength of its modifiers. */
typedef struct {
    rawcode code;
    button_face face;
    int32_t levels;
    modifier_list modifiers;
    /* The first level's, and what each further level adds. */
    price cost, cost_step;
    int32_t ticks, ticks_step;
    code_list requires;
} upgrade_type;

/* Of the step from `level` to the next. */
price upgrade_price(const upgrade_type *upgrade, int32_t level);
int32_t upgrade_ticks(const upgrade_type *upgrade, int32_t level);

#endif
