#include "client/menu/menus.h"

#include "base/text.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/input/navigation.h"
#include "client/menu/screens.h"
#include "client/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    WINDOW_DEPTH = 1000,
    WHEEL_ROWS = 3,
    PAGE_ROWS = 10
};

static const struct {
    const char *name;
    void (*fill)(form *page);
    void (*enter)(game_client *client, open_screen *screen);
    /* Gets every key first. */
    bool (*key)(game_client *client, muster_stroke stroke);
    /* The button that Enter presses. */
    const char *standard_button;
    /* The field that has the keyboard at first, plus one. */
    uint8_t focus;
} screens[SCREEN_COUNT] = {
    [SCREEN_MAIN] = {.name = "main", .fill = main_screen},
    [SCREEN_PLAY] = {.name = "play", .fill = play_screen, .enter = maps_enter, .standard_button = "start"},
    [SCREEN_OPTIONS] = {.name = "options", .fill = options_screen},
    [SCREEN_KEYS] = {.name = "keys", .fill = keys_screen},
    [SCREEN_CARD_KEYS] = {.name = "cardkeys", .fill = card_keys_screen, .enter = card_keys_enter},
    [SCREEN_SAVE] = {"save", save_screen, files_enter, NULL, "save", FIELD_SAVE + 1},
    [SCREEN_LOAD] = {.name = "load", .fill = load_screen, .enter = files_enter, .standard_button = "open"},
    [SCREEN_REPLAYS] = {.name = "replays", .fill = load_screen, .enter = files_enter, .standard_button = "open"},
    [SCREEN_HOST] = {.name = "host", .fill = host_screen, .enter = maps_enter, .standard_button = "start"},
    [SCREEN_JOIN] = {.name = "join", .fill = join_screen, .standard_button = "join", .focus = FIELD_ADDRESS + 1},
    [SCREEN_SCORE] = {.name = "score", .fill = score_screen},
    [SCREEN_RESTART] = {.name = "restart", .fill = farewell_screen, .standard_button = "yes"},
    [SCREEN_LEAVE] = {.name = "leave", .fill = farewell_screen, .standard_button = "yes"},
    [SCREEN_QUIT] = {.name = "quit", .fill = farewell_screen, .standard_button = "yes"},
    [SCREEN_JOINING] = {.name = "joining", .fill = joining_screen},
    [SCREEN_LOBBY] = {.name = "lobby", .fill = lobby_screen, .standard_button = "say", .focus = FIELD_CHAT + 1},
    [SCREEN_MESSAGE] = {.name = "message", .fill = message_screen, .standard_button = "back"},
    [SCREEN_CAPTURE] = {.name = "capture", .fill = capture_screen, .key = capture_key},
    [SCREEN_CARD_CAPTURE] = {.name = "cardcapture", .fill = card_capture_screen, .key = card_capture_key},
    [SCREEN_CONFLICT] = {.name = "conflict", .fill = conflict_screen, .standard_button = "yes"},
    [SCREEN_RESET_KEYS] = {.name = "resetkeys", .fill = reset_keys_screen, .standard_button = "yes"},
    [SCREEN_OVERWRITE] = {.name = "overwrite", .fill = overwrite_screen, .standard_button = "yes"},
    [SCREEN_KEYBOARD] = {.name = "keyboard", .fill = keyboard_screen, .standard_button = "back"},
};

const char *screen_name(screen_kind screen)
{
    return screens[screen].name;
}

bool screen_opens_by_name(screen_kind screen)
{
    return screen > SCREEN_MAIN && screen < SCREEN_JOINING;
}

void menus_create(menu_state *menus, uint16_t usual_port)
{
    static const size_t sizes[FIELD_COUNT] = {
        [FIELD_NAME] = PLAYER_NAME_SIZE, [FIELD_ADDRESS] = 256, [FIELD_PORT] = sizeof "65535",
        [FIELD_PASSWORD] = 128,          [FIELD_SAVE] = 64,     [FIELD_CHAT] = CHAT_SIZE};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        menus->fields[i].size = sizes[i];
    char port[sizeof "65535"];
    text_format(port, sizeof port, "%d", usual_port);
    field_set(&menus->fields[FIELD_PORT], port);
}

