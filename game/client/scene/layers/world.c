#include "client/scene/layers/world.h"

#include "base/hash.h"
#include "base/memory.h"
#include "client/scene/layers/aim.h"
#include "client/scene/layers/bars.h"
#include "client/scene/layers/cover.h"
#include "client/scene/layers/effects.h"
#include "client/scene/layers/ghosts.h"
#include "client/scene/layers/items.h"
#include "client/scene/layers/missiles.h"
#include "client/scene/layers/outlines.h"
#include "client/scene/layers/signs.h"
#include "client/scene/layers/units.h"
#include "client/scene/layers/waves.h"
#include "draw/scatter.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Longer than any picture of a falling tree. */
    LONG_AGO_MS = 60000,
    /* Props are smaller than buildings, so they are cut closer to the window. */
    PROP_SIDEWAYS = 90,
    PROP_ABOVE = 150,
    PROP_BELOW = 40
};

void world_layers_create(world_layers *layers, const game_map *map)
{
    size_t vertices = (size_t)(map->width + 1) * (size_t)(map->height + 1);
    *layers = (world_layers){
        .terrain_key = hash_bytes(hash_mix((uint64_t)map->width), map->vertices, vertices * sizeof *map->vertices)};
    veil_create(&layers->veil, map);
}

void world_layers_free(world_layers *layers)
{
    veil_free(&layers->veil);
    free(layers->figures);
    free(layers->buildings);
    free(layers->selected);
}

static void draw_terrain(const scene_pass *pass, uint64_t key)
{
    const camera *camera = pass->camera;
    terrain_view *terrain = &draw_add(pass->list, DRAW_TERRAIN, camera->screen, 0)->terrain;
    terrain->map = camera->map;
    terrain->key = key;
    terrain->hides_sprites = pass->world->props.highest_level > pass->world->props.lowest_level;
    terrain->origin = camera->origin;
    terrain->tile_width = (int16_t)camera->tile_width;
    terrain->tile_height = (int16_t)camera->tile_height;
    terrain->level_height = (int16_t)camera->level_height;
}

static int compare_back_first(const void *a, const void *b)
{
    const figure *first = a, *second = b;
    if (figure_depth(first) != figure_depth(second))
        return figure_depth(first) > figure_depth(second) ? -1 : 1;
    return first->unit->id < second->unit->id ? -1 : 1;
}

static void gather_figures(world_layers *layers, scene_pass *pass)
{
    for (size_t i = 0; i < pass->view->unit_count; i++) {
        const view_unit *unit = &pass->view->units[i];
        figure figure;
        if (!world_box_contains(pass->reach, unit->at) || !figure_of(pass->world, pass->camera, unit, &figure))
            continue;
        pixel_rect picture = rect_inset(figure.body, -figure.body.height);
        if (!rects_overlap(picture, pass->camera->screen))
            continue;
        layers->figures = memory_grow(layers->figures, &layers->figure_capacity, pass->figure_count + 1, sizeof figure);
        layers->figures[pass->figure_count++] = figure;
        if (!figure.type->building)
            continue;
        layers->buildings =
            memory_grow(layers->buildings, &layers->building_capacity, pass->building_count + 1, sizeof figure);
        layers->buildings[pass->building_count++] = figure;
    }
    if (pass->figure_count)
        qsort(layers->figures, pass->figure_count, sizeof(figure), compare_back_first);
    pass->figures = layers->figures;
    pass->buildings = layers->buildings;
}

static void gather_selection(world_layers *layers, scene_pass *pass)
{
    const size_t size = sizeof(const selected_unit *);
    layers->selected = memory_grow(layers->selected, &layers->selected_capacity, pass->view->unit_count + 1, size);
    memset(layers->selected, 0, pass->view->unit_count * size);
    for (size_t i = 0; i < pass->overlay->selection_count; i++) {
        const view_unit *unit = view_find_unit(pass->view, pass->overlay->selection[i].unit);
        if (unit)
            layers->selected[unit - pass->view->units] = &pass->overlay->selection[i];
    }
    pass->selected = layers->selected;
}

/* Trees stand on a grid, which a little shift, size and mirroring turn into a wood. */
static void unsettle_tree(const scene_pass *pass, uint32_t tree, pixel *foot, sprite *shown)
{
    foot->x += part_of(pass_pixels(pass, 22), scatter(tree, 0) - 0.5f);
    foot->y += part_of(pass_pixels(pass, 14), scatter(tree, 1) - 0.5f);
    shown->left = scatter(tree, 2) < 0.5f;
    shown->percent = shown->left ? 106 : 119;
}

