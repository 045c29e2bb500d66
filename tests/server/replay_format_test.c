/* The first version's replay, with fields, parts and kinds of message that the viewer does not know. */
#include "os/file.h"
#include "protocol/snapshot.h"
#include "server/archive/recording.h"
#include "server/archive/stream_state.h"
#include "tests/base/testing.h"
#include "tests/protocol/publishing.h"
#include "tests/server/rewrite.h"

#include <sodium.h>

#define FIXTURE SOURCE_FOLDER "/tests/server/archives/version-1.replay"

enum {
    UNKNOWN_BIT = 60,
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
    recording tape;
    recording_cursor cursor;
    stream_state streams;
    size_t messages[SERVER_MESSAGE_END];
} audience;

static void look(audience *viewer, uint32_t tick)
{
    server_message message;
    for (recorded_message next; recording_peek(&viewer->tape, &viewer->cursor, &next) && next.tick <= tick;
         recording_pass(&viewer->cursor))
        if (stream_state_take(&viewer->streams, &next, &message))
            viewer->messages[message.kind]++;
}

static void what_the_viewer_does_not_know_changes_nothing_that_it_shows(void **state)
{
    audience viewers[2] = {0};
    byte_writer file = {0};
    assert_true(file_read(FIXTURE, ARCHIVE_MOST_BYTES, &file, NULL));
    for (size_t i = 0; i < 2; i++) {
        assert_true(recording_open(&viewers[i].tape, i ? widened_fixture() : file, NULL));
        viewers[i].streams.description = &viewers[i].tape.description;
    }
    for (uint32_t tick = 0; tick <= 200; tick++) {
        look(&viewers[0], tick);
        look(&viewers[1], tick);
        for (size_t player = 0; player < 2; player++)
            assert_int_equal(feed_digest(&viewers[0].streams.players[player]->feed),
                             feed_digest(&viewers[1].streams.players[player]->feed));
        assert_memory_equal(viewers[0].messages, viewers[1].messages, sizeof viewers[0].messages);
    }
    const world_view *view = &viewers[1].streams.players[0]->feed.view;
    assert_true(view->tick == 200 && view->unit_count > 10 && viewers[1].messages[SERVER_NOTICE] > 0);
    for (size_t i = 0; i < 2; i++) {
        stream_state_clear(&viewers[i].streams);
        recording_free(&viewers[i].tape);
        writer_free(&viewers[i].cursor.content);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_the_viewer_does_not_know_changes_nothing_that_it_shows)};
    return sodium_init() < 0 ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
}
