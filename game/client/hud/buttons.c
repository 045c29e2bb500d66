#include "client/hud/buttons.h"

#include "base/text.h"
#include "draw/draw_text.h"

#include <math.h>
#include <string.h>

enum {
    WHOLE = 1000,
    BAR_HEIGHT = 5,
    LOW_HEALTH_PERIOD_MS = 800,
    AUTOCAST_PERIOD_MS = 1600,
    SHAKES = 3,
    BADGE_OVERHANG = 3,
    TAG_SIZE = 24
};

static int32_t share_of(float share)
{
    return (int32_t)lroundf(share * (float)WHOLE);
}

static bool has(const muster_item *item, uint32_t flags)
{
    return item->frame.flags & flags;
}

static bool is_in(const muster_item *item, const char *layer)
{
    return strcmp(item->layer, layer) == 0;
}

uint8_t buttons_team(const painter *paint, const muster_frame *frame)
{
    const world_view *view = paint->view->world;
    const view_unit *unit = frame->unit < TREE_TARGET_BIT ? view_find_unit(view, (uint32_t)frame->unit) : NULL;
    return unit ? (uint8_t)unit->colour : map_colour_of(&view->map, view->player);
}

static argb tint_of(const muster_item *item)
{
    if (item->alert)
        return argb_faded(COLOUR_DANGER, (int32_t)(item->pulse * 175));
    if (item->pressed)
        return argb_faded(COLOUR_NIGHT, 90);
    if (has(item, MUSTER_FRAME_DEAD))
        return argb_faded(COLOUR_WHITE, item->hovered ? 70 : 40);
    if (has(item, MUSTER_FRAME_DISABLED))
        return item->hovered ? argb_faded(COLOUR_WHITE, 20) : 0;
    return item->hovered && item->frame.style != STYLE_PASSIVE ? argb_faded(COLOUR_WHITE, 36) : 0;
}

/* Bars go in a tall button's extra height, in the gap under a Hero's, and else over the foot of the picture. */
static void draw_vitals(const painter *paint, const muster_item *item, pixel_rect face)
{
    int32_t count = has(item, MUSTER_FRAME_HEALTH) + has(item, MUSTER_FRAME_MANA);
    int32_t spare = item->rect.height - face.height, height = max_i32(scaled(paint, BAR_HEIGHT), 4);
    bool below = spare > 2 || is_in(item, "shortcuts");
    if (spare > 2)
        height = clamp_i32(spare / max_i32(count, 1), 3, height);
    else if (!below)
        height = clamp_i32(face.height / 8, 3, height);
    pixel_rect bar = {face.x, face.y + face.height - (below ? 0 : count * height), face.width, height};
    if (has(item, MUSTER_FRAME_HEALTH)) {
        int32_t health = share_of(item->frame.health);
        draw_bar(paint->list, bar, health, WHOLE, health_colour(health, WHOLE));
        bar.y += height;
    }
    if (has(item, MUSTER_FRAME_MANA))
        draw_bar(paint->list, bar, share_of(item->frame.mana), WHOLE, COLOUR_MANA);
    if (has(item, MUSTER_FRAME_DEAD) && item->progress >= 0)
        draw_bar(paint->list, bar, share_of(item->progress), WHOLE, COLOUR_GOLD);
}

static pixel_rect tag_rect(const painter *paint, const char *text, text_style style)
{
    int32_t height = style.size + 2 * hairline(paint);
    return (pixel_rect){0, 0, max_i32(measure_text(paint->list, text, style, 0).x + scaled(paint, 4), height), height};
}

static void draw_tag_text(const painter *paint, pixel_rect plate, const char *text, text_style style)
{
    style.across = style.down = ALIGN_CENTRE;
    draw_text(paint->list, (pixel_rect){plate.x, rect_centre(plate).y, plate.width, 0}, text, style);
}

