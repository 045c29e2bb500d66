#include "session/opening.h"

#include "base/text.h"
#include "net/remote/dial.h"
#include "os/network.h"
#include "server/archive/archive_folder.h"
#include "server/archive/save.h"
#include "server/archive/unfinished.h"
#include "session/hosting.h"
#include "session/rejoin_link.h"
#include "session/saved_seat.h"
#include "session/settings.h"
#include "session/watching.h"

#include <assert.h>
#include <string.h>

/* What has been made ready for the new match while the old one still runs. Only the members that it needs are set. */
typedef struct {
    game_server *server;
    net_listener *listener;
    /* To a server in another process, or with a viewer to that. */
    net_link *link;
    match_viewer *viewer;
    match_origin origin;
    byte_writer saved;
    player_mask own_slots;
    /* The running match is to be thrown away for an earlier state of itself. */
    bool goes_back;
} next_match;

static void print_script_line(void *client, const char *line, bool is_error)
{
    if (is_error)
        client_print_error(client, line);
    else
        client_print(client, line);
}

static bool create_server(next_match *next, const match_request *request, const current_match *current,
                          error_message *error)
{
    const session_options *options = current->options;
    char maps_folder[PATH_SIZE];
    server_options wanted = {
        .source = hosting_source(options, request->name, request->setup.seed, maps_folder),
        .saved = reader_of(&next->saved),
        .opened_slots = request->opened_slots,
        .own_slots = next->own_slots,
        .setup = &request->setup,
        .user_folder = options->user_folder,
        .records = current_match_may_write(current, RECORD_SETTING),
        .bests_folder =
            options->headless && !client_setting(current->client, HEADLESS_FILES_SETTING) ? NULL : options->user_folder,
        .people = request->hosts ? 0 : 1,
        .networked = request->hosts,
        .terms = hosting_terms(current->client, request->hosts),
        .context = current->client,
        .print = print_script_line};
    next->server = server_create(&wanted, error);
    return next->server != NULL;
}

static bool prepare_map(next_match *next, const match_request *request, const current_match *current,
                        error_message *error)
{
    text_copy(next->origin.map, sizeof next->origin.map, request->name);
    next->origin.setup = request->setup;
    next->goes_back = request->restarts;
    return create_server(next, request, current, error);
}

/* Two players may share a folder, and a token may be lost, so it also counts who saved. */
static player_mask own_slots_of(const token_store *tokens, const uint64_t marks[PLAYER_SLOTS], player_mask saver)
{
    player_mask held = token_store_slots(tokens, marks), tokenless = 0;
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (!marks[slot])
            tokenless |= player_bit(slot);
    return saver && (!held || (held & saver)) ? saver : held | tokenless;
}

static bool prepare_save(next_match *next, const match_request *request, const current_match *current,
                         error_message *error)
{
    char path[PATH_SIZE];
    if (!archive_folder_path((archive_folder){current->options->user_folder, &save_format}, request->name, path,
                             error) ||
        !save_read(path, &next->saved, error))
        return false;
    uint64_t marks[PLAYER_SLOTS];
    match_identity identity = save_identity(reader_of(&next->saved), marks);
    const match *running = current_match_own(current);
    bool is_running_here = running && running->identity.id == identity.id;
    if (!is_running_here && identity.between_people &&
        unfinished_state_of(identity.user_folder, identity.id) == MATCH_RUNNING)
        return error_set(error, "%s: its match is still being played, and the save would show the other side", path);
    next->goes_back = is_running_here && !running->networked;
    byte_reader seat = save_seat(reader_of(&next->saved));
    next->origin = saved_seat_origin(seat);
    /* The host of a match of version 1 has no token, and is known by name. */
    if (!request->hosts)
        next->own_slots = own_slots_of(&current->tokens, marks, identity.id ? saved_seat_slot(seat) : 0);
    return create_server(next, request, current, error) || error_prefix(error, "%s", path);
}

static bool prepare_replay(next_match *next, const match_request *request, const current_match *current,
                           error_message *error)
{
    next->viewer = watching_open_replay(current->options->user_folder, request->name, &next->link, error);
    return next->viewer != NULL;
}

static bool prepare_link(next_match *next, const match_request *request, const current_match *current,
                         error_message *error)
{
    const session_options *options = current->options;
    line_quality quality = {options->delay.lag_ms, options->delay.jitter_ms, options->loss_percent,
                            options->delay.seed};
    next->link = dial_server(&(dial_options){request->name, request->password, PROTOCOL_VERSION, quality,
                                             request->ip[0] ? request->ip : NULL},
                             error);
    return next->link != NULL;
}

static void print_refusal(void *client, const char *address, const char *reason)
{
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "%s was turned away: %s", address, reason);
    client_print(client, line);
}

static bool open_port(next_match *next, const match_request *request, const current_match *current,
                      error_message *error)
{
    const char *origins = current->options->origins;
    listener_options place = {
        .address = request->public ? "0.0.0.0" : NULL,
        .port = request->port,
        .password = request->password,
        .version = PROTOCOL_VERSION,
        .websocket = {.wanted = origins || client_setting(current->client, WEBSOCKET_SETTING), .origins = origins},
        .refusals = {print_refusal, current->client},
        .take_destination = socket_take_destination};
    next->listener = listener_open(&place, error);
    return next->listener != NULL;
}

