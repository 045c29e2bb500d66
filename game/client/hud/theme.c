#include "client/hud/theme.h"

int32_t scaled(const painter *paint, int32_t units)
{
    return canvas_length(paint->list->size, units);
}

int32_t hairline(const painter *paint)
{
    return max_i32(scaled(paint, 1), 1);
}

text_style theme_text(const painter *paint, text_role role)
{
    static const struct {
        font_kind font;
        int32_t units, least_pixels;
        argb colour;
    } roles[TEXT_ROLES] = {
        [TEXT_BODY] = {FONT_BODY, 12, 10, COLOUR_TEXT},    [TEXT_SMALL] = {FONT_BODY, 11, 10, COLOUR_DIM},
        [TEXT_STRONG] = {FONT_BOLD, 12, 10, COLOUR_TEXT},  [TEXT_HEADING] = {FONT_TITLE, 16, 13, COLOUR_GOLD},
        [TEXT_TITLE] = {FONT_TITLE, 23, 16, COLOUR_GOLD},  [TEXT_BANNER] = {FONT_TITLE, 56, 24, COLOUR_GOLD},
        [TEXT_BUTTON] = {FONT_TITLE, 13, 11, COLOUR_TEXT}, [TEXT_TAG] = {FONT_BOLD, 9, 9, COLOUR_TEXT},
        [TEXT_MONO] = {FONT_MONO, 11, 11, COLOUR_TEXT},
    };
    return (text_style){.font = roles[role].font,
                        .size = max_i32(scaled(paint, roles[role].units), roles[role].least_pixels),
                        .colour = roles[role].colour};
}

argb theme_name_colour(uint8_t player)
{
    return argb_mix(OPAQUE(palette_team(player)), COLOUR_WHITE, 130);
}

bool theme_blink(const painter *paint, uint32_t period_ms)
{
    return paint->view->now_ms % period_ms < period_ms / 2;
}
