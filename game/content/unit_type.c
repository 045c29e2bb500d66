#include "content/unit_type.h"

uint32_t code_list_count(const code_list *list)
{
    uint32_t count = 0;
    while (count < CODE_LIST_SIZE && list->codes[count])
        count++;
    return count;
}

bool code_list_has(const code_list *list, rawcode code)
{
    for (uint32_t i = 0; i < CODE_LIST_SIZE && list->codes[i]; i++)
        if (list->codes[i] == code)
            return true;
    return false;
}
