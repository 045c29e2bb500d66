/* The first version's saved game, as a release with more fields, fewer fields or other limits would meet it. */
#include "base/memory.h"
#include "base/text.h"
#include "server/archive/save.h"
#include "tests/base/testing.h"
#include "tests/server/rewrite.h"

#include <sodium.h>

#define PLANS "3.11.2.15"
#define VIEWERS "3.12.2"

static char printed[SCRIPT_TEXT_SIZE];

static void take_line(void *context, const char *line, bool is_error)
{
    (void)context;
    if (is_error)
        fail_msg("%s", line);
    text_copy(printed, sizeof printed, line);
}

static byte_writer fixture(void)
{
    byte_writer content = {0};
    assert_true(save_read(SOURCE_FOLDER "/tests/server/archives/version-1.save", &content, NULL));
    return content;
}

static byte_writer without(const char *path)
{
    byte_writer content = fixture();
    if (rewrite_drop(&content, path) == 0)
        fail_msg("the fixture has no %s", path);
    return content;
}

static byte_writer with(const char *path, const byte_writer *block)
{
    byte_writer content = fixture();
    assert_true(rewrite_replace(&content, path, reader_of(block)) > 0);
    return content;
}

/* Both free the content. */
static match *try_to_load(byte_writer content, error_message *error)
{
    match *game = save_decode(reader_of(&content), (match_outlet){NULL, silent_outlet.send, take_line}, error);
    writer_free(&content);
    return game;
}

static match *load(byte_writer content)
{
    error_message error;
    match *game = try_to_load(content, &error);
    if (!game)
        fail_msg("%s", error.text);
    return game;
}

static void play(match *game, uint32_t ticks)
{
    while (ticks--)
        match_tick(game);
}

static const char *value_of(match *game, const char *expression)
{
    char code[SCRIPT_TEXT_SIZE];
    text_format(code, sizeof code, "print(%s)", expression);
    assert_true(match_run_lua(game, code, NULL));
    return printed;
}

static void assert_loads_as_the_fixture(byte_writer content, const char *change)
{
    match *games[] = {load(fixture()), load(content)};
    byte_writer saved[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        assert_true(save_encode(games[i], (byte_reader){0}, &saved[i], NULL));
        match_free(games[i]);
    }
    if (saved[0].size != saved[1].size || memcmp(saved[0].data, saved[1].data, saved[0].size) != 0)
        fail_msg("a change at \"%s\" gave another match", change);
    writer_free(&saved[0]);
    writer_free(&saved[1]);
}

static void unknown_fields_are_skipped_at_every_level(void **state)
{
    /* clang-format off */
    static const char *const levels[] = {
        "",
        "1", "1.3", "1.8", "1.9", "1.10", "1.11", "1.11.4",
        "2", "2.1", "2.2", "2.3", "2.4",
        "3", "3.6", "3.6.9", "3.7", "3.9", "3.10",
        "3.8", "3.8.12", "3.8.12.3", "3.8.13", "3.8.31", "3.8.32", "3.8.37", "3.8.37.1",
        "3.11", "3.11.2", "3.11.2.6", "3.11.2.13", "3.11.2.15", "3.11.2.15.12",
        "3.12", "3.12.1", "3.12.2",
        "4", "4.3",
        "5", "5.1", "5.1.5",
        "6",
        "8", "8.3",
        "9", "9.3", "9.3.2", "9.3.2.2", "9.3.3", "9.3.4", "9.3.4.1", "9.3.4.1.1",
        "11",
    };
    /* clang-format on */
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        byte_writer content = fixture();
        if (rewrite_add_unknown_fields(&content, levels[i]) == 0)
            fail_msg("the fixture has no %s", levels[i]);
        assert_loads_as_the_fixture(content, levels[i]);
    }
}

