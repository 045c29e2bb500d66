#include "client/console/commands.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/console/catalogue.h"
#include "client/console/puppet.h"
#include "client/parts.h"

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
    return catalogue_help(client, join_words(call, 0, &topic), error);
}

static bool run_echo(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    sentence text;
    client_print(client, join_words(call, 0, &text));
    return true;
}

static bool run_type(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    sentence text;
    client_paste(client, join_words(call, 0, &text));
    return true;
}

static bool run_set(game_client *client, const own_call *call, error_message *error)
{
    return settings_run(client, &call->arguments, error);
}

static bool run_cardkey(game_client *client, const own_call *call, error_message *error)
{
    return card_keys_run(client, &call->arguments, error);
}

static bool run_name(game_client *client, const own_call *call, error_message *error)
{
    sentence name;
    if (call->arguments.count)
        return settings_set_name(client, join_words(call, 0, &name), error);
    client_print(client, client->settings.player_name);
    return true;
}

static bool run_exec(game_client *client, const own_call *call, error_message *error)
{
    return config_exec(client, call->arguments.words[0], error);
}

static bool run_profile(game_client *client, const own_call *call, error_message *error)
{
    if (call->arguments.count)
        return config_use_profile(client, call->arguments.words[0], error);
    client_print(client, client->config.profile);
    return true;
}

static bool run_writeconfig(game_client *client, const own_call *call, error_message *error)
{
    (void)call;
    return config_save(client, error);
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
        console_show(client, !client->console.open);
        break;
    case SWITCH_CLEAR:
        console_clear(&client->console);
        break;
    case SWITCH_FULLSCREEN:
        client->settings.own[OPTION_FULLSCREEN] ^= 1;
        break;
    case SWITCH_RESET_KEYS:
        config_reset_binds(client);
        break;
    case SWITCH_BARS:
        client->input.bars_held = (uint8_t)clamp_i32(client->input.bars_held + (call->pressed ? 1 : -1), 0, UINT8_MAX);
        break;
    case SWITCH_QUIT:
        client->wants_quit = true;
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
        chat_send(client, allies_only, join_words(call, 1, &text));
    else if (!watching_modal(client)[0])
        chat_open(client, allies_only);
    return true;
}

static bool run_camera(game_client *client, const own_call *call, error_message *error)
{
    double x = 0, y = 0;
    const char *const *words = call->arguments.words;
    if (!text_to_real(words[0], &x) || !text_to_real(words[1], &y))
        return error_set(error, "camera takes two numbers, not \"%s %s\"", words[0], words[1]);
    if (!connection_in_match(client))
        return error_set(error, "there is no match to look at");
    steering_jump(client, (point){fixed_from_real(x), fixed_from_real(y)});
    return true;
}

static bool run_scroll(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    steering_hold(client, (camera_hold)call->command->variant, call->pressed);
    return true;
}

static bool run_picker(game_client *client, const own_call *call, error_message *error)
{
    (void)error;
    (call->pressed ? picker_open : picker_release)(client, (picker_kind)call->command->variant);
    return true;
}

static bool run_window(game_client *client, const own_call *call, error_message *error)
{
    return menus_open_named(client, call->arguments.words[0], error);
}

static bool run_press(game_client *client, const own_call *call, error_message *error)
{
    sentence name;
    return menus_press(client, join_words(call, 0, &name), error);
}

static const client_command commands[] = {
    {"+camwest", "", "Scroll west", run_scroll, 0, 0, HOLD_WEST},
    {"+cameast", "", "Scroll east", run_scroll, 0, 0, HOLD_EAST},
    {"+camnorth", "", "Scroll north", run_scroll, 0, 0, HOLD_NORTH},
    {"+camsouth", "", "Scroll south", run_scroll, 0, 0, HOLD_SOUTH},
    {"+camdrag", "", "Drag the ground with the pointer", run_scroll, 0, 0, HOLD_DRAG},
    {"camera", "X Y", "Centre the view on a point of the world", run_camera, 2, 2, 0},
    {"+showbars", "", "Show every health bar", run_switch, 0, 0, SWITCH_BARS},
    {"+pickgroup", "", "Show the wheel of groups", run_picker, 0, 0, PICKER_GROUPS},
    {"+pickhero", "", "Show the wheel of Heroes, the idle worker and the army", run_picker, 0, 0, PICKER_HEROES},
    {"+pickcard", "", "Show the command card as a wheel", run_picker, 0, 0, PICKER_CARD},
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
    {"key", "STROKE", "Press and release", puppet_key, 1, 1, PUPPET_DOWN | PUPPET_UP},
    {"keydown", "STROKE", "Press", puppet_key, 1, 1, PUPPET_DOWN},
    {"keyup", "STROKE", "Release", puppet_key, 1, 1, PUPPET_UP},
    {"keyrepeat", "STROKE", "Repeat, as a held key does", puppet_key, 1, 1, PUPPET_DOWN | PUPPET_REPEAT},
    {"type", "TEXT", "Type into the field that has the keyboard", run_type, 1, ANY_WORD_COUNT, 0},
    {"pointer", "X Y", "Move the pointer to a pixel of the window", puppet_pointer, 2, 2, 0},
    {"click", "X Y [STROKE]", "Move the pointer, then press and release", puppet_click, 2, 3, 1},
    {"drag", "X1 Y1 X2 Y2 [STROKE]", "Press at one pixel and release at another", puppet_click, 4, 5, 2},
    {"quit", "", "Leave the game", run_switch, 0, 0, SWITCH_QUIT},
};

/* The library lists `set`. This one reaches the client's settings too. */
static const client_command set_command = {"set", "[NAME [VALUE]]", "", run_set, 0, 2, 0};

size_t commands_count(void)
{
    return COUNT_OF(commands);
}

const client_command *commands_at(size_t index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const client_command *commands_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        bool released = name[0] == '-' && commands[i].name[0] == '+';
        if (strcasecmp(commands[i].name + released, name + released) == 0)
            return &commands[i];
    }
    return strcasecmp(name, set_command.name) == 0 ? &set_command : NULL;
}
