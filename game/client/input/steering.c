#include "client/input/steering.h"

#include "client/hud/canvas.h"
#include "client/parts.h"

enum {
    /* For each millisecond: 2,625 and 3,000 world units a second, as the view is foreshortened north to south. */
    SCROLL_ACROSS = FIXED_ONE * 21 / 8,
    SCROLL_ALONG = FIXED_ONE * 3,
    EDGE_PIXELS = 3,
    /* Along an edge, this much of the canvas next to a corner scrolls diagonally. */
    CORNER_REACH = 30,
    PERCENT = 100
};

camera steering_camera(const game_client *client)
{
    return camera_make(&client_view(client)->map, client->steering.centre, client->size, canvas_world(client->size),
                       CAMERA_USUAL_ZOOM);
}

bool steering_over_minimap(const game_client *client, pixel at)
{
    return rect_contains(canvas_rect(client->size, HUD_MINIMAP), at);
}

point steering_ground_at(const game_client *client, pixel at)
{
    if (steering_over_minimap(client, at))
        return minimap_to_world(&client_view(client)->map, canvas_rect(client->size, HUD_MINIMAP), at);
    camera camera = steering_camera(client);
    return camera_to_world(&camera, at);
}

void steering_focus(game_client *client, point to)
{
    if (!connection_in_match(client))
        return;
    client->steering.centre = map_clamp(&client_view(client)->map, to);
    client->steering.glide.duration_ms = 0;
}

void steering_jump(game_client *client, point to)
{
    steering_focus(client, to);
    point centre = client->steering.centre;
    muster_seat_camera_moved(client->seat, (float)fixed_to_real(centre.x), (float)fixed_to_real(centre.y));
}

void steering_glide(game_client *client, point to, uint32_t duration_ms)
{
    camera_steering *steering = &client->steering;
    if (!duration_ms) {
        steering_jump(client, to);
        return;
    }
    steering->glide.from = steering->centre;
    steering->glide.to = map_clamp(&client_view(client)->map, to);
    steering->glide.start_ms = client->now_ms;
    steering->glide.duration_ms = duration_ms;
}

static void advance_glide(game_client *client)
{
    camera_steering *steering = &client->steering;
    uint32_t duration_ms = steering->glide.duration_ms;
    double gone = (double)(client->now_ms - steering->glide.start_ms) / duration_ms;
    if (gone >= 1) {
        steering_jump(client, steering->glide.to);
        return;
    }
    double eased = gone * gone * (3 - 2 * gone);
    point way = point_subtract(steering->glide.to, steering->glide.from);
    steering_jump(client, point_add(steering->glide.from, (point){(fixed)(way.x * eased), (fixed)(way.y * eased)}));
    steering->glide.duration_ms = duration_ms;
}

/* A drag box would slide over the ground if the camera moved under it. */
static bool player_may_steer(const game_client *client)
{
    muster_seat_status status = muster_seat_get_status(client->seat);
    return connection_in_match(client) && !status.dragging && !status.cinematic && !watching_modal(client)[0];
}

void steering_hold(game_client *client, camera_hold hold, bool held)
{
    uint8_t *count = &client->steering.holds[hold];
    *count = (uint8_t)clamp_i32(*count + (held ? 1 : -1), 0, UINT8_MAX);
    if (hold == HOLD_DRAG)
        client->steering.drag_from = client->input.pointer;
}

void steering_follow_pointer(game_client *client)
{
    camera_steering *steering = &client->steering;
    pixel pointer = client->input.pointer;
    int32_t sign = client->settings.own[OPTION_DRAG_INVERT] ? -1 : 1;
    pixel shift = {sign * (steering->drag_from.x - pointer.x), sign * (steering->drag_from.y - pointer.y)};
    steering->drag_from = pointer;
    if (!steering->holds[HOLD_DRAG] || (!shift.x && !shift.y) || !player_may_steer(client))
        return;
    camera camera = steering_camera(client);
    steering_jump(client, point_add(steering->centre, camera_shift(&camera, shift)));
}

static int32_t edge_side(int32_t at, int32_t size, int32_t reach)
{
    return (at >= size - reach) - (at < reach);
}

pixel steering_edge(const game_client *client)
{
    const input_state *input = &client->input;
    bool pushed =
        input->pointer_steered ? input->sticks[STICK_LEFT].x || input->sticks[STICK_LEFT].y : input->pointer_inside;
    bool on_edge = edge_side(input->pointer.x, client->size.x, EDGE_PIXELS) ||
                   edge_side(input->pointer.y, client->size.y, EDGE_PIXELS);
    /* A drag over the minimap, which lies in a corner, often overshoots. */
    bool busy = input->selecting || client->steering.holds[HOLD_DRAG] || client->console.open;
    if (!pushed || !on_edge || busy || client->headless || !client->settings.own[OPTION_EDGE_SCROLL] ||
        !player_may_steer(client))
        return (pixel){0};
    int32_t reach = canvas_length(client->size, CORNER_REACH);
    return (pixel){edge_side(input->pointer.x, client->size.x, reach),
                   edge_side(input->pointer.y, client->size.y, reach)};
}

static fixed scroll_step(const game_client *client, int32_t keys, int32_t stick, int32_t speed)
{
    int32_t push = clamp_i32(keys * PAD_AXIS_MOST + stick, -PAD_AXIS_MOST, PAD_AXIS_MOST);
    return scale_i32(scale_i32(speed, client->settings.own[OPTION_SCROLL_SPEED], PERCENT), push, PAD_AXIS_MOST);
}

void steering_advance(game_client *client, int32_t step_ms)
{
    camera_steering *steering = &client->steering;
    if (steering->glide.duration_ms)
        advance_glide(client);
    pixel edge = steering_edge(client), stick = client->input.sticks[STICK_RIGHT];
    if (client->input.sticks_spent)
        stick = (pixel){0};
    int32_t east = edge.x + (steering->holds[HOLD_EAST] > 0) - (steering->holds[HOLD_WEST] > 0);
    int32_t north = -edge.y + (steering->holds[HOLD_NORTH] > 0) - (steering->holds[HOLD_SOUTH] > 0);
    point step = {step_ms * scroll_step(client, east, stick.x, SCROLL_ACROSS),
                  step_ms * scroll_step(client, north, -stick.y, SCROLL_ALONG)};
    if ((step.x || step.y) && player_may_steer(client))
        steering_jump(client, point_add(steering->centre, step));
}

point client_camera(const game_client *client)
{
    return client->steering.centre;
}

void client_look_at(game_client *client, point centre)
{
    steering_jump(client, centre);
}