/* It hangs over the corner, so that it hides little of a small picture. */
static void draw_badge(const painter *paint, const muster_item *item, pixel_rect face)
{
    char number[TAG_SIZE];
    text_format(number, sizeof number, "%u%s", item->frame.badge, has(item, MUSTER_FRAME_OVERFULL) ? "+" : "");
    text_style style = theme_text(paint, TEXT_TAG);
    style.colour = has(item, MUSTER_FRAME_OVERFULL) ? COLOUR_WARNING : COLOUR_WHITE;
    pixel_rect plate = rect_inset(tag_rect(paint, number, style), -hairline(paint));
    plate.x = face.x + face.width - plate.width + scaled(paint, BADGE_OVERHANG);
    plate.y = face.y + face.height - plate.height + hairline(paint);
    draw_skin(paint->list, plate, SKIN_BADGE);
    draw_tag_text(paint, plate, number, style);
}

/* The buttons that stand over the world are too small to share, so their keys stand beside or above them. */
static void draw_key(const painter *paint, const muster_item *item, const char *key, pixel_rect face)
{
    text_style style = theme_text(paint, TEXT_TAG);
    pixel_rect plate = tag_rect(paint, key, style);
    /* The tooltip has room for a long stroke. */
    if (plate.width > face.width)
        return;
    plate.x = face.x + hairline(paint);
    plate.y = face.y + hairline(paint);
    if (is_in(item, "shortcuts") && !paint->shortcuts_wrap)
        plate = (pixel_rect){face.x + face.width, face.y, plate.width, plate.height};
    else if (is_in(item, "groups"))
        plate = (pixel_rect){face.x + (face.width - plate.width) / 2, face.y - plate.height, plate.width, plate.height};
    draw_rect(paint->list, plate, argb_faded(COLOUR_NIGHT, 190));
    draw_tag_text(paint, plate, key, style);
}

static void draw_corners(const painter *paint, pixel_rect face, int32_t length, argb colour)
{
    int32_t thickness = max_i32(scaled(paint, 2), 2);
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t right = corner % 2, low = corner / 2;
        draw_rect(paint->list,
                  (pixel_rect){face.x + right * (face.width - length), face.y + low * (face.height - thickness), length,
                               thickness},
                  colour);
        draw_rect(paint->list,
                  (pixel_rect){face.x + right * (face.width - thickness), face.y + low * (face.height - length),
                               thickness, length},
                  colour);
    }
}

static void draw_cross(const painter *paint, pixel_rect rect, int32_t thickness, argb colour)
{
    pixel far = {rect.x + rect.width, rect.y + rect.height};
    draw_line(paint->list, (pixel){rect.x, rect.y}, far, thickness, colour);
    draw_line(paint->list, (pixel){rect.x, far.y}, (pixel){far.x, rect.y}, thickness, colour);
}

/* Each state differs in shape as well as in colour. */
static void draw_marks(const painter *paint, const muster_item *item, pixel_rect face)
{
    int32_t thick = max_i32(scaled(paint, 2), 2);
    if (has(item, MUSTER_FRAME_LOW)) {
        bool lit = theme_blink(paint, LOW_HEALTH_PERIOD_MS);
        draw_outline(paint->list, rect_inset(face, -thick), lit ? 2 * thick : thick, COLOUR_WARNING);
    }
    if (item->alert && !has(item, MUSTER_FRAME_LOW))
        draw_outline(paint->list, face, thick, COLOUR_DANGER);
    if (item->aiming)
        draw_outline(paint->list, rect_inset(face, -thick / 2), thick, COLOUR_HEALTH);
    if (has(item, MUSTER_FRAME_SHARED)) {
        int32_t side = face.width / 3;
        pixel_rect seal = {face.x + face.width - side + thick / 2, face.y - thick / 2, side, side};
        draw_ellipse(paint->list, seal, 0, COLOUR_TEXT);
        draw_ellipse(paint->list, rect_inset(seal, hairline(paint)), 0,
                     OPAQUE(palette_team(buttons_team(paint, &item->frame))));
    }
    if (item->frame.style == STYLE_CAN_AUTOCAST)
        draw_corners(paint, face, face.width / 6, COLOUR_DIM);
    if (item->frame.style == STYLE_AUTOCAST) {
        double swing = sin(2 * M_PI * (double)(paint->view->now_ms % AUTOCAST_PERIOD_MS) / (double)AUTOCAST_PERIOD_MS);
        draw_corners(paint, face, (int32_t)(face.width * (3 + swing) / 10), COLOUR_GOLD);
    }
    if (item->refusal > 0)
        draw_cross(paint, rect_inset(face, face.width / 5), 2 * thick,
                   argb_faded(COLOUR_DANGER, (int32_t)(item->refusal * 2 * UINT8_MAX)));
}

