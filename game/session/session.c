#include "session/session.h"

#include "base/memory.h"
#include "session/progress.h"
#include "session/services.h"
#include "session/watching.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

session *session_create(const session_options *options, error_message *error)
{
    if (sodium_init() < 0) {
        error_set(error, "libsodium cannot start");
        return NULL;
    }
    session *play = memory_allocate(1, sizeof *play);
    play->options = *options;
    play->follows_real_time = !options->headless;
    play->current.options = &play->options;
    play->current.tokens.folder = options->user_folder;
    play->current.client = client_create(&(client_options){.config_folder = options->config_folder,
                                                           .profile = options->profile,
                                                           .custom_keys = options->custom_keys,
                                                           .size = options->size,
                                                           .headless = options->headless,
                                                           .services = services_of(play)},
                                         error);
    if (play->current.client)
        return play;
    free(play);
    return NULL;
}

bool session_keep(session *play, error_message *error)
{
    agenda_finish_save(&play->agenda, &play->current, &play->saver);
    return saver_save_at_stop(&play->saver, &play->current, error);
}

bool session_stop(session *play, error_message *error)
{
    bool saved = session_keep(play, error);
    current_match_leave(&play->current);
    return saved;
}

void session_destroy(session *play)
{
    if (!play)
        return;
    current_match_leave(&play->current);
    client_destroy(play->current.client);
    token_store_free(&play->current.tokens);
    agenda_free(&play->agenda);
    free(play);
}

game_client *session_client(const session *play)
{
    return play->current.client;
}

void session_start(session *play, const match_request *request)
{
    if (request->kind == REQUEST_SERVER)
        play->last_server = *request;
    play->agenda.start_id = agenda_open(&play->agenda, request);
    play->agenda.start_result.outcome = OPERATION_PENDING;
}

const operation_result *session_start_result(const session *play)
{
    assert(play->agenda.start_id);
    return &play->agenda.start_result;
}

static bool clock_is_real(const session *play)
{
    return !play->options.headless || current_match_is_networked(&play->current) ||
           play->agenda.opening.step == OPENING_LOOKS_UP;
}

static uint64_t real_ms(const session *play)
{
    return play->options.program.real_ms(play->options.program.context);
}

static uint64_t next_frame_ms(const session *play)
{
    uint64_t for_match_ms = current_match_next_ms(&play->current);
    uint64_t for_agenda_ms = agenda_next_ms(&play->agenda);
    uint64_t next_ms = for_agenda_ms < for_match_ms ? for_agenda_ms : for_match_ms;
    return next_ms > play->current.now_ms ? next_ms : play->current.now_ms;
}

/* A clock that is not real jumps from each thing that is due to the next, for as long as anything is pending. */
static void move_clock(session *play)
{
    uint64_t *now_ms = &play->current.now_ms;
    if (clock_is_real(play)) {
        if (!play->follows_real_time)
            play->ahead_ms = *now_ms - real_ms(play);
        *now_ms = real_ms(play) + play->ahead_ms;
    } else if (play->agenda.operations.count > 0) {
        *now_ms = next_frame_ms(play);
    }
    play->follows_real_time = clock_is_real(play);
}

void session_run_frame(session *play)
{
    current_match *current = &play->current;
    move_clock(play);
    agenda_act(&play->agenda, current, &play->saver);
    current_match_exchange(current);
    error_message error;
    if ((current->server || current->viewer) && !client_link(current->client) && !session_stop(play, &error))
        client_print_error(current->client, error.text);
    saver_update(&play->saver, current);
    watching_update(current);
    agenda_settle(&play->agenda, current, &play->saver);
    if (!play->options.headless)
        progress_show(&play->agenda, current);
}

uint32_t session_rest_ms(const session *play)
{
    if (!clock_is_real(play))
        return play->agenda.operations.count > 0 ? 0 : UINT32_MAX;
    uint64_t now_ms = play->follows_real_time ? real_ms(play) + play->ahead_ms : UINT64_MAX;
    return next_frame_ms(play) > now_ms ? (uint32_t)(next_frame_ms(play) - now_ms) : 0;
}

bool session_is_about_to_load(const session *play)
{
    return play->agenda.opening.step == OPENING_READS;
}
