#include "client/layout/layers.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

hud_items layers_collect(item_buffer *buffer)
{
    size_t count = muster_seat_draw(buffer->seat, buffer->items, buffer->capacity);
    if (count > buffer->capacity) {
        buffer->items = memory_grow(buffer->items, &buffer->capacity, count, sizeof *buffer->items);
        muster_seat_draw(buffer->seat, buffer->items, buffer->capacity);
    }
    return (hud_items){buffer->items, count};
}

void layers_free(item_buffer *buffer)
{
    free(buffer->items);
}

const muster_item *layers_hovered(hud_items items)
{
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].hovered)
            return &items.items[i];
    return NULL;
}

const muster_item *layers_find(hud_items items, uint32_t style)
{
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].frame.style == style)
            return &items.items[i];
    return NULL;
}

bool item_is_button_of(const muster_item *item, const char *layer)
{
    return item->frame.kind == MUSTER_FRAME_BUTTON && strcmp(item->layer, layer) == 0;
}