static bool is_built_over(const scene_pass *pass, point at)
{
    for (size_t i = 0; i < pass->building_count; i++) {
        const figure *figure = &pass->buildings[i];
        if (max_i32(abs(at.x - figure->at.x), abs(at.y - figure->at.y)) < type_extent(figure->type) + FIXED(CELL_SIZE))
            return true;
    }
    return false;
}

static void draw_prop(const scene_pass *pass, const prop *prop)
{
    pixel foot = camera_to_pixel(pass->camera, prop->at);
    int32_t sideways = pass_pixels(pass, PROP_SIDEWAYS), above = pass_pixels(pass, PROP_ABOVE);
    pixel_rect picture = {foot.x - sideways, foot.y - above, 2 * sideways, above + pass_pixels(pass, PROP_BELOW)};
    if (!rects_overlap(picture, pass->camera->screen))
        return;
    bool stands = prop->is_tree && !pass->view->felled[prop->index];
    if (!stands && is_built_over(pass, prop->at))
        return;
    sprite shown = {.family = prop->is_tree ? SPRITE_TREE : SPRITE_SCENERY,
                    .model = prop->kind,
                    .variant = prop->variant,
                    .tile_width = (uint16_t)pass->camera->tile_width,
                    .time = pass->world->match_ms + prop->index * 137};
    if (prop->is_tree && !stands) {
        shown.pose = POSE_DEATH;
        shown.time = prop->fall_tick ? shown_age(pass->world, prop->fall_tick) : LONG_AGO_MS;
    }
    if (prop->is_tree)
        unsettle_tree(pass, prop->index, &foot, &shown);
    stand_behind_cliffs(pass, prop->at, picture.width / 2, &shown);
    draw_sprite(pass->list, foot, &shown);
}

/* The props are in order too, so the two lists are merged. */
static void draw_standing(const scene_pass *pass)
{
    prop_walk walk = props_within(&pass->world->props, pass->reach);
    const prop *prop = props_next(&walk);
    for (size_t i = 0; i < pass->figure_count || prop;) {
        if (prop && (i == pass->figure_count || prop->at.y >= figure_depth(&pass->figures[i]))) {
            draw_prop(pass, prop);
            prop = props_next(&walk);
        } else {
            draw_figure(pass, &pass->figures[i++]);
        }
    }
}

static void draw_effects(const scene_pass *pass, bool on_ground)
{
    for (size_t i = 0; i < pass->view->effect_count; i++) {
        const view_effect *effect = &pass->view->effects[i];
        if (effect->event.kind == VIEW_EVENT_EFFECT)
            draw_effect(pass, effect, on_ground);
        else if (effect->event.kind == VIEW_EVENT_MISSILE && !on_ground)
            draw_missile(pass, effect);
    }
}

void world_layers_draw(world_layers *layers, const shown_world *world, const camera *camera,
                       const scene_overlay *overlay, draw_list *list)
{
    scene_pass pass = {world, world->view, camera, overlay, list, .reach = figure_reach(world, camera, camera->screen)};
    gather_figures(layers, &pass);
    gather_selection(layers, &pass);
    draw_clip(list, camera->screen);
    draw_terrain(&pass, layers->terrain_key);
    draw_waves(&pass);
    for (size_t i = 0; i < pass.figure_count; i++)
        draw_figure_ground(&pass, &pass.figures[i]);
    draw_effects(&pass, true);
    if (!overlay->bare) {
        draw_aim_ground(&pass);
        draw_overlay_ground(&pass);
    }
    draw_ground_items(&pass);
    draw_standing(&pass);
    draw_hidden_units(&pass);
    draw_effects(&pass, false);
    if (!overlay->bare)
        draw_outlines(&pass);
    veil_draw(&layers->veil, world->view, camera, pass.reach, world->now_ms, list);
    if (!overlay->bare) {
        draw_item_glints(&pass);
        draw_ghosts(&pass);
        draw_aim_above(&pass);
        draw_overlay_above(&pass);
        draw_bars(&pass);
        draw_marks(&pass, &layers->marks);
    }
    draw_unclip(list);
}
