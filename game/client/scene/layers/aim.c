#include "client/scene/layers/aim.h"

#include "client/scene/layers/signs.h"
#include "content/palette.h"
#include "draw/scatter.h"

enum {
    MOST_DOTS = 200
};

/* The ring is round the nearest unit of the active subgroup, and it turns amber when that is too far. */
static void draw_range(const scene_pass *pass)
{
    const scene_overlay *overlay = pass->overlay;
    figure nearest = {0}, unit;
    for (const selected_unit *at = overlay->selection; at < overlay->selection + overlay->selection_count; at++)
        if (at->active && figure_find(pass->world, pass->camera, at->unit, &unit) &&
            (!nearest.unit || point_distance(unit.at, overlay->aim) < point_distance(nearest.at, overlay->aim)))
            nearest = unit;
    if (!nearest.unit)
        return;
    fixed reach = overlay->aim_range + type_extent(nearest.type);
    pixel_rect ring = ground_circle(nearest.ground, camera_length(pass->camera, reach));
    int32_t thickness = pass_pixels(pass, 2);
    draw_ellipse(pass->list, rect_inset(ring, -1), thickness + 2, argb_share(OPAQUE(PALETTE_INK), 0.35f));
    draw_ellipse(pass->list, ring, thickness,
                 point_within(nearest.at, overlay->aim, reach) ? 0xe0ffffff : OPAQUE(PALETTE_WARNING));
}

static pixel_rect aimed_area(const scene_pass *pass)
{
    return ground_circle(camera_to_pixel(pass->camera, pass->overlay->aim),
                         camera_length(pass->camera, pass->overlay->aim_radius));
}

void draw_aim_ground(const scene_pass *pass)
{
    if (pass->overlay->aim_range > 0 && pass->overlay->selection_count)
        draw_range(pass);
    if (pass->overlay->aim_radius > 0) {
        draw_ellipse(pass->list, aimed_area(pass), 0, 0x4070c8ff);
        draw_ellipse(pass->list, aimed_area(pass), pass_pixels(pass, 7), 0x4070c8ff);
    }
}

/* One for each unit, as evenly as they will stand. */
static void draw_dots(const scene_pass *pass, argb colour)
{
    const point *line = pass->overlay->line;
    size_t stretches = pass->overlay->line_count - 1, stretch = 0;
    int64_t length = 0, passed = 0, dots = min_i32((int32_t)pass->overlay->selection_count, MOST_DOTS);
    for (size_t i = 0; i < stretches; i++)
        length += point_distance(line[i], line[i + 1]);
    for (int64_t dot = 0; dot < dots; dot++) {
        int64_t along = dots == 1 ? length / 2 : length * dot / (dots - 1);
        for (; stretch + 1 < stretches && passed + point_distance(line[stretch], line[stretch + 1]) < along; stretch++)
            passed += point_distance(line[stretch], line[stretch + 1]);
        point at = point_towards(line[stretch], line[stretch + 1], (fixed)(along - passed));
        pixel_rect spot = ground_circle(camera_to_pixel(pass->camera, at), pass_pixels(pass, 6));
        draw_ellipse(pass->list, rect_inset(spot, -1), 0, argb_share(OPAQUE(PALETTE_INK), 0.6f));
        draw_ellipse(pass->list, spot, 0, colour);
    }
}

void draw_aim_above(const scene_pass *pass)
{
    const scene_overlay *overlay = pass->overlay;
    if (overlay->aim_radius > 0)
        draw_ellipse(pass->list, aimed_area(pass), pass_pixels(pass, 2), 0xe0c0ecff);
    if (overlay->line_count < 2)
        return;
    argb colour = marker_colour(overlay->line_kind);
    for (size_t i = 1; i < overlay->line_count; i++)
        draw_line(pass->list, camera_to_pixel(pass->camera, overlay->line[i - 1]),
                  camera_to_pixel(pass->camera, overlay->line[i]), pass_pixels(pass, 2), colour);
    draw_dots(pass, colour);
}
