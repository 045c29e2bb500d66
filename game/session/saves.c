#include "session/saves.h"

#include "base/text.h"
#include "base/utf8.h"
#include "content/fields.h"
#include "server/archive/autosave.h"
#include "server/archive/save.h"
#include "server/archive/shelf.h"
#include "server/archive/unfinished.h"
#include "server/notices.h"

#include <stdlib.h>

#define QUICKSAVE_NAME "quicksave"
#define GROUP_SAVE_SETTING "cl_group_save"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
};

/* What the player's own side keeps in a saved game. */
typedef struct {
    uint8_t player;
    point camera;
    /* For `restart` alone: the saved match needs neither. */
    char map[PATH_SIZE];
    match_setup setup;
    /* The seat's groups and bookmarks, or nothing. */
    byte_reader groups;
} saved_seat;

static const field slot_list[] = {
    FIELD_TEXT(1, setup_slot, name),
    FIELD_NUMBER(2, setup_slot, kind, 0, SLOT_KINDS - 1),
    FIELD_NUMBER(3, setup_slot, team, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(4, setup_slot, strength, 0, STRENGTH_COUNT - 1),
};
static const field_table slot_fields = FIELD_TABLE(setup_slot, slot_list);

static const field seat_list[] = {
    FIELD_NUMBER(1, saved_seat, player, 0, PLAYER_SLOTS - 1),
    FIELD_POINT(2, saved_seat, camera),
    FIELD_TEXT(3, saved_seat, map),
    FIELD_RECORDS(4, saved_seat, setup.slots, slot_fields),
    FIELD_NUMBER(5, saved_seat, setup.slot_count, 0, PLAYER_SLOTS),
    FIELD_BYTES(6, saved_seat, groups),
};
static const field_table seat_fields = FIELD_TABLE(saved_seat, seat_list);

static shelf saves_of(const session *play)
{
    return (shelf){play->options.user_folder, &save_format};
}

static match *hosted_match(const session *play)
{
    return play->server && client_view(play->client)->active ? server_match(play->server) : NULL;
}

static void write_seat(session *play, byte_writer *bytes)
{
    saved_seat own = {
        .player = client_view(play->client)->player, .camera = client_camera(play->client), .setup = play->setup};
    if (utf8_valid(play->map))
        text_copy(own.map, sizeof own.map, play->map);
    const muster_seat *seat = client_seat(play->client);
    size_t size = muster_seat_export(seat, NULL, 0);
    uint8_t *groups = memory_allocate(size, 1);
    if (client_setting(play->client, GROUP_SAVE_SETTING))
        own.groups = reader_over(groups, muster_seat_export(seat, groups, size));
    fields_write(bytes, &seat_fields, &own);
    free(groups);
}

static bool save_as(session *play, const char *name, error_message *error)
{
    match *game = hosted_match(play);
    if (!game)
        return error_set(error, client_link(play->client) ? "only a match that runs on this machine can be saved"
                                                          : "there is no match to save");
    char path[PATH_SIZE];
    byte_writer seat = {0};
    write_seat(play, &seat);
    bool saved = shelf_prepare(saves_of(play), name, path, error) && save_write(game, reader_of(&seat), path, error);
    writer_free(&seat);
    return saved;
}

static bool resume(session *play, byte_reader content, error_message *error)
{
    byte_reader seat = save_seat(content);
    saved_seat own = {0};
    fields_read(&seat, &seat_fields, &own);
    server_options options = session_server_options(play, "", NULL);
    options.saved = content;
    game_server *server = server_create(&options, error);
    if (!server)
        return false;
    text_copy(play->map, sizeof play->map, own.map);
    play->setup = own.setup;
    session_adopt_server(play, server);
    session_pass_time(play, UINT64_MAX, session_has_settled);
    if (!hosted_match(play))
        return error_set(error, "the match ended as it began");
    if (seat.failed || own.player != client_view(play->client)->player)
        return true;
    client_look_at(play->client, own.camera);
    if (own.groups.size > 0 && client_setting(play->client, GROUP_SAVE_SETTING))
        muster_seat_import(client_seat(play->client), own.groups.data, own.groups.size);
    return true;
}

static bool load(session *play, const char *name, error_message *error)
{
    char path[PATH_SIZE];
    if (!shelf_path(saves_of(play), name, path, error))
        return false;
    byte_writer content = {0};
    bool loaded = save_read(path, &content, error) &&
                  (resume(play, reader_of(&content), error) || error_prefix(error, "%s", path));
    writer_free(&content);
    return loaded;
}

bool saves_run_save(void *context, const command_call *call, error_message *error)
{
    return save_as(context, call->words[0], error);
}

bool saves_run_load(void *context, const command_call *call, error_message *error)
{
    return load(context, call->words[0], error);
}

/* Not through the log, which the saved game would then differ from. */
static void tell_player(session *play, notice_kind kind, const char *text)
{
    server_message message = {.kind = SERVER_NOTICE, .notice.kind = (uint8_t)kind};
    text_copy(message.notice.text, sizeof message.notice.text, text);
    match_send(hosted_match(play), client_view(play->client)->player, &message);
}

bool saves_run_quicksave(void *context, const command_call *call, error_message *error)
{
    (void)call;
    if (!save_as(context, QUICKSAVE_NAME, error))
        return false;
    tell_player(context, NOTICE_COMPLETE, "The game is saved.");
    return true;
}

bool saves_run_quickload(void *context, const command_call *call, error_message *error)
{
    (void)call;
    session *play = context;
    const match *game = hosted_match(play);
    bool with_others = game ? !match_is_private(game) : client_link(play->client) && !play->watching;
    if (with_others)
        return error_set(error, "one key does not end a match with other people: leave it first");
    return load(play, QUICKSAVE_NAME, error);
}

bool saves_exist(void *context, const char *name)
{
    char path[PATH_SIZE];
    return shelf_path(saves_of(context), name, path, NULL) && file_exists(path);
}

listed_file *saves_list(const session *play, listing_kind kind, size_t *count)
{
    shelf place = {play->options.user_folder, kind == LISTING_SAVES ? &save_format : &replay_format};
    shelf_entry *entries = shelf_list(place, count);
    listed_file *files = memory_allocate(*count, sizeof *files);
    for (size_t i = 0; i < *count; i++) {
        text_copy(files[i].name, sizeof files[i].name, entries[i].name);
        shelf_describe(place, entries[i].name, files[i].detail);
    }
    free(entries);
    return files;
}

const char *saves_automatic_folder(const session *play, const char *setting)
{
    bool allowed = client_setting(play->client, setting) &&
                   (!play->options.headless || client_setting(play->client, HEADLESS_FILES_SETTING));
    return allowed ? play->options.user_folder : NULL;
}

static bool autosave(session *play, match *game, autosave_reason reason, char path[PATH_SIZE], error_message *error)
{
    byte_writer seat = {0};
    write_seat(play, &seat);
    bool saved = autosave_write(game, reader_of(&seat), reason, play->options.user_folder, path, error);
    writer_free(&seat);
    return saved;
}

void saves_update(session *play)
{
    match *game = hosted_match(play);
    if (!game)
        return;
    if (play->autosave_epoch != game->epoch) {
        play->autosave_epoch = game->epoch;
        play->autosave_tick = game->world->tick;
    }
    uint32_t minutes = (game->world->tick - play->autosave_tick) / TICKS_PER_MINUTE;
    if (minutes == 0 || minutes < (uint32_t)client_setting(play->client, AUTOSAVE_SETTING))
        return;
    play->autosave_tick = game->world->tick;
    /* A match that is decided would only push out the saves from before it was. */
    if (!saves_automatic_folder(play, AUTOSAVE_SETTING) || match_is_over(game))
        return;
    char path[PATH_SIZE];
    error_message error;
    if (!autosave(play, game, AUTOSAVE_PERIODIC, path, &error)) {
        error_prefix(&error, "The autosave failed");
        client_print(play->client, error.text);
        tell_player(play, NOTICE_TEXT, error.text);
    }
}
