#include "draw/draw.h"

#include "base/memory.h"
#include "content/palette.h"
#include "draw/draw_item.h"

#include <stdlib.h>
#include <string.h>

void draw_begin(draw_list *list, pixel size, const text_meter *meter)
{
    list->size = size;
    list->meter = meter;
    list->cursor = CURSOR_ARROW;
    list->cursor_drawn = false;
    list->caret = (pixel_rect){0};
    list->count = list->word_count = 0;
}

void draw_list_free(draw_list *list)
{
    free(list->items);
    free(list->words);
    *list = (draw_list){0};
}

void draw_list_copy(draw_list *to, const draw_list *from)
{
    draw_list room = *to;
    *to = *from;
    to->items = memory_grow(room.items, &room.capacity, from->count + 1, sizeof *to->items);
    to->words = memory_grow(room.words, &room.word_capacity, from->word_count + 1, sizeof *to->words);
    to->capacity = room.capacity;
    to->word_capacity = room.word_capacity;
    if (from->count)
        memcpy(to->items, from->items, from->count * sizeof *to->items);
    if (from->word_count)
        memcpy(to->words, from->words, from->word_count * sizeof *to->words);
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return size == 0 || memcmp(a, b, size) == 0;
}

static bool same_cursor(const draw_list *a, const draw_list *b)
{
    if (!a->cursor_drawn || !b->cursor_drawn)
        return a->cursor_drawn == b->cursor_drawn;
    return a->cursor == b->cursor && a->cursor_at.x == b->cursor_at.x && a->cursor_at.y == b->cursor_at.y;
}

bool draw_lists_equal(const draw_list *a, const draw_list *b)
{
    return a->size.x == b->size.x && a->size.y == b->size.y && a->count == b->count && a->word_count == b->word_count &&
           same_cursor(a, b) && same_bytes(a->items, b->items, a->count * sizeof *a->items) &&
           same_bytes(a->words, b->words, a->word_count * sizeof *a->words);
}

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

void draw_clip(draw_list *list, pixel_rect rect)
{
    draw_add(list, DRAW_CLIP, rect, 0);
}

void draw_unclip(draw_list *list)
{
    draw_clip(list, (pixel_rect){0, 0, list->size.x, list->size.y});
}

void draw_rect(draw_list *list, pixel_rect rect, argb colour)
{
    draw_add(list, DRAW_RECT, rect, colour);
}

void draw_gradient(draw_list *list, pixel_rect rect, argb top, argb bottom)
{
    draw_add(list, DRAW_GRADIENT, rect, top)->bottom = bottom;
}

void draw_outline(draw_list *list, pixel_rect rect, int32_t thickness, argb colour)
{
    pixel_rect inner = rect_inset(rect, thickness);
    if (rect_is_empty(inner)) {
        draw_rect(list, rect, colour);
        return;
    }
    draw_rect(list, (pixel_rect){rect.x, rect.y, rect.width, thickness}, colour);
    draw_rect(list, (pixel_rect){rect.x, inner.y + inner.height, rect.width, thickness}, colour);
    draw_rect(list, (pixel_rect){rect.x, inner.y, thickness, inner.height}, colour);
    draw_rect(list, (pixel_rect){inner.x + inner.width, inner.y, thickness, inner.height}, colour);
}

void draw_line(draw_list *list, pixel from, pixel to, int32_t thickness, argb colour)
{
    draw_item *item = draw_add(list, DRAW_LINE, rect_inset(rect_between(from, to), -thickness), colour);
    item->shape.points[0] = from;
    item->shape.points[1] = to;
    item->shape.thickness = thickness;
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

void draw_ellipse(draw_list *list, pixel_rect rect, int32_t thickness, argb colour)
{
    draw_add(list, DRAW_ELLIPSE, rect, colour)->thickness = thickness;
}

/* Anything above zero stays above zero, so that the last point of life still shows. */
static int32_t share_of(int32_t value, int32_t most)
{
    return most <= 0 || value <= 0 ? 0 : max_i32(scale_i32(min_i32(value, most), SHARE_WHOLE, most), 1);
}

void draw_bar(draw_list *list, pixel_rect rect, int32_t value, int32_t most, argb colour)
{
    draw_add(list, DRAW_BAR, rect, colour)->share = share_of(value, most);
}

void draw_sweep(draw_list *list, pixel_rect rect, int32_t value, int32_t most, argb colour)
{
    draw_add(list, DRAW_SWEEP, rect, colour)->share = share_of(value, most);
}

void draw_skin(draw_list *list, pixel_rect rect, skin_kind skin)
{
    draw_add(list, DRAW_SKIN, rect, 0)->skin = skin;
}

void draw_icon(draw_list *list, pixel_rect rect, uint32_t icon, icon_style style)
{
    if (icon == 0)
        return;
    draw_item *item = draw_add(list, DRAW_ICON, rect, style.tint);
    item->icon.id = icon;
    item->icon.player = style.player;
    item->icon.grey = style.grey;
}

void draw_backdrop(draw_list *list, pixel_rect rect)
{
    draw_add(list, DRAW_BACKDROP, rect, 0);
}

void draw_sprite(draw_list *list, pixel anchor, const sprite *picture)
{
    draw_item *item = draw_add(list, DRAW_SPRITE, (pixel_rect){anchor.x, anchor.y, 1, 1}, 0);
    memcpy(&item->sprite, picture, offsetof(sprite, away) + sizeof picture->away);
}

argb *draw_image(draw_list *list, pixel_rect rect)
{
    draw_item *item = draw_add(list, DRAW_IMAGE, rect, 0);
    return draw_add_words(list, (size_t)rect.width * (size_t)rect.height, &item->first_word);
}

argb health_colour(int32_t value, int32_t most)
{
    enum {
        /* The palette's own would be lost against the grass. */
        BRIGHT_GREEN = 0x4cf03c,
        HEALTHY = SHARE_WHOLE * 3 / 4,
        HURT = SHARE_WHOLE * 9 / 20,
        DYING = SHARE_WHOLE / 5
    };
    int32_t share = share_of(value, most);
    if (share >= HURT)
        return argb_mix(OPAQUE(PALETTE_WARNING), OPAQUE(BRIGHT_GREEN), 256 * (share - HURT) / (HEALTHY - HURT));
    return argb_mix(OPAQUE(PALETTE_DANGER), OPAQUE(PALETTE_WARNING), 256 * (share - DYING) / (HURT - DYING));
}
