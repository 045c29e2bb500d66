#include "base/text.h"
#include "content/map.h"
#include "content/map_encoding.h"
#include "content/profile.h"
#include "tests/base/testing.h"

static point at(int x, int y)
{
    return (point){FIXED(x), FIXED(y)};
}

/* High ground east of x = 0, with a ramp from y = 0 to 128, and a pond in the south-west corner. */
static game_map hillside(void)
{
    game_map map;
    map_create(&map, 8, 10);
    for (int row = 0; row <= map.height; row++) {
        for (int column = 0; column <= map.width; column++) {
            *map_vertex_at(&map, column, row) = (map_vertex){
                .ground = (uint8_t)(row % GROUND_KINDS), .level = column > 4, .ramp = row == 5 || row == 6};
        }
    }
    map_vertex_at(&map, 0, 0)->water = WATER_DEEP;
    map_vertex_at(&map, 1, 0)->water = WATER_SHALLOW;
    map_derive_cells(&map);
    return map;
}

static void cliffs_and_deep_water_block_and_ramps_rise_evenly(void **state)
{
    game_map map = hillside();
    assert_int_equal(map_cell_at(&map, at(64, -64)), CELL_NO_WALK | CELL_NO_BUILD);
    assert_int_equal(map_cell_at(&map, at(64, 64)), CELL_NO_BUILD);
    assert_int_equal(map_cell_at(&map, at(-500, -630)), CELL_NO_WALK | CELL_NO_BUILD);
    assert_int_equal(map_cell_at(&map, at(-400, -630)), CELL_NO_BUILD);
    assert_int_equal(map_cell_at(&map, at(-64, 64)), 0);
    assert_int_equal(map_cell_at(&map, at(512, 0)), CELL_CLOSED);
    assert_int_equal(map_height_at(&map, at(32, 64)), FIXED_ONE / 4);
    assert_int_equal(map_height_at(&map, at(32, -64)), 0);
    assert_int_equal(map_height_at(&map, at(96, -64)), FIXED_ONE);
    map_free(&map);
}

static void a_client_gets_everything_but_the_placements(void **state)
{
    game_map map = hillside(), copy;
    text_copy(map.name, sizeof map.name, "Hillside");
    map.slots[map.slot_count++] = (map_slot){"Red", SLOT_COMPUTER, 3, at(-100, 7)};
    assert_true(map_add_tree(&map, (map_tree){at(-64, 192), TREE_DEAD, 200}));
    assert_true(map_add_scenery(&map, (map_scenery){{-12345, 777}, SCENERY_LOG, 9}));
    assert_true(map_add_placement(&map, (map_placement){.type = rawcode_of("ngol")}));
    assert_false(map_add_tree(&map, (map_tree){at(0, 640)}));
    byte_writer writer = {0};
    map_encode(&map, &writer);
    byte_reader reader = reader_of(&writer);
    assert_true(map_decode(&copy, &reader) && reader_finished(&reader));
    assert_string_equal(copy.name, "Hillside");
    assert_memory_equal(copy.vertices, map.vertices, sizeof(map_vertex) * 9 * 11);
    assert_memory_equal(copy.cells, map.cells, (size_t)32 * 40);
    assert_true(copy.slots[0].team == 3 && point_equal(copy.slots[0].start, at(-100, 7)));
    assert_true(point_equal(copy.trees[0].at, at(-64, 192)) && copy.trees[0].variant == 200);
    assert_true(point_equal(copy.scenery[0].at, (point){-12345, 777}) && copy.scenery[0].kind == SCENERY_LOG);
    assert_int_equal(copy.placement_count, 0);
    map_free(&copy);
    for (size_t size = 0; size < writer.size; size++) {
        reader = reader_over(writer.data, size);
        assert_false(map_decode(&copy, &reader));
        assert_null(copy.vertices);
    }
    writer_free(&writer);
    map_free(&map);
}

static void a_profile_reads_on_past_bad_lines(void **state)
{
    const char text[] = "\xef\xbb\xbfstray=1\r\n; note\r\n [ hpea ] // worker\r\n\tName = \"A // B\" \r\n"
                        "Tip=\"a\",\"b\" // two\r\nnonsense\r\n[open\r\nlost=1\r\n[next]\r\nArt=a//b";
    profile_reader reader;
    profile_open_bytes(&reader, "x.txt", text, sizeof text - 1);
    char seen[512] = "";
    profile_entry entry;
    error_message error;
    for (profile_step step; (step = profile_next(&reader, &entry, &error)) != PROFILE_END;) {
        if (step == PROFILE_BAD_LINE)
            text_append(seen, sizeof seen, "%.8s|", error.text);
        else if (entry.key)
            text_append(seen, sizeof seen, "%d %s.%s=%s|", entry.line, entry.section, entry.key, entry.value);
    }
    assert_string_equal(seen, "x.txt:1:|4 hpea.Name=A // B|5 hpea.Tip=\"a\",\"b\"|x.txt:6:|x.txt:7:|x.txt:8:|"
                              "10 next.Art=a//b|");
    profile_close(&reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cliffs_and_deep_water_block_and_ramps_rise_evenly),
        cmocka_unit_test(a_client_gets_everything_but_the_placements),
        cmocka_unit_test(a_profile_reads_on_past_bad_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
