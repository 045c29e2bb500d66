#include "draw/draw_item.h"

#include "base/memory.h"
#include "content/effect.h"

#include <assert.h>
#include <string.h>

draw_item *draw_add(draw_list *list, draw_kind kind, pixel_rect rect, argb colour)
{
    if (list->count == list->capacity)
        list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    draw_item *item = &list->items[list->count++];
    /* Lists are compared as bytes, padding included. */
    memset(item, 0, sizeof *item);
    item->kind = kind;
    item->rect = rect;
    item->colour = colour;
    return item;
}

uint32_t *draw_add_words(draw_list *list, size_t count, uint32_t *first_word)
{
    list->words = memory_grow(list->words, &list->word_capacity, list->word_count + count, sizeof *list->words);
    *first_word = (uint32_t)list->word_count;
    list->word_count += count;
    return memset(list->words + *first_word, 0, count * sizeof *list->words);
}

void draw_triangle(draw_list *list, pixel a, pixel b, pixel c, argb colour)
{
    pixel low = {min_i32(a.x, min_i32(b.x, c.x)), min_i32(a.y, min_i32(b.y, c.y))};
    pixel high = {max_i32(a.x, max_i32(b.x, c.x)), max_i32(a.y, max_i32(b.y, c.y))};
    draw_item *item = draw_add(list, DRAW_TRIANGLE, rect_between(low, high), colour);
    item->shape.points[0] = a;
    item->shape.points[1] = b;
    item->shape.points[2] = c;
}

void draw_sparkle(draw_list *list, pixel centre, int32_t radius, argb colour)
{
    int32_t waist = max_i32(radius / 4, 1);
    draw_add(list, DRAW_GLOW, rect_about(centre, radius, radius), argb_faded(colour, 160));
    draw_add(list, DRAW_PUFF, rect_about(centre, radius + waist, waist), colour | 0xc0c0c0);
    draw_add(list, DRAW_PUFF, rect_about(centre, waist, radius + waist), colour | 0xc0c0c0);
}

void draw_sprite(draw_list *list, pixel anchor, const sprite *picture)
{
    assert(picture->pose < POSE_KINDS && picture->burden < RESOURCE_COUNT && picture->tile_width > 0);
    draw_item *item = draw_add(list, DRAW_SPRITE, (pixel_rect){anchor.x, anchor.y, 1, 1}, 0);
    memcpy(&item->sprite, picture, offsetof(sprite, away) + sizeof picture->away);
}

argb *draw_image(draw_list *list, pixel_rect rect)
{
    assert(!rect_is_empty(rect));
    draw_item *item = draw_add(list, DRAW_IMAGE, rect, 0);
    return draw_add_words(list, (size_t)rect.width * (size_t)rect.height, &item->first_word);
}
