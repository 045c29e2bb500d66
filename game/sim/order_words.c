/* The names that scripts give to orders, and the sentences in which players hear of refusals. */
#include "sim/world.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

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

typedef struct {
    const char *name;
    order_kind kind;
} named_order;

static order_kind find_name(const named_order *orders, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(orders[i].name, name) == 0)
            return orders[i].kind;
    return ORDER_NONE;
}

bool order_from_name(const game_world *world, const char *name, unit_order *order)
{
    static const named_order plain[] = {
        {"smart", ORDER_SMART},       {"stop", ORDER_STOP},
        {"holdposition", ORDER_HOLD}, {"move", ORDER_MOVE},
        {"attack", ORDER_ATTACK},     {"patrol", ORDER_PATROL},
        {"harvest", ORDER_HARVEST},   {"returnresources", ORDER_RETURN},
        {"repair", ORDER_REPAIR},     {"board", ORDER_BOARD},
        {"load", ORDER_LOAD},         {"unload", ORDER_UNLOAD},
        {"unloadall", ORDER_UNLOAD},  {"revive", ORDER_REVIVE},
        {"cancel", ORDER_CANCEL},     {"setrally", ORDER_RALLY},
    };
    static const named_order endings[] = {{"", ORDER_CAST}, {"on", ORDER_SWITCH_ON}, {"off", ORDER_SWITCH_OFF}};
    order_kind kind = find_name(plain, COUNT_OF(plain), name);
    rawcode code = 0;
    for (uint32_t i = 0; kind == ORDER_NONE && i < world->rules->ability_count; i++) {
        const ability_type *ability = &world->rules->abilities[i];
        code = ability->code;
        if (ability->order[0] && text_begins(name, ability->order))
            kind = find_name(endings, COUNT_OF(endings), name + strlen(ability->order));
    }
    if (kind == ORDER_NONE)
        return false;
    order->kind = kind;
    order->code = code;
    return true;
}
