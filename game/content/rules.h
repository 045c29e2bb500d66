/* All the rules of a match: unit types, abilities, buffs, upgrades, items, factions and command buttons. */
#ifndef RULES_H
#define RULES_H

#include "base/bytes.h"
#include "content/ability.h"
#include "content/item.h"
#include "content/look_names.h"

enum {
    UNIT_TYPE_LIMIT = 8192,
    ABILITY_LIMIT = 1024,
    UPGRADE_LIMIT = 32,
    /* A buff's index is its bit in a mask. */
    BUFF_LIMIT = 32,
    FACTION_LIMIT = 16,
    ITEM_TYPE_LIMIT = 255
};

typedef enum {
    RULES_UNITS,
    RULES_ABILITIES,
    RULES_UPGRADES,
    RULES_COMMANDS,
    RULES_BUFFS,
    RULES_FACTIONS,
    RULES_ITEMS,
    /* The tables before this one are saved and sent. */
    RULES_BEHAVIOURS,
    RULES_TABLE_COUNT
} rules_table;

/* What a player begins a melee with. */
typedef struct {
    rawcode code;
    button_face face;
    int32_t gold, lumber;
    rawcode hall;
    /* They stand in a row between the hall and its mine. */
    code_list units;
} faction_type;

/* Starts zeroed. An entry keeps its index for good, but adding one may move the arrays. */
typedef struct {
    unit_type *types;
    ability_type *abilities;
    upgrade_type *upgrades;
    buff_type *buffs;
    faction_type *factions;
    item_type *items;
    /* An ability has its own copy of the one that it names. */
    ability_behaviour *behaviours;
    uint32_t type_count, ability_count, upgrade_count, buff_count, faction_count, item_count, behaviour_count;
    /* 0 for an array that has no spare room. */
    size_t capacities[RULES_TABLE_COUNT];
    button_face commands[CARD_COMMAND_COUNT];
    look_list looks[LOOK_LISTS];
} game_rules;

void rules_free(game_rules *rules);
/* `copy` must hold nothing. */
void rules_copy(game_rules *copy, const game_rules *rules);

/* Each is NULL for a code that the rules lack. */
const unit_type *rules_type(const game_rules *rules, rawcode code);
const ability_type *rules_ability(const game_rules *rules, rawcode code);
const upgrade_type *rules_upgrade(const game_rules *rules, rawcode code);
const buff_type *rules_buff(const game_rules *rules, rawcode code);
const item_type *rules_item(const game_rules *rules, rawcode code);
/* Of a unit, an upgrade or an item. It is empty for any other code. */
const button_face *rules_face(const game_rules *rules, rawcode code);

/* The icon_id of the look's name, or 0: for the `art` of an event, and for a bit of a unit's buffs. */
uint32_t rules_effect_look(const game_rules *rules, uint32_t art);
uint32_t rules_missile_look(const game_rules *rules, uint32_t art);
uint32_t rules_buff_look(const game_rules *rules, uint32_t bit);

/* Its section in profiles and key files, such as "CmdMove". */
const char *rules_command_section(card_command command);

#endif
