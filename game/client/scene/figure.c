#include "client/scene/figure.h"

#include "base/memory.h"
#include "client/scene/stage.h"

enum {
    FLYING_HEIGHT = 84,
    /* No picture reaches further from its anchor than this, at 720 lines. */
    REACH_SIDEWAYS = 170,
    REACH_UP = 260,
    REACH_DOWN = 130,
    UNITS_PER_PIXEL = 2
};

pixel figure_size(const unit_type *type)
{
    /* Picking must work with no art loaded, so the bodies are repeated here. A test holds the two together. */
    static const struct {
        char model[5];
        uint8_t width, height, footprint;
    } bodies[] = {
        {"hpea", 26, 44, 0},     {"hfoo", 30, 47, 0},     {"hrif", 28, 46, 0},     {"hkni", 52, 66, 0},
        {"hmtm", 50, 44, 0},     {"nzep", 96, 86, 0},     {"hwat", 38, 58, 0},     {"Hpal", 38, 58, 0},
        {"Hmkg", 40, 54, 0},     {"Hgia", 70, 88, 0},     {"Hblm", 36, 60, 0},     {"Hamg", 36, 65, 0},
        {"Nngs", 38, 60, 0},     {"nwlf", 45, 33, 0},     {"nban", 28, 44, 0},     {"nspd", 48, 31, 0},
        {"nogr", 58, 71, 0},     {"ngrk", 62, 73, 0},     {"htow", 192, 150, 192}, {"hhou", 96, 76, 96},
        {"hbar", 160, 116, 160}, {"halt", 128, 104, 128}, {"hlum", 128, 96, 128},  {"hgtw", 64, 120, 64},
        {"ngol", 160, 96, 160},
    };
    int32_t across = max_i32(2 * fixed_round(type_extent(type)) / UNITS_PER_PIXEL, 1);
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const char *name = bodies[i].model;
        if (RAWCODE(name[0], name[1], name[2], name[3]) != type->model)
            continue;
        if (type->building && bodies[i].footprint)
            return (pixel){across, bodies[i].height * across / bodies[i].footprint};
        return (pixel){bodies[i].width, bodies[i].height};
    }
    return type->building ? (pixel){across, across * 3 / 4} : (pixel){32, 48};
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
