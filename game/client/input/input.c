#include "client/input/input.h"

#include "client/hud/canvas.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/input/navigation.h"
#include "client/parts.h"

#include <math.h>

enum {
    /* Of the canvas's 600 lines, for each second at full tilt. */
    POINTER_SPEED = 900,
    THOUSAND = 1000,
    PERCENT = 100
};

static void place_pointer(game_client *client, pixel to)
{
    to = (pixel){clamp_i32(to.x, 0, client->size.x - 1), clamp_i32(to.y, 0, client->size.y - 1)};
    client->input.pointer = to;
    muster_seat_set_pointer(client->seat, to.x, to.y);
    steering_follow_pointer(client);
}

void input_steer_pointer(game_client *client, pixel to)
{
    client->input.pointer_steered = true;
    place_pointer(client, to);
}

static void resize(game_client *client, pixel size)
{
    if (muster_seat_set_window(client->seat, size.x, size.y) == MUSTER_OK)
        client->size = size;
}

void input_create(game_client *client, pixel size)
{
    client->size = (pixel){CANVAS_WIDTH, CANVAS_HEIGHT};
    resize(client, client->size);
    resize(client, size);
    place_pointer(client, (pixel){client->size.x / 2, client->size.y / 2});
}

void input_advance(game_client *client, int32_t step_ms)
{
    input_state *input = &client->input;
    /* Not on each event: the two axes are reported apart, and between them the stick points where it never did. */
    picker_follow_stick(client);
    pixel tilt = input->sticks[STICK_LEFT], other = input->sticks[STICK_RIGHT];
    bool tilted = tilt.x || tilt.y || other.x || other.y;
    input->sticks_spent = client->picker.kind != PICKER_NONE || (input->sticks_spent && tilted);
    if ((!tilt.x && !tilt.y) || input->sticks_spent)
        return;
    /* The speed rises with the square of the tilt, so that one stick both crosses the screen and picks one unit. */
    double reach = fmin(hypot(tilt.x, tilt.y) / PAD_AXIS_MOST, 1.0);
    double speed = canvas_length(client->size, POINTER_SPEED) * reach * step_ms / PAD_AXIS_MOST *
                   client->settings.own[OPTION_PAD_SPEED] / PERCENT;
    pixel moved = {input->pointer_rest.x + (int32_t)(tilt.x * speed),
                   input->pointer_rest.y + (int32_t)(tilt.y * speed)};
    input->pointer_rest = (pixel){moved.x % THOUSAND, moved.y % THOUSAND};
    input_steer_pointer(client, (pixel){input->pointer.x + moved.x / THOUSAND, input->pointer.y + moved.y / THOUSAND});
}

void input_focus_changed(game_client *client)
{
    muster_seat_set_typing(client->seat, client->console.open || client->chat.open);
}

bool input_is_back(const game_client *client, muster_stroke stroke)
{
    return stroke.key == MUSTER_KEY_ESCAPE || (key_is_pad(stroke.key) && key_runs(client, stroke, "cancel"));
}

static text_field *focused_field(game_client *client)
{
    if (client->console.open)
        return &client->console.line;
    return client->chat.open ? &client->chat.line : menus_focused_field(client);
}

bool client_is_typing(const game_client *client)
{
    return client->console.open || client->chat.open || menus_has_field(client);
}

void client_paste(game_client *client, const char *text)
{
    text_field *field = focused_field(client);
    if (!field)
        return;
    field_insert(field, text);
    menus_lay_out(client);
}

/* Rule K7: whatever has the focus gets a key before the binds do. */
static bool window_takes(game_client *client, muster_stroke stroke)
{
    if (client->console.open)
        return console_key(client, stroke);
    if (client->chat.open)
        return chat_key(client, stroke);
    return menus_key(client, stroke) || navigation_key(client, stroke) || picker_key(client, stroke);
}

static void run_bind(game_client *client, muster_stroke stroke)
{
    muster_seat_status status = muster_seat_get_status(client->seat);
    if (watching_takes(client, stroke))
        return;
    bool backs_out = !status.modal[0] && key_runs(client, stroke, "cancel");
    if (backs_out && status.cinematic) {
        seat_events_send(client, "skip");
        return;
    }
    if (backs_out && !status.aim[0])
        seat_events_tell_map(client, "cancel");
    muster_seat_key(client->seat, stroke, MUSTER_KEY_DOWN, client->input.time_ms);
}

