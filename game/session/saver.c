#include "session/saver.h"

#include "base/text.h"
#include "server/archive/autosave.h"
#include "server/archive/save.h"
#include "session/saved_seat.h"
#include "session/settings.h"

#include <assert.h>

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    /* A mere look into a match of one's own should not push other matches' autosaves out. */
    LEAST_TICKS_WORTH_SAVING = 5 * TICKS_PER_SECOND
};

static bool check_match(const current_match *current, error_message *error)
{
    return (current_match_own(current) && client_view(current->client)->active) ||
           error_set(error, client_link(current->client) && !current_match_replay(current)
                                ? "only a match that runs on this machine can be saved"
                                : "there is no match to save");
}

bool saver_make_wish(save_wish *wish, const current_match *current, const char *name, error_message *error)
{
    char path[PATH_SIZE];
    return check_match(current, error) &&
           archive_folder_path((archive_folder){current->options->user_folder, &save_format}, name, path, error) &&
           text_copy(wish->name, sizeof wish->name, name);
}

bool saver_awaits_answers(const current_match *current)
{
    return current_match_own(current) && client_match_ready(current->client) &&
           muster_seat_get_status(client_seat(current->client)).pending > 0;
}

bool saver_save(match_saver *saver, const current_match *current, const save_wish *wish, error_message *error)
{
    if (!check_match(current, error))
        return false;
    match *game = current_match_own(current);
    char path[PATH_SIZE];
    byte_writer seat = {0};
    saved_seat_write(&seat, current->client, &current->origin);
    bool saved = archive_folder_prepare((archive_folder){current->options->user_folder, &save_format}, wish->name, path,
                                        error) &&
                 save_write(game, reader_of(&seat), path, error);
    writer_free(&seat);
    if (saved)
        saver->saved_tick = game->world->tick;
    if (saved && wish->announced)
        client_tell(current->client, NOTICE_COMPLETE, "The game is saved.");
    return saved;
}

static bool autosave(match_saver *saver, const current_match *current, autosave_reason reason, char path[PATH_SIZE],
                     error_message *error)
{
    match *game = server_match_to_save(current->server);
    byte_writer seat = {0};
    if (current->owed_seat.size > 0)
        write_bytes(&seat, current->owed_seat.data, current->owed_seat.size);
    else
        saved_seat_write(&seat, current->client, &current->origin);
    bool saved = autosave_write(game, reader_of(&seat), reason, current->options->user_folder, path, error);
    writer_free(&seat);
    if (saved)
        saver->saved_tick = game->world->tick;
    return saved;
}

void saver_update(match_saver *saver, const current_match *current)
{
    const match *game = current_match_own(current);
    if (!game)
        return;
    uint32_t tick = game->world->tick;
    bool begins = !saver->counting;
    if (begins)
        saver->due_tick = saver->saved_tick = tick;
    saver->counting = true;
    assert(tick >= saver->due_tick);
    uint32_t minutes = (tick - saver->due_tick) / TICKS_PER_MINUTE;
    bool due = minutes > 0 && minutes >= (uint32_t)client_setting(current->client, AUTOSAVE_SETTING);
    if (!due && !(begins && saver->resumes_with_others))
        return;
    saver->due_tick = tick;
    /* A match that is decided would only push out the saves from before it was. */
    if (!current_match_may_write(current, AUTOSAVE_SETTING) || match_is_over(game))
        return;
    char path[PATH_SIZE];
    error_message error;
    if (!autosave(saver, current, AUTOSAVE_PERIODIC, path, &error)) {
        error_prefix(&error, "The autosave failed");
        client_print(current->client, error.text);
        client_tell(current->client, NOTICE_TEXT, error.text);
    }
}

/* A match on a network is other people's too, so no setting of the host's keeps it from being saved. */
static bool has_something_to_lose(const match_saver *saver, const current_match *current)
{
    const match *game = current->server ? server_match_to_save(current->server) : NULL;
    if (!game || match_is_over(game))
        return false;
    return game->networked || (current_match_may_write(current, AUTOSAVE_SETTING) && saver->counting &&
                               game->world->tick - saver->saved_tick >= LEAST_TICKS_WORTH_SAVING);
}

bool saver_save_at_stop(match_saver *saver, const current_match *current, error_message *error)
{
    char path[PATH_SIZE];
    if (!has_something_to_lose(saver, current))
        return true;
    if (!autosave(saver, current, AUTOSAVE_AT_STOP, path, error))
        return error_prefix(error, "the match could not be saved");
    char line[sizeof path + ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "saved as %s", path);
    if (current->listener)
        client_print(current->client, line);
    return true;
}

bool saver_allows_leaving(match_saver *saver, const current_match *current, error_message *error)
{
    error_message cause;
    if (saver_save_at_stop(saver, current, &cause) || saver->warned)
        return true;
    saver->warned = true;
    return error_set(error, "%.400s. Do the same again to leave it all the same", cause.text);
}
