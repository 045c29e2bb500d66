/* Draws the world in layers: terrain, what lies on it, what stands, what flies, fog, and the player's signs. */
#include "base/memory.h"
#include "client/scene/stage.h"
#include "draw/scatter.h"

#include <stdlib.h>

enum {
    /* Longer than any picture of a falling tree. */
    LONG_AGO_MS = 60000,
    /* Props are smaller than buildings, so they are cut closer to the window. */
    PROP_SIDEWAYS = 90,
    PROP_ABOVE = 150,
    PROP_BELOW = 40
};

static void draw_terrain(const stage *stage)
{
    const camera *camera = stage->camera;
    terrain_view *terrain = &draw_add(stage->list, DRAW_TERRAIN, camera->screen, 0)->terrain;
    terrain->map = camera->map;
    terrain->key = stage->scene->terrain_key;
    terrain->origin = camera->origin;
    terrain->tile_width = (int16_t)camera->tile_width;
    terrain->tile_height = (int16_t)camera->tile_height;
    terrain->level_height = (int16_t)camera->level_height;
}

static void gather_figures(const stage *stage)
{
    scene *scene = stage->scene;
    scene->figure_count = scene->building_count = 0;
    for (size_t i = 0; i < stage->view->unit_count; i++) {
        const view_unit *unit = &stage->view->units[i];
        figure figure;
        if (!world_box_contains(stage->reach, unit->at) || !figure_of(scene, stage->camera, unit, &figure))
            continue;
        pixel_rect picture = rect_inset(figure.body, -figure.body.height);
        if (!rects_overlap(picture, stage->camera->screen))
            continue;
        scene->figures = memory_grow(scene->figures, &scene->figure_capacity, scene->figure_count + 1, sizeof figure);
        size_t place = figure.type->building ? scene->building_count++ : scene->figure_count;
        scene->figures[scene->figure_count++] = scene->figures[place];
        scene->figures[place] = figure;
    }
}

/* Trees stand on a grid, which a little shift, size and mirroring turn into a wood. */
static void unsettle_tree(const stage *stage, uint32_t tree, pixel *foot, sprite *shown)
{
    foot->x += part_of(stage_pixels(stage, 22), scatter(tree, 0) - 0.5f);
    foot->y += part_of(stage_pixels(stage, 14), scatter(tree, 1) - 0.5f);
    shown->left = scatter(tree, 2) < 0.5f;
    shown->tile_width = (uint16_t)(shown->tile_width * (shown->left ? 17 : 19) / 16);
}

static bool is_built_over(const stage *stage, point at)
{
    for (size_t i = 0; i < stage->scene->building_count; i++) {
        const figure *figure = &stage->scene->figures[i];
        if (max_i32(abs(at.x - figure->at.x), abs(at.y - figure->at.y)) < type_extent(figure->type) + FIXED(CELL_SIZE))
            return true;
    }
    return false;
}

static void draw_prop(const stage *stage, const prop *prop)
{
    pixel foot = camera_to_pixel(stage->camera, prop->at);
    int32_t sideways = stage_pixels(stage, PROP_SIDEWAYS), above = stage_pixels(stage, PROP_ABOVE);
    pixel_rect picture = {foot.x - sideways, foot.y - above, 2 * sideways, above + stage_pixels(stage, PROP_BELOW)};
    if (!rects_overlap(picture, stage->camera->screen))
        return;
    bool stands = prop->is_tree && !stage->view->felled[prop->index];
    if (!stands && is_built_over(stage, prop->at))
        return;
    sprite shown = {.family = prop->is_tree ? SPRITE_TREE : SPRITE_SCENERY,
                    .model = prop->kind,
                    .variant = prop->variant,
                    .tile_width = (uint16_t)stage->camera->tile_width,
                    .time = stage->scene->match_ms + prop->index * 137};
    if (prop->is_tree && !stands) {
        shown.pose = POSE_DEATH;
        shown.time = prop->fall_tick ? scene_age(stage->scene, prop->fall_tick) : LONG_AGO_MS;
    }
    if (prop->is_tree)
        unsettle_tree(stage, prop->index, &foot, &shown);
    draw_sprite(stage->list, foot, &shown);
}