/* The keypad's whole label would hide half of an item's picture. The tooltip has it. */
static const char *short_key(const muster_item *item)
{
    static const char keypad[] = "Num ";
    return item->key.text + (is_in(item, "inventory") && text_begins(item->key.text, keypad) ? strlen(keypad) : 0);
}

static void draw_labels(const painter *paint, const muster_item *item, pixel_rect face)
{
    bool is_group = is_in(item, "groups");
    bool shows_keys = paint->settings->own[OPTION_KEY_LABELS] && !paint->view->devices->pad_in_use;
    if (is_group && item->frame.text[0])
        draw_key(paint, item, item->frame.text, face);
    else if (item->key.text[0] && shows_keys)
        draw_key(paint, item, short_key(item), face);
    if (item->frame.badge)
        draw_badge(paint, item, face);
}

void buttons_draw_icon(const painter *paint, const muster_item *item)
{
    pixel_rect face = rect_of_item(item->rect);
    face.width = face.height = min_i32(face.width, face.height);
    face.x += (int32_t)(sinf(item->refusal * (float)SHAKES * 2 * (float)M_PI) * (float)scaled(paint, 2));
    if (!item->frame.image)
        draw_skin(paint->list, face, SKIN_SLOT);
    pixel_rect picture = rect_inset(face, hairline(paint));
    draw_icon(paint->list, picture, item->frame.image,
              (icon_style){buttons_team(paint, &item->frame), has(item, MUSTER_FRAME_DEAD | MUSTER_FRAME_DISABLED),
                           tint_of(item)});
    if (item->progress >= 0)
        draw_sweep(paint->list, picture, WHOLE - share_of(item->progress), WHOLE, argb_faded(COLOUR_NIGHT, 165));
    if (item->aiming || has(item, MUSTER_FRAME_ACTIVE))
        draw_skin(paint->list, face, SKIN_FRAME_ACTIVE);
    else if (item->frame.style == STYLE_PASSIVE)
        draw_outline(paint->list, face, hairline(paint), COLOUR_NIGHT);
    else if (item->frame.image)
        draw_skin(paint->list, face, SKIN_FRAME);
    draw_marks(paint, item, face);
    draw_vitals(paint, item, face);
    draw_labels(paint, item, face);
}

static skin_kind skin_of(const muster_item *item)
{
    if (has(item, MUSTER_FRAME_DISABLED))
        return SKIN_BUTTON_DISABLED;
    if (item->pressed || has(item, MUSTER_FRAME_ACTIVE))
        return SKIN_BUTTON_PRESSED;
    return item->hovered ? SKIN_BUTTON_HOVER : SKIN_BUTTON;
}

static argb label_colour(const muster_item *item)
{
    if (has(item, MUSTER_FRAME_DISABLED))
        return COLOUR_DIM;
    if (item->frame.color)
        return OPAQUE(item->frame.color);
    return item->hovered || has(item, MUSTER_FRAME_ACTIVE) ? COLOUR_GOLD : COLOUR_TEXT;
}

void buttons_draw_text(const painter *paint, const muster_item *item)
{
    enum {
        LARGE_HEIGHT = 28,
        TOP_BAR_TEXT_SIZE = 12,
        LEAST_TEXT_PIXELS = 10
    };
    pixel_rect rect = rect_of_item(item->rect);
    draw_skin(paint->list, rect, skin_of(item));
    if (item->alert)
        draw_rect(paint->list, rect_inset(rect, hairline(paint)),
                  argb_faded(COLOUR_GOLD, (int32_t)(item->pulse * 110)));
    text_style style = theme_text(paint, rect.height >= scaled(paint, LARGE_HEIGHT) ? TEXT_HEADING : TEXT_BUTTON);
    style.across = style.down = ALIGN_CENTRE;
    style.shrink = true;
    style.colour = label_colour(item);
    char label[MUSTER_TEXT_SIZE];
    text_copy(label, sizeof label, item->frame.text);
    bool in_top_bar = rect.y < canvas_world(paint->list->size).y;
    if (in_top_bar && item->key.text[0] && !paint->view->devices->pad_in_use)
        text_append(label, sizeof label, " (%s)", item->key.text);
    /* Small enough for the longest with its key, so that none shrinks apart from the others. */
    if (in_top_bar)
        style.size = max_i32(scaled(paint, TOP_BAR_TEXT_SIZE), LEAST_TEXT_PIXELS);
    int32_t margin = min_i32(scaled(paint, 8), rect.width / 8);
    draw_text(paint->list, (pixel_rect){rect.x + margin, rect.y + item->pressed, rect.width - 2 * margin, rect.height},
              label, style);
}

