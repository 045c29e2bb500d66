#include "client/hud/console_view.h"

#include "base/text.h"
#include "client/hud/field_view.h"
#include "draw/draw_text.h"

enum {
    DROP_MS = 120,
    MARGIN = 8
};

static argb colour_of(const char *line)
{
    if (text_begins(line, "error:"))
        return COLOUR_BAD_NEWS;
    return text_begins(line, CONSOLE_PROMPT) ? COLOUR_GOLD : COLOUR_TEXT;
}

static void draw_output(const painter *paint, const console_window *console, pixel_rect area)
{
    text_style style = theme_text(paint, TEXT_MONO);
    style.wrap = true;
    int32_t bottom = area.y + area.height;
    if (console_scrolled(console)) {
        bottom -= text_line_height(style);
        style.colour = COLOUR_DIM;
        draw_text(paint->list, (pixel_rect){area.x, bottom, 0, 0}, "... more below (Page Down)", style);
    }
    const char *line;
    for (size_t age = console_scrolled(console); bottom > 0 && (line = ring_line(console->output, age)); age++) {
        style.colour = colour_of(line);
        bottom -= max_i32(measure_text(paint->list, line, style, area.width).y, text_line_height(style));
        draw_text(paint->list, (pixel_rect){area.x, bottom, area.width, 0}, line, style);
    }
}

void console_view_draw(const painter *paint, const console_window *console)
{
    uint64_t age_ms = paint->view->now_ms - console->toggled_ms;
    if (!console->open)
        return;
    pixel_rect panel = console_rect(paint->list->size);
    /* It starts half way, so that it shows on the frame of the press. */
    if (age_ms < DROP_MS)
        panel.y -= scale_i32(panel.height / 2, DROP_MS - (int32_t)age_ms, DROP_MS);
    draw_rect(paint->list, panel, argb_faded(COLOUR_NIGHT, 236));
    draw_rect(paint->list, (pixel_rect){0, panel.y + panel.height, panel.width, 2 * hairline(paint)}, COLOUR_BRASS);

    text_style style = theme_text(paint, TEXT_MONO), prompt = style, advice = theme_text(paint, TEXT_SMALL);
    int32_t margin = scaled(paint, MARGIN), line_height = text_line_height(style) + margin;
    pixel_rect line = {margin, panel.y + panel.height - line_height, panel.width - 2 * margin, line_height};
    draw_rect(paint->list, (pixel_rect){0, line.y, panel.width, line_height}, argb_faded(COLOUR_WHITE, 14));
    draw_output(paint, console, (pixel_rect){margin, panel.y, line.width, line.y - panel.y - margin / 2});
    prompt.colour = COLOUR_GOLD;
    prompt.down = advice.down = ALIGN_CENTRE;
    advice.across = ALIGN_END;
    draw_text(paint->list, line, CONSOLE_PROMPT, prompt);
    if (!console->line.text[0])
        draw_text(paint->list, line, "\"help\" lists the commands, and Tab completes", advice);
    int32_t indent = measure_text(paint->list, CONSOLE_PROMPT, prompt, 0).x;
    field_view_draw(paint, (pixel_rect){line.x + indent, line.y, line.width - indent, line.height}, &console->line,
                    (field_look){.style = style, .focused = true});
}
