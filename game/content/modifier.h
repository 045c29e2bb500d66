/* The one way in which anything changes a unit's numbers, be it a buff, an aura or an upgrade. */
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
    /* These two hold or do not, whatever the amount and the strength. */
    STAT_STUN,
    STAT_INVULNERABILITY,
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

/* Whatever grants them gives them a strength, which multiplies each amount: an upgrade's level, or a buff's power. */
typedef struct {
    stat_modifier items[MODIFIER_LIMIT];
} modifier_list;

bool modifiers_affect(const modifier_list *list, stat_kind stat);
/* As `fixed`. */
int64_t modifiers_amount(const modifier_list *list, stat_kind stat, fixed strength);

#endif
