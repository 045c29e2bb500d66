/* The ghosts of buildings that are being placed or have been ordered, and what the player knows to be in the way. */
#include "content/placement.h"
#include "client/scene/stage.h"
#include "content/icon.h"
#include "draw/scatter.h"

#include <stdlib.h>

enum {
    MOST_SITE_CELLS = 32,
    FIXED_CELL = FIXED(CELL_SIZE)
};

typedef struct {
    const unit_type *type;
    point centre, corner;
    int32_t side;
    bool blocked[MOST_SITE_CELLS][MOST_SITE_CELLS];
    bool free;
} site;

static int32_t side_of(const unit_type *type)
{
    return clamp_i32(type->footprint, 1, MOST_SITE_CELLS);
}

static point cell_centre(const site *site, int32_t x, int32_t y)
{
    return point_add(site->corner, (point){x * FIXED_CELL + FIXED_CELL / 2, y * FIXED_CELL + FIXED_CELL / 2});
}

static void block(site *site, int32_t x, int32_t y)
{
    site->blocked[y][x] = true;
    site->free = false;
}

static void block_square(site *site, point centre, fixed half_side)
{
    fixed reach = half_side + site->side * FIXED_CELL;
    if (abs(centre.x - site->centre.x) > reach || abs(centre.y - site->centre.y) > reach)
        return;
    for (int32_t i = 0; i < site->side * site->side; i++) {
        point cell = cell_centre(site, i % site->side, i / site->side);
        if (abs(cell.x - centre.x) < half_side && abs(cell.y - centre.y) < half_side)
            block(site, i % site->side, i / site->side);
    }
}

static void block_by_terrain(site *site, const world_view *view)
{
    for (int32_t i = 0; i < site->side * site->side; i++) {
        point cell = cell_centre(site, i % site->side, i / site->side);
        if (map_cell_at(&view->map, cell) & (CELL_NO_WALK | CELL_NO_BUILD))
            block(site, i % site->side, i / site->side);
    }
}

static void block_by_trees(site *site, const scene *scene)
{
    fixed half_tree = TREE_CELLS * FIXED_CELL / 2, reach = half_tree + site->side * FIXED_CELL;
    point corner = {reach, reach};
    prop_walk walk =
        props_within(&scene->props, (world_box){point_subtract(site->centre, corner), point_add(site->centre, corner)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !scene->view->felled[prop->index])
            block_square(site, prop->at, half_tree);
}

static void block_by_units(site *site, const world_view *view)
{
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if (unit->flags & (VIEW_DEAD | VIEW_ABSENT) || !point_within(unit->at, site->centre, FIXED(16 * TILE_SIZE)))
            continue;
        const unit_type *type = rules_type(&view->rules, unit->type);
        if (type && type->building)
            block_square(site, unit->at, type_extent(type));
        if (type && type_is_mine(type) && placement_crowds_mine(site->type, site->centre, unit->at))
            block_square(site, site->centre, site->side * FIXED_CELL);
    }
}

static void block_by_plans(site *site, const world_view *view, uint32_t starts_afresh)
{
    for (size_t i = 0; i < view->plan.site_count; i++) {
        const unit_type *type = rules_type(&view->rules, view->plan.sites[i].type);
        if (type && view->plan.sites[i].builder != starts_afresh)
            block_square(site, view->plan.sites[i].at, type_extent(type));
    }
}

static bool survey(const scene *scene, const scene_overlay *overlay, site *found)
{
    const world_view *view = scene->view;
    const unit_type *type = rules_type(&view->rules, overlay->placing);
    if (!type)
        return false;
    *found = (site){.type = type, .side = side_of(type), .free = true};
    point half = {found->side * FIXED_CELL / 2, found->side * FIXED_CELL / 2};
    found->centre = placement_snap(overlay->aim);
    found->corner = point_subtract(found->centre, half);
    block_by_terrain(found, view);
    block_by_trees(found, scene);
    block_by_units(found, view);
    block_by_plans(found, view, overlay->starts_afresh);
    return true;
}

bool scene_placement(const scene *scene, const scene_overlay *overlay, point *snapped)
{
    site site;
    bool known = survey(scene, overlay, &site);
    *snapped = known ? site.centre : overlay->aim;
    return known && site.free;
}

static void draw_cells(const stage *stage, const site *site, fixed level, bool blocked, argb colour)
{
    for (int32_t i = 0; i < site->side * site->side; i++) {
        int32_t x = i % site->side, y = i / site->side;
        point north_west = point_add(site->corner, (point){x * FIXED_CELL, (y + 1) * FIXED_CELL});
        pixel low = camera_project(stage->camera, north_west, level);
        pixel high = camera_project(stage->camera, point_add(north_west, (point){FIXED_CELL, -FIXED_CELL}), level);
        if (site->blocked[y][x] == blocked)
            draw_rect(stage->list, (pixel_rect){low.x, low.y, high.x - low.x - 1, high.y - low.y - 1}, colour);
    }
}

static void draw_ghost(const stage *stage, const unit_type *type, point at, uint8_t transparency, argb tint)
{
    const camera *camera = stage->camera;
    sprite ghost = {.model = icon_of_rawcode(type->model),
                    .tile_width = (uint16_t)camera->tile_width,
                    .footprint = (uint16_t)camera_length(camera, side_of(type) * FIXED_CELL),
                    .player = stage->view->player,
                    .transparency = transparency,
                    .tint = tint};
    draw_sprite(stage->list, camera_to_pixel(camera, at), &ghost);
}

void draw_planned_sites(const stage *stage)
{
    const view_plan *plan = &stage->view->plan;
    for (size_t i = 0; i < plan->site_count; i++) {
        const unit_type *type = rules_type(&stage->view->rules, plan->sites[i].type);
        if (type && world_box_contains(stage->reach, plan->sites[i].at))
            draw_ghost(stage, type, plan->sites[i].at, 130, 0x60d8f0ff);
    }
}

void draw_placement(const stage *stage)
{
    site site;
    if (!stage->overlay->placing || !survey(stage->scene, stage->overlay, &site))
        return;
    fixed level = map_height_at(stage->camera->map, site.centre);
    draw_cells(stage, &site, level, false, 0x78c0ffb0);
    draw_ghost(stage, site.type, site.centre, 60, site.free ? 0x20ffffff : 0x60402020);
    draw_cells(stage, &site, level, true, 0xb0f01810);
}
