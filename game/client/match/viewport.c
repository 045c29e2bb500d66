#include "client/match/viewport.h"

#include "client/layout/canvas.h"
#include "client/scene/minimap.h"

#include <assert.h>
#include <math.h>

/* A change of zoom is two thirds done after this long. */
static const double zoom_ease_ms = 60;

bool viewport_begin(viewport *view, error_message *error)
{
    const world_view *world = view->world;
    viewport_end(view);
    view->scene = scene_create(world, error);
    if (!view->scene)
        return false;
    point start = world->player < PLAYER_SLOTS ? world->map.slots[world->player].start : (point){0};
    viewport_jump(view, world->epoch == view->epoch ? view->centre : start);
    view->epoch = world->epoch;
    view->bars = 0;
    return true;
}

void viewport_end(viewport *view)
{
    if (view->scene)
        scene_destroy(view->scene);
    view->scene = NULL;
    view->glide.duration_ms = 0;
}

camera viewport_camera(const viewport *view)
{
    assert(view->scene);
    pixel window = view->devices->window;
    return camera_make(&view->world->map, view->centre, window, canvas_world(window), (int32_t)lround(view->zoom));
}

camera viewport_look(const viewport *view)
{
    camera camera = viewport_camera(view);
    scene_advance(view->scene, &camera, (uint32_t)view->now_ms, view->sounds);
    return camera;
}

bool viewport_over_minimap(const viewport *view, pixel at)
{
    return rect_contains(canvas_rect(view->devices->window, HUD_MINIMAP), at);
}

point viewport_ground_at(const viewport *view, pixel at)
{
    if (viewport_over_minimap(view, at))
        return minimap_to_world(&view->world->map, canvas_rect(view->devices->window, HUD_MINIMAP), at);
    camera camera = viewport_camera(view);
    return camera_to_world(&camera, at);
}

void viewport_ease_zoom(viewport *view, int32_t percent, int32_t step_ms)
{
    double left = (view->zoom - percent) * exp(-step_ms / zoom_ease_ms);
    view->zoom = percent + (view->scene && fabs(left) > 0.5 ? left : 0);
}

void viewport_anchor_box(viewport *view, muster_seat *seat)
{
    if (!view->scene)
        return;
    camera camera = viewport_camera(view);
    muster_seat_status status = muster_seat_get_status(seat);
    bool moved = camera.origin.x != view->origin_at_press.x || camera.origin.y != view->origin_at_press.y;
    if (!status.dragging && !view->devices->selecting)
        view->origin_at_press = camera.origin;
    /* On a cliff's face and beyond the map the ground is not quite under the pixel, so a still camera leaves it. */
    if (!status.dragging || !moved)
        return;
    view->origin_at_press = (pixel){INT32_MIN, INT32_MIN};
    pixel corner =
        camera_to_pixel(&camera, (point){fixed_from_real(status.box_ground.x), fixed_from_real(status.box_ground.y)});
    muster_seat_move_box(seat, corner.x, corner.y);
}

void viewport_focus(viewport *view, point to)
{
    if (!view->scene)
        return;
    view->centre = map_clamp(&view->world->map, to);
    view->glide.duration_ms = 0;
}

void viewport_jump(viewport *view, point to)
{
    viewport_focus(view, to);
    muster_seat_camera_moved(view->devices->seat, (float)fixed_to_real(view->centre.x),
                             (float)fixed_to_real(view->centre.y));
}

void viewport_glide(viewport *view, point to, uint32_t duration_ms)
{
    if (!duration_ms) {
        viewport_jump(view, to);
        return;
    }
    view->glide.from = view->centre;
    view->glide.to = map_clamp(&view->world->map, to);
    view->glide.start_ms = view->now_ms;
    view->glide.duration_ms = duration_ms;
}

static void advance_glide(viewport *view)
{
    uint32_t duration_ms = view->glide.duration_ms;
    double gone = (double)(view->now_ms - view->glide.start_ms) / duration_ms;
    if (gone >= 1) {
        viewport_jump(view, view->glide.to);
        return;
    }
    double eased = gone * gone * (3 - 2 * gone);
    point way = point_subtract(view->glide.to, view->glide.from);
    viewport_jump(view, point_add(view->glide.from, (point){(fixed)(way.x * eased), (fixed)(way.y * eased)}));
    view->glide.duration_ms = duration_ms;
}

static void slide_bars(viewport *view)
{
    uint32_t fade_ms = view->world->status.fade_ms;
    double step = fade_ms ? (double)(view->now_ms - view->bars_ms) / fade_ms : 1;
    bool cinematic = muster_seat_get_status(view->devices->seat).cinematic;
    view->bars = cinematic ? fmin(view->bars + step, 1) : fmax(view->bars - step, 0);
    view->bars_ms = view->now_ms;
}

void viewport_advance(viewport *view)
{
    if (view->glide.duration_ms)
        advance_glide(view);
    slide_bars(view);
}
