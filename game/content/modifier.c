#include "content/modifier.h"

bool modifiers_affect(const modifier_list *list, stat_kind stat)
{
    return modifiers_amount(list, stat, FIXED_ONE) != 0;
}

int64_t modifiers_amount(const modifier_list *list, stat_kind stat, fixed strength)
{
    int64_t sum = 0;
    for (const stat_modifier *modifier = list->items; modifier < list->items + MODIFIER_LIMIT; modifier++)
        sum += modifier->stat == stat ? modifier->amount : 0;
    return sum * strength / FIXED_ONE;
}
