/* The one way in which anything changes a unit's numbers, be it a buff, an aura, an upgrade or an item. */
#ifndef MODIFIER_H
#define MODIFIER_H

#include "base/fixed.h"

/* Saves store these: add only at the end. */
typedef enum {
    /* In percent of the weapon's mean damage. */
    STAT_DAMAGE,
    STAT_ARMOUR,
    /* Lumber in one load. */
    STAT_LUMBER,
    /* Both in percent. */
    STAT_SPEED,
    STAT_ATTACK_SPEED,
    /* For each second. */
    STAT_LIFE_REGENERATION,
    STAT_MANA_REGENERATION,
    /* These four hold or do not, whatever the strength. */
    STAT_STUN,
    STAT_INVULNERABILITY,
    STAT_ROOT,
    STAT_SPELL_IMMUNITY,
    /* In the order of hero_attribute. */
    STAT_STRENGTH,
    STAT_AGILITY,
    STAT_INTELLECT,
    /* The rest are in points. */
    STAT_MAX_LIFE,
    STAT_MAX_MANA,
    STAT_FLAT_DAMAGE,
    STAT_FLAT_SPEED,
    STAT_COUNT
} stat_kind;

enum {
    MODIFIER_LIMIT = 4
};

/* With the amount 0 it is an empty place. */
typedef struct {
    stat_kind stat;
    fixed amount;
} stat_modifier;

/* Whatever grants them gives them a strength, which multiplies each amount: an upgrade's level, a buff's power, or 1.
 */
typedef struct {
    stat_modifier items[MODIFIER_LIMIT];
} modifier_list;

bool modifiers_affect(const modifier_list *list, stat_kind stat);
/* As `fixed`. */
int64_t modifiers_amount(const modifier_list *list, stat_kind stat, fixed strength);

#endif
