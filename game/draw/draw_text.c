#include "draw/draw_text.h"

#include "base/utf8.h"
#include "content/icon.h"
#include "content/palette.h"
#include "content/text_marks.h"
#include "draw/draw_item.h"

#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"

enum {
    LEAST_SIZE = 6,
    MOST_SIZE = 200,
    NO_BOUND = 1 << 24
};

typedef struct {
    const text_meter *meter;
    text_style style;
    int32_t width;
} typesetter;

typedef struct {
    const char *start, *end;
    int32_t width;
    /* Where the following line starts, or NULL. */
    const char *next;
} text_line;

static const char *inline_icon(char character)
{
    static const struct {
        const char *mark, *icon;
    } icons[] = {{TOOLTIP_GOLD, "gold"}, {TOOLTIP_LUMBER, "lumber"}, {TOOLTIP_FOOD, "food"}, {TOOLTIP_MANA, "mana"}};
    for (size_t i = 0; i < sizeof icons / sizeof *icons; i++)
        if (character == icons[i].mark[0])
            return icons[i].icon;
    return NULL;
}

/* Control characters divide a line into spans. */
static const char *span_end(const char *start, const char *end)
{
    while (start < end && (uint8_t)*start >= ' ')
        start++;
    return start;
}

static int32_t span_width(const typesetter *setter, const char *start, const char *end)
{
    if (setter->meter && start < end)
        return setter->meter->width(setter->meter,
                                    (text_span){start, (size_t)(end - start), setter->style.font, setter->style.size});
    int32_t width = 0;
    for (; start < end && width < NO_BOUND; start += utf8_step(start))
        width += setter->style.size * 3 / 5;
    return width;
}

static int32_t width_of_text(const typesetter *setter, const char *text)
{
    return span_width(setter, text, text + strlen(text));
}

static int32_t control_width(const typesetter *setter, char control)
{
    return inline_icon(control) ? text_line_height(setter->style) : control == '\t' ? width_of_text(setter, " ") : 0;
}

static text_line line_between(const typesetter *setter, const char *start, const char *end)
{
    int32_t width = 0;
    for (const char *at = start; at < end && width < NO_BOUND;) {
        const char *stop = span_end(at, end);
        width += span_width(setter, at, stop) + (stop < end ? control_width(setter, *stop) : 0);
        at = stop + (stop < end);
    }
    return (text_line){start, end, width, NULL};
}

static const char *after_characters(const char *at, const char *end, size_t count)
{
    for (; at < end && count; count--)
        at += utf8_step(at);
    return at < end ? at : end;
}

/*
 * The most whole characters that fit the width. Shaping makes a line's width more than the sum of its characters', so
 * it measures ever longer beginnings until one is too wide, and then halves the step.
 */
static text_line fitting_part(const typesetter *setter, const char *start, const char *end, int32_t width)
{
    enum {
        FIRST_STEP = 64
    };
    text_line fits = {start, start, 0, NULL};
    bool growing = true;
    for (size_t step = FIRST_STEP; step && fits.end < end; step = growing ? step * 2 : step / 2) {
        text_line tried = line_between(setter, start, after_characters(fits.end, end, step));
        growing = growing && tried.width <= width;
        fits = tried.width <= width ? tried : fits;
    }
    return fits;
}

/* A line breaks after its last word that fits, or else within the word, and takes at least one character. */
static text_line break_line(const typesetter *setter, const char *text)
{
    const char *end = text + strcspn(text, "\n");
    text_line line =
        setter->style.wrap ? fitting_part(setter, text, end, setter->width) : line_between(setter, text, end);
    const char *next = line.end;
    if (line.end < end) {
        const char *cut = line.end;
        while (cut > text && !(*cut == ' ' && cut[-1] != ' '))
            cut--;
        if (cut == text)
            cut = line.end > text ? line.end : after_characters(text, end, 1);
        line = line_between(setter, text, cut);
        next = cut + strspn(cut, " ");
    }
    next += *next == '\n';
    line.next = *next ? next : NULL;
    return line;
}

static pixel measure(const typesetter *setter, const char *text)
{
    pixel size = {0, 0};
    while (text && size.y < NO_BOUND) {
        text_line line = break_line(setter, text);
        size = (pixel){max_i32(size.x, line.width), size.y + text_line_height(setter->style)};
        text = line.next;
    }
    return size;
}

