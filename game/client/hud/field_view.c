#include "client/hud/field_view.h"

#include "draw/draw_text.h"

#include <string.h>

enum {
    CARET_PERIOD_MS = 1000
};

void field_view_draw(const painter *paint, pixel_rect rect, const text_field *field, field_look look)
{
    text_field shown = *field;
    if (look.masked)
        memset(shown.text, '*', strlen(shown.text));
    char after_caret = shown.text[shown.caret];
    shown.text[shown.caret] = '\0';
    int32_t caret_x = measure_text(paint->list, shown.text, look.style, 0).x, caret_width = hairline(paint);
    shown.text[shown.caret] = after_caret;

    int32_t left = rect.x - (look.focused ? max_i32(caret_x + caret_width - rect.width, 0) : 0);
    int32_t height = text_line_height(look.style), top = rect.y + (rect.height - height) / 2;
    draw_clip(paint->list, rect);
    if (look.focused && field->offered)
        draw_rect(paint->list, (pixel_rect){left, top, caret_x, height}, argb_faded(COLOUR_MANA, 130));
    draw_text(paint->list, (pixel_rect){left, top, 0, 0}, shown.text, look.style);
    if (look.focused && theme_blink(paint, CARET_PERIOD_MS))
        draw_rect(paint->list, (pixel_rect){left + caret_x, top, caret_width, height}, COLOUR_GOLD);
    draw_unclip(paint->list);
}
