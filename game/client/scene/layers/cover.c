#include "client/scene/layers/cover.h"

#include <assert.h>

/* Whether ground to the south may rise into a picture of that width. */
static bool is_behind_cliff(const scene_pass *pass, point at, int32_t width)
{
    const camera *camera = pass->camera;
    const game_map *map = camera->map;
    if (pass->world->props.highest_level == pass->world->props.lowest_level)
        return false;
    int32_t level = fixed_floor(map_height_at(map, at)), most_rise = pass->world->props.highest_level - level;
    point offset = point_subtract(at, map->origin);
    fixed half = camera_shift(camera, (pixel){width / 2, 0}).x;
    int32_t west = floor_divide(offset.x - half, FIXED(TILE_SIZE)),
            east = floor_divide(offset.x + half, FIXED(TILE_SIZE)) + 1;
    int32_t north = floor_divide(offset.y, FIXED(TILE_SIZE)),
            foot = camera_length(camera, offset.y - north * FIXED(TILE_SIZE)) * 3 / 4;
    /* A vertex's ground reaches most of a tile north of it. */
    for (int32_t row = north, gap = foot - camera->tile_height * 2 / 3;
         gap < most_rise * camera->level_height && most_rise > 0; row--, gap += camera->tile_height)
        for (int32_t column = west; column <= east; column++) {
            int32_t rise = map_vertex_at(map, column, row)->level - level;
            if (rise > 0 && rise * camera->level_height > gap)
                return true;
        }
    return false;
}

void stand_behind_cliffs(const scene_pass *pass, point at, int32_t width, sprite *shown)
{
    shown->behind_cliff = is_behind_cliff(pass, at, width);
    if (shown->behind_cliff)
        shown->height = (uint8_t)fixed_round(map_height_at(pass->camera->map, at) * HEIGHT_STEPS);
}

static bool is_behind_tree(const scene_pass *pass, point at)
{
    const point low = {FIXED(-TILE_SIZE / 2), FIXED(-2 * TILE_SIZE)}, high = {FIXED(TILE_SIZE / 2), 0};
    prop_walk walk = props_within(&pass->world->props, (world_box){point_add(at, low), point_add(at, high)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !pass->view->felled[prop->index])
            return true;
    return false;
}

static bool is_behind_building(const scene_pass *pass, const figure *unit)
{
    for (size_t i = 0; i < pass->building_count; i++)
        if (pass->buildings[i].at.y < unit->at.y && rect_contains(pass->buildings[i].body, unit->feet))
            return true;
    return false;
}

bool is_behind_landscape(const scene_pass *pass, const figure *unit)
{
    return !unit->type->flies && (is_behind_building(pass, unit) || is_behind_tree(pass, unit->at) ||
                                  is_behind_cliff(pass, unit->at, unit->body.width));
}

static bool hides(const figure *front, const figure *unit)
{
    return !(front->unit->flags & VIEW_DEAD) && !front->type->building &&
           rects_overlap(front->body, rect_inset(unit->body, unit->body.width / 3));
}

bool is_behind_unit(const scene_pass *pass, const figure *unit)
{
    const fixed tallest = FIXED(2 * TILE_SIZE);
    const figure *end = pass->figures + pass->figure_count;
    assert(unit >= pass->figures && unit < end);
    for (; end > unit + 1 && end[-1].type->flies; end--)
        if (hides(end - 1, unit))
            return true;
    for (const figure *front = unit + 1; front < end && unit->at.y - front->at.y < tallest; front++)
        if (hides(front, unit))
            return true;
    return false;
}
