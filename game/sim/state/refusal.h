/* Why an order cannot be carried out, and the sentence in which a player hears of it. */
#ifndef SIM_STATE_REFUSAL_H
#define SIM_STATE_REFUSAL_H

/* Replays store these: add only at the end. */
typedef enum {
    REFUSAL_NONE,
    /* This unit never does that, or not in its present state: a card shows no button. */
    REFUSAL_UNABLE,
    REFUSAL_BAD_TARGET,
    REFUSAL_NEEDS_UNIT,
    REFUSAL_NEEDS_ENEMY,
    REFUSAL_NEEDS_FRIEND,
    REFUSAL_INVULNERABLE,
    REFUSAL_UNHURT,
    REFUSAL_GOLD,
    REFUSAL_LUMBER,
    REFUSAL_FOOD,
    REFUSAL_MANA,
    REFUSAL_COOLDOWN,
    REFUSAL_REQUIREMENT,
    REFUSAL_HERO_LEVEL,
    REFUSAL_NO_SKILL_POINTS,
    REFUSAL_HERO_LIMIT,
    REFUSAL_ALREADY_HAVE,
    REFUSAL_QUEUE_FULL,
    REFUSAL_BLOCKED,
    REFUSAL_NEAR_MINE,
    REFUSAL_NO_SEATS,
    REFUSAL_NO_LANDING,
    REFUSAL_NO_DEPOT,
    REFUSAL_UNREACHABLE,
    REFUSAL_WORLD_FULL,
    REFUSAL_INVENTORY_FULL,
    REFUSAL_NEEDS_HERO,
    REFUSAL_OUT_OF_STOCK,
    REFUSAL_NO_HERO_NEAR,
    REFUSAL_NO_UNIT_NEAR,
    REFUSAL_NOT_WANTED,
    REFUSAL_NO_NEED,
    REFUSAL_NO_HOME,
    REFUSAL_TOO_MANY_ITEMS,
    REFUSAL_COUNT
} refusal;

/* A sentence for the player, such as "Not enough gold." */
const char *refusal_text(refusal reason);

#endif
