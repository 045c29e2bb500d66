#include "base/bytes.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/rawcode.h"
#include "base/sorted.h"
#include "base/text.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void fixed_numbers_round_the_same_on_both_sides_of_zero(void **state)
{
    assert_int_equal(fixed_floor(-1), -1);
    assert_int_equal(fixed_ceil(-1), 0);
    assert_int_equal(fixed_ceil(1), 1);
    assert_int_equal(fixed_round(FIXED(-3) + FIXED_ONE / 2), -2);
    assert_int_equal(fixed_round(FIXED(-3) + FIXED_ONE / 2 - 1), -3);
    assert_int_equal(fixed_from_real(-1.5), -FIXED_ONE * 3 / 2);
    assert_int_equal(fixed_from_real(1e30), INT32_MAX / 2);
    assert_int_equal(fixed_from_real(NAN), 0);
}

static void square_roots_are_exact(void **state)
{
    random_state random = {1};
    for (int i = 0; i < 1000; i++) {
        uint64_t root = random_below(&random, UINT32_MAX) + 1;
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
    assert_int_equal(square_root(UINT64_MAX), UINT32_MAX);
}

static void angles_agree_with_trigonometry(void **state)
{
    enum {
        LENGTH = FIXED(1000),
        TENTH_OF_A_DEGREE = 19
    };
    for (int32_t turn = 0; turn < FULL_TURN; turn += 64) {
        point vector = angle_vector((angle)turn, LENGTH);
        assert_true(fabs(vector.x - LENGTH * cos(turn * M_PI / HALF_TURN)) < LENGTH * 0.0005);
        assert_true(fabs(vector.y - LENGTH * sin(turn * M_PI / HALF_TURN)) < LENGTH * 0.0005);
        assert_true(abs(angle_difference((angle)turn, vector_angle(vector))) <= TENTH_OF_A_DEGREE + 5);
    }
    assert_true(point_equal(angle_vector(angle_from_degrees(-90), LENGTH), (point){0, -LENGTH}));
}

static void a_step_never_overshoots(void **state)
{
    point goal = {FIXED(30), FIXED(40)};
    assert_true(point_equal(point_towards((point){0}, goal, FIXED(5)), (point){FIXED(3), FIXED(4)}));
    assert_true(point_equal(point_towards((point){0}, goal, FIXED(51)), goal));
}

static void random_numbers_reach_both_ends_and_no_further(void **state)
{
    random_state random = {7};
    int seen[3] = {0};
    for (int i = 0; i < 300; i++) {
        int32_t value = random_between(&random, -1, 1);
        assert_in_range(value + 1, 0, 2);
        seen[value + 1]++;
    }
    assert_true(seen[0] > 70 && seen[1] > 70 && seen[2] > 70);
}

static void rawcodes_compare_as_text(void **state)
{
    assert_true(rawcode_of("Hpal") > rawcode_of("Hmkg") && rawcode_of("Hmkg") > rawcode_of("Hamg"));
    assert_string_equal(rawcode_name(rawcode_of("hpea")).text, "hpea");
    assert_int_equal(rawcode_of("hpe") | rawcode_of("hpeas"), 0);
}

static void bytes_come_back_and_every_cut_is_noticed(void **state)
{
    byte_writer writer = {0};
    write_u32(&writer, 0xdeadbeef);
    write_varint(&writer, UINT64_MAX);
    write_signed(&writer, INT64_MIN);
    write_text(&writer, "Zoë");
    for (size_t size = 0; size <= writer.size; size++) {
        byte_reader reader = reader_over(writer.data, size);
        char text[8];
        bool same =
            read_u32(&reader) == 0xdeadbeef && read_varint(&reader) == UINT64_MAX && read_signed(&reader) == INT64_MIN;
        read_text(&reader, text, sizeof text);
        assert_int_equal(reader_finished(&reader), size == writer.size);
        assert_int_equal(same && strcmp(text, "Zoë") == 0, size == writer.size);
    }
    writer_free(&writer);
}

static void a_count_must_fit_in_the_rest_of_the_data(void **state)
{
    byte_reader reader = reader_over("\x05xyz", 4);
    assert_int_equal(read_count(&reader, 100), 0);
    assert_true(reader.failed);
}

static void text_is_cut_between_characters(void **state)
{
    char text[4];
    assert_false(text_copy(text, sizeof text, "Zoë"));
    assert_string_equal(text, "Zo");
    assert_false(text_format(text, sizeof text, "%s", "€€"));
    assert_string_equal(text, "€");
}

static void numbers_are_read_whole_or_not_at_all(void **state)
{
    static const char *const bad[] = {"", "-", " 1", "1 ", "1x", "0x10", "1e3", "1..2", "nan"};
    int64_t whole = 0;
    double real = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_integer(bad[i], -100, 100, &whole) || text_to_real(bad[i], &real));
    assert_false(text_to_integer("99999999999999999999", INT64_MIN, INT64_MAX, &whole));
    assert_true(text_to_integer("-7", -7, 0, &whole) && whole == -7);
    assert_true(text_to_real("-.25", &real) && real == -0.25);
}

