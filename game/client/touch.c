#include "client/touch.h"

#include "base/text.h"
#include "client/input_router.h"
#include "client/layout/canvas.h"
#include "client/parts.h"
#include "client/seat_events.h"
#include "content/palette.h"
#include "draw/draw_text.h"

enum {
    /* In units of the canvas. */
    SLACK = 12,
    PLACES = 10
};

static bool has_group_bar(const game_client *client)
{
    return client->view.scene && client->devices.touch.in_use && !client->connection.watching &&
           !parts_modal(client)[0] && !muster_seat_get_status(client->seat).cinematic &&
           settings_number(&client->settings, "cl_group_bar");
}

/* As the library lays them out, in the order of the keyboard's digits. */
static pixel_rect place_of_group(pixel window, uint32_t group)
{
    const float pitch = HUD_GROUP_BAR.height, side = pitch * 7 / 8;
    float x = HUD_GROUP_BAR.x + pitch * (float)((group + PLACES - 1) % PLACES);
    return canvas_rect(window, (hud_rectangle){x, HUD_GROUP_BAR.y, side, side});
}

static bool assign_group_at(game_client *client, pixel at)
{
    for (uint32_t group = 0; group < PLACES && has_group_bar(client); group++) {
        pixel window = client->devices.window;
        if (!rect_contains(rect_inset(place_of_group(window, group), -canvas_length(window, 2)), at))
            continue;
        char line[sizeof "group assign 9"];
        text_format(line, sizeof line, "group assign %u", group);
        interpreter_run_bound(&client->interpreter, line);
        seat_events_settle(client);
        return true;
    }
    return false;
}

static void act_as_mouse(game_client *client, input_event cause, input_kind kind, muster_key key, pixel at)
{
    router_take(client,
                &(input_event){
                    .kind = kind, .time_ms = cause.time_ms, .key = key, .modifiers = cause.modifiers, .pointer = at});
}

static void click(game_client *client, input_event cause, muster_key key, pixel at)
{
    act_as_mouse(client, cause, INPUT_POINTER_MOVED, 0, at);
    act_as_mouse(client, cause, INPUT_KEY_DOWN, key, at);
    act_as_mouse(client, cause, INPUT_KEY_UP, key, at);
}

static void carry_out(game_client *client, gesture made, input_event cause)
{
    if (made.kind == GESTURE_TAP) {
        click(client, cause, MUSTER_KEY_MOUSE1, made.from);
    } else if (made.kind == GESTURE_HOLD && !assign_group_at(client, made.from)) {
        click(client, cause, MUSTER_KEY_MOUSE2, made.from);
    } else if (made.kind == GESTURE_DRAG_BEGINS) {
        act_as_mouse(client, cause, INPUT_POINTER_MOVED, 0, made.from);
        act_as_mouse(client, cause, INPUT_KEY_DOWN, MUSTER_KEY_MOUSE1, made.from);
    } else if (made.kind == GESTURE_DRAG_ENDS) {
        act_as_mouse(client, cause, INPUT_KEY_UP, MUSTER_KEY_MOUSE1, made.to);
    } else if (made.kind == GESTURE_DRAG_BREAKS) {
        act_as_mouse(client, cause, INPUT_FOCUS_LOST, 0, made.to);
    } else if (made.kind == GESTURE_TWO_FINGERS && parts_steering_freedom(client) != STEERING_BLOCKED) {
        steering_pinch(&client->steering, made.from, made.to, made.spread);
    }
    /* A finger that has left must not go on scrolling at the window's edge. */
    if (made.kind != GESTURE_NONE)
        act_as_mouse(client, cause,
                     client->devices.touch.phase == TOUCH_DRAGGING ? INPUT_POINTER_MOVED : INPUT_POINTER_LEFT, 0,
                     made.to);
}

void touch_take(game_client *client, const input_event *event)
{
    input_devices *devices = &client->devices;
    if (event->step == FINGER_DOWN)
        steering_begin_pinch(&client->steering);
    carry_out(client, gestures_take(&devices->touch, event, canvas_length(devices->window, SLACK)), *event);
}

void touch_advance(game_client *client, int32_t step_ms)
{
    gesture_reader *touch = &client->devices.touch;
    carry_out(client, gestures_advance(touch, step_ms), (input_event){.time_ms = touch->down_ms + HOLD_MS});
}

void touch_draw_places(const game_client *client, draw_list *list)
{
    for (uint32_t group = 0; group < PLACES && has_group_bar(client); group++) {
        if (muster_seat_group(client->seat, group).count)
            continue;
        pixel_rect place = place_of_group(list->size, group);
        draw_rect(list, place, argb_faded(OPAQUE(PALETTE_FOG), 90));
        draw_text(list, place, (char[]){(char)('0' + group), '\0'},
                  (text_style){.size = place.height / 2, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE});
    }
}