static typesetter typesetter_for(const draw_list *list, text_style style, int32_t width)
{
    style.size = clamp_i32(style.size, LEAST_SIZE, MOST_SIZE);
    return (typesetter){list->meter, style, width > 0 ? width : NO_BOUND};
}

int32_t text_line_height(text_style style)
{
    return (clamp_i32(style.size, LEAST_SIZE, MOST_SIZE) * 5 + 2) / 4;
}

pixel measure_text(const draw_list *list, const char *text, text_style style, int32_t width)
{
    typesetter setter = typesetter_for(list, style, width);
    return measure(&setter, text);
}

int32_t measure_caret(const draw_list *list, const char *text, text_style style, size_t before)
{
    typesetter setter = typesetter_for(list, style, 0);
    if (!list->meter)
        return span_width(&setter, text, text + before);
    return list->meter->caret_x(list->meter, (text_span){text, strlen(text), style.font, setter.style.size}, before);
}

static void add_run(draw_list *list, text_style style, pixel corner, const char *start, const char *end)
{
    if (start == end)
        return;
    /* Capitals are about this tall, and they are what the eye centres. */
    int32_t capitals = (style.size * 73 + 50) / 100, baseline = corner.y + (text_line_height(style) + capitals) / 2;
    argb colour = style.colour ? style.colour : OPAQUE(PALETTE_TEXT);
    draw_item *item = draw_add(list, DRAW_TEXT, (pixel_rect){corner.x, baseline, 1, 1}, colour);
    item->text.font = style.font;
    item->text.size = style.size;
    item->text.outline = style.outline;
    size_t size = (size_t)(end - start);
    memcpy(draw_add_words(list, size / sizeof(uint32_t) + 1, &item->text.first_word), start, size);
}

static void add_line(draw_list *list, const typesetter *setter, pixel pen, text_line line)
{
    for (const char *at = line.start; at < line.end; at++) {
        const char *stop = span_end(at, line.end);
        add_run(list, setter->style, pen, at, stop);
        if (stop == line.end)
            break;
        pen.x += span_width(setter, at, stop);
        int32_t side = control_width(setter, *stop);
        if (inline_icon(*stop))
            draw_icon(list, rect_inset((pixel_rect){pen.x, pen.y, side, side}, 1), icon_id(inline_icon(*stop)),
                      (icon_style){0});
        pen.x += side;
        at = stop;
    }
}

static int32_t aligned(int32_t start, int32_t room, int32_t size, alignment how)
{
    int32_t spare = max_i32(room, 0) - size;
    return start + (how == ALIGN_CENTRE ? spare / 2 : how == ALIGN_END ? spare : 0);
}

static bool fits(const typesetter *setter, pixel size, int32_t height)
{
    /* The space between lines may hang out of the rectangle. */
    return size.x <= setter->width && (height <= 0 || size.y - setter->style.size / 4 <= height);
}

void draw_text(draw_list *list, pixel_rect rect, const char *text, text_style style)
{
    typesetter setter = typesetter_for(list, style, rect.width);
    pixel size = measure(&setter, text);
    int32_t least = max_i32(setter.style.size * 2 / 3, LEAST_SIZE);
    while (style.shrink && setter.style.size > least && !fits(&setter, size, rect.height)) {
        setter.style.size--;
        size = measure(&setter, text);
    }
    int32_t pitch = text_line_height(setter.style), lines = size.y / pitch;
    if (rect.height > 0)
        lines = clamp_i32((rect.height + setter.style.size / 4) / pitch, 1, lines);
    int32_t top = aligned(rect.y, rect.height, lines * pitch, style.down);
    for (int32_t i = 0; i < lines && text; i++) {
        text_line line = break_line(&setter, text);
        text = line.next;
        bool cut = (line.width > setter.width && !style.wrap) || (text && i == lines - 1);
        int32_t ellipsis = cut ? width_of_text(&setter, ELLIPSIS) : 0;
        if (cut)
            line = fitting_part(&setter, line.start, line.end, setter.width - ellipsis);
        pixel corner = {aligned(rect.x, rect.width, line.width + ellipsis, style.across), top + i * pitch};
        add_line(list, &setter, corner, line);
        corner.x += line.width;
        if (cut)
            add_run(list, setter.style, corner, ELLIPSIS, &ELLIPSIS[strlen(ELLIPSIS)]);
    }
}
