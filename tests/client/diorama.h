/* A view that is set up by hand, with a scene and a camera on it, for tests of drawing and picking. */
#ifndef TESTS_CLIENT_DIORAMA_H
#define TESTS_CLIENT_DIORAMA_H

#include "client/scene/scene.h"
#include "draw/draw_item.h"
#include "protocol/world_view.h"

typedef struct {
    world_view view;
    scene *scene;
    camera camera;
    /* For the next diorama_look_at. */
    int32_t zoom;
    scene_overlay overlay;
    draw_list list;
    sound_queue sounds;
    uint32_t now_ms;
} diorama;

/* Flat grass, 64 tiles square, with the shipped rules. Player 0 looks on, and all others are enemies. */
diorama *diorama_create(void);
void diorama_destroy(diorama *diorama);
/* Call once the map is as it should be. Everything is in sight, and the camera is on the origin. */
void diorama_open(diorama *diorama, pixel window);
void diorama_look_at(diorama *diorama, point at);
/* Sets the vertices of the rectangle, whose corner is counted from the middle of the map. */
void diorama_fill(diorama *diorama, pixel_rect vertices, map_vertex vertex);
/* It lasts until the next is added. */
view_unit *diorama_add(diorama *diorama, const char *type, int32_t x, int32_t y, uint8_t owner);
/* A snapshot arrives a tick later, with the event unless that is NULL. */
void diorama_tick(diorama *diorama, const view_event *event);
/* Lets the time pass, and draws into `list`. */
void diorama_draw(diorama *diorama, uint32_t after_ms);
size_t diorama_count(const diorama *diorama, draw_kind kind);

static inline point world_point(int32_t x, int32_t y)
{
    return (point){FIXED(x), FIXED(y)};
}

#endif
