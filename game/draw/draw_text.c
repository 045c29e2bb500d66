#include "draw/draw_text.h"

#include "base/utf8.h"
#include "content/icon.h"
#include "content/palette.h"
#include "content/text_marks.h"
#include "draw/draw_item.h"

#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"

enum {
    ELLIPSIS_CHARACTER = 0x2026,
    LEAST_SIZE = 6,
    MOST_SIZE = 512,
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

static const char *inline_icon(uint32_t character)
{
    static const struct {
        const char *mark, *icon;
    } icons[] = {{TOOLTIP_GOLD, "gold"}, {TOOLTIP_LUMBER, "lumber"}, {TOOLTIP_FOOD, "food"}, {TOOLTIP_MANA, "mana"}};
    for (size_t i = 0; character < ' ' && i < sizeof icons / sizeof *icons; i++)
        if (character == (uint8_t)icons[i].mark[0])
            return icons[i].icon;
    return NULL;
}

static uint32_t take_character(const char **text)
{
    uint32_t character;
    size_t size = utf8_decode(*text, &character);
    *text += size ? size : 1;
    return size ? character : UTF8_REPLACEMENT;
}

static int32_t advance_of(const typesetter *setter, uint32_t character)
{
    if (inline_icon(character))
        return text_line_height(setter->style);
    if (character < ' ' && character != '\t')
        return 0;
    if (!setter->meter)
        return setter->style.size * 3 / 5;
    return setter->meter->advance(setter->meter, setter->style.font, setter->style.size,
                                  character == '\t' ? ' ' : character);
}

/* A line breaks after its last space that fits, or else within the word, and takes at least one character. */
static text_line break_line(const typesetter *setter, const char *text)
{
    text_line line = {text, text, 0, NULL}, at_space = {0};
    while (*line.end && *line.end != '\n') {
        const char *after = line.end;
        uint32_t character = take_character(&after);
        if (character == ' ' && line.end > text && line.end[-1] != ' ')
            at_space = (text_line){text, line.end, line.width, line.end + strspn(line.end, " ")};
        int32_t width = min_i32(line.width + advance_of(setter, character), NO_BOUND);
        if (setter->style.wrap && width > setter->width && line.end > text) {
            line.next = line.end;
            line = at_space.start ? at_space : line;
            line.next = *line.next ? line.next + (*line.next == '\n') : NULL;
            return line;
        }
        line.end = after;
        line.width = width;
    }
    line.next = *line.end && line.end[1] ? line.end + 1 : NULL;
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

static text_line leave_room_for_ellipsis(const typesetter *setter, text_line line)
{
    text_line cut = {line.start, line.start, advance_of(setter, ELLIPSIS_CHARACTER), NULL};
    while (cut.end < line.end) {
        const char *after = cut.end;
        int32_t width = cut.width + advance_of(setter, take_character(&after));
        if (width > setter->width)
            break;
        cut.end = after;
        cut.width = width;
    }
    return cut;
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

/* Returns where the line ends. */
static pixel add_line(draw_list *list, const typesetter *setter, pixel corner, text_line line)
{
    const char *run = line.start;
    pixel pen = corner;
    for (const char *at = line.start; at < line.end;) {
        const char *before = at;
        uint32_t character = take_character(&at);
        int32_t advance = advance_of(setter, character);
        if (character < ' ') {
            add_run(list, setter->style, corner, run, before);
            run = at;
            corner.x = pen.x + advance;
        }
        const char *icon = inline_icon(character);
        if (icon)
            draw_icon(list, rect_inset((pixel_rect){pen.x, pen.y, advance, advance}, 1), icon_id(icon),
                      (icon_style){0});
        pen.x += advance;
    }
    add_run(list, setter->style, corner, run, line.end);
    return pen;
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
        if (cut)
            line = leave_room_for_ellipsis(&setter, line);
        pixel corner = {aligned(rect.x, rect.width, line.width, style.across), top + i * pitch};
        pixel end = add_line(list, &setter, corner, line);
        if (cut)
            add_run(list, setter.style, end, ELLIPSIS, &ELLIPSIS[strlen(ELLIPSIS)]);
    }
}