static void assert_holds(const char *path, const char *expected)
{
    char *text = file_read_text(path, 100, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static void a_read_that_fails_names_the_path_and_the_cause(void **state)
{
    scratch *place = *state;
    error_message error;
    assert_null(file_read_text(scratch_path(place, "absent"), 100, &error));
    assert_contains(error.text, "absent: cannot open: No such file");
    assert_null(file_read_text(scratch_write(place, "large", "123456"), 5, &error));
    assert_contains(error.text, "large: has 6 bytes, and the limit is 5");
    assert_int_equal(mkfifo(scratch_path(place, "pipe"), 0600), 0);
    assert_null(file_read_text(place->path, 100, &error));
    assert_contains(error.text, "pipe: is not a regular file");
}

static void a_write_that_fails_leaves_the_earlier_file_and_no_litter(void **state)
{
    scratch *place = *state;
    const char *path = scratch_write(place, "config", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    error_message error;
    bool written = file_replace(path, "much longer", 11, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(error.text, "config: cannot write");
    assert_holds(path, "old");
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(place->folder), 0);
    assert_true(folder_create(place->folder, NULL));
}

static void a_replaced_file_keeps_its_link_and_its_permissions(void **state)
{
    scratch *place = *state;
    assert_int_equal(chmod(scratch_write(place, "real", "old"), 0600), 0);
    assert_int_equal(symlink("real", scratch_path(place, "link")), 0);
    scratch_write(place, "link", "new");
    assert_holds(scratch_path(place, "real"), "new");
    struct stat status;
    assert_int_equal(stat(place->path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void folders_are_made_with_their_parents_and_listed_in_order(void **state)
{
    scratch *place = *state;
    assert_true(folder_create(scratch_path(place, "b/c"), NULL));
    scratch_write(place, "a", "");
    scratch_write(place, ".hidden", "");
    folder_listing listing;
    assert_true(folder_list(place->folder, &listing, NULL));
    assert_int_equal(listing.count, 2);
    assert_string_equal(listing.names[0], "a");
    assert_string_equal(listing.names[1], "b");
    folder_listing_free(&listing);
    assert_false(folder_create(scratch_path(place, "a/under-a-file"), NULL));
}

#define FILE_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_create, scratch_remove)

static void a_search_finds_the_first_record_from_a_key(void **state)
{
    (void)state;
    typedef struct {
        char name;
        uint32_t key;
    } record;
    const record records[] = {{'a', 2}, {'b', 5}, {'c', 5}, {'d', UINT32_MAX - 1}};
    const uint32_t cases[][2] = {{0, 0}, {2, 0}, {3, 1}, {5, 1}, {6, 3}, {UINT32_MAX, 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(SORTED_FIRST_FROM(record, key, records, COUNT_OF(records), cases[i][0]), cases[i][1]);
    assert_int_equal(SORTED_FIRST_FROM(record, key, NULL, 0, 1), 0);
    uint32_t keys[] = {UINT32_MAX, 0, 7};
    sort_keys(keys, COUNT_OF(keys));
    assert_true(keys[0] == 0 && keys[1] == 7 && keys[2] == UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_numbers_round_the_same_on_both_sides_of_zero),
        cmocka_unit_test(square_roots_are_exact),
        cmocka_unit_test(angles_agree_with_trigonometry),
        cmocka_unit_test(a_step_never_overshoots),
        cmocka_unit_test(random_numbers_reach_both_ends_and_no_further),
        cmocka_unit_test(rawcodes_compare_as_text),
        cmocka_unit_test(bytes_come_back_and_every_cut_is_noticed),
        cmocka_unit_test(a_count_must_fit_in_the_rest_of_the_data),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(numbers_are_read_whole_or_not_at_all),
        FILE_TEST(a_read_that_fails_names_the_path_and_the_cause),
        FILE_TEST(a_write_that_fails_leaves_the_earlier_file_and_no_litter),
        FILE_TEST(a_replaced_file_keeps_its_link_and_its_permissions),
        FILE_TEST(folders_are_made_with_their_parents_and_listed_in_order),
        cmocka_unit_test(a_search_finds_the_first_record_from_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
