/* Which autosaves stay, and when the replay of a match between people opens. */
#include "base/memory.h"
#include "base/text.h"
#include "server/archive/archive_folder.h"
#include "server/archive/autosave.h"
#include "server/archive/match_files.h"
#include "server/archive/recording.h"
#include "server/archive/save.h"
#include "server/archive/unfinished.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    HOST_ALONE = 1,
    BOTH_VIEWS = 3
};

typedef struct {
    match *game;
    match_files *files;
    const char *folder;
    char saved[PATH_SIZE];
} sitting;

static void hear(void *context, uint8_t player, const byte_writer *message)
{
    match_files_hear(((sitting *)context)->files, player, reader_of(message));
}

static void print(void *context, const char *line, bool is_error)
{
    assert_false(is_error);
}

static void begin(sitting *s, const char *folder)
{
    *s = (sitting){.folder = folder};
    match_source source = {.map = SOURCE_FOLDER "/tests/server/archives/meadow.lua", .seed = 1};
    s->game = match_load(&source, (match_outlet){s, hear, print}, NULL);
    match_setup setup = match_default_setup(s->game);
    setup.slots[0].kind = setup.slots[1].kind = SLOT_PERSON;
    match_begin(s->game, &setup);
}

static void load(sitting *s, const char *folder, const char *path)
{
    byte_writer content = {0};
    assert_true(save_read(path, &content, NULL));
    *s = (sitting){.folder = folder};
    s->game = save_decode(reader_of(&content), (match_outlet){s, hear, print}, NULL);
    writer_free(&content);
}

static void play(sitting *s, uint32_t ticks)
{
    while (ticks--) {
        match_tick(s->game);
        assert_true(match_files_update(s->files, NULL));
    }
}

static void serve(sitting *s, uint8_t own_player)
{
    s->game->networked = true;
    s->files = match_files_open(s->game, (match_files_options){s->folder, true, own_player});
    match_join(s->game, 0);
    match_join(s->game, 1);
    match_catch_up(s->game);
    play(s, 110);
}

static void autosave(sitting *s, autosave_reason reason)
{
    assert_true(autosave_write(s->game, (byte_reader){0}, reason, s->folder, s->saved, NULL));
}

static void stop(sitting *s)
{
    assert_true(match_files_close(s->files, NULL));
    match_free(s->game);
}

static void decide(sitting *s)
{
    assert_true(match_run_lua(s->game, "CustomVictoryBJ(Player(0)) CustomDefeatBJ(Player(1))", NULL));
    play(s, 1);
}

static const char *saves_in(const char *folder)
{
    static char names[4096];
    size_t count = 0;
    archive_entry *entries = archive_folder_list((archive_folder){folder, &save_format}, &count);
    names[0] = '\0';
    for (size_t i = 0; i < count; i++)
        text_append(names, sizeof names, "%s%s", i ? " " : "", strchr(entries[i].name, '-') + 1);
    free(entries);
    return names;
}

