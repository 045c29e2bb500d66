#include "client/scripted_input.h"

#include "base/text.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "client/input_router.h"
#include "client/parts.h"

static void happen(game_client *client, input_event event)
{
    event.time_ms = (uint32_t)client->now_ms;
    if (event.kind != INPUT_POINTER_MOVED)
        event.pointer = client->devices.pointer;
    router_take(client, &event);
}

static void strike(game_client *client, muster_stroke stroke, int32_t motions)
{
    input_event event = {.key = stroke.key, .modifiers = (uint8_t)stroke.modifiers};
    if (motions & STRIKE_DOWN) {
        event.kind = INPUT_KEY_DOWN;
        event.repeat = motions & STRIKE_REPEAT;
        happen(client, event);
        /* A real keyboard sends text whatever the key did, even with Ctrl. */
        char typed = key_us_character(stroke.key, stroke.modifiers & MUSTER_SHIFT);
        if (typed)
            happen(client, (input_event){.kind = INPUT_TEXT, .text = {typed}});
    }
    if (motions & STRIKE_UP) {
        event.kind = INPUT_KEY_UP;
        happen(client, event);
    }
}

static bool read_stroke(const char *word, muster_stroke *stroke, error_message *error)
{
    muster_name nearest;
    if (muster_stroke_parse(word, stroke, &nearest))
        return true;
    suggestion search = {.typed = word};
    text_copy(search.best, sizeof search.best, nearest.text);
    return suggestion_fail(&search, "key", error);
}

bool scripted_key(game_client *client, const own_call *call, error_message *error)
{
    muster_stroke stroke;
    if (!read_stroke(call->arguments.words[0], &stroke, error))
        return false;
    strike(client, stroke, call->command->variant);
    return true;
}

/* The far edges count as inside, since a script that sweeps the window names its size. */
static bool read_pixel(pixel window, const char *const *words, pixel *at, error_message *error)
{
    double x = 0, y = 0;
    if (!text_to_real(words[0], &x) || !text_to_real(words[1], &y))
        return error_set(error, "a pixel is two numbers, not \"%s %s\"", words[0], words[1]);
    if (x < 0 || y < 0 || x > window.x || y > window.y)
        return error_set(error, "the pixel %s %s is outside the window of %dx%d", words[0], words[1], window.x,
                         window.y);
    *at = (pixel){(int32_t)x, (int32_t)y};
    return true;
}

static void point_at(game_client *client, pixel at)
{
    happen(client, (input_event){.kind = INPUT_POINTER_MOVED, .pointer = at});
}

bool scripted_pointer(game_client *client, const own_call *call, error_message *error)
{
    pixel at = {0};
    if (!read_pixel(client->devices.window, call->arguments.words, &at, error))
        return false;
    point_at(client, at);
    return true;
}

bool scripted_click(game_client *client, const own_call *call, error_message *error)
{
    const char *const *words = call->arguments.words;
    size_t numbers = 2 * (size_t)call->command->variant;
    muster_stroke stroke = {.key = MUSTER_KEY_MOUSE1};
    pixel from = {0}, to = {0};
    if (!read_pixel(client->devices.window, words, &from, error) ||
        !read_pixel(client->devices.window, words + numbers - 2, &to, error) ||
        (call->arguments.count > numbers && !read_stroke(words[numbers], &stroke, error)))
        return false;
    point_at(client, from);
    strike(client, stroke, STRIKE_DOWN);
    if (from.x != to.x || from.y != to.y)
        point_at(client, to);
    strike(client, stroke, STRIKE_UP);
    return true;
}
