#include "client/scene/scene.h"

#include "base/memory.h"
#include "client/scene/layers/signs.h"
#include "client/scene/layers/world.h"
#include "client/scene/minimap.h"
#include "client/scene/shown/picking.h"
#include "client/scene/shown/site.h"
#include "client/scene/soundscape.h"

#include <stdlib.h>

struct scene {
    shown_world world;
    world_layers layers;
    minimap_picture minimap;
    soundscape heard;
};

scene *scene_create(const world_view *view, error_message *error)
{
    scene *made = memory_allocate(1, sizeof *made);
    if (!shown_create(&made->world, view, error)) {
        free(made);
        return NULL;
    }
    world_layers_create(&made->layers, &view->map);
    made->heard.observed_tick = view->tick;
    return made;
}

void scene_destroy(scene *scene)
{
    if (!scene)
        return;
    shown_free(&scene->world);
    world_layers_free(&scene->layers);
    minimap_free(&scene->minimap);
    free(scene);
}

static void note_fallen_tree(shown_world *world, point at)
{
    prop_walk walk = props_within(&world->props, (world_box){at, at});
    for (prop *prop; (prop = props_next(&walk));)
        prop->fall_tick = world->view->tick;
}

void scene_observe(scene *scene, uint32_t now_ms)
{
    const world_view *view = scene->world.view;
    shown_run_clock(&scene->world, now_ms);
    marks_expire(&scene->layers.marks, now_ms);
    for (size_t i = 0; i < view->event_count; i++) {
        marks_observe(&scene->layers.marks, &view->events[i], now_ms);
        if (view->events[i].kind == VIEW_EVENT_TREE_FELL)
            note_fallen_tree(&scene->world, view->events[i].at);
    }
    soundscape_observe(&scene->heard, &scene->world);
}

void scene_advance(scene *scene, const camera *camera, uint32_t now_ms, sound_queue *sounds)
{
    shown_run_clock(&scene->world, now_ms);
    marks_expire(&scene->layers.marks, now_ms);
    scene->heard.earshot = figure_reach(&scene->world, camera, camera->view);
    if (sounds)
        soundscape_deliver(&scene->heard, camera, sounds);
}

void scene_draw(scene *scene, const camera *camera, const scene_overlay *overlay, draw_list *list)
{
    world_layers_draw(&scene->layers, &scene->world, camera, overlay, list);
}

void scene_mark_point(scene *scene, point at, marker_kind kind)
{
    mark guess = {.kind = MARK_KIND_ORDER, .at = at, .colour = marker_colour(kind), .guessed = true};
    marks_add(&scene->layers.marks, guess, scene->world.now_ms);
}

void scene_mark_unit(scene *scene, uint32_t unit)
{
    marks_add(&scene->layers.marks, (mark){.kind = MARK_KIND_TARGET, .unit = unit, .guessed = true},
              scene->world.now_ms);
}

void scene_ping(scene *scene, point at, argb colour, uint32_t length_ms)
{
    marks_add(&scene->layers.marks, (mark){.kind = MARK_KIND_PING, .length_ms = length_ms, .at = at, .colour = colour},
              scene->world.now_ms);
}

uint32_t scene_unit_at(const scene *scene, const camera *camera, pixel at)
{
    uint64_t target = pick_target(&scene->world, camera, at);
    return target & ITEM_TARGET_BIT ? 0 : (uint32_t)target;
}

uint64_t scene_target_at(const scene *scene, const camera *camera, pixel at)
{
    uint64_t target = pick_target(&scene->world, camera, at);
    uint32_t tree = 0;
    return target || !pick_tree(&scene->world, camera, at, &tree) ? target : TREE_TARGET_BIT | tree;
}

bool scene_item_pixel(const scene *scene, const camera *camera, pixel_rects covered, const view_item *item, pixel *at)
{
    return pick_pixel_of_item(&scene->world, camera, covered, item, at);
}

size_t scene_units_in(const scene *scene, const camera *camera, pixel_rect box, uint32_t *units, size_t capacity)
{
    return pick_units_in(&scene->world, camera, box, units, capacity);
}

bool scene_unit_pixel(const scene *scene, const camera *camera, pixel_rects covered, uint32_t unit, pixel *at)
{
    return pick_pixel_of(&scene->world, camera, covered, unit, at);
}

bool scene_unit_place(const scene *scene, uint32_t unit, point *at)
{
    const view_unit *found = view_find_unit(scene->world.view, unit);
    if (found)
        *at = figure_place(&scene->world, found);
    return found;
}

bool scene_placement(const scene *scene, const scene_overlay *overlay, point *snapped)
{
    const unit_type *type = rules_type(&scene->world.view->rules, overlay->placing);
    site site = {.centre = overlay->aim};
    if (type)
        site_survey(&site, &scene->world, type, overlay->aim, overlay->starts_afresh);
    *snapped = site.centre;
    return site.free;
}

void scene_draw_minimap(scene *scene, const camera *camera, pixel_rect rect, draw_list *list)
{
    minimap_draw(&scene->minimap, &scene->world, &scene->layers.marks, camera, rect, list);
}
