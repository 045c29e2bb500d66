#include "client/menu/lobby_screen.h"

#include "client/match/chat.h"
#include "client/menu/options_screen.h"
#include "client/menu/slot_rows.h"

#include <string.h>

enum {
    WIDTH = 770,
    HEIGHT = 584,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
    PICTURE_SIDE = 132,
    TERMS_WIDTH = 300,
    PLAYERS_TOP = FORM_TOP + PICTURE_SIDE + 6,
    LEAST_CHAT_HEIGHT = 122,
    CHAT_PITCH = 16
};

static void add_chat(form *page, screen_stack *stack, form_box box, server_connection *connection,
                     const notice_board *board)
{
    size_t room = (size_t)(box.height - ROW_PITCH - 12) / CHAT_PITCH,
           first = board->line_count > room ? board->line_count - room : 0;
    form_panel(page, (form_box){box.x, box.y, box.width, box.height - ROW_PITCH - 4}, STYLE_INSET);
    for (size_t i = first; i < board->line_count; i++) {
        char text[NOTICE_SIZE];
        notice_wording(board, &board->lines[i].notice, text);
        form_text(page, form_within(box, 10, 4 + (int32_t)(i - first) * CHAT_PITCH, box.width - 20, CHAT_PITCH),
                  STYLE_LABEL, text);
    }
    if (connection->lobby.observes)
        return;
    box.y += box.height - ROW_PITCH;
    form_field(page, (form_box){box.x, box.y, box.width - 76, ROW_PITCH}, "chat", FIELD_CHAT);
    if (form_button(page, (form_box){box.x + box.width - 70, box.y + 1, 70, ROW_PITCH - 2}, "say", "Say")) {
        chat_send(connection, false, stack->fields[FIELD_CHAT].text);
        field_set(&stack->fields[FIELD_CHAT], "");
    }
}

static bool guests_are_ready(const lobby_view *lobby)
{
    for (size_t i = 0; i < lobby->setup.slot_count; i++) {
        const setup_slot *slot = &lobby->setup.slots[i];
        if (i != lobby->own_slot && slot->kind == SLOT_PERSON && slot->name[0] && !slot->ready)
            return false;
    }
    return true;
}

static void add_address(form *page, form_box box, const client_services *services)
{
    if (!services->hosted_address)
        return;
    const char *address = services->hosted_address(services->context);
    form_text(page, box, STYLE_RIGHT,
              form_print(page, strstr(address, "127.0.0.1:") ? "Open to this machine only, at %s" : "Others join at %s",
                         address));
}

static void add_map(form *page, screen_stack *stack, const game_map *map, bool may_change)
{
    form_panel(page, (form_box){FORM_MARGIN + 2, FORM_TOP, PICTURE_SIDE - 4, PICTURE_SIDE - 4}, STYLE_MAP_PREVIEW);
    form_box box = {FORM_MARGIN + PICTURE_SIDE + 10, FORM_TOP, INNER_WIDTH - PICTURE_SIDE - TERMS_WIDTH - 26, 16};
    if (map->width)
        form_text(page, box, STYLE_DIM,
                  form_print(page, "%d \u00d7 %d tiles%s%s", map->width, map->height, map->author[0] ? ", by " : "",
                             map->author));
    form_text(page, form_within(box, 0, 18, box.width, PICTURE_SIDE - 22 - (may_change ? ROW_PITCH + 2 : 0)),
              STYLE_PLAIN, map->description);
    if (may_change && form_button(page, form_within(box, 0, PICTURE_SIDE - ROW_PITCH - 2, BUTTON_WIDTH, ROW_PITCH - 2),
                                  "map", "Change Map"))
        stack_open(stack, SCREEN_LOBBY_MAP);
}

/* Gives the step that was pressed, and moves the box down. */
static int32_t add_term(form *page, form_box *box, bool may_change, const char *name, const char *label,
                        const char *value)
{
    form_box control = form_within(*box, box->width / 2, 0, box->width / 2, box->height);
    form_text(page, form_within(*box, 0, 0, box->width / 2, box->height), STYLE_LABEL, label);
    box->y += box->height + 4;
    if (may_change)
        return form_stepper(page, control, name, value);
    form_text(page, control, STYLE_VALUE, value);
    return 0;
}

static void set_number(form *page, client_settings *settings, const char *name, int32_t step, int32_t value)
{
    /* A step past the end of the range is refused, and leaves the value there. */
    if (step)
        settings_set(settings, name, form_print(page, "%d", value), NULL);
}

