#include "session/operations.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool is_pending(const operation *item)
{
    return item->result.outcome == OPERATION_PENDING;
}

static bool is_running_wait(const operation *item)
{
    return item->is_wait && item->timed && is_pending(item);
}

static uint64_t end_ms(const operation *wait)
{
    return wait->begun_ms + wait->duration_ms;
}

void operations_free(operation_list *list)
{
    free(list->items);
    *list = (operation_list){0};
}

static operation_id add(operation_list *list, operation added)
{
    added.id = ++list->last_id;
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof added);
    list->items[list->count++] = added;
    return added.id;
}

operation_id operations_begin(operation_list *list)
{
    return add(list, (operation){0});
}

operation_id operations_begin_wait(operation_list *list, uint32_t duration_ms)
{
    return add(list, (operation){.is_wait = true, .duration_ms = duration_ms});
}

void operations_end(operation_list *list, operation_id id, const operation_result *result)
{
    size_t at = 0;
    while (at < list->count && list->items[at].id != id)
        at++;
    assert(at < list->count && is_pending(&list->items[at]) && result->outcome != OPERATION_PENDING);
    list->items[at].result = *result;
}

void operations_cancel_waits(operation_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].is_wait && is_pending(&list->items[i]))
            list->items[i].result.outcome = OPERATION_CANCELLED;
}

void operations_pass_time(operation_list *list, uint64_t now_ms)
{
    for (size_t i = 0; i < list->count; i++) {
        operation *item = &list->items[i];
        if (!item->timed)
            item->begun_ms = now_ms;
        item->timed = true;
        assert(now_ms >= item->begun_ms);
        if (is_running_wait(item) && now_ms >= end_ms(item))
            item->result.outcome = OPERATION_DONE;
    }
}

uint64_t operations_next_ms(const operation_list *list)
{
    uint64_t next_ms = UINT64_MAX;
    for (size_t i = 0; i < list->count; i++) {
        const operation *item = &list->items[i];
        if (!item->timed || !is_pending(item))
            return 0;
        if (item->is_wait && end_ms(item) < next_ms)
            next_ms = end_ms(item);
    }
    return next_ms;
}

const operation *operations_last_wait(const operation_list *list)
{
    const operation *last = NULL;
    for (size_t i = 0; i < list->count; i++)
        if (is_running_wait(&list->items[i]) && (!last || end_ms(&list->items[i]) > end_ms(last)))
            last = &list->items[i];
    return last;
}

bool operations_take_ended(operation_list *list, operation *ended)
{
    for (size_t i = 0; i < list->count; i++) {
        if (is_pending(&list->items[i]))
            continue;
        *ended = list->items[i];
        memmove(&list->items[i], &list->items[i + 1], (--list->count - i) * sizeof *ended);
        return true;
    }
    return false;
}
