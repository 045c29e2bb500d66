#include "client/menu/menus.h"

#include "base/memory.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/input/navigation.h"
#include "client/layout/canvas.h"
#include "client/menu/dialogs.h"
#include "client/menu/lobby_screen.h"
#include "client/menu/main_screen.h"
#include "client/menu/match_menu.h"
#include "client/menu/network_screens.h"
#include "client/menu/options_screen.h"
#include "client/menu/score_screen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    WHEEL_ROWS = 3,
    PAGE_ROWS = 10
};

static const struct {
    const char *name;
    /* The button that Enter presses, and the field that has the keyboard at first. */
    const char *standard_button;
    menu_field focus;
    bool needs_match, for_players;
} screens[SCREEN_COUNT] = {
    [SCREEN_MAIN] = {.name = "main"},
    [SCREEN_PLAY] = {.name = "play", .standard_button = "start"},
    [SCREEN_LEARN] = {.name = "learn", .standard_button = "tutorial"},
    [SCREEN_OPTIONS] = {.name = "options"},
    [SCREEN_KEYS] = {.name = "keys"},
    [SCREEN_CARD_KEYS] = {.name = "cardkeys"},
    [SCREEN_SAVE] =
        {.name = "save", .standard_button = "save", .focus = FIELD_SAVE, .needs_match = true, .for_players = true},
    [SCREEN_LOAD] = {.name = "load", .standard_button = "open"},
    [SCREEN_REPLAYS] = {.name = "replays", .standard_button = "open"},
    [SCREEN_HOST] = {.name = "host", .standard_button = "start"},
    [SCREEN_JOIN] = {.name = "join", .standard_button = "join", .focus = FIELD_ADDRESS},
    [SCREEN_MATCH] = {.name = "menu", .needs_match = true},
    [SCREEN_SURRENDER] = {.name = "surrender", .needs_match = true, .for_players = true},
    [SCREEN_SCORE] = {.name = "score"},
    [SCREEN_RESTART] = {.name = "restart", .standard_button = "yes", .needs_match = true, .for_players = true},
    [SCREEN_LEAVE] = {.name = "leave", .standard_button = "yes", .needs_match = true},
    [SCREEN_QUIT] = {.name = "quit", .standard_button = "yes"},
    [SCREEN_JOINING] = {.name = "joining"},
    [SCREEN_LOBBY] = {.name = "lobby", .standard_button = "say", .focus = FIELD_CHAT},
    [SCREEN_LOBBY_MAP] = {.name = "lobbymap", .standard_button = "use"},
    [SCREEN_MESSAGE] = {.name = "message", .standard_button = "back"},
    [SCREEN_CAPTURE] = {.name = "capture"},
    [SCREEN_CARD_CAPTURE] = {.name = "cardcapture"},
    [SCREEN_CONFLICT] = {.name = "conflict", .standard_button = "yes"},
    [SCREEN_RESET_KEYS] = {.name = "resetkeys", .standard_button = "yes"},
    [SCREEN_OVERWRITE] = {.name = "overwrite", .standard_button = "yes"},
    [SCREEN_KEYBOARD] = {.name = "keyboard", .standard_button = "back"},
};

static void fill(menu_state *menus, form *page)
{
    screen_stack *stack = &menus->stack;
    server_connection *connection = menus->subjects.connection;
    notice_board *notices = menus->subjects.notices;
    client_settings *settings = menus->subjects.config->settings;
    const client_services *services = settings->services;
    switch (stack->current->kind) {
    case SCREEN_MAIN:
        main_screen(page, stack, services);
        break;
    case SCREEN_PLAY:
        play_screen(page, stack, &menus->maps);
        break;
    case SCREEN_LEARN:
        learn_screen(page, stack, &menus->bests, services);
        break;
    case SCREEN_HOST:
        host_screen(page, stack, &menus->maps, settings);
        break;
    case SCREEN_JOIN:
        join_screen(page, stack, settings);
        break;
    case SCREEN_JOINING:
        joining_screen(page, stack, connection);
        break;
    case SCREEN_LOBBY:
        lobby_screen(page, stack, connection, notices, settings);
        break;
    case SCREEN_LOBBY_MAP:
        lobby_map_screen(page, stack, &menus->maps);
        break;
    case SCREEN_OPTIONS:
        options_screen(page, stack, settings);
        break;
    case SCREEN_KEYS:
        keys_screen(page, stack, &menus->keys);
        break;
    case SCREEN_CAPTURE:
        capture_screen(page, stack, &menus->keys);
        break;
    case SCREEN_CONFLICT:
        conflict_screen(page, stack, &menus->keys);
        break;
    case SCREEN_RESET_KEYS:
        reset_keys_screen(page, stack, &menus->keys);
        break;
    case SCREEN_CARD_KEYS:
        card_keys_screen(page, stack, &menus->card);
        break;
    case SCREEN_CARD_CAPTURE:
        card_capture_screen(page, stack, &menus->card);
        break;
    case SCREEN_SAVE:
        save_screen(page, stack, &menus->files, services, notices);
        break;
    case SCREEN_OVERWRITE:
        overwrite_screen(page, stack, services, notices);
        break;
    case SCREEN_LOAD:
    case SCREEN_REPLAYS:
        load_screen(page, stack, &menus->files, services);
        break;
    case SCREEN_MATCH:
        match_screen(page, stack, connection, menus->subjects.devices, services_role(services));
        break;
    case SCREEN_SURRENDER:
        surrender_screen(page, stack, menus->subjects.devices);
        break;
    case SCREEN_SCORE:
        score_screen(page, stack, connection, services, menus->subjects.devices);
        break;
    case SCREEN_RESTART:
    case SCREEN_LEAVE:
    case SCREEN_QUIT:
        farewell_screen(page, stack, connection, settings);
        break;
    case SCREEN_MESSAGE:
        message_screen(page, stack, services);
        break;
    case SCREEN_KEYBOARD:
        keyboard_screen(page, stack, &menus->keyboard_shifted);
        break;
    case SCREEN_NONE:
    case SCREEN_COUNT:
        break;
    }
}

