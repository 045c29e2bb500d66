#include "session/services.h"
#include "net/carrier/websocket.h"

#include "base/memory.h"
#include "base/text.h"
#include "session/commands.h"
#include "session/hosting.h"
#include "session/listings.h"
#include "session/settings.h"
#include "session/viewer/viewer_bar.h"

static current_match *current_of(void *context)
{
    return &((session *)context)->current;
}

/* The terms as they stand before the setting that is being applied. */
static match_terms terms_of(void *context)
{
    const current_match *current = current_of(context);
    return current->server ? hosting_terms(current->client, current->listener != NULL) : (match_terms){0};
}

static bool offer_terms(void *context, match_terms terms)
{
    const current_match *current = current_of(context);
    if (current->server)
        server_set_terms(current->server, terms);
    return true;
}

static bool apply_selection_limit(void *context, int32_t value, error_message *error)
{
    const current_match *current = current_of(context);
    if (!current->server && current->client && client_link(current->client))
        return error_set(error, SELECTION_LIMIT_SETTING " is the server's, and only its host can change it");
    match_terms terms = terms_of(context);
    terms.selection_limit = (uint32_t)value;
    return offer_terms(context, terms);
}

static bool apply_observers(void *context, int32_t value, error_message *error)
{
    (void)error;
    match_terms terms = terms_of(context);
    terms.observers = (uint32_t)value;
    return offer_terms(context, terms);
}

static bool apply_observer_delay(void *context, int32_t value, error_message *error)
{
    (void)error;
    match_terms terms = terms_of(context);
    terms.observer_delay_seconds = (uint32_t)value;
    return offer_terms(context, terms);
}

static bool apply_free_alliances(void *context, int32_t value, error_message *error)
{
    (void)error;
    match_terms terms = terms_of(context);
    terms.free_alliances = value;
    return offer_terms(context, terms);
}

static const setting_spec settings[] = {
    {SELECTION_LIMIT_SETTING, "The most units in a selection, in matches that you host", 1, MOST_SELECTED,
     USUAL_SELECTION_LIMIT, apply_selection_limit},
    {OBSERVERS_SETTING, "How many may observe a match that you host", 0, MOST_OBSERVERS, 0, apply_observers},
    {OBSERVER_DELAY_SETTING, "How many seconds late observers see it", 0, LONGEST_OBSERVER_DELAY_SECONDS,
     USUAL_OBSERVER_DELAY_SECONDS, apply_observer_delay},
    {FREE_ALLIANCES_SETTING, "Let its players make and end alliances, and win together", 0, 1, 0, apply_free_alliances},
    {WEBSOCKET_SETTING, "Let browsers and Windows join the next match that you host", 0, 1, 0, NULL},
    {AUTOSAVE_SETTING, "Minutes between autosaves, or 0 for none", 0, 60, 3, NULL},
    {RECORD_SETTING, "Record a replay of each match", 0, 1, 1, NULL},
    {OVERLAY_SETTING, "Show how each player stands, in replays and to an observer", 0, 1, 1, NULL},
    {FOLLOW_CAMERA_SETTING, "Look where the followed player looked", 0, 1, 0, NULL},
    {HEADLESS_FILES_SETTING, "Write autosaves and replays in headless play too", 0, 1, 0, NULL},
};

static void print_line(void *context, const char *line)
{
    const session_program *program = &current_of(context)->options->program;
    program->print(program->context, line);
}

static void hear(void *context, byte_reader message)
{
    current_match_hear(current_of(context), message);
}

static void disconnected(void *context, const char *reason)
{
    match_opening *opening = &((session *)context)->agenda.opening;
    if (opening->step == OPENING_AWAITS_SERVER)
        error_set(&opening->disconnection, "%s", reason);
    else
        client_print_error(current_of(context)->client, reason);
}

static listed_file *list(void *context, listing_kind kind, size_t *count)
{
    return listing_of(current_of(context)->options->user_folder, kind, count);
}

static bool save_exists(void *context, const char *name)
{
    return listing_has_save(current_of(context)->options->user_folder, name);
}

static bool preview_map(void *context, const char *name, game_map *map, error_message *error)
{
    return listing_preview(current_of(context)->options->user_folder, name, map, error);
}

static const char *hosted_address(void *context)
{
    return current_of(context)->hosted_address;
}

static network_role role(void *context)
{
    const current_match *current = current_of(context);
    return !current_match_is_networked(current) ? ROLE_ALONE : current->server ? ROLE_HOST : ROLE_GUEST;
}

client_services services_of(session *play)
{
    return (client_services){.context = play,
                             .print = print_line,
                             .hear = hear,
                             .disconnected = disconnected,
                             .usual_port = USUAL_PORT,
                             .commands = session_commands,
                             .command_count = session_command_count,
                             .settings = settings,
                             .setting_count = COUNT_OF(settings),
                             .list = list,
                             .save_exists = save_exists,
                             .preview_map = preview_map,
                             .start_match = commands_start_match,
                             .host_match = websocket_can_listen ? commands_host_match : NULL,
                             .join_match = commands_join_match,
                             .hosted_address = hosted_address,
                             .role = role};
}
