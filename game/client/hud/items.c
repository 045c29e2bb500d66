#include "client/hud/items.h"

#include "base/text.h"
#include "client/hud/buttons.h"
#include "client/hud/field_view.h"
#include "client/hud/graph.h"
#include "client/match/notices.h"
#include "client/menu/screen_stack.h"
#include "client/scene/minimap.h"
#include "content/icon.h"
#include "draw/draw_text.h"

#include <math.h>
#include <string.h>

enum {
    WHOLE = 1000,
    READOUT_SIZE = 32
};

static void draw_skinned(const painter *paint, const muster_item *item)
{
    static const skin_kind skins[STYLE_COUNT] = {
        [STYLE_CONSOLE] = SKIN_CONSOLE, [STYLE_TOP_BAR] = SKIN_BAR, [STYLE_INSET] = SKIN_INSET,
        [STYLE_WINDOW] = SKIN_WINDOW,   [STYLE_SLOT] = SKIN_SLOT,   [STYLE_LOGO] = SKIN_LOGO};
    draw_skin(paint->list, rect_of_item(item->rect), skins[item->frame.style]);
}

static void draw_shade(const painter *paint, const muster_item *item)
{
    draw_rect(paint->list, rect_of_item(item->rect), argb_faded(COLOUR_NIGHT, 130));
}

static void draw_rule(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    if (rect.width > rect.height)
        rect.height = hairline(paint);
    else
        rect.width = hairline(paint);
    draw_rect(paint->list, rect, argb_faded(COLOUR_BRASS, 150));
}

static void draw_thumb(const painter *paint, const muster_item *item)
{
    draw_rect(paint->list, rect_of_item(item->rect), COLOUR_BRASS);
}

static void draw_swatch(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    palette_ramp ramp = palette_ramp_of(palette_team((uint8_t)(item->frame.image % PLAYER_COUNT)));
    draw_gradient(paint->list, rect, OPAQUE(ramp.light), OPAQUE(ramp.base));
    draw_outline(paint->list, rect, hairline(paint),
                 item->frame.kind != MUSTER_FRAME_BUTTON ? COLOUR_NIGHT
                 : item->hovered                         ? COLOUR_WHITE
                                                         : COLOUR_BRASS);
}

static void draw_portrait(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    int32_t side = max_i32(rect.width, rect.height);
    pixel centre = rect_centre(rect);
    draw_clip(paint->list, rect);
    draw_icon(paint->list, (pixel_rect){centre.x - side / 2, centre.y - side / 2, side, side}, item->frame.image,
              (icon_style){.player = buttons_team(paint, &item->frame)});
    draw_unclip(paint->list);
    draw_skin(paint->list, rect, SKIN_FRAME);
}

static void draw_minimap(const painter *paint, const muster_item *item)
{
    if (!paint->view->scene)
        return;
    pixel_rect rect = rect_of_item(item->rect);
    camera camera = viewport_camera(paint->view);
    draw_rect(paint->list, rect, COLOUR_NIGHT);
    scene_draw_minimap(paint->view->scene, &camera, rect, paint->list);
    draw_skin(paint->list, rect_inset(rect, -scaled(paint, 2)), SKIN_FRAME);
}

static void draw_preview(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    const game_map *map = paint->preview;
    draw_rect(paint->list, rect, COLOUR_NIGHT);
    if (map)
        draw_map_preview(paint->list, rect, map);
    draw_skin(paint->list, rect_inset(rect, -scaled(paint, 2)), SKIN_FRAME);
}

static argb read_resource(const world_view *view, uint32_t icon, char text[READOUT_SIZE])
{
    const view_status *status = &view->status;
    if (!icon) {
        text_copy(text, READOUT_SIZE, text_clock(view->tick / TICKS_PER_SECOND).text);
        return COLOUR_DIM;
    }
    if (icon != icon_id("food"))
        text_format(text, READOUT_SIZE, "%d", icon == icon_id("gold") ? status->gold : status->lumber);
    else if (status->food_unlimited)
        text_format(text, READOUT_SIZE, "%d", status->food_used);
    else
        text_format(text, READOUT_SIZE, "%d/%d", status->food_used, status->food_limit);
    bool short_of_food = icon == icon_id("food") && !status->food_unlimited && status->food_used >= status->food_limit;
    return short_of_food ? COLOUR_BAD_NEWS : COLOUR_TEXT;
}

static void draw_resource(const painter *paint, const muster_item *item)
{
    pixel_rect rect = rect_of_item(item->rect);
    char readout[READOUT_SIZE];
    text_style style = theme_text(paint, TEXT_STRONG);
    style.colour = read_resource(paint->view->world, item->frame.image, readout);
    style.across = ALIGN_END;
    style.down = ALIGN_CENTRE;
    rect.width -= scaled(paint, 6);
    if (item->frame.image) {
        draw_skin(paint->list, rect, SKIN_FIELD);
        pixel_rect icon = rect_inset((pixel_rect){rect.x, rect.y, rect.height, rect.height}, scaled(paint, 2));
        draw_icon(paint->list, icon, item->frame.image, (icon_style){0});
    }
    rect.width -= scaled(paint, 7);
    draw_text(paint->list, rect, readout, style);
}