static int compare_back_first(const void *a, const void *b)
{
    const standing *first = a, *second = b;
    if (first->y != second->y)
        return first->y > second->y ? -1 : 1;
    return first->unit < second->unit ? -1 : 1;
}

static size_t sort_standing_figures(const stage *stage)
{
    scene *scene = stage->scene;
    scene->standings =
        memory_grow(scene->standings, &scene->standing_capacity, scene->figure_count + 1, sizeof(standing));
    size_t count = 0;
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        const figure *figure = &scene->figures[i];
        /* What flies comes after everything on the ground. */
        if (!figure_lies_flat(stage, figure))
            scene->standings[count++] =
                (standing){figure->at.y - (figure->type->flies ? FIXED(4 * MAP_REACH) : 0), figure->unit->id, i};
    }
    qsort(scene->standings, count, sizeof(standing), compare_back_first);
    return count;
}

/* The props are in order already, so the two lists are merged. */
static void draw_standing(const stage *stage)
{
    const scene *scene = stage->scene;
    size_t count = sort_standing_figures(stage);
    prop_walk walk = props_within(&scene->props, stage->reach);
    const prop *prop = props_next(&walk);
    for (size_t i = 0; i < count || prop;) {
        if (prop && (i == count || prop->at.y >= scene->standings[i].y)) {
            draw_prop(stage, prop);
            prop = props_next(&walk);
        } else {
            draw_figure(stage, &scene->figures[scene->standings[i++].index]);
        }
    }
}

static bool is_behind_tree(const stage *stage, point at)
{
    const point low = {FIXED(-TILE_SIZE / 2), FIXED(-2 * TILE_SIZE)}, high = {FIXED(TILE_SIZE / 2), 0};
    prop_walk walk = props_within(&stage->scene->props, (world_box){point_add(at, low), point_add(at, high)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !stage->view->felled[prop->index])
            return true;
    return false;
}

static bool is_behind_building(const stage *stage, const figure *unit)
{
    for (const figure *building = stage->scene->figures;
         building < stage->scene->figures + stage->scene->building_count; building++)
        if (building->at.y < unit->at.y && rect_contains(building->body, unit->feet))
            return true;
    return false;
}

static void draw_hidden_units(const stage *stage)
{
    const scene *scene = stage->scene;
    for (const figure *unit = scene->figures + scene->building_count; unit < scene->figures + scene->figure_count;
         unit++)
        if (!(unit->unit->flags & VIEW_DEAD) && !unit->type->flies &&
            (is_behind_building(stage, unit) || is_behind_tree(stage, unit->at)))
            draw_figure_through(stage, unit);
}

static void draw_effects(const stage *stage, bool on_ground)
{
    for (size_t i = 0; i < stage->view->effect_count; i++) {
        const view_effect *effect = &stage->view->effects[i];
        if (effect->event.kind == VIEW_EVENT_EFFECT)
            draw_effect(stage, effect, on_ground);
        else if (effect->event.kind == VIEW_EVENT_MISSILE && !on_ground)
            draw_missile(stage, effect);
    }
}

void scene_draw(scene *scene, const camera *camera, const scene_overlay *overlay, draw_list *list)
{
    const stage stage = {scene, scene->view, camera, overlay, list, figure_reach(scene, camera, camera->screen)};
    gather_figures(&stage);
    draw_clip(list, camera->screen);
    draw_terrain(&stage);
    draw_ripples(&stage);
    for (size_t i = 0; i < scene->figure_count; i++)
        draw_figure_ground(&stage, &scene->figures[i]);
    draw_effects(&stage, true);
    if (!overlay->bare)
        draw_overlay_ground(&stage);
    draw_standing(&stage);
    if (scene->figure_count)
        draw_hidden_units(&stage);
    draw_effects(&stage, false);
    veil_draw(&scene->veil, scene->view, camera, stage.reach, scene->now_ms, list);
    if (!overlay->bare) {
        draw_planned_sites(&stage);
        draw_placement(&stage);
        draw_overlay_above(&stage);
        draw_marks(&stage);
    }
    draw_unclip(list);
}
