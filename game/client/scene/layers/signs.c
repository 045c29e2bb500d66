#include "client/scene/layers/signs.h"

#include "base/text.h"
#include "content/icon.h"
#include "content/palette.h"
#include "draw/scatter.h"

argb marker_colour(marker_kind kind)
{
    static const argb colours[] = {
        [MARKER_MOVE] = 0xff9cff70, [MARKER_ATTACK] = 0xffff4a3a, [MARKER_WORK] = 0xffffd850};
    return colours[kind];
}

argb order_mark_colour(order_mark kind)
{
    static const marker_kind markers[MARK_COUNT] = {[MARK_ATTACK] = MARKER_ATTACK, [MARK_WORK] = MARKER_WORK};
    return marker_colour(markers[kind]);
}

argb stance_colour(const world_view *view, uint8_t player)
{
    static const argb colours[STANCE_COUNT] = {
        [STANCE_ENEMY] = 0xffff4a3a,      [STANCE_NEUTRAL] = 0xffffe066, [STANCE_ALLY] = 0xff66d0ff,
        [STANCE_CONTROLLED] = 0xff5cf5d8, [STANCE_OWN] = 0xffb4ff8c,
    };
    return colours[view_stance(view, player)];
}

static int32_t ring_radius(const scene_pass *pass, const figure *figure)
{
    return figure->type->building ? figure->body.width * 5 / 8 : (figure->body.width + pass_pixels(pass, 8)) / 2;
}

void draw_figure_ring(const scene_pass *pass, const figure *figure, int32_t thickness, argb colour)
{
    pixel_rect ring = ground_circle(figure->ground, ring_radius(pass, figure));
    thickness = pass_pixels(pass, thickness);
    /* The dark edge keeps a green ring clear on grass. */
    draw_ellipse(pass->list, rect_inset(ring, -1), thickness + 2, argb_faded(0x98082808, (int32_t)(colour >> 24)));
    draw_ellipse(pass->list, ring, thickness, colour);
}

static bool is_lit(const scene_pass *pass, const figure *figure)
{
    const scene_overlay *overlay = pass->overlay;
    return figure->unit->id == overlay->hovered ||
           (overlay->aim_radius > 0 && point_within(figure->at, overlay->aim, overlay->aim_radius)) ||
           (view_stance(pass->view, figure->unit->owner) >= STANCE_CONTROLLED && !figure->type->building &&
            figure_in_box(figure, overlay->box));
}

void draw_number(const scene_pass *pass, pixel centre, int32_t number, argb colour)
{
    char digits[sizeof "255"];
    text_format(digits, sizeof digits, "%d", number);
    text_style style = {FONT_BOLD,      max_i32(pass_sign_pixels(pass, 10), 9), colour, ALIGN_CENTRE, ALIGN_CENTRE,
                        .outline = true};
    draw_text(pass->list, (pixel_rect){centre.x, centre.y, 0, 0}, digits, style);
}

/* Group numbers lie on the ground with the rings, so they cover nobody. */
void draw_overlay_ground(const scene_pass *pass)
{
    for (size_t i = 0; i < pass->figure_count; i++) {
        const figure *figure = &pass->figures[i];
        if (figure->unit->flags & VIEW_DEAD)
            continue;
        const selected_unit *selected = pass_selected(pass, figure);
        argb colour = stance_colour(pass->view, figure->unit->owner);
        if (selected)
            draw_figure_ring(pass, figure, selected->active ? 3 : 2, colour);
        else if (is_lit(pass, figure))
            draw_figure_ring(pass, figure, 2, argb_share(colour, 0.55f));
        if (selected && selected->group >= 0)
            draw_number(pass, pixel_around(figure->ground, ring_radius(pass, figure) + 2, 0.36f), selected->group,
                        OPAQUE(0xffffff));
    }
}

static void draw_dotted_line(const scene_pass *pass, pixel from, pixel to, argb colour)
{
    int32_t length = (int32_t)hypotf((float)(to.x - from.x), (float)(to.y - from.y));
    int32_t dots = length / pass_pixels(pass, 14), radius = pass_pixels(pass, 2);
    float drift = cycle(pass->world->match_ms, 700);
    for (int32_t i = 0; i < dots; i++) {
        pixel at = pixel_between(from, to, ((float)i + drift) / (float)dots);
        if (!rect_contains(pass->camera->screen, at))
            continue;
        draw_ellipse(pass->list, rect_about(at, radius + 1, radius + 1), 0, argb_share(OPAQUE(PALETTE_INK), 0.6f));
        draw_ellipse(pass->list, rect_about(at, radius, radius), 0, colour);
    }
}

static void draw_rally(const scene_pass *pass, uint32_t id)
{
    figure building;
    const view_unit *unit = view_find_unit(pass->view, id);
    if (!unit || !(unit->flags & VIEW_HAS_RALLY) || !figure_of(pass->world, pass->camera, unit, &building))
        return;
    pixel foot = camera_to_pixel(pass->camera, building.unit->rally);
    point door = point_towards(building.at, building.unit->rally, type_extent(building.type) * 4 / 3);
    draw_dotted_line(pass, camera_to_pixel(pass->camera, door), foot, OPAQUE(PALETTE_TEXT));
    sprite flag = {.model = icon_id("rally"),
                   .tile_width = (uint16_t)pass->camera->tile_width,
                   .player = (uint8_t)building.unit->colour,
                   .time = pass->world->match_ms};
    draw_sprite(pass->list, foot, &flag);
}

static void draw_routes(const scene_pass *pass)
{
    const view_plan *plan = &pass->view->plan;
    pixel from = {0};
    for (size_t i = 0; i < plan->waypoint_count; i++) {
        const waypoint *stop = &plan->waypoints[i];
        pixel to = camera_to_pixel(pass->camera, map_clamp(&pass->view->map, stop->at));
        figure walker;
        if (stop->from || i == 0)
            from = figure_find(pass->world, pass->camera, stop->from, &walker) ? walker.ground : to;
        argb colour = order_mark_colour((order_mark)stop->mark);
        pixel_rect ring = ground_circle(to, pass_pixels(pass, 9));
        draw_dotted_line(pass, from, to, colour);
        draw_ellipse(pass->list, rect_inset(ring, -1), 0, argb_share(OPAQUE(PALETTE_INK), 0.5f));
        draw_ellipse(pass->list, ring, pass_pixels(pass, 3), colour);
        from = to;
    }
}

void draw_overlay_above(const scene_pass *pass)
{
    const scene_overlay *overlay = pass->overlay;
    for (size_t i = 0; i < overlay->selection_count; i++)
        draw_rally(pass, overlay->selection[i].unit);
    draw_routes(pass);
    if (!rect_is_empty(overlay->box)) {
        argb colour = stance_colour(pass->view, pass->view->player);
        draw_rect(pass->list, overlay->box, argb_share(colour, 0.1f));
        draw_outline(pass->list, rect_inset(overlay->box, -1), 1, 0x60000000);
        draw_outline(pass->list, overlay->box, pass_pixels(pass, 1), colour);
    }
}
