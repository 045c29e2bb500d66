#include "client/scene/layers/ghosts.h"

#include "client/scene/shown/site.h"
#include "content/icon.h"

static void draw_cells(const scene_pass *pass, const site *site, fixed level, bool blocked, argb colour)
{
    for (int32_t i = 0; i < site->side * site->side; i++) {
        int32_t x = i % site->side, y = i / site->side;
        point north_west = point_add(site->corner, (point){x * FIXED_CELL, (y + 1) * FIXED_CELL});
        pixel low = camera_project(pass->camera, north_west, level);
        pixel high = camera_project(pass->camera, point_add(north_west, (point){FIXED_CELL, -FIXED_CELL}), level);
        if (site->blocked[y][x] == blocked)
            draw_rect(pass->list, (pixel_rect){low.x, low.y, high.x - low.x - 1, high.y - low.y - 1}, colour);
    }
}

static void draw_ghost(const scene_pass *pass, const unit_type *type, point at, uint8_t transparency, argb tint)
{
    const camera *camera = pass->camera;
    sprite ghost = {.model = icon_of_rawcode(type->model),
                    .tile_width = (uint16_t)camera->tile_width,
                    .footprint = (uint16_t)fixed_round(2 * type_extent(type)),
                    .player = map_colour_of(&pass->view->map, pass->view->player),
                    .transparency = transparency,
                    .tint = tint};
    draw_sprite(pass->list, camera_to_pixel(camera, at), &ghost);
}

static void draw_planned_sites(const scene_pass *pass)
{
    const view_plan *plan = &pass->view->plan;
    for (size_t i = 0; i < plan->site_count; i++) {
        const unit_type *type = rules_type(&pass->view->rules, plan->sites[i].type);
        if (type && world_box_contains(pass->reach, plan->sites[i].at))
            draw_ghost(pass, type, plan->sites[i].at, 130, 0x60d8f0ff);
    }
}

static void draw_placement(const scene_pass *pass)
{
    const unit_type *type = rules_type(&pass->view->rules, pass->overlay->placing);
    if (!type)
        return;
    site site;
    site_survey(&site, pass->world, type, pass->overlay->aim, pass->overlay->starts_afresh);
    fixed level = map_height_at(pass->camera->map, site.centre);
    draw_cells(pass, &site, level, false, 0x78c0ffb0);
    draw_ghost(pass, site.type, site.centre, 60, site.free ? 0x20ffffff : 0x60402020);
    draw_cells(pass, &site, level, true, 0xb0f01810);
}

void draw_ghosts(const scene_pass *pass)
{
    draw_planned_sites(pass);
    draw_placement(pass);
}
