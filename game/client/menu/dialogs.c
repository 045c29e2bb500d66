/* The small windows: a message, the questions before a match is given up, and a keyboard for the pad. */
#include "client/menu/screens.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/input/keys.h"
#include "client/parts.h"

void message_screen(form *page)
{
    enum {
        WIDTH = 440
    };
    game_client *client = page->client;
    form_window(page, WIDTH, 220, client->menus.message_title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, WIDTH - 2 * FORM_MARGIN, 80}, STYLE_CENTRED,
              client->menus.message.text);
    if (form_back(page, "Close"))
        menus_back(client);
    error_message error;
    if (client->connection.dropped && interpreter_host_command(client, "reconnect") &&
        form_foot_button(page, 0, "reconnect", "Rejoin") && !interpreter_ask_host(client, "reconnect", NULL, &error))
        menus_tell(client, "Disconnected", error.text);
}

static network_role role_of(const game_client *client)
{
    return client->host.role ? client->host.role(client->host.context) : ROLE_ALONE;
}

bool leaving_ends_others_match(const game_client *client)
{
    const world_view *view = client_view(client);
    for (uint8_t player = 0; player < PLAYER_SLOTS && role_of(client) == ROLE_HOST; player++) {
        const view_player *other = &view->status.players[player];
        if (player != view->player && other->kind == SLOT_PERSON && other->outcome == VIEW_UNDECIDED)
            return true;
    }
    return false;
}

static const char *cost_of_leaving(const game_client *client, screen_kind kind)
{
    if (!connection_in_match(client) || client->input.watching)
        return "";
    if (leaving_ends_others_match(client))
        return "You are the host, so the match stops for everyone. It is saved, and can be resumed.";
    if (client->connection.scored)
        return "";
    return role_of(client) == ROLE_GUEST
               ? "The match goes on, and keeps your place for a few minutes. To concede, surrender first."
           : client_setting(client, "sv_autosave") && kind != SCREEN_RESTART ? "The match is kept as an autosave."
                                                                             : "What you have not saved will be lost.";
}

void farewell_screen(form *page)
{
    static const struct {
        const char *title, *yes;
    } questions[SCREEN_COUNT] = {[SCREEN_RESTART] = {"Start again?", "Restart"},
                                 [SCREEN_LEAVE] = {"Leave the match?", "Leave"},
                                 [SCREEN_QUIT] = {"Quit Muster?", "Quit"}};
    game_client *client = page->client;
    screen_kind kind = page->screen->kind;
    error_message error;
    if (!form_question(page, questions[kind].title, cost_of_leaving(client, kind), questions[kind].yes))
        return;
    if (kind == SCREEN_QUIT)
        client->wants_quit = true;
    else if (kind == SCREEN_LEAVE)
        menus_leave(client);
    else
        menus_await(client, interpreter_ask_host(client, "restart", NULL, &error), "The match cannot start again",
                    &error);
}

void keyboard_screen(form *page)
{
    enum {
        COLUMNS = 11,
        KEY_PITCH = 40,
        WIDTH = COLUMNS * KEY_PITCH + 2 * FORM_MARGIN - 4
    };
    static const char keys[2][4 * COLUMNS + 1] = {"1234567890-qwertyuiop[asdfghjkl:]zxcvbnm,./ ",
                                                  "!@#$%^&*()_QWERTYUIOP+ASDFGHJKL;=ZXCVBNM<>? "};
    menu_state *menus = &page->client->menus;
    menu_field focus = page->screen->focus % FIELD_COUNT;
    form_window(page, WIDTH, 340, "Type");
    for (int32_t i = 0; keys[0][i]; i++) {
        char typed[] = {keys[menus->keyboard_shifted][i], '\0'};
        form_box box = {FORM_MARGIN + i % COLUMNS * KEY_PITCH, 106 + i / COLUMNS * KEY_PITCH, KEY_PITCH - 4,
                        KEY_PITCH - 4};
        if (form_button(page, box, form_print(page, "key %d", i), typed[0] == ' ' ? "Space" : typed))
            field_insert(&menus->fields[focus], typed);
    }
    form_field(page, (form_box){FORM_MARGIN, FORM_TOP, WIDTH - 2 * FORM_MARGIN, ROW_PITCH}, "text", focus);
    form_mark_next(page, menus->keyboard_shifted);
    menus->keyboard_shifted ^= form_foot_button(page, 1, "shift", "Shift");
    if (form_foot_button(page, 0, "erase", "Erase"))
        field_edit(&menus->fields[focus], (muster_stroke){.key = KEY_BACKSPACE}, '\0');
    if (form_back(page, "Done"))
        menus_back(page->client);
}
