#include "client/commands.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/input_router.h"
#include "client/match/watching.h"
#include "client/parts.h"
#include "client/scripted_input.h"

#include <string.h>

typedef struct {
    char text[MUSTER_STATEMENT_SIZE];
} sentence;

static const char *join_words(const own_call *call, size_t first, sentence *joined)
{
    joined->text[0] = '\0';
    for (size_t i = first; i < call->arguments.count; i++)
        text_append(joined->text, sizeof joined->text, "%s%s", i > first ? " " : "", call->arguments.words[i]);
    return joined->text;
}

static bool run_help(game_client *client, const own_call *call, error_message *error)
{
    sentence topic;
    return catalogue_help(&client->catalogue, join_words(call, 0, &topic), &client->log, error);
}

static bool run_echo(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    sentence text;
    log_print(&client->log, join_words(call, 0, &text));
    return true;
}

static bool run_type(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    sentence text;
    router_type(client, join_words(call, 0, &text));
    return true;
}

static bool run_set(game_client *client, const own_call *call, error_message *error)
{
    const char *const *words = call->arguments.words;
    if (call->arguments.count == 2)
        return settings_set(&client->settings, words[0], words[1], error);
    if (call->arguments.count && !settings_require(&client->settings, words[0], error))
        return false;
    help_entry entry;
    for (size_t i = 0; settings_describe(&client->settings, i, &entry); i++)
        if (!call->arguments.count || strcasecmp(entry.name, words[0]) == 0)
            log_format(&client->log, "set %s %s", entry.name, settings_value(&client->settings, entry.name).text);
    return true;
}

static bool run_toggle(game_client *client, const own_call *call, error_message *error)
{
    return settings_toggle(&client->settings, call->arguments.words[0], error);
}

static bool run_cardkey(game_client *client, const own_call *call, error_message *error)
{
    const char *const *words = call->arguments.words;
    if (call->arguments.count)
        return card_keys_set(&client->card, words[0], call->arguments.count > 1 ? words[1] : "", error);
    for (size_t i = 0; i < client->card.count; i++)
        log_format(&client->log, "cardkey %s %c", client->card.letters[i].name, client->card.letters[i].letter);
    return true;
}

static bool run_name(game_client *client, const own_call *call, error_message *error)
{
    sentence name;
    if (call->arguments.count)
        return settings_set_name(&client->settings, join_words(call, 0, &name), error);
    log_print(&client->log, client->settings.player_name);
    return true;
}

static bool run_exec(game_client *client, const own_call *call, error_message *error)
{
    return config_exec(&client->config, call->arguments.words[0], error);
}

static bool run_profile(game_client *client, const own_call *call, error_message *error)
{
    if (call->arguments.count)
        return config_use_profile(&client->config, call->arguments.words[0], error);
    log_print(&client->log, client->config.profile);
    return true;
}

static bool run_writeconfig(game_client *client, const own_call *call, error_message *error)
{
    (void)call;
    return config_save(&client->config, error);
}

typedef enum {
    SWITCH_CONSOLE,
    SWITCH_CLEAR,
    SWITCH_FULLSCREEN,
    SWITCH_RESET_KEYS,
    SWITCH_BARS,
    SWITCH_QUIT
} plain_switch;

static bool run_switch(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    switch ((plain_switch)call->command->variant) {
    case SWITCH_CONSOLE:
        parts_show_console(client, !client->console.open);
        break;
    case SWITCH_CLEAR:
        console_clear(&client->console);
        break;
    case SWITCH_FULLSCREEN:
        client->settings.own[OPTION_FULLSCREEN] ^= 1;
        break;
    case SWITCH_RESET_KEYS:
        config_reset_binds(&client->config);
        break;
    case SWITCH_BARS:
        client->bars_held = (uint8_t)clamp_i32(client->bars_held + (call->pressed ? 1 : -1), 0, UINT8_MAX);
        break;
    case SWITCH_QUIT:
        client->interpreter.quitting = true;
        break;
    }
    return true;
}

static bool run_chat(game_client *client, const own_call *call, error_message *error)
{
    const char *hearers = call->arguments.words[0];
    bool allies_only = strcasecmp(hearers, "allies") == 0;
    if (!allies_only && strcasecmp(hearers, "all") != 0)
        return error_set(error, "chat is for \"all\" or \"allies\", not \"%s\"", hearers);
    sentence text;
    if (call->arguments.count > 1)
        chat_send(&client->connection, allies_only, join_words(call, 1, &text));
    else if (!parts_modal(client)[0])
        chat_open(&client->chat, client->view.world, allies_only);
    return true;
}

static bool run_camera(game_client *client, const own_call *call, error_message *error)
{
    double x = 0, y = 0;
    const char *const *words = call->arguments.words;
    if (!text_to_real(words[0], &x) || !text_to_real(words[1], &y))
        return error_set(error, "camera takes two numbers, not \"%s %s\"", words[0], words[1]);
    if (!connection_in_match(&client->connection))
        return error_set(error, "there is no match to look at");
    viewport_jump(&client->view, (point){fixed_from_real(x), fixed_from_real(y)});
    return true;
}

static bool run_scroll(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    steering_hold(&client->steering, (camera_hold)call->command->variant, call->pressed,
                  parts_steering_freedom(client));
    return true;
}

static bool run_picker(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    if (!client->connection.watching || !watching_forbids(call->command->name))
        (call->pressed ? picker_open : picker_release)(&client->picker, (wheel_kind)call->command->variant);
    return true;
}

static bool run_window(game_client *client, const own_call *call, error_message *error)
{
    return menus_open_named(&client->menus, call->arguments.words[0], error);
}

