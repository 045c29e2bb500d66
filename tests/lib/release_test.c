/* The promises to the first release: its hosts run, and its exports and recorded messages are understood. */
#include "tests/lib/release/host.h"
#include "tests/lib/table.h"

#include <stdlib.h>

enum {
    FILE_SIZE = 1 << 14
};

typedef struct {
    char bytes[FILE_SIZE];
    size_t size;
} contents;

static contents read_all(FILE *file)
{
    contents all = {.size = 0};
    assert_non_null(file);
    rewind(file);
    all.size = fread(all.bytes, 1, sizeof all.bytes - 1, file);
    assert_true(feof(file) && all.size > 0);
    fclose(file);
    return all;
}

#define FIXTURE(name) read_all(fopen(SOURCE_FOLDER "/tests/lib/release/" name, "rb"))

static void a_host_of_the_first_release_sees_what_it_saw_then(void **state)
{
    (void)state;
    FILE *unused = tmpfile();
    released_files files = {tmpfile(), unused, unused, unused, unused};
    play_as_released(&files);
    fclose(unused);
    assert_string_equal(read_all(files.transcript).bytes, FIXTURE("transcript.txt").bytes);
}

static muster_seat *listen_to_recording(FILE *heard, bool through_recaps)
{
    contents messages = FIXTURE("messages.bin");
    muster_seat *seat = muster_seat_create(NULL);
    for (const uint8_t *at = (uint8_t *)messages.bytes; at < (uint8_t *)messages.bytes + messages.size;) {
        size_t size = at[0] | (size_t)at[1] << 8;
        assert_ok(muster_seat_receive(seat, at + 2, size));
        at += 2 + size;
        uint8_t recap[FILE_SIZE];
        size = muster_seat_recap(seat, recap, sizeof recap);
        if (through_recaps) {
            muster_seat_clear(seat);
            assert_ok(muster_seat_receive(seat, recap, size));
        }
        write_seat_as_released(heard, seat);
    }
    return seat;
}

static void recorded_messages_of_version_1_show_what_they_showed(void **state)
{
    (void)state;
    for (int through_recaps = 0; through_recaps < 2; through_recaps++) {
        FILE *heard = tmpfile();
        muster_seat_destroy(listen_to_recording(heard, through_recaps));
        assert_string_equal(read_all(heard).bytes, FIXTURE("listened.txt").bytes);
    }
}

static void exports_of_version_1_import_whole(void **state)
{
    (void)state;
    contents saved = FIXTURE("authority.bin"), groups = FIXTURE("seat.bin");
    muster_authority *authority =
        muster_authority_create(&(muster_authority_config){.max_selection = 1000, .groups = 12});
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.max_selection = 1000, .groups = 12});
    assert_ok(muster_authority_import(authority, 2, saved.bytes, saved.size));
    assert_ok(muster_authority_connect(authority, 0));
    hand_across(authority, seat, 0);
    assert_ok(muster_seat_import(seat, groups.bytes, groups.size));
    assert_ids(muster_seat_selection(seat), IDS(1, 2));
    assert_ids(muster_seat_subgroup(seat), IDS(2));
    assert_ids(muster_seat_heroes(seat), IDS(1, 5, 9));
    assert_ids(muster_seat_group(seat, 1), IDS(1, 2, 3));
    assert_ids(muster_seat_living(seat, 1), IDS(1, 2));
    assert_int_equal(muster_seat_get_status(seat).selection_limit, 12);
    assert_int_equal(muster_authority_next_idle(authority, 0), 6);
    assert_ok(muster_seat_command(seat, "cmd herokey 3", 0));
    hand_across(authority, seat, 0);
    assert_ids(muster_seat_selection(seat), IDS(9));
    assert_ok(muster_authority_report(authority, &(muster_unit){.id = 20, .type = 1}));
    hand_across(authority, seat, 0);
    assert_ids(muster_seat_group(seat, 2), IDS(2, 20));
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_of_the_first_release_sees_what_it_saw_then),
        cmocka_unit_test(recorded_messages_of_version_1_show_what_they_showed),
        cmocka_unit_test(exports_of_version_1_import_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