void menus_free(menu_state *menus)
{
    free(menus->maps);
    free(menus->files);
    map_free(&menus->preview);
    rules_free(&menus->rules);
}

screen_kind menus_top(const game_client *client)
{
    return client->menus.depth ? client->menus.stack[client->menus.depth - 1].kind : SCREEN_NONE;
}

bool client_holds_match(const game_client *client)
{
    return connection_in_match(client) && client->menus.depth;
}

/* A form is too large for a stack that nested commands may have deepened. */
static form *fill_top(game_client *client, const char *pressed)
{
    form *page = form_create(client, &client->menus.stack[client->menus.depth - 1], pressed);
    screens[page->screen->kind].fill(page);
    return page;
}

void menus_lay_out(game_client *client)
{
    screen_kind top = menus_top(client);
    if (top == SCREEN_NONE)
        return;
    form *page = fill_top(client, NULL);
    muster_layer layer = {.name = screens[top].name,
                          .flags = MUSTER_LAYER_MODAL | MUSTER_LAYER_CINEMATIC,
                          .depth = WINDOW_DEPTH,
                          .frames = page->frames,
                          .count = page->count};
    muster_seat_set_layer(client->seat, LAYER_WINDOW, &layer);
    free(page);
}

static void show_top(game_client *client)
{
    if (!client->menus.depth)
        muster_seat_set_layer(client->seat, LAYER_WINDOW, NULL);
    menus_lay_out(client);
    if (client->menus.depth && client->input.pointer_steered)
        navigation_enter(client);
}

void menus_open(game_client *client, screen_kind screen)
{
    menu_state *menus = &client->menus;
    /* Windows of one family share what they list, so none is open twice. */
    for (size_t i = 0; i < menus->depth; i++)
        if (menus->stack[i].kind == screen ||
            (screens[screen].enter && screens[menus->stack[i].kind].enter == screens[screen].enter))
            menus->depth = i;
    menus->depth -= menus->depth == MOST_OPEN_SCREENS;
    open_screen *opened = &menus->stack[menus->depth++];
    *opened = (open_screen){.kind = screen, .focus = screens[screen].focus ? screens[screen].focus - 1U : FIELD_COUNT};
    if (screen == SCREEN_HOST || screen == SCREEN_JOIN)
        field_set(&menus->fields[FIELD_NAME], client->settings.player_name);
    if (screens[screen].enter)
        screens[screen].enter(client, opened);
    chat_close(client);
    picker_close(client);
    show_top(client);
}

bool menus_open_named(game_client *client, const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    for (screen_kind screen = SCREEN_MAIN; screen < SCREEN_COUNT; screen++) {
        if (!screen_opens_by_name(screen))
            continue;
        suggestion_consider(&search, screens[screen].name);
        if (strcasecmp(name, screens[screen].name) != 0)
            continue;
        if (screen == SCREEN_SCORE && !client->connection.scored)
            return error_set(error, "there is no score until the match is over");
        if ((screen == SCREEN_SAVE || screen == SCREEN_RESTART || screen == SCREEN_LEAVE) &&
            !connection_in_match(client))
            return error_set(error, "there is no match to %s", screens[screen].name);
        menus_open(client, screen);
        return true;
    }
    return suggestion_fail(&search, "window", error);
}

void menus_back(game_client *client)
{
    menu_state *menus = &client->menus;
    if (menus->depth > (connection_in_match(client) ? 0U : 1U))
        menus->depth--;
    show_top(client);
    config_autosave(client);
}

void menus_close_all(game_client *client)
{
    client->menus.depth = 0;
    show_top(client);
}

void menus_show_only(game_client *client, screen_kind screen)
{
    client->menus.depth = 0;
    menus_open(client, screen);
}

void menus_tell(game_client *client, const char *title, const char *text)
{
    menu_state *menus = &client->menus;
    text_copy(menus->message_title, sizeof menus->message_title, title);
    text_format(menus->message.text, sizeof menus->message.text, "%s%s", text,
                text_ends(text, ".") || text_ends(text, "?") ? "" : ".");
    menus->message.text[0] = text_upper(menus->message.text[0]);
    menus_open(client, SCREEN_MESSAGE);
}

