#include "tests/client/diorama.h"
#include "content/rules_files.h"

#include "base/memory.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

diorama *diorama_create(void)
{
    diorama *made = memory_allocate(1, sizeof *made);
    error_message error;
    if (!rules_load(&made->view.rules, &disk_files, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    map_create(&made->view.map, 64, 64);
    made->zoom = CAMERA_USUAL_ZOOM;
    made->view.active = true;
    made->view.tick = 200;
    made->view.status.speed = NORMAL_SPEED;
    made->view.status.players[0].stance = STANCE_OWN;
    return made;
}

void diorama_destroy(diorama *diorama)
{
    scene_destroy(diorama->scene);
    view_free(&diorama->view);
    draw_list_free(&diorama->list);
    free(diorama);
}

void diorama_open(diorama *diorama, pixel window)
{
    world_view *view = &diorama->view;
    size_t vertices = (size_t)(view->map.width + 1) * (size_t)(view->map.height + 1);
    view->sight = memset(memory_allocate(vertices, 1), SIGHT_VISIBLE, vertices);
    view->felled = memory_allocate(view->map.tree_count + 1, sizeof *view->felled);
    view->events = memory_allocate(1, sizeof *view->events);
    diorama->scene = scene_create(view, NULL);
    diorama->camera.screen = (pixel_rect){0, 0, window.x, window.y};
    diorama_look_at(diorama, (point){0, 0});
}

void diorama_look_at(diorama *diorama, point at)
{
    pixel_rect screen = diorama->camera.screen;
    diorama->camera = camera_make(&diorama->view.map, at, (pixel){screen.width, screen.height}, screen, diorama->zoom);
    scene_advance(diorama->scene, &diorama->camera, diorama->now_ms, &diorama->sounds);
}

void diorama_fill(diorama *diorama, pixel_rect vertices, map_vertex vertex)
{
    game_map *map = &diorama->view.map;
    for (int32_t y = vertices.y; y < vertices.y + vertices.height; y++)
        for (int32_t x = vertices.x; x < vertices.x + vertices.width; x++)
            *map_vertex_at(map, map->width / 2 + x, map->height / 2 + y) = vertex;
    map_derive_cells(map);
}

view_unit *diorama_add(diorama *diorama, const char *type, int32_t x, int32_t y, uint8_t owner)
{
    world_view *view = &diorama->view;
    view->units = memory_grow(view->units, &view->unit_capacity, view->unit_count + 1, sizeof *view->units);
    view_unit *unit = &view->units[view->unit_count++];
    *unit = (view_unit){.id = (uint32_t)view->unit_count,
                        .type = rawcode_of(type),
                        .at = world_point(x, y),
                        .previous_at = world_point(x, y),
                        .owner = owner,
                        .colour = owner,
                        .life = 100,
                        .max_life = 100};
    return unit;
}

void diorama_tick(diorama *diorama, const view_event *event)
{
    world_view *view = &diorama->view;
    view->tick++;
    view->event_count = event != NULL;
    if (event)
        view->events[0] = *event;
    if (event && (event->kind == VIEW_EVENT_EFFECT || event->kind == VIEW_EVENT_MISSILE)) {
        view->effects = memory_grow(view->effects, &view->effect_capacity, view->effect_count + 1, sizeof(view_effect));
        view->effects[view->effect_count++] = (view_effect){*event, view->tick};
    }
    scene_observe(diorama->scene, diorama->now_ms);
}

void diorama_draw(diorama *diorama, uint32_t after_ms)
{
    diorama->now_ms += after_ms;
    scene_advance(diorama->scene, &diorama->camera, diorama->now_ms, &diorama->sounds);
    draw_begin(&diorama->list, (pixel){diorama->camera.screen.width, diorama->camera.screen.height}, NULL);
    scene_draw(diorama->scene, &diorama->camera, &diorama->overlay, &diorama->list);
}

size_t diorama_count(const diorama *diorama, draw_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < diorama->list.count; i++)
        count += diorama->list.items[i].kind == kind;
    return count;
}
