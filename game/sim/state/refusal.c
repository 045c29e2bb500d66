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
    };
    return texts[reason < REFUSAL_COUNT ? reason : REFUSAL_UNABLE];
}
