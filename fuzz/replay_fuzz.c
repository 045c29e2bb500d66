/* Takes the bytes as a replay's file, and as its description and messages behind the checksums, and watches it. */
#include "protocol/messages.h"
#include "server/archive/container.h"
#include "server/archive/seal.h"
#include "session/viewer/viewer.h"

#include <stdlib.h>

enum {
    LAST_TICK = 2000
};

/* A client must never be handed a message that it would refuse. */
static void drain(match_viewer *viewer, net_link *link, server_feed *feed, uint64_t now_ms)
{
    do
        viewer_update(viewer, now_ms);
    while (viewer_playback(viewer)->seeking);
    link_update(link, now_ms);
    server_message message;
    for (byte_reader bytes; link_receive(link, &bytes);)
        if (!feed_receive(feed, bytes, &message))
            abort();
}

static void watch(byte_writer file)
{
    byte_writer opened = {0};
    seal_open_replay(reader_of(&file), &(seal_key){0}, &opened);
    writer_free(&opened);
    recording tape;
    if (!recording_open(&tape, file, NULL)) {
        recording_free(&tape);
        return;
    }
    net_link *link = NULL;
    match_viewer *viewer = viewer_of_replay(tape, &link, NULL);
    if (!viewer)
        return;
    server_feed feed = {0};
    viewer_set_wishes(viewer, (viewer_wishes){.shows_overlay = true, .follows_camera = true});
    playback_set_speed(viewer_playback(viewer), FASTEST_SPEED);
    drain(viewer, link, &feed, 0);
    drain(viewer, link, &feed, 100);
    playback_seek(viewer_playback(viewer), LAST_TICK);
    drain(viewer, link, &feed, 100);
    viewer_watch(viewer, (viewpoint){.all = true});
    playback_seek(viewer_playback(viewer), LAST_TICK / 20);
    drain(viewer, link, &feed, 100);
    drain(viewer, link, &feed, 150);
    viewer_watch(viewer, (viewpoint){.player = 1});
    drain(viewer, link, &feed, 200);
    feed_free(&feed);
    link_free(link);
    viewer_free(viewer);
}

static void add_chunk(byte_writer *file, uint32_t tick, const uint8_t *bytes, size_t size)
{
    byte_writer content = {0};
    write_bytes(&content, bytes, size);
    archive_add(file, tick, &content);
    writer_free(&content);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_writer file = {0};
    write_bytes(&file, data, size);
    watch(file);

    byte_reader reader = reader_over(data, size);
    byte_reader description = read_block(&reader);
    if (reader.failed)
        return 0;
    file = (byte_writer){0};
    archive_begin(&file, &replay_format, (archive_summary){.map_name = "Fuzz"});
    add_chunk(&file, 0, description.data, description.size);
    add_chunk(&file, LAST_TICK, data + reader.at, reader_left(&reader));
    watch(file);
    return 0;
}
