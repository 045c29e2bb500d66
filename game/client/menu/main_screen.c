/* The title screen. */
#include "client/menu/screens.h"

#include "base/memory.h"
#include "client/parts.h"

enum {
    CHOICE_WIDTH = 220,
    CHOICE_HEIGHT = 34,
    CHOICE_PITCH = 40,
    FIRST_CHOICE_Y = 236
};

static bool choice(form *page, int32_t *y, const char *name, const char *label)
{
    form_box box = {(CANVAS_WIDTH - CHOICE_WIDTH) / 2, *y, CHOICE_WIDTH, CHOICE_HEIGHT};
    *y += CHOICE_PITCH;
    return form_button(page, box, name, label);
}

void main_screen(form *page)
{
    game_client *client = page->client;
    const client_host *host = &client->host;
    const struct {
        const char *label;
        screen_kind screen;
        bool offered;
    } doors[] = {
        {"Play", SCREEN_PLAY, host->start_match},
        {"Load Game", SCREEN_LOAD, interpreter_host_command(client, "load")},
        {"Host a Match", SCREEN_HOST, host->host_match},
        {"Join a Match", SCREEN_JOIN, host->join_match},
        {"Replays", SCREEN_REPLAYS, interpreter_host_command(client, "replay")},
        {"Options", SCREEN_OPTIONS, true},
    };
    form_panel(page, (form_box){170, 40, 460, 180}, STYLE_LOGO);
    int32_t y = FIRST_CHOICE_Y;
    error_message error;
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        if (doors[i].offered && choice(page, &y, screen_name(doors[i].screen), doors[i].label))
            menus_open(client, doors[i].screen);
        if (doors[i].screen == SCREEN_PLAY && interpreter_host_command(client, "map") &&
            choice(page, &y, "tutorial", "Learn the Controls"))
            menus_await(client, interpreter_ask_host(client, "map", "tutorial", &error), "The tutorial cannot start",
                        &error);
    }
    if (choice(page, &y, "quit", "Quit"))
        client->wants_quit = true;
    form_text(page, (form_box){300, 576, 200, 18}, STYLE_VALUE, "Muster " GAME_VERSION);
}
