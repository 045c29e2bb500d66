#include "client/match/steering.h"

#include "client/layout/canvas.h"

#include <math.h>

enum {
    /* For each millisecond: 2,625 and 3,000 world units a second, as the view is foreshortened north to south. */
    SCROLL_ACROSS = FIXED_ONE * 21 / 8,
    SCROLL_ALONG = FIXED_ONE * 3,
    EDGE_PIXELS = 3,
    /* Along an edge, this much of the canvas next to a corner scrolls diagonally. */
    CORNER_REACH = 30,
    ZOOM_STEP = 10,
    ZOOM_FIRST_WAIT_MS = 250,
    ZOOM_REPEAT_MS = 100,
    PERCENT = 100
};

static void step_zoom(camera_steering *steering, int32_t way, int32_t wait_ms)
{
    int32_t *zoom = &steering->settings->own[OPTION_ZOOM];
    *zoom = clamp_i32(*zoom + way * ZOOM_STEP, CAMERA_LEAST_ZOOM, CAMERA_MOST_ZOOM);
    steering->zoom_wait_ms = wait_ms;
}

void steering_hold(camera_steering *steering, camera_hold hold, bool held, steering_freedom freedom)
{
    uint8_t *count = &steering->holds[hold];
    *count = (uint8_t)clamp_i32(*count + (held ? 1 : -1), 0, UINT8_MAX);
    if (hold == HOLD_DRAG)
        steering->drag_from = steering->view->devices->pointer;
    if ((hold == HOLD_ZOOM_IN || hold == HOLD_ZOOM_OUT) && held && freedom != STEERING_BLOCKED)
        step_zoom(steering, hold == HOLD_ZOOM_IN ? 1 : -1, ZOOM_FIRST_WAIT_MS);
}

void steering_follow_pointer(camera_steering *steering, steering_freedom freedom)
{
    viewport *view = steering->view;
    pixel pointer = view->devices->pointer;
    int32_t sign = steering->settings->own[OPTION_DRAG_INVERT] ? -1 : 1;
    pixel shift = {sign * (steering->drag_from.x - pointer.x), sign * (steering->drag_from.y - pointer.y)};
    steering->drag_from = pointer;
    if (!steering->holds[HOLD_DRAG] || (!shift.x && !shift.y) || freedom == STEERING_BLOCKED)
        return;
    camera camera = viewport_camera(view);
    viewport_jump(view, point_add(view->centre, camera_shift(&camera, shift)));
}

void steering_begin_pinch(camera_steering *steering)
{
    steering->zoom_rest = 0;
}

void steering_pinch(camera_steering *steering, pixel from, pixel to, double spread)
{
    viewport *view = steering->view;
    camera before = viewport_camera(view);
    int32_t *zoom = &steering->settings->own[OPTION_ZOOM];
    double wanted = (*zoom + steering->zoom_rest) * spread;
    view->zoom = fmin(fmax(wanted, CAMERA_LEAST_ZOOM), CAMERA_MOST_ZOOM);
    *zoom = (int32_t)lround(view->zoom);
    steering->zoom_rest = wanted - *zoom;
    camera after = viewport_camera(view);
    pixel middle = rect_centre(before.view);
    point held = point_add(view->centre, camera_shift(&before, (pixel){from.x - middle.x, from.y - middle.y}));
    viewport_jump(view, point_subtract(held, camera_shift(&after, (pixel){to.x - middle.x, to.y - middle.y})));
}

static pixel edge_sides(const input_devices *devices, int32_t reach)
{
    pixel at = devices->pointer, window = devices->window;
    return (pixel){(at.x >= window.x - reach) - (at.x < reach), (at.y >= window.y - reach) - (at.y < reach)};
}

static pixel pushed_edge(const camera_steering *steering)
{
    const input_devices *devices = steering->view->devices;
    pixel stick = devices->sticks[STICK_LEFT], touched = edge_sides(devices, EDGE_PIXELS);
    bool pushed = devices->pointer_steered ? stick.x || stick.y : devices->pointer_inside;
    /* A drag over the minimap, which lies in a corner, often overshoots. */
    bool busy = (devices->selecting && !muster_seat_get_status(devices->seat).dragging) || steering->holds[HOLD_DRAG];
    if (!pushed || (!touched.x && !touched.y) || busy || !steering->settings->own[OPTION_EDGE_SCROLL])
        return (pixel){0};
    return edge_sides(devices, canvas_length(devices->window, CORNER_REACH));
}

static fixed scroll_step(const client_settings *settings, int32_t keys, int32_t stick, int32_t speed)
{
    int32_t push = clamp_i32(keys * PAD_AXIS_MOST + stick, -PAD_AXIS_MOST, PAD_AXIS_MOST);
    return scale_i32(scale_i32(speed, settings->own[OPTION_SCROLL_SPEED], PERCENT), push, PAD_AXIS_MOST);
}

void steering_advance(camera_steering *steering, steering_freedom freedom, int32_t step_ms)
{
    viewport *view = steering->view;
    steering_follow_pointer(steering, freedom);
    int32_t inwards = (steering->holds[HOLD_ZOOM_IN] > 0) - (steering->holds[HOLD_ZOOM_OUT] > 0);
    if (inwards && freedom != STEERING_BLOCKED && (steering->zoom_wait_ms -= step_ms) <= 0)
        step_zoom(steering, inwards, ZOOM_REPEAT_MS);
    viewport_ease_zoom(view, steering->settings->own[OPTION_ZOOM], step_ms);
    steering->edge = freedom == STEERING_FREE ? pushed_edge(steering) : (pixel){0};
    pixel stick = view->devices->sticks_spent ? (pixel){0} : view->devices->sticks[STICK_RIGHT];
    int32_t east = steering->edge.x + (steering->holds[HOLD_EAST] > 0) - (steering->holds[HOLD_WEST] > 0);
    int32_t north = -steering->edge.y + (steering->holds[HOLD_NORTH] > 0) - (steering->holds[HOLD_SOUTH] > 0);
    point step = {step_ms * scroll_step(steering->settings, east, stick.x, SCROLL_ACROSS),
                  step_ms * scroll_step(steering->settings, north, -stick.y, SCROLL_ALONG)};
    if ((step.x || step.y) && freedom != STEERING_BLOCKED)
        viewport_jump(view, point_add(view->centre, step));
}

void steering_follow_unit(camera_steering *steering, steering_freedom freedom, const muster_item *portrait)
{
    viewport *view = steering->view;
    if (!portrait || freedom == STEERING_BLOCKED || (!portrait->pressed && !steering->holds[HOLD_FOLLOW]))
        return;
    point at;
    viewport_look(view);
    if (scene_unit_place(view->scene, (uint32_t)portrait->frame.unit, &at))
        viewport_jump(view, at);
}
