/* What all units of one kind have in common. Times are in ticks, and speeds and rates are for each second. */
#ifndef CONTENT_UNIT_TYPE_H
#define CONTENT_UNIT_TYPE_H

#include "base/fixed.h"
#include "base/rawcode.h"
#include "content/effect.h"
#include "content/face.h"

enum {
    CODE_LIST_SIZE = 12,
    SEAT_LIMIT = 12,
    INVENTORY_SIZE = 6,
    HERO_LEVEL_LIMIT = 10
};

/* Ends at the first zero, or when full. A code that the rules lack is passed over wherever the list is used. */
typedef struct {
    rawcode codes[CODE_LIST_SIZE];
} code_list;

typedef enum {
    ATTRIBUTE_NONE,
    ATTRIBUTE_STRENGTH,
    ATTRIBUTE_AGILITY,
    ATTRIBUTE_INTELLECT,
    ATTRIBUTE_COUNT
} hero_attribute;

typedef enum {
    ATTACK_NORMAL,
    ATTACK_PIERCE,
    ATTACK_SIEGE,
    ATTACK_HERO,
    ATTACK_MAGIC,
    /* Spells pass through armour. */
    ATTACK_SPELL,
    ATTACK_CHAOS,
    ATTACK_KIND_COUNT
} attack_kind;

typedef enum {
    ARMOUR_NONE,
    ARMOUR_LIGHT,
    ARMOUR_MEDIUM,
    ARMOUR_HEAVY,
    ARMOUR_FORTIFIED,
    ARMOUR_HERO,
    ARMOUR_KIND_COUNT
} armour_kind;

enum {
    TARGETS_GROUND = 1 << 0,
    TARGETS_AIR = 1 << 1,
    TARGETS_STRUCTURE = 1 << 2
};

enum {
    CLASS_MECHANICAL = 1 << 0,
    CLASS_TOWN_HALL = 1 << 1,
    CLASS_SUMMONED = 1 << 2,
    CLASS_INVULNERABLE = 1 << 3,
    CLASS_GATE = 1 << 4
};

typedef struct {
    int32_t gold, lumber, food;
} price;

/* How many of a ware a shop holds, how soon each comes back, and in a melee when the first comes. */
typedef struct {
    int32_t most, regain_ticks, start_tick;
} stock_rule;

typedef struct {
    bool enabled;
    attack_kind kind;
    uint32_t targets;
    /* A blow does `bonus` and `dice` throws of 1 to `sides`. */
    int32_t bonus, dice, sides;
    int32_t cooldown_ticks, windup_ticks;
    /* Between the edges of the two units. */
    fixed range, acquire_range;
    /* With a splash radius the missile flies to a place, and hurts every enemy near it. */
    fixed splash_radius;
    /* Its number among the looks of missiles, or 0. */
    uint8_t missile;
    fixed missile_speed;
} weapon_type;

typedef struct {
    rawcode code;
    /* The shipped type whose model shows it: its own code, or that of the type it was derived from. */
    rawcode model;
    button_face face;
    int32_t priority, level;
    bool building, flies, hide_hero_bar, revives;
    uint32_t classes;

    price cost;
    int32_t food_made, build_ticks, bounty;

    /* A Hero's attributes add to these. */
    int32_t life, mana;
    fixed life_regeneration, mana_regeneration, armour;
    armour_kind armour_class;
    fixed speed, radius, sight;
    /* The side of a building's square, in path cells. */
    int32_t footprint;
    weapon_type weapon;

    hero_attribute primary;
    int32_t attributes[ATTRIBUTE_COUNT];
    fixed attribute_growth[ATTRIBUTE_COUNT];

    int32_t seats, seats_taken;
    /* What a new mine holds. It is 0 for every other type. */
    int32_t gold;
    /* The bit 1 << resource_kind for each that workers may bring here. */
    uint32_t accepts;

    code_list abilities, hero_abilities, builds, trains, researches, upgrades, requires;
    /* The types that a building can become. */
    code_list upgrades_to;
    /* A shop's items and units, and how many more items it offers by chance. */
    code_list sells;
    int32_t chance_wares;
    stock_rule stock;
} unit_type;

uint32_t code_list_count(const code_list *list);
bool code_list_has(const code_list *list, rawcode code);

static inline bool type_is_hero(const unit_type *type)
{
    return type->primary != ATTRIBUTE_NONE;
}

static inline bool type_is_mine(const unit_type *type)
{
    return type->building && type->gold > 0;
}

static inline bool type_is_shop(const unit_type *type)
{
    return type->building && (type->sells.codes[0] || type->chance_wares);
}

static inline bool type_is_gate(const unit_type *type)
{
    return type->building && (type->classes & CLASS_GATE);
}

static inline bool type_moves(const unit_type *type)
{
    return !type->building && type->speed > 0;
}

/* Half the side of a building's square, or any other unit's radius. */
static inline fixed type_extent(const unit_type *type)
{
    return type->building ? FIXED(type->footprint * CELL_SIZE / 2) : type->radius;
}

#endif
