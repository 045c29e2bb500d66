#include "client/scene/shown/figure.h"

#include "content/icon.h"

enum {
    FLYING_HEIGHT = 84,
    /* No picture reaches further from its anchor than this, at 720 lines. */
    REACH_SIDEWAYS = 170,
    REACH_UP = 260,
    REACH_DOWN = 130,
    UNITS_PER_PIXEL = 2
};

pixel figure_size(const look *model, const unit_type *type)
{
    int32_t across = max_i32(2 * fixed_round(type_extent(type)) / UNITS_PER_PIXEL, 1);
    pixel size = model->body.x ? model->body : model->building;
    if (type->building && !model->body.x)
        return (pixel){across, size.x ? size.y * across / size.x : across * 3 / 4};
    size = size.x ? size : (pixel){32, 48};
    return (pixel){max_i32(size.x * model->percent / 100, 1), max_i32(size.y * model->percent / 100, 1)};
}

point figure_place(const shown_world *world, const view_unit *unit)
{
    int32_t behind_ms = clamp_i32((int32_t)(world->view->tick * TICK_MS - world->match_ms), 0, TICK_MS);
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

bool figure_of(const shown_world *world, const camera *camera, const view_unit *unit, figure *found)
{
    const unit_type *type = rules_type(&world->view->rules, unit->type);
    if (!type || !view_unit_is_drawn(unit))
        return false;
    const look *model = looks_find(&world->looks, LOOK_MODEL, icon_of_rawcode(type->model));
    point at = figure_place(world, unit);
    pixel ground = camera_to_pixel(camera, at), feet = ground, size = figure_size(model, type);
    if (type->flies && !(unit->flags & VIEW_DEAD))
        feet.y = camera_project(camera, at, flying_level(camera->map, at)).y - camera_scaled(camera, FLYING_HEIGHT);
    int32_t width = camera_scaled(camera, size.x), above = camera_scaled(camera, size.y);
    int32_t below = type->building ? width * 3 / 8 : width / 5;
    *found = (figure){unit,          type, at, ground, feet, {feet.x - width / 2, feet.y - above, width, above + below},
                      model->percent};
    return true;
}

bool figure_find(const shown_world *world, const camera *camera, uint32_t id, figure *found)
{
    const view_unit *unit = id ? view_find_unit(world->view, id) : NULL;
    return unit && figure_of(world, camera, unit, found);
}

world_box figure_reach(const shown_world *world, const camera *camera, pixel_rect rect)
{
    int32_t sideways = camera_scaled(camera, REACH_SIDEWAYS), up = camera_scaled(camera, REACH_UP);
    int32_t down = camera_scaled(camera, REACH_DOWN);
    pixel_rect anchors = {rect.x - sideways, rect.y - down, rect.width + 2 * sideways, rect.height + up + down};
    return camera_footprint(camera, anchors, world->props.lowest_level, world->props.highest_level);
}

bool figure_in_box(const figure *figure, pixel_rect box)
{
    return rects_overlap(rect_inset(figure->body, figure->body.width / 5), box);
}
