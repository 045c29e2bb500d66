#include "sim/orders/names.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/state/world.h"

#include <string.h>
#include <strings.h>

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