static bool run_press(game_client *client, const own_call *call, error_message *error)
{
    sentence name;
    bool pressed = menus_press(&client->menus, join_words(call, 0, &name), error);
    menus_lay_out(&client->menus);
    return pressed;
}

static const own_command commands[] = {
    {"+camwest", "", "Scroll west", run_scroll, 0, 0, HOLD_WEST},
    {"+cameast", "", "Scroll east", run_scroll, 0, 0, HOLD_EAST},
    {"+camnorth", "", "Scroll north", run_scroll, 0, 0, HOLD_NORTH},
    {"+camsouth", "", "Scroll south", run_scroll, 0, 0, HOLD_SOUTH},
    {"+camdrag", "", "Drag the ground with the pointer", run_scroll, 0, 0, HOLD_DRAG},
    {"+zoomin", "", "Zoom in by a step, and further while it is held", run_scroll, 0, 0, HOLD_ZOOM_IN},
    {"+zoomout", "", "Zoom out by a step, and further while it is held", run_scroll, 0, 0, HOLD_ZOOM_OUT},
    {"+follow", "", "Keep the camera on the unit in the portrait", run_scroll, 0, 0, HOLD_FOLLOW},
    {"camera", "X Y", "Centre the view on a point of the world", run_camera, 2, 2, 0},
    {"+showbars", "", "Show every health bar", run_switch, 0, 0, SWITCH_BARS},
    {"+pickgroup", "", "Show the wheel of groups", run_picker, 0, 0, WHEEL_GROUPS},
    {"+pickhero", "", "Show the wheel of Heroes, the idle worker and the army", run_picker, 0, 0, WHEEL_HEROES},
    {"+pickcard", "", "Show the command card as a wheel", run_picker, 0, 0, WHEEL_CARD},
    {"+pickitem", "", "Show the inventory as a wheel", run_picker, 0, 0, WHEEL_ITEMS},
    {"+picktools", "", "Show the wheel of filters, the order queue and formation", run_picker, 0, 0, WHEEL_TOOLS},
    {"chat", "all|allies [TEXT]", "Open the chat line, or send the text", run_chat, 1, ANY_WORD_COUNT, 0},
    {"window", "NAME", "Open a window of the menus", run_window, 1, 1, 0},
    {"press", "BUTTON", "Press a button of the open window", run_press, 1, ANY_WORD_COUNT, 0},
    {"toggleconsole", "", "Open or close the console", run_switch, 0, 0, SWITCH_CONSOLE},
    {"togglefullscreen", "", "Fill the screen, or go back to a window", run_switch, 0, 0, SWITCH_FULLSCREEN},
    {"clear", "", "Empty the console", run_switch, 0, 0, SWITCH_CLEAR},
    {"help", "[TOPIC]", "List the commands and settings that begin with the topic", run_help, 0, ANY_WORD_COUNT, 0},
    {"echo", "[TEXT]", "Print the text", run_echo, 0, ANY_WORD_COUNT, 0},
    {"name", "[NAME]", "Show or set the name that other players see", run_name, 0, ANY_WORD_COUNT, 0},
    {"cardkey", "[BUTTON [LETTER]]", "Give a card button your own letter, or its usual one", run_cardkey, 0, 2, 0},
    {"exec", "FILE", "Run a profile, or a file in the config folder", run_exec, 1, 1, 0},
    {"profile", "[NAME]", "Show or change the key profile under your own binds", run_profile, 0, 1, 0},
    {"resetkeys", "", "Go back to the profile's binds and card keys", run_switch, 0, 0, SWITCH_RESET_KEYS},
    {"writeconfig", "", "Save changed binds and settings now", run_writeconfig, 0, 0, 0},
    {"key", "STROKE", "Press and release", scripted_key, 1, 1, STRIKE_DOWN | STRIKE_UP},
    {"keydown", "STROKE", "Press", scripted_key, 1, 1, STRIKE_DOWN},
    {"keyup", "STROKE", "Release", scripted_key, 1, 1, STRIKE_UP},
    {"keyrepeat", "STROKE", "Repeat, as a held key does", scripted_key, 1, 1, STRIKE_DOWN | STRIKE_REPEAT},
    {"type", "TEXT", "Type into the field that has the keyboard", run_type, 1, ANY_WORD_COUNT, 0},
    {"pointer", "X Y", "Move the pointer to a pixel of the window", scripted_pointer, 2, 2, 0},
    {"click", "X Y [STROKE]", "Move the pointer, then press and release", scripted_click, 2, 3, 1},
    {"drag", "X1 Y1 X2 Y2 [STROKE]", "Press at one pixel and release at another", scripted_click, 4, 5, 2},
    {"quit", "", "Leave the game", run_switch, 0, 0, SWITCH_QUIT},
};

/* The library lists these two. Ours reach the client's settings too. */
static const own_command set_command = {"set", "[NAME [VALUE]]", "", run_set, 0, 2, 0};
static const own_command toggle_command = {"toggle", "NAME", "", run_toggle, 1, 1, 0};

bool commands_describe(size_t *index, help_entry *entry)
{
    if (*index >= COUNT_OF(commands)) {
        *index -= COUNT_OF(commands);
        return false;
    }
    *entry = help_entry_of(commands[*index].name, commands[*index].arguments, commands[*index].summary);
    return true;
}

const own_command *commands_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        bool released = name[0] == '-' && commands[i].name[0] == '+';
        if (strcasecmp(commands[i].name + released, name + released) == 0)
            return &commands[i];
    }
    if (strcasecmp(name, toggle_command.name) == 0)
        return &toggle_command;
    return strcasecmp(name, set_command.name) == 0 ? &set_command : NULL;
}
