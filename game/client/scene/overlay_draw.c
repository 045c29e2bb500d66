/* What the controls add to the world: rings, bars, group numbers, rally flags, routes, the aim and the drag box. */
#include "base/text.h"
#include "client/scene/stage.h"
#include "content/icon.h"
#include "content/palette.h"
#include "draw/scatter.h"

argb stance_colour(const world_view *view, uint8_t player)
{
    static const argb colours[STANCE_COUNT] = {
        [STANCE_ENEMY] = 0xffff4a3a,      [STANCE_NEUTRAL] = 0xffffe066, [STANCE_ALLY] = 0xff66d0ff,
        [STANCE_CONTROLLED] = 0xff5cf5d8, [STANCE_OWN] = 0xffb4ff8c,
    };
    return colours[view_stance(view, player)];
}

void draw_figure_ring(const stage *stage, const figure *figure, int32_t thickness, argb colour)
{
    int32_t radius =
        figure->type->building ? figure->body.width * 5 / 8 : (figure->body.width + stage_pixels(stage, 10)) / 2;
    pixel_rect ring = ground_circle(figure->ground, radius);
    thickness = stage_pixels(stage, thickness);
    /* The dark edge keeps a green ring clear on grass. */
    draw_ellipse(stage->list, rect_inset(ring, -1), thickness + 2, argb_faded(0x98082808, (int32_t)(colour >> 24)));
    draw_ellipse(stage->list, ring, thickness, colour);
}

static const selected_unit *selection_entry(const scene_overlay *overlay, uint32_t unit)
{
    for (size_t i = 0; i < overlay->selection_count; i++)
        if (overlay->selection[i].unit == unit)
            return &overlay->selection[i];
    return NULL;
}

static bool is_lit(const stage *stage, const figure *figure)
{
    return figure->unit->id == stage->overlay->hovered ||
           (view_stance(stage->view, figure->unit->owner) >= STANCE_CONTROLLED && !figure->type->building &&
            figure_in_box(figure, stage->overlay->box));
}

void draw_overlay_ground(const stage *stage)
{
    for (size_t i = 0; i < stage->scene->figure_count; i++) {
        const figure *figure = &stage->scene->figures[i];
        if (figure->unit->flags & VIEW_DEAD)
            continue;
        const selected_unit *selected = selection_entry(stage->overlay, figure->unit->id);
        argb colour = stance_colour(stage->view, figure->unit->owner);
        if (selected)
            draw_figure_ring(stage, figure, selected->active ? 3 : 2, colour);
        else if (is_lit(stage, figure))
            draw_figure_ring(stage, figure, 2, argb_share(colour, 0.55f));
    }
    if (stage->overlay->aim_radius > 0) {
        pixel_rect area = ground_circle(camera_to_pixel(stage->camera, stage->overlay->aim),
                                        camera_length(stage->camera, stage->overlay->aim_radius));
        draw_ellipse(stage->list, area, 0, 0x3070c8ff);
        draw_ellipse(stage->list, area, stage_pixels(stage, 7), 0x4070c8ff);
        draw_ellipse(stage->list, area, stage_pixels(stage, 2), 0xe0c0ecff);
    }
}

static void draw_number(const stage *stage, pixel centre, int32_t number, argb colour)
{
    char digits[sizeof "255"];
    text_format(digits, sizeof digits, "%d", number);
    text_style style = {FONT_BOLD,      max_i32(stage_pixels(stage, 10), 9), colour, ALIGN_CENTRE, ALIGN_CENTRE,
                        .outline = true};
    draw_text(stage->list, (pixel_rect){centre.x, centre.y, 0, 0}, digits, style);
}

static void draw_level(const stage *stage, pixel centre, int32_t level)
{
    int32_t radius = max_i32(stage_pixels(stage, 8), 7);
    draw_ellipse(stage->list, rect_about(centre, radius, radius), 0, OPAQUE(PALETTE_INK));
    draw_ellipse(stage->list, rect_about(centre, radius, radius), 1, argb_share(OPAQUE(PALETTE_GOLD), 0.8f));
    draw_number(stage, centre, level, OPAQUE(PALETTE_GOLD));
}

static bool shows_bars(const stage *stage, const figure *figure, bool selected)
{
    const view_unit *unit = figure->unit;
    if (unit->flags & (VIEW_DEAD | VIEW_REMEMBERED | VIEW_UNSELECTABLE) || type_is_mine(figure->type))
        return false;
    if (selected || unit->id == stage->overlay->hovered || stage->overlay->bars == BARS_ALWAYS)
        return true;
    return stage->overlay->bars == BARS_DAMAGED && (unit->life < unit->max_life || type_is_hero(figure->type));
}

