#include "client/menu/network_screens.h"

#include "base/text.h"
#include "client/match/chat.h"
#include "client/menu/options_screen.h"
#include "client/menu/slot_rows.h"

static bool join(const text_field *fields, client_settings *settings, bool observes, error_message *error)
{
    const client_services *services = settings->services;
    text_field address = fields[FIELD_ADDRESS];
    return settings_set_name(settings, fields[FIELD_NAME].text, error) &&
           services->join_match(services->context, text_trim(address.text), fields[FIELD_PASSWORD].text, observes,
                                error);
}

void join_screen(form *page, screen_stack *stack, client_settings *settings)
{
    enum {
        WIDTH = 460
    };
    const client_services *services = settings->services;
    form_window(page, WIDTH, 280, "Join a Match");
    form_box box = {FORM_MARGIN, FORM_TOP + 6, WIDTH - 2 * FORM_MARGIN, ROW_PITCH};
    form_labelled_field(page, &box, "name", "Your name", FIELD_NAME);
    form_labelled_field(page, &box, "address", "Server", FIELD_ADDRESS);
    form_labelled_field(page, &box, "password", "Password, if any", FIELD_PASSWORD);
    form_text(page, box, STYLE_DIM,
              form_print(page, "Give the server as HOST or HOST:PORT. The usual port is %d.", services->usual_port));
    error_message error;
    for (int32_t observes = 0; observes <= 1; observes++) {
        form_disable_next(page, !stack->fields[FIELD_ADDRESS].text[0] || !services->join_match);
        if (form_foot_button(page, observes, observes ? "observe" : "join", observes ? "Observe" : "Join") &&
            !join(stack->fields, settings, observes, &error))
            stack_tell(stack, "The server cannot be joined", error.text);
    }
    stack_add_back(stack, page, "Back");
}

void joining_screen(form *page, screen_stack *stack, const server_connection *connection)
{
    enum {
        WIDTH = 400,
        KIBIBYTE = 1024
    };
    loading_progress loading = connection->loading;
    form_window(page, WIDTH, 180, loading.total ? "Loading the map" : "Joining");
    form_box box = {FORM_MARGIN, FORM_TOP + 10, WIDTH - 2 * FORM_MARGIN, 20};
    if (loading.total)
        form_gauge(page, box, (float)loading.received / (float)loading.total,
                   form_print(page, "%u of %u KiB", loading.received / KIBIBYTE, loading.total / KIBIBYTE));
    else
        form_text(page, box, STYLE_CENTRED, connection->greeted ? "Waiting for the server." : "Calling the server.");
    if (form_exit(page, "back", "Cancel"))
        stack->wants_leave = true;
}

static void add_chat(form *page, screen_stack *stack, form_box box, server_connection *connection,
                     const notice_board *board)
{
    int32_t line_height = (box.height - ROW_PITCH - 12) / NOTICE_LINES;
    form_panel(page, (form_box){box.x, box.y, box.width, box.height - ROW_PITCH - 4}, STYLE_INSET);
    for (size_t i = 0; i < board->line_count; i++) {
        char text[NOTICE_SIZE];
        notice_wording(board, &board->lines[i].notice, text);
        form_text(page, (form_box){box.x + 10, box.y + 4 + (int32_t)i * line_height, box.width - 20, line_height},
                  STYLE_LABEL, text);
    }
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
              form_print(page, text_begins(address, "127.") ? "Open to this machine only, at %s" : "Others join at %s",
                         address));
}

static void add_selection_limit(form *page, form_box box, const lobby_view *lobby, client_settings *settings)
{
    int32_t limit = (int32_t)lobby->selection_limit;
    const char *label = limit >= MOST_SELECTED ? "Selections: any size" : form_print(page, "Selections: %d", limit);
    if (!lobby->may_arrange) {
        form_text(page, box, STYLE_VALUE, label);
        return;
    }
    int32_t step = form_stepper(page, box, "limit", label);
    if (step)
        settings_set(settings, "wc3_selection_limit", form_print(page, "%d", options_step_limit(limit, step)), NULL);
}

void lobby_screen(form *page, screen_stack *stack, server_connection *connection, const notice_board *board,
                  client_settings *settings)
{
    enum {
        WIDTH = 700,
        HEIGHT = 540,
        INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
        CHAT_TOP = 280
    };
    const lobby_view *lobby = &connection->lobby;
    form_window(page, WIDTH, HEIGHT, lobby->map_name);
    form_heading(page, (form_box){FORM_MARGIN, FORM_TOP, INNER_WIDTH, ROW_HEIGHT}, "Players");
    client_message message = {.kind = CLIENT_SLOT};
    form_box area = {FORM_MARGIN, FORM_TOP + ROW_PITCH + 4, INNER_WIDTH, CHAT_TOP - FORM_TOP - ROW_PITCH - 8};
    if (slot_rows_add(page, area, &lobby->setup, (slot_rights){lobby->own_slot, true, lobby->may_arrange},
                      &message.slot))
        connection_send(connection, &message);
    add_chat(page, stack, (form_box){FORM_MARGIN, CHAT_TOP, INNER_WIDTH, HEIGHT - CHAT_TOP - FORM_FOOT}, connection,
             board);

    add_selection_limit(page, (form_box){WIDTH / 2 - 110, HEIGHT - 53, 220, 26}, lobby, settings);

    message.slot = (slot_choice){lobby->own_slot, lobby->setup.slots[lobby->own_slot % PLAYER_SLOTS]};
    if (lobby->may_arrange) {
        add_address(page, (form_box){FORM_MARGIN, FORM_TOP, INNER_WIDTH, ROW_HEIGHT}, settings->services);
        form_disable_next(page, !guests_are_ready(lobby));
        if (form_foot_button(page, 0, "start", "Start"))
            connection_send(connection, &(client_message){.kind = CLIENT_START});
        form_last(page)->tooltip = guests_are_ready(lobby) ? "" : "Start\nNot everyone is ready yet.";
    } else if (form_foot_button(page, 0, "ready", message.slot.slot.ready ? "Not Ready" : "Ready")) {
        message.slot.slot.ready = !message.slot.slot.ready;
        connection_send(connection, &message);
    }
    if (form_exit(page, "back", "Leave"))
        stack->wants_leave = true;
}
