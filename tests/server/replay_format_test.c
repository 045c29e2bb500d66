/* The first version's replay, with fields, parts and kinds of message that the viewer does not know. */
#include "os/file.h"
#include "protocol/snapshot.h"
#include "server/archive/playback.h"
#include "server/archive/recording.h"
#include "tests/base/testing.h"
#include "tests/protocol/broadcast.h"
#include "tests/server/rewrite.h"

#include <sodium.h>

#define FIXTURE SOURCE_FOLDER "/tests/server/archives/version-1.replay"

enum {
    UNKNOWN_BIT = 40,
    UNKNOWN_KIND = 200
};

static void widen_units(byte_reader units, byte_writer *out)
{
    while (reader_left(&units)) {
        write_varint(out, read_varint(&units));
        uint64_t mask = read_varint(&units);
        write_varint(out, mask | UINT64_C(1) << UNKNOWN_BIT);
        for (; mask != 0; mask &= mask - 1)
            write_signed(out, read_signed(&units));
        write_signed(out, -70000);
    }
}

static void widen_records(byte_reader records, byte_writer *out)
{
    byte_writer copy = {0};
    write_bytes(&copy, records.data, records.size);
    rewrite_add_unknown_fields(&copy, "");
    write_bytes(out, copy.data, copy.size);
    writer_free(&copy);
}

static void widen_snapshot(byte_reader snapshot, byte_writer *out)
{
    write_varint(out, read_varint(&snapshot));
    uint64_t mask = read_varint(&snapshot);
    write_varint(out, mask | UINT64_C(1) << UNKNOWN_BIT);
    for (size_t part = 0; part < PART_COUNT; part++) {
        if (!(mask >> part & 1))
            continue;
        byte_reader block = read_block(&snapshot);
        byte_writer wider = {0};
        if (part == PART_UNITS)
            widen_units(block, &wider);
        else if (part == PART_EVENTS || part == PART_STATUS || part == PART_PLAYERS)
            widen_records(block, &wider);
        else
            write_bytes(&wider, block.data, block.size);
        write_block(out, wider.data, wider.size);
        writer_free(&wider);
    }
    write_text(out, "a later part");
}

static void widen_message(byte_reader message, byte_writer *out)
{
    uint8_t kind = read_u8(&message);
    byte_reader body = read_rest(&message);
    write_u8(out, kind);
    if (kind == SERVER_SNAPSHOT)
        widen_snapshot(body, out);
    else if (kind == SERVER_CONTROLS)
        write_bytes(out, body.data, body.size);
    else
        widen_records(body, out);
}

static void add_entry(byte_writer *entries, recorded_message entry, byte_reader message)
{
    entry.message = message;
    fields_write(entries, &recorded_message_fields, &entry);
}

/* Each message comes after an entry that has none, and after a message of an unknown kind. */
static byte_writer widened_fixture(void)
{
    byte_writer file = {0}, entries = {0}, message = {0};
    recording tape;
    assert_true(file_read(FIXTURE, ARCHIVE_MOST_BYTES, &file, NULL) && recording_open(&tape, file, NULL));
    recording_cursor cursor = {0};
    for (recorded_message next; recording_peek(&tape, &cursor, &next); recording_pass(&cursor)) {
        add_entry(&entries, next, (byte_reader){0});
        add_entry(&entries, next, reader_over((uint8_t[]){UNKNOWN_KIND, 1, 2, 3}, 4));
        message.size = 0;
        widen_message(next.message, &message);
        add_entry(&entries, next, reader_of(&message));
    }
    assert_true(rewrite_add_unknown_fields(&entries, "") > 0);
    static const char *const levels[] = {"", "1", "1.8", "1.9", "1.10", "1.11", "2", "2.1", "2.2", "2.3", "2.4"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        assert_true(rewrite_add_unknown_fields(&tape.description, levels[i]) > 0);

    byte_writer widened = {0};
    archive_begin(&widened, &replay_format, (archive_summary){.map_name = "Meadow", .tick = tape.first_tick});
    archive_add(&widened, tape.first_tick, &tape.description);
    archive_add(&widened, tape.last_tick, &entries);
    recording_free(&tape);
    writer_free(&cursor.content);
    writer_free(&entries);
    writer_free(&message);
    return widened;
}

typedef struct {
    playback *replay;
    server_feed feed;
    size_t messages[SERVER_MESSAGE_END];
} audience;

static void look(audience *viewer, uint64_t now_ms)
{
    net_link *link = playback_link(viewer->replay);
    link_update(link, now_ms);
    for (byte_reader bytes; link_receive(link, &bytes);) {
        server_message message;
        assert_true(feed_receive(&viewer->feed, bytes, &message));
        viewer->messages[message.kind] += message.kind != SERVER_LOADING;
    }
}

static void assert_same_sight(audience viewers[2], uint64_t now_ms)
{
    look(&viewers[0], now_ms);
    look(&viewers[1], now_ms);
    assert_int_equal(feed_digest(&viewers[0].feed), feed_digest(&viewers[1].feed));
    assert_memory_equal(viewers[0].messages, viewers[1].messages, sizeof viewers[0].messages);
}

static void what_the_viewer_does_not_know_changes_nothing_that_it_shows(void **state)
{
    audience viewers[] = {{playback_open(FIXTURE, NULL)}, {playback_create(widened_fixture(), NULL)}};
    assert_true(viewers[0].replay && viewers[1].replay);
    uint64_t now_ms = 0;
    for (int tick = 0; tick <= 200; tick++)
        assert_same_sight(viewers, now_ms += TICK_MS);
    assert_int_equal(viewers[1].feed.view.tick, 200);
    assert_true(viewers[1].feed.view.unit_count > 10 && viewers[1].messages[SERVER_NOTICE] > 0);

    for (size_t i = 0; i < 2; i++) {
        playback_seek(viewers[i].replay, 120);
        assert_true(playback_watch(viewers[i].replay, 1));
    }
    assert_same_sight(viewers, now_ms);
    assert_true(viewers[1].feed.view.tick == 120 && viewers[1].feed.view.player == 1);
    for (size_t i = 0; i < 2; i++) {
        link_free(playback_link(viewers[i].replay));
        feed_free(&viewers[i].feed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_the_viewer_does_not_know_changes_nothing_that_it_shows)};
    return sodium_init() < 0 ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
}
