#include "client/menu/network_screens.h"

#include "base/text.h"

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
              form_print(page, "Give the server as HOST:PORT or ws://HOST:PORT. The usual port is %d.",
                         services->usual_port));
    error_message error;
    for (int32_t observes = 0; observes <= 1; observes++) {
        form_disable_next(page, !stack->fields[FIELD_ADDRESS].text[0] || !services->join_match);
        if (form_foot_button(page, observes, observes ? "observe" : "join", observes ? "Observe" : "Join") &&
            services->join_match && !join(stack->fields, settings, observes, &error))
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
