#include "sim/state/refusal.h"

const char *refusal_text(refusal reason)
{
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_UNABLE] = "That cannot be done now.",
        [REFUSAL_BAD_TARGET] = "That is no target for this order.",
        [REFUSAL_NEEDS_UNIT] = "Choose a unit as the target.",
        [REFUSAL_NEEDS_ENEMY] = "Choose an enemy as the target.",
        [REFUSAL_NEEDS_FRIEND] = "Choose a friend as the target.",
        [REFUSAL_INVULNERABLE] = "That target cannot be harmed.",
        [REFUSAL_UNHURT] = "That target is unhurt.",
        [REFUSAL_GOLD] = "Not enough gold.",
        [REFUSAL_LUMBER] = "Not enough lumber.",
        [REFUSAL_FOOD] = "Not enough food. Farms feed more, up to the limit.",
        [REFUSAL_MANA] = "Not enough mana.",
        [REFUSAL_COOLDOWN] = "That is not ready yet.",
        [REFUSAL_REQUIREMENT] = "Another building is needed first.",
        [REFUSAL_HERO_LEVEL] = "The Hero's level is too low.",
        [REFUSAL_NO_SKILL_POINTS] = "The Hero has no skill point to spend.",
        [REFUSAL_HERO_LIMIT] = "You can have no more Heroes.",
        [REFUSAL_ALREADY_HAVE] = "You have that already, or it is under way.",
        [REFUSAL_QUEUE_FULL] = "The queue is full.",
        [REFUSAL_BLOCKED] = "There is no room to build there.",
        [REFUSAL_NEAR_MINE] = "That is too close to the gold mine.",
        [REFUSAL_NO_SEATS] = "There are not enough free seats.",
        [REFUSAL_NO_LANDING] = "There is no ground to land on.",
        [REFUSAL_NO_DEPOT] = "No building of yours takes these goods.",
        [REFUSAL_UNREACHABLE] = "That is out of reach.",
        [REFUSAL_WORLD_FULL] = "The map is at its limit of 30,000 units.",
        [REFUSAL_INVENTORY_FULL] = "The inventory is full.",
        [REFUSAL_NEEDS_HERO] = "Only a Hero can carry items.",
        [REFUSAL_OUT_OF_STOCK] = "That is out of stock.",
        [REFUSAL_NO_HERO_NEAR] = "A Hero of yours must stand near the shop.",
        [REFUSAL_NO_UNIT_NEAR] = "A unit of yours must stand near the shop.",
        [REFUSAL_NOT_WANTED] = "This shop does not buy items.",
        [REFUSAL_NO_NEED] = "There is nothing to restore.",
        [REFUSAL_NO_HOME] = "You have no hall to return to.",
        [REFUSAL_TOO_MANY_ITEMS] = "The map is at its limit of 4,000 items.",
    };
    return texts[reason < REFUSAL_COUNT ? reason : REFUSAL_UNABLE];
}
