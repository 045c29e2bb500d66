/* Abilities and upgrades: data that picks one of the simulation's behaviours and gives it numbers for each level. */
#ifndef CONTENT_ABILITY_H
#define CONTENT_ABILITY_H

#include "content/unit_type.h"

enum {
    ABILITY_LEVEL_LIMIT = 3,
    UPGRADE_LEVEL_LIMIT = 10
};

/* The comments say what `power` and `extra` mean to each. */
typedef enum {
    /* Gold and lumber in one load. */
    ABILITY_HARVEST,
    /* The percentages of a unit's price and build time that a whole repair takes. */
    ABILITY_REPAIR,
    /* Life given. */
    ABILITY_HEAL,
    /* Armour, and mana each second. */
    ABILITY_ARMOUR_AURA,
    ABILITY_MANA_AURA,
    ABILITY_SANCTUARY,
    /* Damage. A bolt stuns its target for the duration, and a blast hurts the area around it. */
    ABILITY_BOLT,
    ABILITY_BLAST,
    /* Damage around the caster, and the percentage of speed taken. */
    ABILITY_SLAM,
    /* The caster becomes a `unit` for the duration. */
    ABILITY_TRANSFORM,
    /* Damage each second. A field burns by itself, and a storm only while the caster stands. */
    ABILITY_FIELD,
    ABILITY_STORM,
    /* Mana taken each second. */
    ABILITY_DRAIN,
    /* How many of `unit` appear. */
    ABILITY_SUMMON,
    /* Damage, and the number of targets. */
    ABILITY_FORK,
    /* Damage added to each attack, and the percentage of speed taken. */
    ABILITY_FROST_ATTACK,
    /* Damage absorbed by each point of mana. */
    ABILITY_MANA_SHIELD,
    ABILITY_KIND_COUNT
} ability_kind;

/* What pressing the button does. */
typedef enum {
    USE_PASSIVE,
    USE_INSTANT,
    USE_ON_UNIT,
    USE_ON_POINT,
    USE_TOGGLE
} ability_use;

enum {
    ORDER_NAME_SIZE = 32
};

typedef struct {
    rawcode code;
    ability_kind kind;
    button_face face;
    /* Its button on the page where a Hero learns it. */
    button_place learn_button;
    /* What scripts call it. With "on" or "off" after it, the name switches a toggle or autocast. */
    char order[ORDER_NAME_SIZE];
    int32_t levels;
    /* A Hero needs level `required_level + n * level_skip` to raise it from level n. */
    int32_t required_level, level_skip;
    rawcode unit;
    missile_kind missile;
    fixed missile_speed;
    /* Index 0 is level 1. */
    int32_t mana[ABILITY_LEVEL_LIMIT];
    int32_t cooldown_ticks[ABILITY_LEVEL_LIMIT], duration_ticks[ABILITY_LEVEL_LIMIT];
    fixed range[ABILITY_LEVEL_LIMIT], area[ABILITY_LEVEL_LIMIT];
    fixed power[ABILITY_LEVEL_LIMIT], extra[ABILITY_LEVEL_LIMIT];
} ability_type;

ability_use ability_use_of(const ability_type *ability);
/* The unit can be told to use it unasked. */
bool ability_autocasts(const ability_type *ability);
/* The tooltip with <DataA>, <DataB>, <Dur> and <Area> filled in for a level from 1. */
void ability_describe(const ability_type *ability, int32_t level, char text[FACE_TOOLTIP_SIZE]);

typedef enum {
    /* A percentage of the weapon's mean damage. */
    UPGRADE_DAMAGE,
    UPGRADE_ARMOUR,
    /* Lumber in one load. */
    UPGRADE_LUMBER,
    UPGRADE_KIND_COUNT
} upgrade_kind;

/* It helps the types that name it in their `upgrades`, by `amount` for each level. */
typedef struct {
    rawcode code;
    upgrade_kind kind;
    button_face face;
    int32_t levels, amount;
    /* The first level's, and what each further level adds. */
    price cost, cost_step;
    int32_t ticks, ticks_step;
    code_list requires;
} upgrade_type;

/* Of the step from `level` to the next. */
price upgrade_price(const upgrade_type *upgrade, int32_t level);
int32_t upgrade_ticks(const upgrade_type *upgrade, int32_t level);

#endif
