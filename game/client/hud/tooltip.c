#include "client/hud/tooltip.h"

#include "base/text.h"
#include "client/match/notices.h"
#include "draw/draw_text.h"

#include <string.h>

enum {
    PADDING = 9,
    LINE_GAP = 3,
    DISTANCE = 8,
    MOST_LINES = 16
};

typedef struct {
    char text[NOTICE_SIZE];
    const char *lines[MOST_LINES];
    text_style styles[MOST_LINES];
    pixel sizes[MOST_LINES];
    size_t count;
    int32_t key_width;
    pixel size;
} tooltip;

static void add_line(const painter *paint, tooltip *tip, const char *line, int32_t widest)
{
    text_style style = theme_text(paint, tip->count ? TEXT_BODY : TEXT_HEADING);
    style.wrap = true;
    if (line[0] == TOOLTIP_WARNING[0]) {
        style.colour = COLOUR_BAD_NEWS;
        line++;
    }
    int32_t taken = tip->count ? 0 : tip->key_width;
    pixel size = measure_text(paint->list, line, style, widest - taken);
    tip->size.x = max_i32(tip->size.x, size.x + taken);
    tip->size.y += size.y + (tip->count ? scaled(paint, LINE_GAP) : 0);
    tip->lines[tip->count] = line;
    tip->styles[tip->count] = style;
    tip->sizes[tip->count++] = (pixel){widest - taken, size.y};
}

static pixel_rect place_beside(const painter *paint, pixel_rect item, pixel size)
{
    pixel window = paint->list->size;
    int32_t distance = scaled(paint, DISTANCE);
    pixel_rect box = {item.x, item.y + item.height + distance, size.x, size.y};
    if (item.x < distance && item.y > canvas_world(window).y)
        box = (pixel_rect){item.x + item.width + distance, item.y, size.x, size.y};
    else if (item.y > window.y / 2)
        box.y = item.y - distance - size.y;
    box.x = clamp_i32(box.x, 0, window.x - size.x);
    box.y = clamp_i32(box.y, 0, window.y - size.y);
    return box;
}

static void draw_key_cap(const painter *paint, pixel_rect cap, const char *key)
{
    text_style style = theme_text(paint, TEXT_STRONG);
    style.across = style.down = ALIGN_CENTRE;
    draw_skin(paint->list, cap, SKIN_FIELD);
    draw_text(paint->list, cap, key, style);
}

void tooltip_draw(const painter *paint, const muster_item *item)
{
    if (!item->frame.tooltip[0])
        return;
    pixel_rect home = canvas_rect(paint->list->size, HUD_TOOLTIP), at = rect_of_item(item->rect);
    int32_t padding = scaled(paint, PADDING), cap_width = 0;
    if (item->key.text[0] && !paint->view->devices->pad_in_use)
        cap_width = measure_text(paint->list, item->key.text, theme_text(paint, TEXT_STRONG), 0).x + scaled(paint, 12);
    tooltip tip = {.key_width = cap_width ? cap_width + padding : 0};
    notice_put_keys(paint->view->devices, item->frame.tooltip, tip.text);
    char *rest = tip.text;
    for (const char *line; tip.count < MOST_LINES && (line = strsep(&rest, "\n"));)
        add_line(paint, &tip, line, home.width - 2 * padding);

    pixel size = {tip.size.x + 2 * padding, tip.size.y + 2 * padding};
    bool in_console = at.y >= canvas_rect(paint->list->size, HUD_CONSOLE).y && !paint->covered;
    pixel_rect box = in_console ? (pixel_rect){home.x, home.y + home.height - size.y, home.width, size.y}
                                : place_beside(paint, at, size);
    draw_skin(paint->list, box, SKIN_TOOLTIP);
    pixel_rect inside = rect_inset(box, padding);
    if (cap_width)
        draw_key_cap(
            paint,
            (pixel_rect){inside.x + inside.width - cap_width, inside.y, cap_width, text_line_height(tip.styles[0])},
            item->key.text);
    for (size_t i = 0; i < tip.count; i++) {
        draw_text(paint->list, (pixel_rect){inside.x, inside.y, tip.sizes[i].x, 0}, tip.lines[i], tip.styles[i]);
        inside.y += tip.sizes[i].y + scaled(paint, LINE_GAP);
    }
}