static void draw_bars(const stage *stage, const figure *figure)
{
    const view_unit *unit = figure->unit;
    int32_t width =
        figure->type->building ? figure->body.width * 3 / 5 : (figure->body.width * 2 + stage_pixels(stage, 42)) / 3;
    int32_t height = 2 + max_i32(stage_pixels(stage, figure->type->building ? 5 : 4), 3);
    pixel_rect bar = {figure->feet.x - width / 2, figure->body.y - height - stage_pixels(stage, 5), width, height};
    pixel_rect second = {bar.x, bar.y + height - 1, width, height - 1};
    bool hostile = view_stance(stage->view, unit->owner) == STANCE_ENEMY;
    draw_bar(stage->list, bar, unit->life, unit->max_life,
             hostile ? 0xfff03828 : health_colour(unit->life, unit->max_life));
    if (unit->flags & VIEW_UNDER_CONSTRUCTION)
        draw_bar(stage->list, second, unit->progress, PROGRESS_FULL, OPAQUE(PALETTE_TEXT));
    else if (unit->max_mana > 0)
        draw_bar(stage->list, second, unit->mana, unit->max_mana, OPAQUE(PALETTE_MANA));
    if (type_is_hero(figure->type) && unit->level)
        draw_level(stage, (pixel){bar.x - stage_pixels(stage, 6), bar.y + height - 1}, unit->level);
}

static void draw_dotted_line(const stage *stage, pixel from, pixel to, argb colour)
{
    int32_t length = (int32_t)hypotf((float)(to.x - from.x), (float)(to.y - from.y));
    int32_t dots = length / stage_pixels(stage, 14), radius = stage_pixels(stage, 2);
    float drift = cycle(stage->scene->match_ms, 700);
    for (int32_t i = 0; i < dots; i++) {
        pixel at = pixel_between(from, to, ((float)i + drift) / (float)dots);
        if (!rect_contains(stage->camera->screen, at))
            continue;
        draw_ellipse(stage->list, rect_about(at, radius + 1, radius + 1), 0, argb_share(OPAQUE(PALETTE_INK), 0.6f));
        draw_ellipse(stage->list, rect_about(at, radius, radius), 0, colour);
    }
}

static void draw_rally(const stage *stage, uint32_t id)
{
    figure building;
    if (!figure_find(stage->scene, stage->camera, id, &building) || !(building.unit->flags & VIEW_HAS_RALLY))
        return;
    pixel foot = camera_to_pixel(stage->camera, building.unit->rally);
    point door = point_towards(building.at, building.unit->rally, type_extent(building.type) * 4 / 3);
    draw_dotted_line(stage, camera_to_pixel(stage->camera, door), foot, OPAQUE(PALETTE_TEXT));
    sprite flag = {.model = icon_id("rally"),
                   .tile_width = (uint16_t)stage->camera->tile_width,
                   .player = (uint8_t)building.unit->colour,
                   .time = stage->scene->match_ms};
    draw_sprite(stage->list, foot, &flag);
}

static void draw_routes(const stage *stage)
{
    const view_plan *plan = &stage->view->plan;
    pixel from = {0};
    for (size_t i = 0; i < plan->waypoint_count; i++) {
        const waypoint *stop = &plan->waypoints[i];
        pixel to = camera_to_pixel(stage->camera, map_clamp(&stage->view->map, stop->at));
        figure walker;
        if (stop->from || i == 0)
            from = figure_find(stage->scene, stage->camera, stop->from, &walker) ? walker.ground : to;
        argb colour = order_mark_colour((order_mark)stop->mark);
        pixel_rect ring = ground_circle(to, stage_pixels(stage, 9));
        draw_dotted_line(stage, from, to, colour);
        draw_ellipse(stage->list, rect_inset(ring, -1), 0, argb_share(OPAQUE(PALETTE_INK), 0.5f));
        draw_ellipse(stage->list, ring, stage_pixels(stage, 3), colour);
        from = to;
    }
}

void draw_overlay_above(const stage *stage)
{
    const scene_overlay *overlay = stage->overlay;
    for (size_t i = 0; i < overlay->selection_count; i++)
        draw_rally(stage, overlay->selection[i].unit);
    draw_routes(stage);
    for (size_t i = 0; i < stage->scene->figure_count; i++) {
        const figure *figure = &stage->scene->figures[i];
        const selected_unit *selected = selection_entry(overlay, figure->unit->id);
        if (shows_bars(stage, figure, selected))
            draw_bars(stage, figure);
        if (selected && selected->group >= 0)
            draw_number(stage, pixel_around(figure->ground, figure->body.width * 3 / 5, 0.38f), selected->group,
                        OPAQUE(0xffffff));
    }
    if (!rect_is_empty(overlay->box)) {
        argb colour = stance_colour(stage->view, stage->view->player);
        draw_rect(stage->list, overlay->box, argb_share(colour, 0.1f));
        draw_outline(stage->list, rect_inset(overlay->box, -1), 1, 0x60000000);
        draw_outline(stage->list, overlay->box, stage_pixels(stage, 1), colour);
    }
}
