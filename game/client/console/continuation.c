#include "client/console/continuation.h"

#include "base/memory.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>

void continuations_add(continuation_list *list, continuation added)
{
    assert(added.awaited && !continuations_find(list, added.awaited));
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof added);
    list->items[list->count++] = added;
}

continuation *continuations_find(const continuation_list *list, operation_id awaited)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].awaited == awaited)
            return &list->items[i];
    return NULL;
}

continuation continuations_take(continuation_list *list, operation_id awaited)
{
    continuation *found = continuations_find(list, awaited);
    if (!found)
        return (continuation){0};
    continuation taken = *found;
    *found = list->items[--list->count];
    return taken;
}

void continuations_free(continuation_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        continuation_free(&list->items[i]);
    free(list->items);
    *list = (continuation_list){0};
}

void continuation_keep(continuation *waiting, command_run *run)
{
    waiting->runs = memory_grow(waiting->runs, &waiting->capacity, waiting->count + 1, sizeof *run);
    command_run *kept = &waiting->runs[waiting->count++];
    *kept = *run;
    if (!run->owns_texts) {
        kept->name = text_duplicate(run->name);
        kept->reader.text = text_duplicate(run->reader.text);
    }
    kept->owns_texts = true;
    run->owns_texts = false;
}

void continuation_free(continuation *waiting)
{
    for (size_t i = 0; i < waiting->count; i++) {
        if (waiting->runs[i].owns_texts) {
            free((char *)waiting->runs[i].name);
            free((char *)waiting->runs[i].reader.text);
        }
    }
    free(waiting->runs);
}