static void add_terms(form *page, const lobby_view *lobby, client_settings *settings)
{
    enum {
        DELAY_STEP_SECONDS = 30
    };
    form_box box = {WIDTH - FORM_MARGIN - TERMS_WIDTH, FORM_TOP, TERMS_WIDTH, ROW_HEIGHT - 2};
    int32_t limit = (int32_t)lobby->selection_limit, places = (int32_t)lobby->most_observers,
            delay = (int32_t)lobby->observer_delay_seconds;
    int32_t step =
        add_term(page, &box, lobby->may_arrange, "limit", "Units in a selection", options_limit_label(page, limit));
    set_number(page, settings, "wc3_selection_limit", step, options_step_limit(limit, step));
    limit = settings_number(settings, "cl_selection_limit");
    step = add_term(page, &box, true, "box", "Units in my box", options_limit_label(page, limit));
    set_number(page, settings, "cl_selection_limit", step, options_step_limit(limit, step));
    step = add_term(page, &box, lobby->may_arrange && !lobby->resumed, "alliances", "Alliances",
                    lobby->free_alliances ? "May change" : "Fixed teams");
    set_number(page, settings, "sv_free_alliances", step, !lobby->free_alliances);
    step = add_term(page, &box, lobby->may_arrange, "observers", "Observers",
                    places ? form_print(page, "%u of %d", lobby->observers, places) : "None");
    set_number(page, settings, "sv_observers", step, places + step);
    if (!places)
        return;
    step = add_term(page, &box, lobby->may_arrange, "delay", "They see it",
                    delay ? form_print(page, "%d s late", delay) : "Live");
    set_number(page, settings, "sv_observer_delay", step, max_i32(delay + step * DELAY_STEP_SECONDS, 0));
}

static void add_go_ahead(form *page, server_connection *connection)
{
    const lobby_view *lobby = &connection->lobby;
    client_message message = {.kind = CLIENT_SLOT,
                              .slot = {lobby->own_slot, lobby->setup.slots[lobby->own_slot % PLAYER_SLOTS]}};
    if (lobby->observes || (lobby->people > 0 && !lobby->may_arrange)) {
        form_text(page, (form_box){WIDTH / 4, HEIGHT - 56, WIDTH / 2, BUTTON_HEIGHT}, STYLE_VALUE,
                  lobby->observes ? "Waiting to observe the match."
                                  : form_print(page, "The match begins when %u players are here.", lobby->people));
    } else if (lobby->may_arrange) {
        form_disable_next(page, !guests_are_ready(lobby));
        if (form_foot_button(page, 0, "start", "Start"))
            connection_send(connection, &(client_message){.kind = CLIENT_START});
        form_last(page)->tooltip = guests_are_ready(lobby) ? ""
                                   : lobby->resumed        ? "Start\nNot everyone is back yet."
                                                           : "Start\nNot everyone is ready yet.";
    } else if (form_foot_button(page, 0, "ready", message.slot.slot.ready ? "Not Ready" : "Ready")) {
        message.slot.slot.ready = !message.slot.slot.ready;
        connection_send(connection, &message);
    }
}

void lobby_screen(form *page, screen_stack *stack, server_connection *connection, const notice_board *board,
                  client_settings *settings)
{
    const lobby_view *lobby = &connection->lobby;
    form_window(page, WIDTH, HEIGHT, lobby->map_name);
    add_map(page, stack, &connection->feed.preview,
            lobby->may_arrange && !lobby->resumed && services_command(settings->services, "lobbymap"));
    add_terms(page, lobby, settings);

    form_box heading = {FORM_MARGIN, PLAYERS_TOP, INNER_WIDTH, ROW_HEIGHT};
    form_heading(page, heading, "Players");
    if (lobby->may_arrange)
        add_address(page, form_within(heading, 0, 3, heading.width, heading.height), settings->services);
    form_box area = {FORM_MARGIN, PLAYERS_TOP + ROW_PITCH + 2, INNER_WIDTH, 0};
    area.height = min_i32(slot_rows_height(&lobby->setup), HEIGHT - FORM_FOOT - LEAST_CHAT_HEIGHT - area.y);
    client_message message = {.kind = CLIENT_SLOT};
    slot_rights rights = {lobby->observes ? PLAYER_SLOTS : lobby->own_slot, true, lobby->may_arrange, lobby->people > 0,
                          lobby->resumed};
    if (slot_rows_add(page, area, &lobby->setup, rights, &message.slot))
        connection_send(connection, &message);
    int32_t chat_top = area.y + area.height + 4;
    add_chat(page, stack, (form_box){FORM_MARGIN, chat_top, INNER_WIDTH, HEIGHT - FORM_FOOT - chat_top}, connection,
             board);
    add_go_ahead(page, connection);
    if (form_exit(page, "back", "Leave"))
        stack->wants_leave = true;
}