static bool prepare(next_match *next, const match_request *request, const current_match *current, error_message *error)
{
    static bool (*const preparers[])(next_match *, const match_request *, const current_match *,
                                     error_message *) = {[REQUEST_MAP] = prepare_map,
                                                         [REQUEST_SAVE] = prepare_save,
                                                         [REQUEST_REPLAY] = prepare_replay,
                                                         [REQUEST_SERVER] = prepare_link};
    return preparers[request->kind](next, request, current, error) &&
           (!request->hosts || open_port(next, request, current, error));
}

static void discard(const next_match *next)
{
    server_destroy(next->server, "");
    listener_free(next->listener);
    viewer_free(next->viewer);
    link_free(next->link);
}

static void print_addresses(game_client *client, const net_listener *listener)
{
    char lines[ERROR_TEXT_SIZE];
    text_format(lines, sizeof lines, "listening on %s", listener_address(listener));
    if (listener_url(listener))
        text_append(lines, sizeof lines, "\nlistening for WebSocket on %s", listener_url(listener));
    client_print(client, lines);
}

static void enter(const next_match *next, const match_request *request, current_match *current)
{
    current->origin = next->origin;
    if (request->kind == REQUEST_SERVER) {
        net_link *link = rejoin_link_create(next->link, &current->tokens);
        if (request->observes) {
            match_viewer *viewer = viewer_of_server(link, &link);
            watching_begin(current, viewer, link);
        } else {
            current_match_take_link(current, link);
        }
        return;
    }
    if (next->viewer) {
        watching_begin(current, next->viewer, next->link);
        return;
    }
    current_match_take_server(current, next->server, next->listener);
    /* A save of the match just left would pass for a rejoin, and keep its groups. */
    muster_seat_clear(client_seat(current->client));
    if (next->listener)
        print_addresses(current->client, next->listener);
}

static bool replace_match(const match_opening *opening, current_match *current, match_saver *saver,
                          error_message *error)
{
    next_match next = {0};
    bool ready = prepare(&next, &opening->request, current, error) &&
                 (next.goes_back || saver_allows_leaving(saver, current, error));
    if (ready) {
        enter(&next, &opening->request, current);
        *saver = (match_saver){.resumes_with_others = opening->request.hosts && next.saved.size > 0};
        byte_reader seat = save_seat(reader_of(&next.saved));
        write_bytes(&current->owed_seat, seat.data, seat.size);
    } else {
        discard(&next);
    }
    writer_free(&next.saved);
    return ready;
}

void opening_end(match_opening *opening)
{
    name_lookup_free(opening->lookup);
    opening->lookup = NULL;
    opening->step = OPENING_NONE;
}

void opening_begin(match_opening *opening, const match_request *request)
{
    assert(opening->step == OPENING_NONE && (!request->hosts || request->kind <= REQUEST_SAVE));
    opening->step = OPENING_ASKED;
    opening->request = *request;
    opening->disconnection = (error_message){0};
}

/* NULL for an address that is in numbers or malformed, which needs no name server. */
static name_lookup *look_up(const match_request *request)
{
    server_address server;
    bool named =
        request->kind == REQUEST_SERVER && address_parse(request->name, &server, NULL) && host_is_name(server.host);
    return named ? name_lookup_begin(server.host) : NULL;
}

static bool take_answer(match_opening *opening, const char *ip, error_message *error)
{
    server_address server;
    if (!ip[0] && address_parse(opening->request.name, &server, NULL))
        return error_set(error, "cannot find a host named \"%s\"", server.host);
    text_copy(opening->request.ip, sizeof opening->request.ip, ip);
    opening->step = OPENING_READS;
    return true;
}

operation_result opening_act(match_opening *opening, current_match *current, match_saver *saver)
{
    operation_result result = {.outcome = OPERATION_PENDING};
    if (opening->step == OPENING_ASKED) {
        opening->lookup = look_up(&opening->request);
        opening->step = opening->lookup ? OPENING_LOOKS_UP : OPENING_READS;
    } else if (opening->step == OPENING_LOOKS_UP) {
        const char *ip = name_lookup_answer(opening->lookup);
        if (ip && !take_answer(opening, ip, &result.cause))
            result.outcome = OPERATION_FAILED;
    } else if (opening->step == OPENING_READS) {
        opening->step = OPENING_AWAITS_SERVER;
        if (!replace_match(opening, current, saver, &result.cause))
            result.outcome = OPERATION_FAILED;
    }
    return result;
}

operation_result opening_check(match_opening *opening, current_match *current)
{
    game_client *client = current->client;
    bool ready = client_match_ready(client);
    /* The match of a save that is hosted begins long after its lobby has opened. */
    if (current->owed_seat.size > 0 && ready) {
        saved_seat_restore(reader_of(&current->owed_seat), client);
        writer_free(&current->owed_seat);
    }
    operation_result result = {.outcome = OPERATION_PENDING};
    const match_request *request = &opening->request;
    if (opening->step != OPENING_AWAITS_SERVER)
        return result;
    if (opening->disconnection.text[0]) {
        result.outcome = OPERATION_DISCONNECTED;
        error_set(&result.cause, "%s: %s", request->name, opening->disconnection.text);
    } else if (!client_link(client)) {
        result.outcome = OPERATION_CANCELLED;
    } else if (ready || (current->in_lobby && !request->outwaits_lobby)) {
        result.outcome = OPERATION_DONE;
    }
    return result;
}
