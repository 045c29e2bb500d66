/* Saved games and replays. `server_archive_test fixtures` writes the files of the present version, and fuzz seeds. */
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/map_encoding.h"
#include "server/archive/archive_folder.h"
#include "server/archive/recorder.h"
#include "server/archive/recording.h"
#include "server/archive/save.h"
#include "server/archive/stream_state.h"
#include "sim/ground/trees.h"
#include "sim/save.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define ARCHIVES SOURCE_FOLDER "/tests/server/archives"
#define SEEDS SOURCE_FOLDER "/fuzz/seeds"
#define SMALL_MAP ARCHIVES "/meadow.lua"

enum {
    RECORDED_TICKS = 1500,
    REJOIN_TICK = 700
};

/* A match with no server around it, and a hash of each player's view after each tick. */
typedef struct {
    match *game;
    replay_recorder *recorder;
    server_feed feeds[2];
    uint64_t views[2][RECORDED_TICKS + 1];
    char printed[SCRIPT_TEXT_SIZE];
} table;

static void take_message(void *context, uint8_t player, const byte_writer *bytes)
{
    table *t = context;
    server_message message;
    if (t->recorder)
        recorder_add(t->recorder, player, reader_of(bytes));
    assert_true(feed_receive(&t->feeds[player], reader_of(bytes), &message));
}

static void take_line(void *context, const char *line, bool is_error)
{
    if (is_error)
        fail_msg("%s", line);
    text_copy(((table *)context)->printed, SCRIPT_TEXT_SIZE, line);
}

static match_outlet outlet_of(table *t)
{
    return (match_outlet){t, take_message, take_line};
}

static table *begin(const char *map, uint64_t seed, slot_kind first_player)
{
    table *t = memory_allocate(1, sizeof *t);
    error_message error;
    t->game = match_load(&(match_source){.map = map, .seed = seed}, outlet_of(t), &error);
    if (!t->game)
        fail_msg("%s", error.text);
    match_setup setup = match_default_setup(t->game);
    setup.slots[0].kind = first_player;
    match_begin(t->game, &setup);
    return t;
}

static void finish(table *t)
{
    assert_true(recorder_finish(t->recorder, NULL));
    match_free(t->game);
    feed_free(&t->feeds[0]);
    feed_free(&t->feeds[1]);
    free(t);
}

/* NULL, with the cause in `error`, if the file is refused. */
static table *load(const char *path, error_message *error)
{
    table *t = memory_allocate(1, sizeof *t);
    byte_writer content = {0};
    if (save_read(path, &content, error))
        t->game = save_decode(reader_of(&content), outlet_of(t), error);
    writer_free(&content);
    if (t->game)
        return t;
    free(t);
    return NULL;
}

static table *must_load(const char *path)
{
    error_message error;
    table *t = load(path, &error);
    if (!t)
        fail_msg("%s", error.text);
    return t;
}

static void save(table *t, const char *path)
{
    error_message error;
    if (!save_write(t->game, (byte_reader){0}, path, &error))
        fail_msg("%s", error.text);
}

static void play(table *t, uint32_t ticks)
{
    while (ticks--)
        match_tick(t->game);
}

static uint64_t hash_of_match(const match *game)
{
    byte_writer bytes = {0};
    world_write(&bytes, game->world);
    assert_true(script_save(game->script, &bytes, NULL));
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (game->players[player].computer)
            computer_write(&bytes, game->players[player].computer);
    uint64_t hash = hash_bytes(HASH_START, bytes.data, bytes.size);
    writer_free(&bytes);
    return hash;
}

static void a_match_that_is_saved_and_loaded_has_the_same_hash_2000_ticks_later(void **state)
{
    const char *path = scratch_path(*state, "match.save");
    static const char *const maps[] = {"skirmish", "four-banners", SMALL_MAP};
    for (uint64_t seed = 1; seed <= COUNT_OF(maps); seed++) {
        random_state random = {seed};
        table *unbroken = begin(maps[seed - 1], seed, SLOT_COMPUTER);
        for (int round = 0; round < 2; round++) {
            play(unbroken, random_below(&random, 1500));
            uint64_t before = hash_of_match(unbroken->game);
            save(unbroken, path);
            assert_int_equal(hash_of_match(unbroken->game), before);
            table *loaded = must_load(path);
            play(unbroken, 2000);
            play(loaded, 2000);
            assert_int_equal(hash_of_match(loaded->game), hash_of_match(unbroken->game));
            finish(loaded);
        }
        finish(unbroken);
    }
}

