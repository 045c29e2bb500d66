#include "client/scene/scene.h"

#include "base/hash.h"
#include "base/memory.h"
#include "client/scene/stage.h"

#include <stdlib.h>

scene *scene_create(const world_view *view)
{
    const game_map *map = &view->map;
    scene *made = memory_allocate(1, sizeof *made);
    made->view = view;
    made->observed_tick = view->tick;
    made->match_ms = view->tick * TICK_MS;
    made->terrain_key = hash_bytes(hash_mix((uint64_t)map->width), map->vertices,
                                   (size_t)(map->width + 1) * (size_t)(map->height + 1) * sizeof *map->vertices);
    props_create(&made->props, map);
    veil_create(&made->veil, map);
    return made;
}

void scene_destroy(scene *scene)
{
    if (!scene)
        return;
    props_free(&scene->props);
    veil_free(&scene->veil);
    free(scene->minimap.clear);
    free(scene->minimap.fogged);
    free(scene->figures);
    free(scene->standings);
    free(scene);
}

/* The shown time runs evenly by itself, and snapshots only fence it in, so their jitter does not shake the units. */
static void run_clock(scene *scene, uint32_t now_ms, uint32_t tick)
{
    enum {
        LONGEST_STEP_MS = 60000
    };
    uint32_t passed_ms = (uint32_t)clamp_i32((int32_t)(now_ms - scene->now_ms), 0, LONGEST_STEP_MS);
    uint32_t speed = scene->view->status.speed ? scene->view->status.speed : NORMAL_SPEED;
    scene->spare_time += passed_ms * speed;
    int32_t behind_ms = (int32_t)(tick * TICK_MS - scene->match_ms - scene->spare_time / NORMAL_SPEED);
    scene->spare_time %= NORMAL_SPEED;
    scene->match_ms = tick * TICK_MS - (uint32_t)clamp_i32(behind_ms, 0, tick ? TICK_MS : 0);
    scene->now_ms = now_ms;
}

static void note_fallen_tree(scene *scene, point at)
{
    prop_walk walk = props_within(&scene->props, (world_box){at, at});
    for (prop *prop; (prop = props_next(&walk));)
        prop->fall_tick = scene->view->tick;
}

void scene_observe(scene *scene, uint32_t now_ms)
{
    const world_view *view = scene->view;
    run_clock(scene, now_ms, view->tick);
    marks_expire(scene);
    for (size_t i = 0; i < view->event_count; i++) {
        marks_observe(scene, &view->events[i]);
        if (view->events[i].kind == VIEW_EVENT_TREE_FELL)
            note_fallen_tree(scene, view->events[i].at);
    }
    sounds_observe(scene);
    scene->observed_tick = view->tick;
}

void scene_advance(scene *scene, const camera *camera, uint32_t now_ms, sound_queue *sounds)
{
    run_clock(scene, now_ms, scene->view->tick);
    marks_expire(scene);
    scene->earshot = figure_reach(scene, camera, camera->view);
    if (sounds)
        sounds_deliver(scene, camera, sounds);
}
