#include "client/input_router.h"

#include "base/text.h"
#include "client/completion.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/input/navigation.h"
#include "client/match/watching.h"
#include "client/parts.h"
#include "client/seat_events.h"

void router_type(game_client *client, const char *text)
{
    text_field *field = parts_focused_field(client);
    if (!field)
        return;
    field_insert(field, text);
    menus_lay_out(&client->menus);
}

static bool console_takes(game_client *client, muster_stroke stroke)
{
    console_answer answer = console_key(&client->console, &client->devices, stroke);
    if (answer == CONSOLE_CLOSES) {
        parts_show_console(client, false);
    } else if (answer == CONSOLE_COMPLETES) {
        completion_complete(&client->catalogue, &client->console.line, &client->log);
    } else if (answer == CONSOLE_SUBMITS) {
        text_field typed = console_submit(&client->console);
        interpreter_run_typed(&client->interpreter, text_trim(typed.text));
    }
    return answer != CONSOLE_IGNORES;
}

static bool modal_takes(game_client *client, muster_stroke stroke)
{
    const char *modal = parts_modal(client);
    return modal[0] &&
           navigation_key(&client->devices,
                          (modal_window){layers_collect(&client->items), modal, client->menus.stack.depth}, stroke);
}

/* Rule K7: whatever has the focus gets a key before the binds do. */
static bool window_takes(game_client *client, muster_stroke stroke)
{
    if (client->console.open)
        return console_takes(client, stroke);
    if (client->chat.open)
        return chat_key(&client->chat, &client->devices, stroke, &client->connection);
    /* During a `wait` in a match, Escape keeps its usual work. */
    bool cancels = client->shows_progress && (client->menus.stack.depth || !client->view.scene);
    if (cancels && key_is_back(&client->devices, stroke)) {
        interpreter_run_bound(&client->interpreter, "abort");
        return true;
    }
    return menus_key(&client->menus, stroke) || modal_takes(client, stroke) || picker_key(&client->picker, stroke);
}

static bool watcher_takes(game_client *client, muster_stroke stroke)
{
    const char *bound =
        client->connection.watching && !client->menus.stack.depth ? key_command(&client->devices, stroke) : NULL;
    bool pauses = bound && strcasecmp(bound, "cmd pause") == 0;
    if (pauses && services_command(&client->services, "pause"))
        interpreter_run_bound(&client->interpreter, "pause");
    return pauses || (bound && watching_forbids(bound));
}

static void run_bind(game_client *client, muster_stroke stroke)
{
    muster_seat_status status = muster_seat_get_status(client->seat);
    if (watcher_takes(client, stroke))
        return;
    bool backs_out = !status.modal[0] && key_runs(&client->devices, stroke, "cancel");
    if (backs_out && status.cinematic) {
        devices_send(&client->devices, "skip");
        return;
    }
    if (backs_out && !status.aim[0])
        seat_events_tell_map(client, "cancel");
    const char *bound = key_command(&client->devices, stroke);
    /* Any other press lets go of a dragged item, which may by then be another Hero's. */
    if (!key_is_modifier(stroke.key) && !(bound && text_begins(bound, "+cam")))
        client->drag.key = 0;
    if (key_runs(&client->devices, stroke, "+select"))
        item_drag_press(&client->drag, &client->view, layers_collect(&client->items), stroke.key);
    muster_seat_key(client->seat, stroke, MUSTER_KEY_DOWN, client->devices.time_ms);
}

static void press(game_client *client, muster_stroke stroke, bool repeat)
{
    text_field *field = parts_focused_field(client);
    client->drops_text = true;
    if (repeat && (stroke.key != client->taken_key || (stroke.key == KEY_SPACE && !field) || key_is_enter(stroke.key) ||
                   stroke.key == MUSTER_KEY_ESCAPE))
        return;
    if (field && !key_is_modifier(stroke.key))
        field_compose(field, "");
    if (key_is_modifier(stroke.key) || !window_takes(client, stroke)) {
        if (!repeat)
            run_bind(client, stroke);
        return;
    }
    menus_lay_out(&client->menus);
    /* A key that moved the focus belongs to neither side of the move. */
    if (field != parts_focused_field(client))
        return;
    client->taken_key = stroke.key;
    client->drops_text = (stroke.modifiers & (MUSTER_CTRL | MUSTER_ALT)) == MUSTER_CTRL;
}

static void release(game_client *client, muster_stroke stroke)
{
    if (stroke.key == client->taken_key)
        client->taken_key = 0;
    /* An input method types with no key of its own. */
    client->drops_text = false;
    muster_seat_key(client->seat, stroke, MUSTER_KEY_UP, client->devices.time_ms);
    item_drag_release(&client->drag, &client->view, &client->items, stroke);
}

void router_take(game_client *client, const input_event *event)
{
    devices_take(&client->devices, event);
    steering_follow_pointer(&client->steering, parts_steering_freedom(client));
    viewport_anchor_box(&client->view, client->seat);
    switch (event->kind) {
    case INPUT_KEY_DOWN:
        press(client, devices_stroke(&client->devices, event), event->repeat);
        break;
    case INPUT_KEY_UP:
        release(client, devices_stroke(&client->devices, event));
        break;
    case INPUT_TEXT:
        if (!client->drops_text)
            router_type(client, event->text);
        break;
    case INPUT_COMPOSITION:
        /* An input method keeps its keys to itself, so what it commits follows no press of ours. */
        client->drops_text = false;
        if (parts_focused_field(client))
            field_compose(parts_focused_field(client), event->text);
        break;
    case INPUT_PAD_DISCONNECTED:
    case INPUT_FOCUS_LOST:
        client->taken_key = client->drag.key = 0;
        picker_close(&client->picker);
        muster_seat_release_keys(client->seat, event->time_ms);
        break;
    case INPUT_QUIT:
        client->interpreter.quitting = true;
        break;
    default:
        break;
    }
    seat_events_settle(client);
}