static void enter(menu_state *menus)
{
    screen_stack *stack = &menus->stack;
    open_screen *screen = stack->current;
    const client_settings *settings = menus->subjects.config->settings;
    screen->entered = true;
    if (screens[screen->kind].focus && !(screen->kind == SCREEN_LOBBY && menus->subjects.connection->lobby.observes))
        screen->focus = screens[screen->kind].focus;
    if (screen->kind == SCREEN_HOST || screen->kind == SCREEN_JOIN)
        field_set(&stack->fields[FIELD_NAME], settings->player_name);
    if (screen->kind == SCREEN_LEARN)
        learn_enter(&menus->bests, settings->services);
    if (screen->kind == SCREEN_PLAY || screen->kind == SCREEN_HOST || screen->kind == SCREEN_LOBBY_MAP)
        maps_enter(&menus->maps, screen);
    if (screen->kind == SCREEN_SAVE || screen->kind == SCREEN_LOAD || screen->kind == SCREEN_REPLAYS)
        files_enter(&menus->files, stack, settings->services);
    if (screen->kind == SCREEN_CARD_KEYS)
        card_keys_enter(&menus->card, stack, connection_world(menus->subjects.connection));
}

const char *screen_name(screen_kind screen)
{
    return screens[screen].name;
}

bool screen_opens_by_name(screen_kind screen)
{
    return screen > SCREEN_MAIN && screen < SCREEN_JOINING;
}

void menus_create(menu_state *menus, menu_subjects subjects)
{
    client_settings *settings = subjects.config->settings;
    menus->subjects = subjects;
    menus->maps.services = settings->services;
    menus->keys = (key_editor){.devices = subjects.devices, .catalogue = subjects.catalogue, .config = subjects.config};
    menus->card = (card_editor){.devices = subjects.devices, .letters = subjects.config->card, .settings = settings};
    stack_create(&menus->stack, settings->services->usual_port);
}

void menus_free(menu_state *menus)
{
    maps_free(&menus->maps);
    free(menus->files.files);
    rules_free(&menus->card.rules);
}

/* The caller frees the form's frames, which are too large for a stack that nested commands may have deepened. */
static form fill_top(menu_state *menus, const char *pressed)
{
    screen_stack *stack = &menus->stack;
    const input_devices *devices = menus->subjects.devices;
    assert(stack->depth > 0 && stack->depth <= MOST_OPEN_SCREENS);
    while (!(stack->current = &stack->screens[stack->depth - 1])->entered)
        enter(menus);
    pixel from = canvas_place_of(devices->window, devices->pressed_at);
    form page = form_over(memory_allocate(1, sizeof(frame_list)));
    page.prefix = "press ";
    page.pressed = pressed;
    page.focus = stack->current->focus;
    page.drag = (form_drag){devices->selecting, from.x, from.y, canvas_place_of(devices->window, devices->pointer).y};
    fill(menus, &page);
    return page;
}

void menus_lay_out(menu_state *menus)
{
    screen_stack *stack = &menus->stack;
    input_devices *devices = menus->subjects.devices;
    if (menus->pressing)
        return;
    bool changed = stack->top_changed;
    stack->top_changed = false;
    if (!stack->depth) {
        if (changed)
            muster_seat_set_layer(devices->seat, LAYER_WINDOW, NULL);
        return;
    }
    form page = fill_top(menus, NULL);
    muster_layer layer = {.name = screens[stack_top(stack)].name,
                          .flags = MUSTER_LAYER_MODAL | MUSTER_LAYER_CINEMATIC,
                          .depth = WINDOW_DEPTH,
                          .frames = page.frames->frames,
                          .count = page.frames->count};
    muster_seat_set_layer(devices->seat, LAYER_WINDOW, &layer);
    free(page.frames);
    if (changed && devices->pointer_steered)
        navigation_enter(devices, (modal_window){layers_collect(menus->subjects.items), layer.name, true});
}