static void a_load_keeps_the_stumps_in_the_fog_and_the_quests_read(void **state)
{
    const char *path = scratch_path(*state, "match.save");
    table *t = begin("skirmish", 1, SLOT_PERSON);
    match_join(t->game, 0);
    for (uint32_t tree = 0; tree < 2; tree++) {
        assert_true(match_run_lua(t->game, tree == 0 ? "FogEnable(false)" : "FogEnable(true)", NULL));
        play(t, 10);
        t->game->world->trees[tree].lumber = 0;
        publisher_fell_tree(t->game->publisher, tree);
        play(t, 1);
    }
    t->game->players[0].hud.quests_unread = false;
    save(t, path);
    table *loaded = must_load(path);
    match_join(loaded->game, 0);
    play(loaded, 2);
    const world_view *view = &loaded->feeds[0].view;
    assert_int_not_equal(view_sight_at(view, view->map.trees[0].at), SIGHT_VISIBLE);
    assert_true(view->felled[0] && !view->felled[1]);
    assert_false(loaded->game->players[0].hud.quests_unread);
    finish(loaded);
    finish(t);
}

/* These stand in for the C library's, so that the call with that number can fail or be the last. */
static int calls_until_fault;
static bool fault_kills;

static bool fault_strikes(void)
{
    if (calls_until_fault == 0 || --calls_until_fault > 0)
        return false;
    if (fault_kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

ssize_t write(int fd, const void *buf, size_t n)
{
    bool in_pieces = calls_until_fault > 0 && n > 2000;
    return fault_strikes() ? -1 : syscall(SYS_write, fd, buf, in_pieces ? 2000 : n);
}

int fsync(int fd)
{
    return fault_strikes() ? -1 : (int)syscall(SYS_fsync, fd);
}

int rename(const char *old, const char *new)
{
    return fault_strikes() ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static uint32_t saved_tick(const char *path)
{
    table *t = must_load(path);
    uint32_t tick = t->game->world->tick;
    finish(t);
    return tick;
}

static void killed_while_saving(table *t, const char *path, int call)
{
    pid_t child = fork();
    if (child == 0) {
        calls_until_fault = call;
        fault_kills = true;
        save_write(t->game, (byte_reader){0}, path, NULL);
        _exit(0);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

static void each_write_and_rename_fails_in_turn_and_the_earlier_save_still_loads(void **state)
{
    const char *path = scratch_path(*state, "match.save");
    table *t = begin(SMALL_MAP, 1, SLOT_PERSON);
    save(t, path);
    play(t, 10);
    error_message error;
    int call = 1;
    for (; calls_until_fault = call, !save_write(t->game, (byte_reader){0}, path, &error); call++) {
        assert_contains(error.text, "No space left");
        assert_int_equal(saved_tick(path), 0);
        killed_while_saving(t, path, call);
        assert_int_equal(saved_tick(path), 0);
    }
    calls_until_fault = 0;
    /* At least two writes, the sync and the rename. */
    assert_true(call > 4);
    assert_int_equal(saved_tick(path), 10);
    finish(t);
}

static void assert_refused(scratch *place, const uint8_t *bytes, size_t size, const char *cause)
{
    error_message error;
    const char *path = scratch_path(place, "bad.save");
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    assert_null(load(path, &error));
    assert_contains(error.text, "bad.save: ");
    assert_contains(error.text, cause);
}

static void a_damaged_truncated_newer_or_foreign_save_is_refused_with_the_cause(void **state)
{
    table *t = begin(SMALL_MAP, 1, SLOT_PERSON);
    byte_writer file = {0};
    save(t, scratch_path(*state, "good.save"));
    assert_true(file_read(scratch_path(*state, "good.save"), ARCHIVE_MOST_BYTES, &file, NULL));
    for (size_t at = 0; at < file.size; at += at < 100 ? 1 : 211) {
        assert_refused(*state, file.data, at, "truncated");
        file.data[at] ^= 4;
        assert_refused(*state, file.data, file.size,
                       at < 8    ? "not a Muster saved game"
                       : at < 12 ? "newer release"
                                 : "the file is ");
        file.data[at] ^= 4;
    }
    writer_free(&file);
    finish(t);
}

static void a_name_cannot_leave_the_folder(void **state)
{
    static const char *const bad[] = {"", "..", "../x", "/tmp/x", "a/b", "a\\b", ".hidden", "a\nb", "\xff"};
    archive_folder place = {((scratch *)*state)->folder, &save_format};
    char path[PATH_SIZE];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(archive_folder_prepare(place, bad[i], path, NULL));
    assert_true(archive_folder_path(place, "%s vor der Brücke.save", path, NULL));
    assert_string_equal(path, scratch_path(*state, "saves/%s vor der Brücke.save"));
}

static void the_list_is_newest_first_whatever_the_file_times_and_shows_map_and_time(void **state)
{
    archive_folder place = {((scratch *)*state)->folder, &save_format};
    table *t = begin(SMALL_MAP, 1, SLOT_PERSON);
    static const char *const names[] = {"a", "big.save.save", "c"};
    char detail[ARCHIVE_DETAIL_SIZE], path[PATH_SIZE];
    for (int i = 0; i < 3; i++) {
        play(t, 31 * TICKS_PER_SECOND);
        assert_true(archive_folder_prepare(place, names[i], path, NULL));
        save(t, path);
        assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{1000 - i, 0}, {1000 - i, 0}}, 0), 0);
    }
    scratch_write(*state, "saves/broken.save", "MUSTSAVE");
    scratch_write(*state, "saves/notes.txt", "no save");
    size_t count = 0;
    archive_entry *entries = archive_folder_list(place, &count);
    assert_int_equal(count, 4);
    for (int i = 0; i < 3; i++)
        assert_string_equal(entries[i].name, names[2 - i]);
    archive_folder_describe(place, entries[1].name, detail);
    assert_contains(detail, "Meadow, 1:02, 2");
    archive_folder_describe(place, entries[3].name, detail);
    assert_string_equal(detail, "the file is truncated");
    free(entries);
    finish(t);
}

/* What the server said, without what a client works out for animation. */
static uint64_t hash_of_view(const world_view *view)
{
    uint64_t hash = hash_bytes(HASH_START, view->sight, (size_t)(view->map.width + 1) * (view->map.height + 1));
    hash = hash_bytes(hash, view->felled, view->map.tree_count);
    hash = hash_bytes(hash, &view->tick, sizeof view->tick);
    hash = hash_bytes(hash, &view->player, sizeof view->player);
    hash = hash_bytes(hash, &view->status.gold, sizeof view->status.gold);
    for (size_t i = 0; i < view->unit_count; i++) {
        view_unit unit = view->units[i];
        unit.previous_at = unit.at;
        unit.activity_tick = unit.hit_tick = 0;
        hash = hash_bytes(hash, &unit, sizeof unit);
    }
    return hash;
}

/* The second player drops out and comes back on the way. */
static table *record(scratch *place, const char *map, uint32_t ticks, byte_writer *file)
{
    table *t = begin(map, 1, SLOT_PERSON);
    t->recorder = recorder_create(subject_of_match(t->game), place->folder);
    match_join(t->game, 0);
    match_join(t->game, 1);
    match_catch_up(t->game);
    for (uint32_t tick = 0; tick <= ticks; tick++) {
        if (tick == REJOIN_TICK)
            match_join(t->game, 1);
        play(t, tick > 0);
        assert_true(recorder_update(t->recorder, NULL));
        for (size_t player = 0; player < 2; player++)
            t->views[player][tick] = hash_of_view(&t->feeds[player].view);
    }
    assert_true(recorder_finish(t->recorder, NULL));
    t->recorder = NULL;
    size_t count = 0;
    char path[PATH_SIZE];
    archive_folder replays = {place->folder, &replay_format};
    archive_entry *entries = archive_folder_list(replays, &count);
    assert_true(count == 1 && archive_folder_path(replays, entries[0].name, path, NULL) &&
                file_read(path, 1 << 24, file, NULL));
    free(entries);
    return t;
}

typedef struct {
    recording tape;
    recording_cursor cursor;
    stream_state streams;
} audience;

/* NULL, with the cause in `error`, if the file is refused. */
static audience *attend(const uint8_t *bytes, size_t size, error_message *error)
{
    audience *viewer = memory_allocate(1, sizeof *viewer);
    byte_writer copy = {0};
    write_bytes(&copy, bytes, size);
    viewer->streams.description = &viewer->tape.description;
    if (recording_open(&viewer->tape, copy, error))
        return viewer;
    recording_free(&viewer->tape);
    free(viewer);
    return NULL;
}

static void leave(audience *viewer)
{
    stream_state_clear(&viewer->streams);
    recording_free(&viewer->tape);
    writer_free(&viewer->cursor.content);
    free(viewer);
}

static uint64_t look(audience *viewer, uint8_t player, uint32_t tick)
{
    server_message message;
    for (recorded_message next; recording_peek(&viewer->tape, &viewer->cursor, &next) && next.tick <= tick;
         recording_pass(&viewer->cursor))
        assert_true(stream_state_take(&viewer->streams, &next, &message));
    return hash_of_view(&viewer->streams.players[player]->feed.view);
}

/* Goes on from a keyframe of where it stands, as a seek or a late observer does. */
static void go_on_from_a_keyframe(audience *viewer)
{
    byte_writer keyframe = {0};
    stream_state_write(&viewer->streams, &keyframe);
    stream_state_clear(&viewer->streams);
    stream_state_take_all(&viewer->streams, reader_of(&keyframe));
    writer_free(&keyframe);
}

static uint64_t hash_of_hud(const audience *viewer)
{
    static muster_item items[STREAM_MOST_ITEMS];
    const player_stream *stream = viewer->streams.players[0];
    muster_ids selection = muster_seat_selection(stream->seat);
    uint64_t hash = hash_bytes(HASH_START, selection.ids, selection.count * sizeof *selection.ids);
    for (size_t i = stream_hud(stream, items, STREAM_MOST_ITEMS); i-- > 0;)
        hash = hash_bytes(hash_bytes(hash, items[i].frame.text, strlen(items[i].frame.text)), &items[i].rect,
                          sizeof items[i].rect);
    return hash;
}

static void a_replay_holds_what_each_player_saw_and_goes_on_alike_from_any_keyframe(void **state)
{
    byte_writer file = {0};
    table *t = record(*state, "skirmish", RECORDED_TICKS, &file);
    audience *straight = attend(file.data, file.size, NULL), *jumping = attend(file.data, file.size, NULL);
    random_state random = {1};
    for (uint32_t tick = 0; tick <= RECORDED_TICKS; tick++) {
        for (uint8_t player = 0; player < 2 && tick != REJOIN_TICK - 1; player++) {
            assert_int_equal(look(straight, player, tick), t->views[player][tick]);
            assert_int_equal(look(jumping, player, tick), t->views[player][tick]);
        }
        if (random_below(&random, 100) == 0)
            go_on_from_a_keyframe(jumping);
        assert_int_equal(hash_of_hud(jumping), hash_of_hud(straight));
    }
    leave(straight);
    leave(jumping);
    writer_free(&file);
    finish(t);
}

static void a_replay_that_is_cut_short_or_damaged_plays_as_far_as_it_goes(void **state)
{
    byte_writer file = {0};
    table *t = record(*state, SMALL_MAP, 450, &file);
    error_message error;
    for (int flips = 0; flips < 2; flips++) {
        uint32_t longest = 0;
        for (size_t at = 0; at < file.size; at += 397) {
            file.data[at] ^= 16;
            audience *viewer = attend(file.data, flips ? file.size : at, &error);
            file.data[at] ^= 16;
            if (!viewer) {
                assert_int_equal(longest, 0);
                assert_contains(error.text, flips ? "the file is " : "truncated");
                continue;
            }
            assert_true((viewer->tape.damaged || !flips) && viewer->tape.last_tick >= longest);
            longest = viewer->tape.last_tick;
            assert_int_equal(look(viewer, 0, longest), t->views[0][longest]);
            leave(viewer);
        }
        assert_int_equal(longest, 400);
    }
    audience *viewer = attend(file.data, file.size, NULL);
    assert_false(viewer->tape.damaged);
    leave(viewer);
    writer_free(&file);
    finish(t);
}

static void fixture_path(char path[PATH_SIZE], const archive_format *format, uint32_t version)
{
    text_format(path, PATH_SIZE, ARCHIVES "/version-%u%s", version, format->suffix);
}

static void the_files_of_every_version_still_open(void **state)
{
    char path[PATH_SIZE];
    for (uint32_t version = 1; version <= save_format.version; version++) {
        fixture_path(path, &save_format, version);
        table *t = must_load(path);
        int32_t gold = t->game->world->players[0].gold;
        assert_int_equal(t->game->world->tick, 200);
        assert_int_equal(muster_authority_heroes(t->game->authority, 0).count, 3);
        play(t, 400);
        assert_true(match_run_lua(t->game, "print(Saved.seconds, UnitAlive(Saved.fallen))", NULL));
        assert_string_equal(t->printed, "30\ttrue");
        assert_true(t->game->world->players[0].gold > gold);
        finish(t);
    }
    for (uint32_t version = 1; version <= replay_format.version; version++) {
        fixture_path(path, &replay_format, version);
        byte_writer file = {0};
        assert_true(file_read(path, ARCHIVE_MOST_BYTES, &file, NULL));
        audience *viewer = attend(file.data, file.size, NULL);
        look(viewer, 0, 100);
        go_on_from_a_keyframe(viewer);
        look(viewer, 0, 200);
        const player_stream *stream = viewer->streams.players[0];
        assert_true(stream->feed.view.tick == 200 && stream->feed.view.status.gold > 0);
        assert_int_equal(muster_seat_selection(stream->seat).count, 1);
        leave(viewer);
        writer_free(&file);
    }
}

static void write_replay_seed(const char *path, const recording *tape, bool second_player_damaged)
{
    byte_writer seed = {0};
    recording_cursor cursor = {0};
    write_block(&seed, tape->description.data, tape->description.size);
    for (recorded_message next; recording_peek(tape, &cursor, &next); recording_pass(&cursor)) {
        if (second_player_damaged && next.player == 1 && next.message.data[0] == SERVER_BEGIN)
            next.message.size = 1;
        fields_write(&seed, &recorded_message_fields, &next);
    }
    assert_true(file_replace(path, seed.data, seed.size, NULL));
    writer_free(&cursor.content);
    writer_free(&seed);
}

static void write_fixtures(void **state)
{
    char path[PATH_SIZE];
    byte_writer file = {0}, seed = {0};
    table *t = record(*state, SMALL_MAP, 200, &file);
    fixture_path(path, &replay_format, replay_format.version);
    assert_true(file_replace(path, file.data, file.size, NULL));
    world_fell_tree(t->game->world, 3);
    match_mark_changed(t->game);
    fixture_path(path, &save_format, save_format.version);
    save(t, path);
    assert_true(save_read(path, &seed, NULL) && file_replace(SEEDS "/save/meadow", seed.data, seed.size, NULL));
    seed.size = 0;
    map_encode(&t->game->map, &seed);
    assert_true(file_replace(SEEDS "/map_decode/small", seed.data, seed.size, NULL));

    recording tape;
    assert_true(recording_open(&tape, file, NULL));
    write_replay_seed(SEEDS "/replay/meadow", &tape, false);
    write_replay_seed(SEEDS "/replay/second-player-damaged", &tape, true);
    recording_free(&tape);
    writer_free(&seed);
    finish(t);
}

#define IN_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)

int main(int count, char **arguments)
{
    const struct CMUnitTest fixtures[] = {IN_SCRATCH(write_fixtures)};
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_match_that_is_saved_and_loaded_has_the_same_hash_2000_ticks_later),
        IN_SCRATCH(a_load_keeps_the_stumps_in_the_fog_and_the_quests_read),
        IN_SCRATCH(each_write_and_rename_fails_in_turn_and_the_earlier_save_still_loads),
        IN_SCRATCH(a_damaged_truncated_newer_or_foreign_save_is_refused_with_the_cause),
        IN_SCRATCH(a_name_cannot_leave_the_folder),
        IN_SCRATCH(the_list_is_newest_first_whatever_the_file_times_and_shows_map_and_time),
        IN_SCRATCH(a_replay_holds_what_each_player_saw_and_goes_on_alike_from_any_keyframe),
        IN_SCRATCH(a_replay_that_is_cut_short_or_damaged_plays_as_far_as_it_goes),
        cmocka_unit_test(the_files_of_every_version_still_open),
    };
    if (sodium_init() < 0)
        return 1;
    if (count > 1 && strcmp(arguments[1], "fixtures") == 0)
        return cmocka_run_group_tests(fixtures, NULL, NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