void buttons_draw_checkbox(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    int32_t side = min_i32(min_i32(rect.height, rect.width), scaled(paint, 18));
    pixel_rect box = {rect.x, rect.y + (rect.height - side) / 2, side, side};
    draw_skin(paint->list, box, SKIN_FIELD);
    if (item->hovered && !has(item, MUSTER_FRAME_DISABLED))
        draw_outline(paint->list, box, hairline(paint), COLOUR_GOLD);
    if (has(item, MUSTER_FRAME_ACTIVE)) {
        argb colour = has(item, MUSTER_FRAME_DISABLED) ? COLOUR_DIM : COLOUR_GOLD;
        pixel heel = {box.x + side * 7 / 16, box.y + side * 11 / 16};
        draw_line(paint->list, (pixel){box.x + side / 4, box.y + side / 2}, heel, max_i32(side / 7, 2), colour);
        draw_line(paint->list, heel, (pixel){box.x + side * 3 / 4, box.y + side / 4}, max_i32(side / 7, 2), colour);
    }
    text_style style = theme_text(paint, TEXT_BODY);
    style.down = ALIGN_CENTRE;
    style.shrink = true;
    style.colour = has(item, MUSTER_FRAME_DISABLED) ? COLOUR_DIM : item->hovered ? COLOUR_GOLD : COLOUR_TEXT;
    int32_t indent = side + scaled(paint, 8);
    draw_text(paint->list, (pixel_rect){rect.x + indent, rect.y, rect.width - indent, rect.height}, item->frame.text,
              style);
}

void buttons_draw_key_cap(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    draw_skin(paint->list, rect, item->frame.text[0] ? SKIN_FIELD : SKIN_SLOT);
    if (item->hovered && !has(item, MUSTER_FRAME_DISABLED))
        draw_outline(paint->list, rect, hairline(paint), COLOUR_GOLD);
    text_style style = theme_text(paint, TEXT_STRONG);
    style.across = style.down = ALIGN_CENTRE;
    style.shrink = true;
    style.colour = label_colour(item);
    draw_text(paint->list, rect_inset(rect, hairline(paint)), item->frame.text, style);
}

void buttons_draw_row(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    if (has(item, MUSTER_FRAME_ACTIVE)) {
        draw_rect(paint->list, rect, argb_faded(COLOUR_GOLD, 46));
        draw_rect(paint->list, (pixel_rect){rect.x, rect.y, 2 * hairline(paint), rect.height}, COLOUR_GOLD);
    } else if (item->hovered) {
        draw_rect(paint->list, rect, argb_faded(COLOUR_WHITE, 22));
    }
    text_style style = theme_text(paint, TEXT_BODY), aside = theme_text(paint, TEXT_SMALL);
    style.down = aside.down = ALIGN_CENTRE;
    aside.across = ALIGN_END;
    style.colour = label_colour(item);
    char label[MUSTER_TEXT_SIZE], *detail = label;
    text_copy(label, sizeof label, item->frame.text);
    strsep(&detail, "\t");
    int32_t margin = scaled(paint, 8);
    rect = (pixel_rect){rect.x + margin, rect.y, rect.width - 2 * margin, rect.height};
    if (detail) {
        draw_text(paint->list, rect, detail, aside);
        rect.width = max_i32(rect.width - measure_text(paint->list, detail, aside, 0).x - margin, 1);
    }
    draw_text(paint->list, rect, label, style);
}