static void draw_menu_field(const painter *paint, const muster_item *item)
{
    uint32_t index = item->frame.image % FIELD_COUNT;
    pixel_rect rect = rect_of_item(item->rect);
    bool focused = item->frame.flags & MUSTER_FRAME_ACTIVE;
    draw_skin(paint->list, rect, SKIN_FIELD);
    if (focused || item->hovered)
        draw_outline(paint->list, rect, hairline(paint), focused ? COLOUR_GOLD : COLOUR_BRASS);
    int32_t margin = scaled(paint, 7);
    field_view_draw(paint, (pixel_rect){rect.x + margin, rect.y, rect.width - 2 * margin, rect.height},
                    &paint->fields[index],
                    (field_look){theme_text(paint, TEXT_BODY), focused, index == FIELD_PASSWORD});
}

static void draw_words(const painter *paint, const muster_item *item)
{
    static const struct {
        text_role role;
        alignment across, down;
    } manners[STYLE_COUNT] = {
        [STYLE_TITLE] = {TEXT_TITLE, ALIGN_CENTRE, ALIGN_START},
        [STYLE_HEADING] = {TEXT_HEADING, ALIGN_START, ALIGN_START},
        [STYLE_CENTRED] = {TEXT_BODY, ALIGN_CENTRE, ALIGN_START},
        [STYLE_RIGHT] = {TEXT_BODY, ALIGN_END, ALIGN_START},
        [STYLE_LABEL] = {TEXT_BODY, ALIGN_START, ALIGN_CENTRE},
        [STYLE_VALUE] = {TEXT_BODY, ALIGN_CENTRE, ALIGN_CENTRE},
        [STYLE_BANNER] = {TEXT_BANNER, ALIGN_CENTRE, ALIGN_CENTRE},
    };
    uint32_t manner = item->frame.style < STYLE_COUNT ? item->frame.style : STYLE_PLAIN;
    text_style style = theme_text(paint, manners[manner].role);
    style.across = manners[manner].across;
    style.down = manners[manner].down;
    style.wrap = style.down == ALIGN_START;
    style.shrink = true;
    if (item->frame.color || manner == STYLE_DIM)
        style.colour = item->frame.color ? OPAQUE(item->frame.color) : COLOUR_DIM;
    char text[NOTICE_SIZE];
    if (!strcmp(item->layer, "quests") || !strcmp(item->layer, "log"))
        notice_put_keys(paint->view->devices, item->frame.text, text);
    else
        text_copy(text, sizeof text, item->frame.text);
    draw_text(paint->list, rect_of_item(item->rect), text, style);
}

static void draw_gauge(const painter *paint, const muster_item *item)
{
    static const argb colours[STYLE_COUNT] = {[STYLE_MANA] = COLOUR_MANA, [STYLE_EXPERIENCE] = COLOUR_EXPERIENCE};
    int32_t fill = (int32_t)lroundf((float)WHOLE * (item->progress >= 0 ? item->progress : item->frame.fill));
    argb colour = item->frame.style < STYLE_COUNT ? colours[item->frame.style] : 0;
    if (!colour)
        colour = item->frame.style == STYLE_HEALTH ? health_colour(fill, WHOLE) : COLOUR_GOLD;
    pixel_rect rect = rect_of_item(item->rect);
    /* Text must stand out from the bar that it lies on. */
    draw_bar(paint->list, rect, fill, WHOLE, item->frame.text[0] ? argb_mix(colour, COLOUR_NIGHT, 70) : colour);
    text_style style = theme_text(paint, TEXT_TAG);
    style.size += hairline(paint);
    style.across = style.down = ALIGN_CENTRE;
    style.outline = true;
    style.colour = COLOUR_WHITE;
    draw_text(paint->list, (pixel_rect){rect.x, rect_centre(rect).y, rect.width, 0}, item->frame.text, style);
}

void items_draw(const painter *paint, const muster_item *item)
{
    typedef void item_painter(const painter *paint, const muster_item *item);
    static item_painter *const by_style[STYLE_COUNT] = {
        [STYLE_CONSOLE] = draw_skinned,
        [STYLE_TOP_BAR] = draw_skinned,
        [STYLE_INSET] = draw_skinned,
        [STYLE_WINDOW] = draw_skinned,
        [STYLE_SLOT] = draw_skinned,
        [STYLE_LOGO] = draw_skinned,
        [STYLE_SHADE] = draw_shade,
        [STYLE_RULE] = draw_rule,
        [STYLE_THUMB] = draw_thumb,
        [STYLE_SWATCH] = draw_swatch,
        [STYLE_PORTRAIT] = draw_portrait,
        [STYLE_MINIMAP] = draw_minimap,
        [STYLE_MAP_PREVIEW] = draw_preview,
        [STYLE_RESOURCE] = draw_resource,
        [STYLE_GRAPH] = graph_draw,
        [STYLE_FIELD] = draw_menu_field,
        [STYLE_TEXT_BUTTON] = buttons_draw_text,
        [STYLE_CHECKBOX] = buttons_draw_checkbox,
        [STYLE_KEY_CAP] = buttons_draw_key_cap,
        [STYLE_ROW] = buttons_draw_row,
    };
    static item_painter *const by_kind[] = {[MUSTER_FRAME_IMAGE] = buttons_draw_icon,
                                            [MUSTER_FRAME_TEXT] = draw_words,
                                            [MUSTER_FRAME_BAR] = draw_gauge,
                                            [MUSTER_FRAME_BUTTON] = buttons_draw_icon};
    item_painter *draw = item->frame.style < STYLE_COUNT ? by_style[item->frame.style] : NULL;
    if (!draw && item->frame.kind <= MUSTER_FRAME_BUTTON)
        draw = by_kind[item->frame.kind];
    if (draw && item->rect.width > 0 && item->rect.height > 0)
        draw(paint, item);
}
