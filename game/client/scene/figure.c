#include "client/scene/figure.h"

#include "client/scene/stage.h"

enum {
    FLYING_HEIGHT = 64,
    /* No picture reaches further from its anchor than this, at 720 lines. */
    REACH_SIDEWAYS = 170,
    REACH_UP = 260,
    REACH_DOWN = 130,
    UNITS_PER_PIXEL = 2
};

pixel figure_size(const unit_type *type)
{
    int32_t across = 2 * fixed_round(type_extent(type)) / UNITS_PER_PIXEL;
    if (type->building)
        return (pixel){across, across / 2 + (type->weapon.enabled ? 80 : 36)};
    if (type->flies)
        return (pixel){96, 72};
    return (pixel){clamp_i32(across + 14, 28, 80), clamp_i32(across + (type_is_hero(type) ? 38 : 30), 44, 110)};
}

static point place_now(const scene *scene, const view_unit *unit)
{
    int32_t behind_ms = clamp_i32((int32_t)(scene->view->tick * TICK_MS - scene->match_ms), 0, TICK_MS);
    point step = point_subtract(unit->at, unit->previous_at);
    return (point){unit->at.x - scale_i32(step.x, behind_ms, TICK_MS),
                   unit->at.y - scale_i32(step.y, behind_ms, TICK_MS)};
}

/* An airship crosses a cliff on a slope of its own, four tiles long. */
static fixed flying_level(const game_map *map, point at)
{
    enum {
        SAMPLES = 8,
        SPAN = 4 * TILE_SIZE
    };
    fixed sum = 0;
    for (int32_t i = 0; i < SAMPLES * SAMPLES; i++) {
        /* The grid is sheared, so that its samples cross a straight edge one by one. */
        int32_t x = i * SPAN / (SAMPLES * SAMPLES),
                y = (i % SAMPLES * SAMPLES + i / SAMPLES) * SPAN / (SAMPLES * SAMPLES);
        sum += map_height_at(map, point_add(at, (point){FIXED(x - SPAN / 2), FIXED(y - SPAN / 2)}));
    }
    return sum / (SAMPLES * SAMPLES);
}

bool figure_of(const scene *scene, const camera *camera, const view_unit *unit, figure *found)
{
    const unit_type *type = rules_type(&scene->view->rules, unit->type);
    if (!type || !view_unit_is_drawn(unit))
        return false;
    point at = place_now(scene, unit);
    pixel ground = camera_to_pixel(camera, at), feet = ground, size = figure_size(type);
    if (type->flies && !(unit->flags & VIEW_DEAD))
        feet.y = camera_project(camera, at, flying_level(camera->map, at)).y - camera_scaled(camera, FLYING_HEIGHT);
    int32_t width = camera_scaled(camera, size.x), above = camera_scaled(camera, size.y);
    int32_t below = type->building ? width * 3 / 8 : width / 5;
    *found = (figure){unit, type, at, ground, feet, {feet.x - width / 2, feet.y - above, width, above + below}};
    return true;
}

bool figure_find(const scene *scene, const camera *camera, uint32_t id, figure *found)
{
    const view_unit *unit = id ? view_find_unit(scene->view, id) : NULL;
    return unit && figure_of(scene, camera, unit, found);
}

world_box figure_reach(const scene *scene, const camera *camera, pixel_rect rect)
{
    int32_t sideways = camera_scaled(camera, REACH_SIDEWAYS), up = camera_scaled(camera, REACH_UP);
    int32_t down = camera_scaled(camera, REACH_DOWN);
    pixel_rect anchors = {rect.x - sideways, rect.y - down, rect.width + 2 * sideways, rect.height + up + down};
    return camera_footprint(camera, anchors, scene->props.lowest_level, scene->props.highest_level);
}

bool figure_in_box(const figure *figure, pixel_rect box)
{
    return rects_overlap(rect_inset(figure->body, figure->body.width / 5), box);
}