static void press(game_client *client, muster_stroke stroke, bool repeat)
{
    input_state *input = &client->input;
    input->drops_text = true;
    if (repeat && (stroke.key != input->taken_key || (stroke.key == KEY_SPACE && !client_is_typing(client)) ||
                   key_is_enter(stroke.key) || stroke.key == MUSTER_KEY_ESCAPE))
        return;
    text_field *field = focused_field(client);
    if (field && !key_is_modifier(stroke.key))
        field_compose(field, "");
    if (key_is_modifier(stroke.key) || !window_takes(client, stroke)) {
        if (!repeat)
            run_bind(client, stroke);
        return;
    }
    /* A key that moved the focus belongs to neither side of the move. */
    if (field != focused_field(client))
        return;
    input->taken_key = stroke.key;
    input->drops_text = (stroke.modifiers & (MUSTER_CTRL | MUSTER_ALT)) == MUSTER_CTRL;
}

static void release(game_client *client, muster_stroke stroke)
{
    input_state *input = &client->input;
    if (stroke.key == input->taken_key)
        input->taken_key = 0;
    /* An input method types with no key of its own. */
    input->drops_text = false;
    muster_seat_key(client->seat, stroke, MUSTER_KEY_UP, input->time_ms);
}

static void take_key(game_client *client, const input_event *event)
{
    input_state *input = &client->input;
    bool down = event->kind == INPUT_KEY_DOWN;
    muster_stroke stroke = {event->key, event->modifiers};
    if (key_is_pad(stroke.key)) {
        uint16_t shoulder = stroke.key == MUSTER_KEY_PAD_LB   ? MUSTER_CTRL
                            : stroke.key == MUSTER_KEY_PAD_RB ? MUSTER_SHIFT
                                                              : 0;
        input->pad_modifiers = down ? input->pad_modifiers | shoulder : input->pad_modifiers & (uint16_t)~shoulder;
        stroke.modifiers |= input->pad_modifiers;
        input->pointer_steered = true;
    } else if (key_is_mouse(stroke.key)) {
        input->pointer_steered = false;
        place_pointer(client, event->pointer);
    }
    input->pad_in_use = key_is_pad(stroke.key);
    input->shift_held = stroke.modifiers & MUSTER_SHIFT;
    if (stroke.key == MUSTER_KEY_MOUSE1 || stroke.key == MUSTER_KEY_PAD_A) {
        input->selecting = down;
        input->pressed_at = input->pointer;
    }
    if (down)
        press(client, stroke, event->repeat);
    else
        release(client, stroke);
}

static void take_stick(game_client *client, const input_event *event)
{
    client->input.sticks[event->stick == STICK_RIGHT] = event->tilt;
    client->input.pad_in_use |= event->tilt.x || event->tilt.y;
}

static void let_go(game_client *client)
{
    input_state *input = &client->input;
    input->taken_key = input->pad_modifiers = 0;
    input->sticks[STICK_LEFT] = input->sticks[STICK_RIGHT] = (pixel){0};
    input->shift_held = input->selecting = input->pointer_inside = input->pad_in_use = false;
    picker_close(client);
    muster_seat_release_keys(client->seat, input->time_ms);
}

void client_input(game_client *client, const input_event *event)
{
    input_state *input = &client->input;
    input->time_ms = event->time_ms;
    switch (event->kind) {
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        take_key(client, event);
        break;
    case INPUT_TEXT:
        if (!input->drops_text)
            client_paste(client, event->text);
        break;
    case INPUT_COMPOSITION:
        /* An input method keeps its keys to itself, so what it commits follows no press of ours. */
        input->drops_text = false;
        if (focused_field(client))
            field_compose(focused_field(client), event->text);
        break;
    case INPUT_POINTER_MOVED:
        input->pointer_inside = true;
        input->pointer_steered = input->pad_in_use = false;
        place_pointer(client, event->pointer);
        break;
    case INPUT_POINTER_LEFT:
        input->pointer_inside = false;
        break;
    case INPUT_PAD_DISCONNECTED:
    case INPUT_FOCUS_LOST:
        let_go(client);
        break;
    case INPUT_RESIZED:
        resize(client, event->size);
        break;
    case INPUT_STICK:
        take_stick(client, event);
        break;
    case INPUT_QUIT:
        client->wants_quit = true;
        break;
    case INPUT_LAYOUT_CHANGED:
    case INPUT_PAD_CONNECTED:
        break;
    }
    seat_events_settle(client);
}
