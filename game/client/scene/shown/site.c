#include "client/scene/shown/site.h"

#include "content/placement.h"

#include <stdlib.h>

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

static void block_by_trees(site *site, const shown_world *world)
{
    fixed half_tree = TREE_CELLS * FIXED_CELL / 2, reach = half_tree + site->side * FIXED_CELL;
    point corner = {reach, reach};
    prop_walk walk =
        props_within(&world->props, (world_box){point_subtract(site->centre, corner), point_add(site->centre, corner)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !world->view->felled[prop->index])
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

void site_survey(site *found, const shown_world *world, const unit_type *type, point at, uint32_t starts_afresh)
{
    const world_view *view = world->view;
    *found = (site){.type = type, .side = clamp_i32(type->footprint, 1, MOST_SITE_CELLS), .free = true};
    point half = {found->side * FIXED_CELL / 2, found->side * FIXED_CELL / 2};
    found->centre = placement_snap(at);
    found->corner = point_subtract(found->centre, half);
    block_by_terrain(found, view);
    block_by_trees(found, world);
    block_by_units(found, view);
    block_by_plans(found, view, starts_afresh);
}
