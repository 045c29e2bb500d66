#include "client/hud/field_view.h"

#include "draw/draw_text.h"

#include <string.h>

enum {
    CARET_PERIOD_MS = 1000
};

void field_view_draw(const painter *paint, pixel_rect rect, const text_field *field, field_look look)
{
    text_field shown = *field;
    size_t composed_from = field->offered ? 0 : field->caret;
    bool composing = look.focused && field->composing[0];
    if (composing)
        field_insert(&shown, field->composing);
    if (look.masked)
        memset(shown.text, '*', strlen(shown.text));
    int32_t caret_x = measure_caret(paint->list, shown.text, look.style, shown.caret), thin = hairline(paint);

    int32_t left = rect.x - (look.focused ? max_i32(caret_x + thin - rect.width, 0) : 0);
    int32_t height = text_line_height(look.style), top = rect.y + (rect.height - height) / 2;
    draw_clip(paint->list, rect);
    if (look.focused && shown.offered)
        draw_rect(paint->list, (pixel_rect){left, top, measure_text(paint->list, shown.text, look.style, 0).x, height},
                  argb_faded(COLOUR_MANA, 130));
    draw_text(paint->list, (pixel_rect){left, top, 0, 0}, shown.text, look.style);
    if (composing) {
        int32_t from_x = measure_caret(paint->list, shown.text, look.style,
                                       composed_from < shown.caret ? composed_from : shown.caret);
        draw_rect(paint->list,
                  rect_between((pixel){left + from_x, top + height - thin}, (pixel){left + caret_x, top + height - 1}),
                  COLOUR_GOLD);
    }
    if (look.focused)
        paint->list->caret = (pixel_rect){left + caret_x, top, thin, height};
    if (look.focused && theme_blink(paint, CARET_PERIOD_MS))
        draw_rect(paint->list, paint->list->caret, COLOUR_GOLD);
    draw_unclip(paint->list);
}
