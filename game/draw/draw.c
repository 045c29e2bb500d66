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
