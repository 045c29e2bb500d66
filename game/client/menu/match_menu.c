#include "client/menu/match_menu.h"

#include "base/memory.h"

enum {
    WIDTH = 250,
    CHOICE_HEIGHT = 27,
    CHOICE_PITCH = 31
};

static bool add_choice(form *page, form_box *box, const char *name, const char *label, char hotkey)
{
    bool pressed = form_button(page, *box, name, label);
    form_last(page)->hotkey = (uint8_t)hotkey;
    box->y += CHOICE_PITCH;
    return pressed;
}

void match_screen(form *page, screen_stack *stack, const server_connection *connection, const input_devices *devices,
                  network_role role)
{
    const view_status *status = &connection_world(connection)->status;
    bool plays = !connection->watching, alone = plays && role == ROLE_ALONE;
    const struct {
        const char *name, *label;
        screen_kind screen;
        char hotkey;
        bool shown;
    } doors[] = {
        {"save", "Save Game", SCREEN_SAVE, 'S', plays && role != ROLE_GUEST},
        {"load", "Load Game", SCREEN_LOAD, 'L', alone},
        {"options", "Options", SCREEN_OPTIONS, 'O', true},
        {"keys", "Keys", SCREEN_KEYS, 'K', true},
        {"restart", "Restart", SCREEN_RESTART, 0, alone},
        {"surrender", "Surrender", SCREEN_SURRENDER, 0, plays && status->outcome == VIEW_UNDECIDED},
        {"score", "Score", SCREEN_SCORE, 0, connection->scored},
        {"leave", plays ? "Leave Match" : "Stop Watching", SCREEN_LEAVE, 0, true},
        {"quit", "Quit Muster", SCREEN_QUIT, 0, true},
    };
    int32_t rows = alone + plays + 1;
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        rows += doors[i].shown;
    form_over_world(page);
    form_window(page, WIDTH, FORM_TOP + rows * CHOICE_PITCH + FORM_MARGIN, "Menu");
    form_box box = {FORM_MARGIN, FORM_TOP, WIDTH - 2 * FORM_MARGIN, CHOICE_HEIGHT};
    if (alone) {
        int32_t step = form_stepper(page, box, "speed", form_print(page, "Speed: %u%%", status->speed));
        if (step)
            devices_send(devices, step > 0 ? "speed up" : "speed down");
        box.y += CHOICE_PITCH;
    }
    if (plays && add_choice(page, &box, "pause", status->paused ? "Resume" : "Pause", 'P'))
        devices_send(devices, "pause");
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        if (doors[i].shown && add_choice(page, &box, doors[i].name, doors[i].label, doors[i].hotkey))
            stack_show_only(stack, doors[i].screen);
    box.y += CHOICE_PITCH - CHOICE_HEIGHT;
    if (add_choice(page, &box, "back", "Return to Game", MUSTER_HOTKEY_CANCEL))
        stack_back(stack);
}

void surrender_screen(form *page, screen_stack *stack, const input_devices *devices)
{
    if (stack_ask(stack, page, "Surrender?", "You lose the match at once.", "Surrender"))
        devices_send(devices, "surrender");
}