static void assert_private(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

/* Whose messages the replay holds in the open, counted from the newest replay. */
static uint32_t views_in(const char *folder, size_t age, uint32_t last_tick)
{
    archive_folder replays = {folder, &replay_format};
    size_t count = 0;
    archive_entry *entries = archive_folder_list(replays, &count);
    char path[PATH_SIZE];
    byte_writer file = {0};
    assert_true(age < count && archive_folder_path(replays, entries[age].name, path, NULL));
    assert_true(file_read(path, ARCHIVE_MOST_BYTES, &file, NULL));
    assert_private(path);
    recording tape;
    recording_open(&tape, file, NULL);
    uint32_t views = 0;
    recording_cursor cursor = {0};
    for (recorded_message next; recording_peek(&tape, &cursor, &next); recording_pass(&cursor))
        views |= 1U << next.player;
    assert_int_equal(tape.sealed, views != BOTH_VIEWS);
    assert_int_equal(tape.last_tick, last_tick);
    assert_false(tape.damaged);
    writer_free(&cursor.content);
    recording_free(&tape);
    free(entries);
    return views;
}

static void autosaves_rotate_within_a_match_whatever_the_file_times(void **state)
{
    sitting s;
    begin(&s, ((scratch *)*state)->folder);
    for (int i = 0; i < 11; i++) {
        play(&s, 1);
        autosave(&s, AUTOSAVE_PERIODIC);
        assert_private(s.saved);
        assert_int_equal(utimensat(AT_FDCWD, s.saved, (struct timespec[]){{1000 - i, 0}, {1000 - i, 0}}, 0), 0);
    }
    assert_string_equal(saves_in(s.folder), "11 10 9");
    stop(&s);
}

static void thirty_matches_keep_their_latest_and_a_save_by_hand_or_of_version_1_is_never_pruned(void **state)
{
    sitting s;
    begin(&s, ((scratch *)*state)->folder);
    byte_writer old = {0};
    assert_true(folder_create(scratch_path(*state, "saves"), NULL));
    assert_true(file_read(SOURCE_FOLDER "/tests/server/archives/version-1.save", 1 << 20, &old, NULL));
    assert_true(file_replace(scratch_path(*state, "saves/autosave-1.save"), old.data, old.size, NULL));
    assert_true(save_write(s.game, (byte_reader){0}, scratch_path(*state, "saves/autosave-2.save"), NULL));
    for (int i = 0; i < 2 * (AUTOSAVED_MATCHES + 1); i++) {
        s.game->identity.id = 1 + (uint64_t)i / 2;
        autosave(&s, AUTOSAVE_PERIODIC);
    }
    assert_string_equal(saves_in(s.folder), "64 63 62 61 60 59 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 "
                                            "22 20 18 16 14 12 10 8 6 2 1");
    writer_free(&old);
    stop(&s);
}

static void going_on_from_an_early_save_keeps_the_autosave_that_got_furthest(void **state)
{
    sitting s;
    begin(&s, ((scratch *)*state)->folder);
    const char *early = scratch_path(*state, "early.save");
    assert_true(save_write(s.game, (byte_reader){0}, early, NULL));
    play(&s, 50);
    autosave(&s, AUTOSAVE_PERIODIC);
    stop(&s);
    load(&s, s.folder, early);
    for (int i = 0; i < 5; i++)
        autosave(&s, AUTOSAVE_PERIODIC);
    assert_string_equal(saves_in(s.folder), "6 5 4 1");
    stop(&s);
}

static void a_replay_shows_only_its_owners_view_until_the_match_is_over(void **state)
{
    sitting s;
    begin(&s, ((scratch *)*state)->folder);
    serve(&s, 0);
    unfinished_end_abandoned(s.folder);
    assert_int_equal(views_in(s.folder, 0, 100), HOST_ALONE);
    decide(&s);
    assert_int_equal(views_in(s.folder, 0, 100), BOTH_VIEWS);
    play(&s, 9);
    stop(&s);
    assert_int_equal(views_in(s.folder, 0, 120), BOTH_VIEWS);
}

static void a_stopped_match_is_not_over_until_it_is_finished_here_or_elsewhere(void **state)
{
    sitting s;
    char home[PATH_SIZE], elsewhere[PATH_SIZE], found[PATH_SIZE];
    text_copy(home, sizeof home, scratch_path(*state, "home"));
    text_copy(elsewhere, sizeof elsewhere, scratch_path(*state, "elsewhere"));
    begin(&s, home);
    for (uint32_t part = 1; part <= 2; part++) {
        serve(&s, PLAYER_SLOTS);
        autosave(&s, AUTOSAVE_AT_STOP);
        assert_false(autosave_find_unfinished(home, found));
        uint32_t epoch = s.game->epoch;
        stop(&s);
        assert_int_equal(views_in(home, 0, 110 * part), 0);
        assert_true(autosave_find_unfinished(home, found));
        assert_string_equal(found, s.saved);
        load(&s, part == 1 ? home : elsewhere, found);
        assert_int_equal(s.game->epoch, epoch);
    }
    serve(&s, PLAYER_SLOTS);
    decide(&s);
    stop(&s);
    assert_int_equal(views_in(home, 1, 110), BOTH_VIEWS);
    assert_int_equal(views_in(home, 0, 220), BOTH_VIEWS);
    assert_int_equal(views_in(elsewhere, 0, 331), BOTH_VIEWS);
    assert_false(autosave_find_unfinished(home, found));
}

static void playing_a_stopped_match_alone_neither_displaces_nor_ends_it(void **state)
{
    sitting s;
    char stopped[PATH_SIZE], found[PATH_SIZE];
    begin(&s, ((scratch *)*state)->folder);
    serve(&s, 0);
    autosave(&s, AUTOSAVE_AT_STOP);
    text_copy(stopped, sizeof stopped, s.saved);
    stop(&s);
    for (int look = 0; look <= AUTOSAVED_MATCHES; look++) {
        load(&s, s.folder, stopped);
        s.files = match_files_open(s.game, (match_files_options){s.folder, false, 0});
        play(&s, 1);
        autosave(&s, AUTOSAVE_AT_STOP);
        if (look == AUTOSAVED_MATCHES)
            decide(&s);
        stop(&s);
        assert_true(autosave_find_unfinished(s.folder, found));
        assert_string_equal(found, stopped);
    }
    assert_string_equal(saves_in(s.folder), "32 31 30 1");
    assert_int_equal(views_in(s.folder, 0, 110), HOST_ALONE);
}

static void a_crash_loses_no_view_and_the_replay_opens_once_no_save_can_resume_it(void **state)
{
    const char *folder = ((scratch *)*state)->folder;
    pid_t child = fork();
    if (child == 0) {
        sitting s;
        begin(&s, folder);
        serve(&s, 0);
        autosave(&s, AUTOSAVE_PERIODIC);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    unfinished_end_abandoned(folder);
    assert_int_equal(views_in(folder, 0, 100), HOST_ALONE);
    assert_int_equal(remove(scratch_path(*state, "saves/autosave-1.save")), 0);
    unfinished_end_abandoned(folder);
    assert_int_equal(views_in(folder, 0, 100), BOTH_VIEWS);
}

static void copy_fixture(scratch *place, const char *name, const char *copy)
{
    char path[PATH_SIZE];
    byte_writer file = {0};
    text_format(path, sizeof path, SOURCE_FOLDER "/tests/server/archives/%s", name);
    assert_true(file_read(path, 1 << 20, &file, NULL));
    assert_true(file_replace(scratch_path(place, copy), file.data, file.size, NULL));
    writer_free(&file);
}

static void the_first_releases_stop_is_unfinished_until_anything_is_played_after_it(void **state)
{
    const char *folder = ((scratch *)*state)->folder;
    char found[PATH_SIZE];
    assert_true(folder_create(scratch_path(*state, "saves"), NULL));
    assert_true(folder_create(scratch_path(*state, "replays"), NULL));
    copy_fixture(*state, "version-1.save", "saves/autosave-2.save");
    assert_false(autosave_find_unfinished(folder, found));
    copy_fixture(*state, "version-1-network/stopped.save", "saves/autosave-2.save");
    assert_true(autosave_find_unfinished(folder, found));
    assert_contains(found, "saves/autosave-2.save");

    copy_fixture(*state, "version-1.replay", "replays/longer.replay");
    assert_false(autosave_find_unfinished(folder, found));
}

#define IN_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(autosaves_rotate_within_a_match_whatever_the_file_times),
        IN_SCRATCH(thirty_matches_keep_their_latest_and_a_save_by_hand_or_of_version_1_is_never_pruned),
        IN_SCRATCH(going_on_from_an_early_save_keeps_the_autosave_that_got_furthest),
        IN_SCRATCH(a_replay_shows_only_its_owners_view_until_the_match_is_over),
        IN_SCRATCH(a_stopped_match_is_not_over_until_it_is_finished_here_or_elsewhere),
        IN_SCRATCH(playing_a_stopped_match_alone_neither_displaces_nor_ends_it),
        IN_SCRATCH(a_crash_loses_no_view_and_the_replay_opens_once_no_save_can_resume_it),
        IN_SCRATCH(the_first_releases_stop_is_unfinished_until_anything_is_played_after_it),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