bool menus_open_named(menu_state *menus, const char *name, error_message *error)
{
    const server_connection *connection = menus->subjects.connection;
    suggestion search = {.typed = name};
    for (screen_kind screen = SCREEN_MAIN; screen < SCREEN_COUNT; screen++) {
        if (!screen_opens_by_name(screen))
            continue;
        suggestion_consider(&search, screens[screen].name);
        if (strcasecmp(name, screens[screen].name) != 0)
            continue;
        if (screen == SCREEN_SCORE && !connection->scored)
            return error_set(error, "there is no score until the match is over");
        if (screens[screen].needs_match && !connection_in_match(connection))
            return error_set(error, "the %s window needs a match", screens[screen].name);
        if (screens[screen].for_players && connection->watching)
            return error_set(error, "the %s window is for those who play", screens[screen].name);
        stack_open(&menus->stack, screen);
        return true;
    }
    return suggestion_fail(&search, "window", error);
}

bool menus_press(menu_state *menus, const char *name, error_message *error)
{
    screen_stack *stack = &menus->stack;
    screen_kind top = stack_top(stack);
    if (top == SCREEN_NONE)
        return error_set(error, "no window of the menus is open");
    if (menus->pressing)
        return error_set(error, "a button cannot be pressed while another acts");
    menus->pressing = true;
    form page = fill_top(menus, name);
    menus->pressing = false;
    free(page.frames);
    if (page.pressed_field) {
        stack->current->focus = (menu_field)page.pressed_field;
        if (menus->subjects.devices->pad_in_use && top != SCREEN_KEYBOARD)
            stack_open(stack, SCREEN_KEYBOARD)->focus = (menu_field)page.pressed_field;
    }
    return page.found || error_set(error, "the %s window has no button \"%s\" to press", screens[top].name, name);
}

const game_map *menus_previewed_map(const menu_state *menus)
{
    const game_map *of_lobby = &menus->subjects.connection->feed.preview;
    if (stack_top(&menus->stack) == SCREEN_LOBBY)
        return of_lobby->width ? of_lobby : NULL;
    return menus->maps.previewed ? &menus->maps.preview : NULL;
}

static void focus_next_field(menu_state *menus)
{
    form page = fill_top(menus, NULL);
    free(page.frames);
    open_screen *screen = menus->stack.current;
    for (uint32_t step = 1; step <= FIELD_COUNT; step++) {
        menu_field next = (screen->focus + step) % FIELD_COUNT;
        if (page.fields & 1U << next) {
            screen->focus = next;
            return;
        }
    }
}

static int32_t rows_scrolled_by(muster_key key)
{
    if (key == MUSTER_KEY_WHEEL_UP || key == MUSTER_KEY_WHEEL_DOWN)
        return key == MUSTER_KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    if (key == KEY_PAGE_UP || key == MUSTER_KEY_PAD_LT)
        return -PAGE_ROWS;
    return key == KEY_PAGE_DOWN || key == MUSTER_KEY_PAD_RT ? PAGE_ROWS : 0;
}

static bool is_captured(menu_state *menus, muster_stroke stroke)
{
    screen_stack *stack = &menus->stack;
    if (stack_top(stack) == SCREEN_CAPTURE)
        return capture_key(&menus->keys, stack, stroke, layers_hovered(layers_collect(menus->subjects.items)));
    return stack_top(stack) == SCREEN_CARD_CAPTURE &&
           card_capture_key(&menus->card, stack, key_letter(menus->subjects.devices, stroke.key));
}

bool menus_key(menu_state *menus, muster_stroke stroke)
{
    screen_stack *stack = &menus->stack;
    const input_devices *devices = menus->subjects.devices;
    if (!stack->depth)
        return false;
    if (is_captured(menus, stroke))
        return true;
    open_screen *screen = &stack->screens[stack->depth - 1];
    text_field *field = stack_focused_field(stack);
    bool confirms = key_is_enter(stroke.key) && !stroke.modifiers && (field || !devices->pointer_steered);
    if (key_is_back(devices, stroke))
        menus_press(menus, "back", NULL);
    else if (confirms && screens[screen->kind].standard_button)
        menus_press(menus, screens[screen->kind].standard_button, NULL);
    else if (rows_scrolled_by(stroke.key))
        screen->first_row += rows_scrolled_by(stroke.key);
    else if (stroke.key == KEY_TAB)
        focus_next_field(menus);
    else if (field && key_is_for_typing(stroke.key) && stroke.key != KEY_UP && stroke.key != KEY_DOWN)
        field_edit(field, stroke, key_letter(devices, stroke.key));
    else
        return false;
    return true;
}
