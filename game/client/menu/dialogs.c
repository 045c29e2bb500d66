#include "client/menu/dialogs.h"

#include "client/input/keys.h"

void message_screen(form *page, screen_stack *stack, const client_services *services)
{
    enum {
        WIDTH = 440
    };
    form_window(page, WIDTH, 220, stack->message_title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, WIDTH - 2 * FORM_MARGIN, 80}, STYLE_CENTRED,
              stack->message.text);
    stack_add_back(stack, page, "Close");
    error_message error;
    if (stack->offers_rejoin && services_command(services, "reconnect") &&
        form_foot_button(page, 0, "reconnect", "Rejoin") && !services_run(services, "reconnect", NULL, &error))
        stack_tell(stack, "Disconnected", error.text);
}

bool leaving_ends_others_match(const world_view *view, const client_services *services)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS && services_role(services) == ROLE_HOST; player++) {
        const view_player *other = &view->status.players[player];
        if (player != view->player && other->kind == SLOT_PERSON && other->outcome == VIEW_UNDECIDED)
            return true;
    }
    return false;
}

static const char *cost_of_leaving(const server_connection *connection, const client_settings *settings,
                                   screen_kind kind)
{
    const client_services *services = settings->services;
    if (!connection_in_match(connection) || connection->watching)
        return "";
    if (leaving_ends_others_match(connection_world(connection), services))
        return "You are the host, so the match stops for everyone. It is saved, and can be resumed.";
    if (connection->scored)
        return "";
    return services_role(services) == ROLE_GUEST
               ? "The match goes on, and keeps your place for a few minutes. To concede, surrender first."
           : settings_number(settings, "sv_autosave") && kind != SCREEN_RESTART
               ? "The match is kept as an autosave."
               : "What you have not saved will be lost.";
}

void farewell_screen(form *page, screen_stack *stack, const server_connection *connection,
                     const client_settings *settings)
{
    static const struct {
        const char *title, *yes;
    } questions[SCREEN_COUNT] = {[SCREEN_RESTART] = {"Start again?", "Restart"},
                                 [SCREEN_LEAVE] = {"Leave the match?", "Leave"},
                                 [SCREEN_QUIT] = {"Quit Muster?", "Quit"}};
    screen_kind kind = stack->current->kind;
    error_message error;
    bool stops_watching = kind == SCREEN_LEAVE && connection->watching;
    if (!stack_ask(stack, page, stops_watching ? "Stop watching?" : questions[kind].title,
                   cost_of_leaving(connection, settings, kind), questions[kind].yes))
        return;
    if (kind == SCREEN_QUIT)
        stack->wants_quit = true;
    else if (kind == SCREEN_LEAVE)
        stack->wants_leave = true;
    else
        stack_await(stack, services_run(settings->services, "restart", NULL, &error), "The match cannot start again",
                    &error);
}

void keyboard_screen(form *page, screen_stack *stack, bool *shifted)
{
    enum {
        COLUMNS = 11,
        KEY_PITCH = 40,
        WIDTH = COLUMNS * KEY_PITCH + 2 * FORM_MARGIN - 4
    };
    static const char keys[2][4 * COLUMNS + 1] = {"1234567890-qwertyuiop[asdfghjkl:]zxcvbnm,./ ",
                                                  "!@#$%^&*()_QWERTYUIOP+ASDFGHJKL;=ZXCVBNM<>? "};
    menu_field focus = stack->current->focus ? stack->current->focus : FIELD_NAME;
    form_window(page, WIDTH, 340, "Type");
    for (int32_t i = 0; keys[0][i]; i++) {
        char typed[] = {keys[*shifted][i], '\0'};
        form_box box = {FORM_MARGIN + i % COLUMNS * KEY_PITCH, 106 + i / COLUMNS * KEY_PITCH, KEY_PITCH - 4,
                        KEY_PITCH - 4};
        if (form_button(page, box, form_print(page, "key %d", i), typed[0] == ' ' ? "Space" : typed))
            field_insert(&stack->fields[focus], typed);
    }
    form_field(page, (form_box){FORM_MARGIN, FORM_TOP, WIDTH - 2 * FORM_MARGIN, ROW_PITCH}, "text", focus);
    form_mark_next(page, *shifted);
    *shifted ^= form_foot_button(page, 1, "shift", "Shift");
    if (form_foot_button(page, 0, "erase", "Erase"))
        field_edit(&stack->fields[focus], (muster_stroke){.key = KEY_BACKSPACE}, '\0');
    stack_add_back(stack, page, "Done");
}
