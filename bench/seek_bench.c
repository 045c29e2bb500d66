/* What a seek costs in a short and in a long replay of the same endless fight of eight: seek_bench [SHORT_MINUTES
 * LONG_MINUTES].
 */
#include "base/random.h"
#include "bench/clock.h"
#include "server/archive/archive_folder.h"
#include "server/archive/match_files.h"
#include "server/archive/replay_file.h"
#include "server/play/match_flow.h"
#include "session/viewer/viewer.h"
#include "tests/base/scratch.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    SEEKS = 100,
    PLAYERS = 8,
    PICKED = 12
};

static void hear(void *files, uint8_t player, const byte_writer *message)
{
    match_files_hear(*(match_files **)files, player, reader_of(message));
}

static void print_line(void *context, const char *line, bool is_error)
{
    (void)context;
    if (is_error)
        fprintf(stderr, "seek_bench: %s\n", line);
}

/* A selection in a fight changes the HUD on most ticks, as a person's does. */
static void pick_some(match *game, uint8_t player)
{
    muster_id ids[PICKED];
    size_t count = 0;
    for (const sim_unit *unit = NULL; count < PICKED && (unit = world_next_unit(game->world, unit));)
        if (unit->owner == player && unit_is_alive(unit))
            ids[count++] = unit->id;
    muster_authority_select(game->authority, player, MUSTER_SELECT_REPLACE, (muster_ids){ids, count});
}

static void record(const char *folder, uint32_t minutes)
{
    match_files *files = NULL;
    match_source source = {.map = SOURCE_FOLDER "/tests/server/endless-brawl.lua", .seed = 1};
    match *game = match_load(&source, (match_outlet){&files, hear, print_line}, NULL);
    match_setup setup = match_default_setup(game);
    match_begin(game, &setup);
    files = match_files_open(game, (match_files_options){.user_folder = folder, .records = true});
    for (uint8_t player = 0; player < PLAYERS; player++)
        match_join(game, player);
    for (uint32_t tick = 0; tick < minutes * TICKS_PER_MINUTE; tick++) {
        if (tick % TICKS_PER_SECOND == 0)
            pick_some(game, tick / TICKS_PER_SECOND % PLAYERS);
        match_tick(game);
        match_files_update(files, NULL);
    }
    match_files_close(files, NULL);
    match_free(game);
}

/* The client's decoding of the new view counts too. */
static double seek(match_viewer *viewer, net_link *link, server_feed *feed, uint32_t tick)
{
    double start_ms = cpu_ms();
    playback_seek(viewer_playback(viewer), tick);
    while (viewer_playback(viewer)->seeking)
        viewer_update(viewer, 0);
    link_update(link, 0);
    server_message message;
    for (byte_reader bytes; link_receive(link, &bytes);)
        feed_receive(feed, bytes, &message);
    if (feed->view.tick != tick)
        abort();
    return cpu_ms() - start_ms;
}

static double measure(uint32_t minutes)
{
    void *place = NULL;
    scratch_create(&place);
    archive_folder replays = {((scratch *)place)->folder, &replay_format};
    record(replays.user_folder, minutes);
    size_t count = 0;
    archive_entry *entries = archive_folder_list(replays, &count);
    char path[PATH_SIZE];
    recording tape;
    if (count != 1 || !archive_folder_path(replays, entries[0].name, path, NULL) ||
        !replay_file_read(&tape, path, NULL))
        abort();
    net_link *link = NULL;
    server_feed feed = {0};
    match_viewer *viewer = viewer_of_replay(tape, &link, NULL);
    viewer_set_wishes(viewer, (viewer_wishes){.shows_overlay = true});
    double first_ms = seek(viewer, link, &feed, tape.last_tick), sum_ms = 0;
    random_state random = {1};
    for (int i = 0; i < SEEKS; i++)
        sum_ms += seek(viewer, link, &feed, random_below(&random, tape.last_tick));
    printf("%7u %9.1f %16.0f %10.2f\n", minutes, (double)tape.file.size / (1 << 20), first_ms, sum_ms / SEEKS);
    feed_free(&feed);
    link_free(link);
    viewer_free(viewer);
    free(entries);
    scratch_remove(&place);
    return sum_ms;
}

int main(int count, char **arguments)
{
    if (sodium_init() < 0)
        return EXIT_FAILURE;
    printf("%7s %9s %16s %10s\n", "minutes", "file MB", "first pass ms", "seek ms");
    double short_ms = measure(count > 1 ? (uint32_t)atoi(arguments[1]) : 20);
    double long_ms = measure(count > 2 ? (uint32_t)atoi(arguments[2]) : 180);
    printf("A seek in the long replay costs %.2f times one in the short.\n", long_ms / short_ms);
    return EXIT_SUCCESS;
}
