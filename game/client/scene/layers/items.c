#include "client/scene/layers/items.h"

#include "client/scene/layers/cover.h"
#include "content/icon.h"
#include "content/palette.h"
#include "draw/scatter.h"

enum {
    GLOW_RADIUS = 34,
    GLOW_PERIOD_MS = 2000,
    GLINT_HEIGHT = 22,
    GLINT_RADIUS = 10,
    SIZE_PERCENT = 120
};

/* The glow tells an item from a stone, and shows round whoever stands on it. */
void draw_ground_items(const scene_pass *pass)
{
    for (size_t i = 0; i < pass->view->item_count; i++) {
        const view_item *item = &pass->view->items[i];
        const item_type *type =
            world_box_contains(pass->reach, item->at) ? rules_item(&pass->view->rules, item->type) : NULL;
        if (!type)
            continue;
        bool hovered = item->id == pass->overlay->hovered_item;
        pixel foot = camera_to_pixel(pass->camera, item->at);
        sprite shown = {.model = icon_of_rawcode(type->model),
                        .tile_width = (uint16_t)pass->camera->tile_width,
                        .percent = SIZE_PERCENT,
                        .time = pass->world->match_ms + item->id * 331,
                        .tint = hovered ? 0x40ffffff : 0};
        float strength = hovered ? 0.9f : 0.45f + 0.25f * swell(cycle(shown.time, GLOW_PERIOD_MS));
        draw_add(pass->list, DRAW_GLOW, ground_circle(foot, pass_pixels(pass, GLOW_RADIUS)),
                 argb_share(OPAQUE(PALETTE_GOLD), strength));
        stand_behind_cliffs(pass, item->at, pass_pixels(pass, GLOW_RADIUS), &shown);
        draw_sprite(pass->list, foot, &shown);
    }
}

void draw_item_glints(const scene_pass *pass)
{
    for (size_t i = 0; i < pass->view->item_count; i++) {
        const view_item *item = &pass->view->items[i];
        if (!world_box_contains(pass->reach, item->at))
            continue;
        pixel at = camera_to_pixel(pass->camera, item->at);
        at.y -= pass_pixels(pass, GLINT_HEIGHT);
        float size = 0.6f + 0.4f * swell(cycle(pass->world->match_ms + item->id * 331, GLOW_PERIOD_MS));
        draw_sparkle(pass->list, at, part_of(pass_pixels(pass, GLINT_RADIUS), size), OPAQUE(PALETTE_GOLD));
    }
}
