/* What game/os promises, on Windows. It works in a folder of its own below the working one. */
#include "base/text.h"
#include "content/warcraft/archive/unpacker.h"
#include "os/file.h"
#include "os/file_lock.h"
#include "os/file_stream.h"
#include "os/process.h"
#include "os/system.h"
#include "tests/base/testing.h"
#include "tests/content/warcraft_fixture.h"

#include <errno.h>
#include <stdlib.h>

#define FOLDER "scratch\\Игры 日本語 🎮"

static void assert_holds(const char *path, const char *expected)
{
    char *text = file_read_text(path, PATH_SIZE, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static void a_file_is_replaced_and_listed_whatever_its_script_or_length(void **state)
{
    char folder[PATH_SIZE] = FOLDER, path[PATH_SIZE];
    for (int depth = 0; depth < 8; depth++)
        text_append(folder, sizeof folder, "%s%040d", depth % 2 ? "/" : "\\", depth);
    text_format(path, sizeof path, "%s/שלום.txt", folder);
    assert_true(folder_create(folder, NULL));
    assert_true(file_replace(path, "old", 3, NULL) && file_replace_private(path, "new", 3, NULL));
    assert_holds(path, "new");
    folder_listing listing;
    assert_true(folder_list(folder, &listing, NULL));
    assert_int_equal(listing.count, 1);
    assert_string_equal(listing.names[0], "שלום.txt");
    folder_listing_free(&listing);
    assert_null(stream_create_private(path));
    assert_int_equal(errno, EEXIST);
}

static void what_cannot_be_written_or_read_says_why(void **state)
{
    error_message error;
    byte_writer contents = {0};
    assert_false(file_replace(FOLDER "/10:30.save", "x", 1, &error));
    assert_contains(error.text, "no file of that name");
    assert_false(file_exists(FOLDER "/10"));
    assert_false(file_replace(FOLDER "/nul", "x", 1, &error));
    assert_false(file_read(FOLDER, 10, &contents, &error));
    assert_contains(error.text, "is a folder");
    assert_false(file_read(FOLDER "/missing", 10, &contents, &error));
    assert_contains(error.text, "missing: cannot open: ");
}

static void a_lock_holds_however_its_path_is_spelled(void **state)
{
    file_lock first = {0}, second = {0};
    assert_true(file_lock_try(&first, FOLDER));
    assert_false(file_lock_try(&second, "SCRATCH/../" FOLDER "/"));
    file_lock_release(&first);
    assert_true(file_lock_try(&second, FOLDER) && second.held);
    file_lock_release(&second);
}

static void write_and_abort(const char *path, byte_sink output)
{
    output.write(output.context, path, 1);
    abort();
}

static void write_and_fault(const char *path, byte_sink output)
{
    output.write(output.context, path, 1);
    *(volatile char *)strchr(path, '?') = 0;
}

static void write_and_hang(const char *path, byte_sink output)
{
    output.write(output.context, path, 1);
    for (volatile bool spins = true; spins;)
        continue;
}

static void write_for_ever(const char *path, byte_sink output)
{
    for (;;)
        output.write(output.context, path, 2);
}

static void an_isolated_job_ends_alone_and_leaves_what_it_wrote(void **state)
{
    byte_writer output = {0};
    assert_true(this_system.run_isolated(write_and_abort, "a", 100, &output, NULL));
    assert_true(this_system.run_isolated(write_and_fault, "b", 100, &output, NULL));
    assert_true(this_system.run_isolated(write_and_hang, "c", 100, &output, NULL));
    assert_true(this_system.run_isolated(write_for_ever, "de", 3, &output, NULL));
    assert_int_equal(output.size, 6);
    assert_memory_equal(output.data, "abcded", 6);
    writer_free(&output);
}

static void an_archive_is_unpacked_from_a_path_in_any_script(void **state)
{
    map_members made = {0}, unpacked = {0};
    error_message error = {0};
    fixture_build(&made, fixture_editions[0]);
    remove(FOLDER "\\地图.w3x");
    fixture_write_archive(&made, FOLDER "\\地图.w3x", 0);
    if (!unpack_members(&unpacked, &this_system, FOLDER "\\地图.w3x", &error))
        fail_msg("%s", error.text);
    const byte_writer *terrain = &made.contents[MEMBER_TERRAIN];
    assert_int_equal(unpacked.contents[MEMBER_TERRAIN].size, terrain->size);
    assert_memory_equal(unpacked.contents[MEMBER_TERRAIN].data, terrain->data, terrain->size);
    members_free(&made);
    members_free(&unpacked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_and_listed_whatever_its_script_or_length),
        cmocka_unit_test(what_cannot_be_written_or_read_says_why),
        cmocka_unit_test(a_lock_holds_however_its_path_is_spelled),
        cmocka_unit_test(an_isolated_job_ends_alone_and_leaves_what_it_wrote),
        cmocka_unit_test(an_archive_is_unpacked_from_a_path_in_any_script),
    };
    process_prepare();
    return folder_create(FOLDER, NULL) ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_FAILURE;
}
