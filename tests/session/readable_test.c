/* What a player can see at a glance. */
#include "base/text.h"
#include "content/palette.h"
#include "draw/draw_item.h"
#include "tests/session/booth.h"

static void repeated_messages_merge_and_move_to_the_end(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map sandbox");
    run_to_the_end(s,
                   "lua for _, text in ipairs{'a', 'b', 'a', 'a'} do DisplayTextToPlayer(Player(0), 0, 0, text) end");
    run_to_the_end(s, "wait 200; chat all go; chat all go; wait 200");
    assert_true(shows(s, "\"messages\":[\"b\",\"a\",\"Player: go\"]"));
}

static size_t texts_within(booth *s, pixel_rect area)
{
    booth_draw(s);
    size_t count = 0;
    for (const draw_item *item = s->list.items; item < s->list.items + s->list.count; item++)
        count += item->kind == DRAW_TEXT && rects_overlap(item->rect, area);
    return count;
}

static void messages_and_refusals_keep_out_of_the_middle_of_the_view(void **state)
{
    booth *s = *state;
    const pixel_rect middle = {280, 140, 240, 220}, left = {0, 140, 280, 220};
    run_to_the_end(s, "map sandbox");
    assert_int_equal(texts_within(s, left), 0);
    run_to_the_end(s, "lua for i = 1, 9 do DisplayTextToPlayer(Player(0), 0, 0, ('long words '):rep(9) .. i) end");
    run_to_the_end(s, "wait 200; bind J nonsense; key J; cmd pause; wait 200");
    assert_true(texts_within(s, left) > 8);
    assert_int_equal(texts_within(s, middle), 0);
}

static size_t markers_of(const game_map *map, map_marker_kind kind, int32_t levels)
{
    size_t count = 0;
    for (uint32_t i = 0; i < map->marker_count; i++)
        count += map->markers[i].kind == kind && map->markers[i].levels == levels;
    return count;
}

static size_t minimap_pixels(booth *s, argb colour)
{
    booth_draw(s);
    size_t count = 0;
    for (const draw_item *item = s->list.items; item < s->list.items + s->list.count; item++)
        for (int32_t i = 0; item->kind == DRAW_IMAGE && i < item->rect.width * item->rect.height; i++)
            count += s->list.words[item->first_word + (uint32_t)i] == colour;
    return count;
}

static void a_melee_minimap_shows_what_the_map_tells_and_nothing_that_the_fog_hides(void **state)
{
    booth *s = *state;
    const argb gold = OPAQUE(PALETTE_GOLD), strong = 0xffff4038;
    const char *path =
        scratch_write(s->scratch, "vale.lua",
                      "function config() DefineMap('Vale', 64, 64) SetMeleeRules(true)"
                      " local wild, nobody = Player(PLAYER_NEUTRAL_AGGRESSIVE), Player(PLAYER_NEUTRAL_PASSIVE)"
                      " AddPlayer('person', -3000, -3000) AddPlayer('person', 3000, 3000, 1)"
                      " PlaceUnit(nobody, 'ngol', -3000, -2200) PlaceUnit(nobody, 'ngol', 3000, -3000)"
                      " for x = 0, 2 do PlaceUnit(wild, 'ngrk', 150 * x, 0) end"
                      " PlaceUnit(wild, 'nwlf', -3000, 3000) PlaceUnit(wild, 'nwlf', 3000, 2500) end");
    char line[PATH_SIZE + 8];
    text_format(line, sizeof line, "map %s", path);
    run_to_the_end(s, line);
    assert_string_equal(s->printed, "");
    const game_map *map = &client_view(s->client)->map;
    assert_int_equal(map->marker_count, 4);
    assert_int_equal(markers_of(map, MAP_MARKER_MINE, 0), 2);
    assert_int_equal(markers_of(map, MAP_MARKER_CAMP, 18) + markers_of(map, MAP_MARKER_CAMP, 1), 2);
    size_t mines = minimap_pixels(s, gold), camp = minimap_pixels(s, strong);
    assert_true(mines > 0 && camp > 0 && minimap_pixels(s, OPAQUE(0xffffff)) > 0);

    run_to_the_end(s, "lua for _, u in ipairs(GetUnitsInRange(0, 0, 600)) do RemoveUnit(u) end");
    run_to_the_end(s, "wait 500; save vale; load vale; wait 500");
    assert_int_equal(minimap_pixels(s, strong), camp);
    assert_int_equal(minimap_pixels(s, gold), mines);
    run_to_the_end(s, "lua scout = CreateUnit(Player(0), 'hfoo', 0, 0)");
    run_to_the_end(s, "wait 500");
    booth_draw(s);
    run_to_the_end(s, "lua RemoveUnit(scout)");
    run_to_the_end(s, "wait 1000");
    assert_int_equal(minimap_pixels(s, strong), 0);
}

static void the_band_of_a_pause_lies_under_the_huds_buttons(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map sandbox");
    run_to_the_end(s, "lua CreateUnit(Player(0), 'Hpal', 0, 0)");
    run_to_the_end(s, "wait 200; cmd pause; wait 200");
    booth_draw(s);
    size_t band = 0, key_label = 0;
    for (size_t i = 0; i < s->list.count; i++) {
        const draw_item *item = &s->list.items[i];
        if (item->kind == DRAW_GRADIENT && item->rect.width == s->list.size.x && item->rect.y < s->list.size.y / 3)
            band = i;
        if (item->kind == DRAW_TEXT && item->rect.x < s->list.size.x / 8 && item->rect.y < s->list.size.y / 8)
            key_label = i;
    }
    assert_true(band > 0 && band < key_label);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        booth_test(repeated_messages_merge_and_move_to_the_end),
        booth_test(a_melee_minimap_shows_what_the_map_tells_and_nothing_that_the_fog_hides),
        booth_test(messages_and_refusals_keep_out_of_the_middle_of_the_view),
        booth_test(the_band_of_a_pause_lies_under_the_huds_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
