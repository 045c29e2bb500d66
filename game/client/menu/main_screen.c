#include "client/menu/main_screen.h"

#include "base/memory.h"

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

void main_screen(form *page, screen_stack *stack, const client_services *services)
{
    const struct {
        const char *name, *label;
        screen_kind screen;
        bool offered;
    } doors[] = {
        {"play", "Play", SCREEN_PLAY, services->start_match},
        {"tutorial", "Learn the Controls", SCREEN_LEARN, services_command(services, "map")},
        {"load", "Load Game", SCREEN_LOAD, services_command(services, "load")},
        {"host", "Host a Match", SCREEN_HOST, services->host_match},
        {"join", "Join a Match", SCREEN_JOIN, services->join_match},
        {"replays", "Replays", SCREEN_REPLAYS, services_command(services, "replay")},
        {"options", "Options", SCREEN_OPTIONS, true},
    };
    form_panel(page, (form_box){170, 40, 460, 180}, STYLE_LOGO);
    int32_t y = FIRST_CHOICE_Y;
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        if (doors[i].offered && choice(page, &y, doors[i].name, doors[i].label))
            stack_open(stack, doors[i].screen);
    }
    if (choice(page, &y, "quit", "Quit"))
        stack->wants_quit = true;
    form_text(page, (form_box){300, 576, 200, 18}, STYLE_VALUE, "Muster " GAME_VERSION);
}