void menus_await(game_client *client, bool begun, const char *failure_title, const error_message *error)
{
    client->menus.awaited = begun ? client->interpreter.awaited : 0;
    client->menus.failure_title = failure_title;
    if (!begun)
        menus_tell(client, failure_title, error->text);
}

void menus_leave(game_client *client)
{
    error_message error;
    if (!client_link(client) || !interpreter_host_command(client, "leave"))
        client_detach(client, NULL);
    else if (!interpreter_ask_host(client, "leave", NULL, &error))
        menus_tell(client, "The match is not saved", error.text);
}

bool menus_take_name(game_client *client, error_message *error)
{
    return settings_set_name(client, client->menus.fields[FIELD_NAME].text, error);
}

void menus_advance(game_client *client)
{
    notice_board *notices = &client->notices;
    if (notices->banner_until_ms && client->now_ms >= notices->banner_until_ms) {
        notices->banner_until_ms = 0;
        menus_show_only(client, SCREEN_SCORE);
    }
    const key_capture *capture = &client->menus.capture;
    if (menus_top(client) == SCREEN_CAPTURE && capture->for_pad && client->now_ms >= capture->until_ms)
        menus_back(client);
    menus_lay_out(client);
}

bool menus_press(game_client *client, const char *name, error_message *error)
{
    if (menus_top(client) == SCREEN_NONE)
        return error_set(error, "no window of the menus is open");
    const char *window = screens[menus_top(client)].name;
    form *page = fill_top(client, name);
    bool found = page->found;
    free(page);
    menus_lay_out(client);
    return found || error_set(error, "the %s window has no button \"%s\" to press", window, name);
}

bool menus_has_field(const game_client *client)
{
    return client->menus.depth && client->menus.stack[client->menus.depth - 1].focus != FIELD_COUNT;
}

text_field *menus_focused_field(game_client *client)
{
    menu_state *menus = &client->menus;
    return menus_has_field(client) ? &menus->fields[menus->stack[menus->depth - 1].focus] : NULL;
}

const game_map *menus_previewed_map(const game_client *client)
{
    return client->menus.previewed ? &client->menus.preview : NULL;
}

static void focus_next_field(game_client *client, open_screen *screen)
{
    form *page = fill_top(client, NULL);
    for (uint32_t step = 1; step <= FIELD_COUNT + 1; step++) {
        menu_field next = (screen->focus + step) % (FIELD_COUNT + 1);
        if (page->fields & 1U << next) {
            screen->focus = next;
            break;
        }
    }
    free(page);
}

static int32_t rows_scrolled_by(muster_key key)
{
    if (key == MUSTER_KEY_WHEEL_UP || key == MUSTER_KEY_WHEEL_DOWN)
        return key == MUSTER_KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    if (key == KEY_PAGE_UP || key == MUSTER_KEY_PAD_LT)
        return -PAGE_ROWS;
    return key == KEY_PAGE_DOWN || key == MUSTER_KEY_PAD_RT ? PAGE_ROWS : 0;
}

static bool take_key(game_client *client, open_screen *screen, muster_stroke stroke)
{
    text_field *field = menus_focused_field(client);
    bool confirms = key_is_enter(stroke.key) && !stroke.modifiers && (field || !client->input.pointer_steered);
    if (input_is_back(client, stroke))
        menus_press(client, "back", NULL);
    else if (confirms && screens[screen->kind].standard_button)
        menus_press(client, screens[screen->kind].standard_button, NULL);
    else if (rows_scrolled_by(stroke.key))
        screen->first_row += rows_scrolled_by(stroke.key);
    else if (stroke.key == KEY_TAB)
        focus_next_field(client, screen);
    else if (field && key_is_for_typing(stroke.key) && stroke.key != KEY_UP && stroke.key != KEY_DOWN)
        field_edit(field, stroke, key_letter(client, stroke.key));
    else
        return false;
    return true;
}

bool menus_key(game_client *client, muster_stroke stroke)
{
    screen_kind top = menus_top(client);
    if (top == SCREEN_NONE)
        return false;
    bool taken = (screens[top].key && screens[top].key(client, stroke)) ||
                 take_key(client, &client->menus.stack[client->menus.depth - 1], stroke);
    menus_lay_out(client);
    return taken;
}