static void the_match_goes_on_without_any_one_optional_part(void **state)
{
    static const char *const optional[] = {"1.8.1", "1.9.3", "1.10",   "2.4",   "3.9",   "3.10",  "3.11.1",
                                           PLANS,   "3.12",  "3.12.1", VIEWERS, "4.3",   "5",     "6",
                                           "7",     "8",     "9.3",    "9.3.2", "9.3.3", "9.3.4", "11"};
    for (size_t i = 0; i < COUNT_OF(optional); i++) {
        match *game = load(without(optional[i]));
        int32_t gold = game->world->players[0].gold;
        match_join(game, 0);
        play(game, 200);
        assert_true(game->world->players[0].gold > gold);
        assert_non_null(game->players[1].computer);
        assert_true(player_sees(game->world, 0, (point){FIXED(-1200), 0}));
        match_free(game);
    }
}

static void a_save_without_a_needed_part_is_refused_by_its_name(void **state)
{
    static const struct {
        const char *path, *cause;
    } needed[] = {{"1", "its map"},     {"1.8", "its map"},    {"2", "its rules"},   {"3", "its world"},
                  {"3.8", "its world"}, {"3.11", "its world"}, {"4", "its players"}, {"9", "script"}};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        error_message error;
        assert_null(try_to_load(without(needed[i].path), &error));
        assert_contains(error.text, needed[i].cause);
    }
}

static void assert_the_walker_arrives(byte_writer content)
{
    static const char has_arrived[] =
        "math.abs(GetUnitX(Saved.walker) + 1900) + math.abs(GetUnitY(Saved.walker) - 250) < 64";
    match *game = load(content);
    assert_string_equal(value_of(game, has_arrived), "false");
    play(game, 200);
    assert_string_equal(value_of(game, has_arrived), "true");
    match_free(game);
}

static void a_walker_finds_its_way_again_when_its_plan_is_missing_or_beyond_the_limits(void **state)
{
    assert_the_walker_arrives(without(PLANS));

    byte_writer corners = {0};
    for (int i = 0; i < 200; i++)
        write_u8(&corners, 0);
    assert_the_walker_arrives(with(PLANS ".12", &corners));
    writer_free(&corners);
}

static void what_the_units_see_and_how_wide_they_are_is_worked_out_again_when_missing(void **state)
{
    static const char *const caches[] = {VIEWERS, "3.11.3", "3.11.4"};
    for (size_t i = 0; i < COUNT_OF(caches); i++)
        assert_loads_as_the_fixture(without(caches[i]), caches[i]);

    static const uint8_t sees_too_far[] = {1 * 2, 2, 5 * 2, 0x80, 0x10, 0};
    byte_writer viewers = {0};
    write_bytes(&viewers, sees_too_far, sizeof sees_too_far);
    assert_loads_as_the_fixture(with(VIEWERS, &viewers), VIEWERS);
    writer_free(&viewers);
}

static void the_ground_reads_the_same_from_a_release_with_fewer_kinds_of_it(void **state)
{
    enum {
        KINDS = GROUND_DIRT + 1,
        VERTICES = 33 * 33
    };
    byte_writer runs = {0};
    write_varint(&runs, KINDS);
    write_varint(&runs, (VERTICES - 2) * KINDS + GROUND_DIRT);
    write_varint(&runs, GROUND_DARK_GRASS);
    match *game = load(with("1.8.1", &runs));
    assert_int_equal(game->map.vertices[VERTICES - 2].ground, GROUND_DIRT);
    assert_int_equal(game->map.vertices[VERTICES - 1].ground, GROUND_DARK_GRASS);
    match_free(game);
    writer_free(&runs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_fields_are_skipped_at_every_level),
        cmocka_unit_test(the_match_goes_on_without_any_one_optional_part),
        cmocka_unit_test(a_save_without_a_needed_part_is_refused_by_its_name),
        cmocka_unit_test(a_walker_finds_its_way_again_when_its_plan_is_missing_or_beyond_the_limits),
        cmocka_unit_test(what_the_units_see_and_how_wide_they_are_is_worked_out_again_when_missing),
        cmocka_unit_test(the_ground_reads_the_same_from_a_release_with_fewer_kinds_of_it),
    };
    return sodium_init() < 0 ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
}
