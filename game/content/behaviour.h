/* What an ability does, whom it takes as a target, how it looks and when the computer uses it. All of it is data. */
#ifndef BEHAVIOUR_H
#define BEHAVIOUR_H

#include "content/unit_type.h"

enum {
    BEHAVIOUR_NAME_SIZE = 24
};

/* Saves store all of these numbers: add only at the ends. */

/* What pressing the button does. */
typedef enum {
    USE_PASSIVE,
    USE_INSTANT,
    USE_ON_UNIT,
    USE_ON_POINT,
    USE_TOGGLE,
    USE_COUNT
} ability_use;

/* What sets it off. */
typedef enum {
    /* Its action runs. */
    WHEN_CAST,
    /* An aura: its targets have its buff while they are in its area. */
    WHEN_NEAR,
    /* It adds damage and its buff to a blow. */
    WHEN_ATTACKING,
    /* While it is switched on, mana absorbs damage. */
    WHEN_DAMAGED,
    /* It lets the unit take the order of that name. */
    WHEN_GATHERING,
    WHEN_REPAIRING,
    WHEN_COUNT
} ability_trigger;

/* These go with the TARGETS_ bits of a weapon. Without TARGETS_FRIEND the targets are enemies. */
enum {
    TARGETS_FRIEND = 1 << 3,
    TARGETS_NOT_SELF = 1 << 4,
    TARGETS_ORGANIC = 1 << 5,
    TARGETS_HURT = 1 << 6,
    TARGETS_WITH_MANA = 1 << 7,
    /* Friends and all others. */
    TARGETS_ANYONE = 1 << 8,
    TARGETS_OWN = 1 << 9,
    TARGETS_WORKER = 1 << 10,
    TARGETS_CLASSES = TARGETS_GROUND | TARGETS_AIR | TARGETS_STRUCTURE
};

typedef enum {
    AUTOCAST_NEVER,
    /* How the switch stands in a new unit. */
    AUTOCAST_OFF,
    AUTOCAST_ON
} autocast_kind;

/* Which of the ability's numbers is the power of its buff. */
typedef enum {
    BUFF_POWER_NONE,
    BUFF_POWER_DATA_A,
    BUFF_POWER_DATA_B
} buff_power_source;

/* When the computer player casts it, and at what. */
typedef enum {
    TACTIC_NONE,
    TACTIC_WOUNDED_FRIEND,
    TACTIC_IN_DANGER,
    TACTIC_FIGHTING,
    TACTIC_SURROUNDED,
    TACTIC_STRONGEST_FOE,
    TACTIC_CROWD,
    TACTIC_FOE_WITH_MANA,
    /* These two work a switch. */
    TACTIC_ALWAYS_ON,
    TACTIC_ON_WHEN_HURT,
    TACTIC_LOW_ON_MANA,
    TACTIC_RETREATING,
    TACTIC_ENCHANTED,
    TACTIC_RAIDED,
    TACTIC_COUNT
} computer_tactic;

typedef struct {
    char name[BEHAVIOUR_NAME_SIZE];
    ability_use use;
    ability_trigger trigger;
    /* The name of one of the simulation's actions, or empty. */
    char action[BEHAVIOUR_NAME_SIZE];
    /* With none of TARGETS_CLASSES, it acts on the caster. */
    uint32_t targets;
    int32_t gesture_ticks;
    /* The caster stands for the duration, and the action runs once in each second. */
    bool channelled;
    /* The caster has the buff for the duration, and only then does the action run. */
    bool delayed;
    /* Every unit of a group casts it, and not just one. */
    bool for_everyone;
    autocast_kind autocast;

    /* What its targets get for the duration, or 0. On a Hero that lasts `hero_percent` as long. */
    rawcode buff;
    buff_power_source buff_power;
    int32_t hero_percent;
    /* Its number among the looks of effects, or 0. */
    uint8_t effect;

    computer_tactic tactic;
    /* The computer learns skills of greater merit first. */
    int32_t merit;
} ability_behaviour;

#endif
