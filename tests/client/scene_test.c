#include "tests/base/testing.h"

#include "base/random.h"
#include "client/scene/minimap.h"
#include "content/icon.h"
#include "content/text_marks.h"
#include "draw/draw_text.h"
#include "tests/client/diorama.h"
#include "ui/style.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const pixel window = {1280, 720};

static int set_up(void **state)
{
    *state = diorama_create();
    return 0;
}

static int tear_down(void **state)
{
    diorama_destroy(*state);
    return 0;
}

static const draw_item *item_of(const draw_list *list, draw_kind kind, size_t index)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == kind && index-- == 0)
            return &list->items[i];
    fail_msg("the list has too few items of kind %d", kind);
    abort();
}

static uint32_t unit_under(const diorama *d, pixel at)
{
    return scene_unit_at(d->scene, &d->camera, at);
}

static void the_centre_shows_in_the_middle_of_the_open_view(void **state)
{
    diorama *d = *state;
    diorama_fill(d, (pixel_rect){-32, -32, 65, 65}, (map_vertex){.level = 3});
    camera seen =
        camera_make(&d->view.map, world_point(512, -128), window, (pixel_rect){0, 34, 1280, 510}, CAMERA_USUAL_ZOOM);
    pixel at = camera_to_pixel(&seen, world_point(512, -128)), north_east = camera_to_pixel(&seen, world_point(640, 0));
    assert_int_equal(at.x, 640);
    assert_int_equal(at.y, 289);
    assert_int_equal(north_east.x - at.x, 64);
    assert_int_equal(north_east.y - at.y, -48);
}

static void a_pixel_gives_back_the_ground_that_shows_there(void **state)
{
    diorama *d = *state;
    diorama_fill(d, (pixel_rect){-6, 0, 12, 8}, (map_vertex){.level = 1});
    diorama_fill(d, (pixel_rect){-2, -1, 4, 1}, (map_vertex){.ramp = true});
    diorama_fill(d, (pixel_rect){-2, 0, 4, 1}, (map_vertex){.level = 1, .ramp = true});
    const point places[] = {world_point(0, -400), world_point(0, -64), world_point(-500, 300), world_point(1000, 300)};
    for (int32_t lines = 240; lines <= 2160; lines += 120) {
        camera seen = camera_make(&d->view.map, world_point(37, 11), (pixel){lines * 2, lines},
                                  (pixel_rect){0, 0, 99, 99}, CAMERA_USUAL_ZOOM);
        for (size_t i = 0; i < sizeof places / sizeof *places; i++)
            assert_true(point_within(camera_to_world(&seen, camera_to_pixel(&seen, places[i])), places[i], FIXED(8)));
    }
}

static void the_camera_glides_over_a_cliff(void **state)
{
    diorama *d = *state;
    diorama_fill(d, (pixel_rect){0, -32, 32, 65}, (map_vertex){.level = 2});
    diorama_open(d, window);
    diorama_look_at(d, world_point(-1200, 0));
    for (int32_t x = -1200; x < 1200; x += 8) {
        int32_t before = d->camera.origin.y;
        diorama_look_at(d, world_point(x, 0));
        assert_in_range(d->camera.origin.y - before, 0, 1);
    }
}

static void s9_every_unit_of_a_crowd_has_a_pixel_that_hits_it(void **state)
{
    diorama *d = *state;
    static const char *const types[] = {"hpea", "hfoo", "hkni", "Hpal", "nzep", "Hgia"};
    random_state random = {7};
    diorama_add(d, "htow", 0, -400, 0);
    for (int32_t i = 0; i < 144; i++)
        diorama_add(d, types[random_below(&random, 6)], i % 12 * 44 - 260 + random_between(&random, 0, 4),
                    i / 12 * 44 - 200, 0);
    diorama_open(d, (pixel){640, 480});
    for (uint32_t unit = 1; unit <= d->view.unit_count; unit++) {
        pixel at;
        assert_true(scene_unit_pixel(d->scene, &d->camera, (pixel_rects){0}, unit, &at));
        assert_int_equal(unit_under(d, at), unit);
    }
}

static void s2_the_dead_the_absent_and_the_far_cannot_be_pointed_at(void **state)
{
    diorama *d = *state;
    diorama_add(d, "hfoo", 0, 0, 0)->flags = VIEW_DEAD;
    diorama_add(d, "hpea", 0, 0, 0)->flags = VIEW_ABSENT | VIEW_IN_MINE;
    diorama_add(d, "hfoo", 3000, 0, 0);
    diorama_open(d, window);
    pixel at;
    uint32_t units[4];
    assert_int_equal(unit_under(d, (pixel){640, 340}), 0);
    assert_int_equal(scene_units_in(d->scene, &d->camera, d->camera.screen, units, 4), 0);
    for (uint32_t unit = 1; unit <= 4; unit++)
        assert_false(scene_unit_pixel(d->scene, &d->camera, (pixel_rects){0}, unit, &at));
}

static void s9_the_unit_in_front_takes_the_click_and_leads_the_box(void **state)
{
    diorama *d = *state;
    diorama_add(d, "hfoo", 0, 40, 0);
    diorama_add(d, "hfoo", 0, 0, 0);
    diorama_add(d, "hfoo", 400, 0, 0);
    diorama_open(d, window);
    uint32_t units[4];
    assert_int_equal(unit_under(d, (pixel){645, 332}), 2);
    assert_int_equal(scene_units_in(d->scene, &d->camera, (pixel_rect){600, 300, 80, 80}, units, 4), 2);
    assert_int_equal(units[0], 2);
    assert_int_equal(scene_units_in(d->scene, &d->camera, d->camera.screen, units, 1), 1);
}

static void a_unit_slides_between_snapshots_and_stops_at_the_last(void **state)
{
    diorama *d = *state;
    view_unit *walker = diorama_add(d, "hfoo", 0, 0, 0);
    diorama_open(d, window);
    walker->at = world_point(20, 0);
    diorama_tick(d, NULL);
    const int32_t steps_ms[] = {0, 25, 25, 500}, expected[] = {640, 645, 650, 650};
    for (size_t i = 0; i < 4; i++) {
        diorama_draw(d, (uint32_t)steps_ms[i]);
        assert_int_equal(item_of(&d->list, DRAW_SPRITE, 0)->rect.x, expected[i]);
    }
}

static void things_are_drawn_from_the_back_and_airships_last(void **state)
{
    diorama *d = *state;
    diorama_add(d, "nzep", 0, 300, 0);
    diorama_add(d, "hfoo", 0, -100, 0);
    diorama_add(d, "hpea", 300, 200, 0);
    map_add_tree(&d->view.map, (map_tree){.at = world_point(0, 0)});
    diorama_open(d, window);
    diorama_draw(d, 0);
    assert_int_equal(item_of(&d->list, DRAW_SPRITE, 0)->sprite.model, icon_id("hpea"));
    assert_int_equal(item_of(&d->list, DRAW_SPRITE, 1)->sprite.family, SPRITE_TREE);
    assert_int_equal(item_of(&d->list, DRAW_SPRITE, 2)->sprite.model, icon_id("hfoo"));
    assert_int_equal(item_of(&d->list, DRAW_SPRITE, 3)->sprite.model, icon_id("nzep"));
}

static void a_unit_behind_a_building_shows_through_it(void **state)
{
    diorama *d = *state;
    diorama_add(d, "hpea", 0, 230, 0);
    diorama_add(d, "hfoo", 0, -230, 0);
    diorama_add(d, "htow", 0, 0, 0);
    map_add_scenery(&d->view.map, (map_scenery){.at = world_point(100, -100), .kind = SCENERY_BUSH});
    diorama_open(d, window);
    diorama_draw(d, 0);
    assert_int_equal(diorama_count(d, DRAW_SPRITE), 4);
    assert_int_equal(item_of(&d->list, DRAW_SPRITE, 3)->sprite.model, icon_id("hpea"));
    assert_true(item_of(&d->list, DRAW_SPRITE, 3)->sprite.transparency > 0);
}

static void an_area_spell_is_as_wide_as_its_radius(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    diorama_tick(d, &(view_event){.kind = VIEW_EVENT_EFFECT, .art = EFFECT_SLAM, .amount = FIXED(2 * TILE_SIZE)});
    d->view.tick += MOMENT_TICKS - 2;
    diorama_draw(d, TICK_MS);
    assert_int_equal(item_of(&d->list, DRAW_ELLIPSE, 0)->rect.width, 4 * d->camera.tile_width);
}

static void a_paused_match_draws_the_same_list_again(void **state)
{
    diorama *d = *state;
    diorama_add(d, "Hpal", 0, 0, 0)->buffs = UINT32_MAX;
    diorama_fill(d, (pixel_rect){2, 2, 4, 4}, (map_vertex){.water = WATER_DEEP});
    diorama_open(d, window);
    diorama_tick(d, &(view_event){.kind = VIEW_EVENT_EFFECT, .art = EFFECT_HEAL, .unit = 1});
    draw_list first = {0};
    diorama_draw(d, 100);
    draw_list_copy(&first, &d->list);
    diorama_draw(d, 777);
    assert_true(draw_lists_equal(&first, &d->list));
    diorama_tick(d, NULL);
    diorama_draw(d, 50);
    assert_false(draw_lists_equal(&first, &d->list));
    draw_list_free(&first);
}

static void the_answer_to_an_order_merges_with_the_mark_of_the_press(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    scene_mark_point(d->scene, world_point(100, 0), MARKER_MOVE);
    diorama_draw(d, 100);
    size_t arrows = diorama_count(d, DRAW_TRIANGLE);
    assert_true(arrows > 0);
    diorama_tick(d, &(view_event){.kind = VIEW_EVENT_ORDERED, .art = MARK_MOVE, .at = world_point(100, 0)});
    diorama_draw(d, 100);
    assert_int_equal(diorama_count(d, DRAW_TRIANGLE), arrows);
    assert_int_equal(d->sounds.cues[0].kind, SOUND_ORDER);
    diorama_draw(d, 1000);
    assert_int_equal(diorama_count(d, DRAW_TRIANGLE), 0);
}

static void a_ping_lasts_as_long_as_it_was_told_to(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    diorama_draw(d, 0);
    size_t without = d->list.count;
    scene_ping(d->scene, world_point(100, 0), OPAQUE(0xffffff), 10000);
    diorama_draw(d, 9000);
    assert_true(d->list.count > without);
    diorama_draw(d, 1000);
    assert_int_equal(d->list.count, without);
}

static void a_site_is_refused_on_water_trees_buildings_and_too_near_a_mine(void **state)
{
    diorama *d = *state;
    diorama_fill(d, (pixel_rect){10, 10, 2, 2}, (map_vertex){.water = WATER_SHALLOW});
    map_add_tree(&d->view.map, (map_tree){.at = world_point(-1024, 0)});
    diorama_add(d, "ngol", 0, -2048, PLAYER_NEUTRAL_PASSIVE);
    diorama_open(d, window);
    rawcode farm = rawcode_of("hhou"), hall = rawcode_of("htow");
    point site;
    assert_true(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(70, -20)}, &site));
    assert_true(point_equal(site, world_point(64, 0)));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(1280, 1280)}, &site));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(0, -1920)}, &site));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(4096, 0)}, &site));
    assert_true(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(0, -1472)}, &site));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = hall, .aim = world_point(0, -1472)}, &site));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(-960, 0)}, &site));
    d->view.felled[0] = true;
    assert_true(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(-960, 0)}, &site));
    d->view.plan = (view_plan){.site_count = 1, .sites = {{farm, world_point(0, 0), .builder = 7}}};
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(128, 0)}, &site));
    assert_true(scene_placement(d->scene, &(scene_overlay){.placing = farm, .aim = world_point(192, 0)}, &site));
    assert_true(scene_placement(d->scene, &(scene_overlay){.placing = farm, .starts_afresh = 7}, &site));
    assert_false(scene_placement(d->scene, &(scene_overlay){.placing = farm, .starts_afresh = 8}, &site));
}

static void only_a_standing_tree_can_be_pointed_at(void **state)
{
    diorama *d = *state;
    map_add_tree(&d->view.map, (map_tree){.at = world_point(0, 0)});
    map_add_tree(&d->view.map, (map_tree){.at = world_point(0, 128)});
    diorama_open(d, window);
    assert_int_equal(scene_target_at(d->scene, &d->camera, (pixel){640, 300}), TREE_TARGET_BIT | 0);
    d->view.felled[0] = true;
    assert_int_equal(scene_target_at(d->scene, &d->camera, (pixel){640, 300}), TREE_TARGET_BIT | 1);
    assert_int_equal(scene_target_at(d->scene, &d->camera, (pixel){640, 355}), 0);
}

static void the_minimap_keeps_the_shape_of_the_map(void **state)
{
    diorama *d = *state;
    map_free(&d->view.map);
    map_create(&d->view.map, 128, 32);
    pixel_rect rect = {10, 500, 160, 160};
    /* The map takes the 40 rows from 560 on, and each pixel stands for four fifths of a tile. */
    const pixel pixels[] = {{10, 599}, {90, 579}, {169, 560}};
    const point places[] = {world_point(-8141, -1997), world_point(51, 51), world_point(8141, 1997)};
    for (size_t i = 0; i < 3; i++)
        assert_true(point_within(minimap_to_world(&d->view.map, rect, pixels[i]), places[i], FIXED(1)));
    assert_true(map_contains(&d->view.map, minimap_to_world(&d->view.map, rect, (pixel){-9000, 9000})));
}

static void a_sound_comes_from_its_side_and_not_from_afar(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    diorama_tick(d, &(view_event){.kind = VIEW_EVENT_TREE_FELL, .at = world_point(3500, 0)});
    diorama_tick(d, &(view_event){.kind = VIEW_EVENT_EFFECT, .art = EFFECT_HEAL, .at = world_point(-900, 0)});
    diorama_draw(d, 0);
    assert_int_equal(d->sounds.count, 1);
    assert_int_equal(d->sounds.cues[0].kind, SOUND_HEAL);
    assert_true(d->sounds.cues[0].pan < -30);
}

static void a_full_queue_of_battle_sounds_makes_room_for_an_alert(void **state)
{
    (void)state;
    sound_queue queue = {0};
    for (int kind = SOUND_KINDS - 1; kind >= SOUND_KINDS - SOUND_QUEUE_SIZE; kind--)
        sound_play(&queue, (sound_kind)kind);
    sound_play(&queue, SOUND_ALERT);
    sound_play(&queue, SOUND_ALERT);
    size_t alerts = 0;
    for (size_t i = 0; i < queue.count; i++)
        alerts += queue.cues[i].kind == SOUND_ALERT;
    assert_int_equal(alerts, 1);
}

/* With no meter, a character of size 10 is 6 pixels wide and a line 13 high. The runs are joined by bars. */
static void assert_laid_out(const char *text, pixel_rect rect, text_style style, const char *expected)
{
    draw_list list = {0};
    char runs[256] = "";
    style.size = 10;
    draw_begin(&list, window, NULL);
    draw_text(&list, rect, text, style);
    for (size_t i = 0; i < list.count; i++) {
        const draw_item *item = &list.items[i];
        size_t size = strlen(runs);
        snprintf(runs + size, sizeof runs - size, "%s%s", i ? "|" : "",
                 item->kind == DRAW_TEXT ? (const char *)(list.words + item->text.first_word) : "icon");
    }
    draw_list_free(&list);
    assert_string_equal(runs, expected);
}

static void text_wraps_at_spaces_and_never_within_a_character(void **state)
{
    (void)state;
    text_style wraps = {.wrap = true};
    assert_laid_out("raise the banner  high", (pixel_rect){0, 0, 54, 0}, wraps, "raise the|banner|high");
    assert_laid_out("ééééé", (pixel_rect){0, 0, 12, 0}, wraps, "éé|éé|é");
    assert_laid_out("ab\n\ncd\n", (pixel_rect){0, 0, 1, 0}, wraps, "a|b|c|d");
    assert_laid_out("cost " TOOLTIP_GOLD "75", (pixel_rect){0}, wraps, "cost |icon|75");
    pixel size = measure_text(&(draw_list){0}, "ab\n\ncde", (text_style){.size = 10}, 0);
    assert_int_equal(size.x, 18);
    assert_int_equal(size.y, 39);
}

static void text_that_does_not_fit_shrinks_or_ends_in_an_ellipsis(void **state)
{
    (void)state;
    assert_laid_out("Tidecaller", (pixel_rect){0, 0, 40, 13}, (text_style){0}, "Tidec|…");
    assert_laid_out("Tidecaller", (pixel_rect){0, 0, 40, 13}, (text_style){.shrink = true}, "Tidecaller");
    assert_laid_out("one two three", (pixel_rect){0, 0, 36, 26}, (text_style){.wrap = true}, "one|two|…");
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(the_centre_shows_in_the_middle_of_the_open_view),
        STAGED(a_pixel_gives_back_the_ground_that_shows_there),
        STAGED(the_camera_glides_over_a_cliff),
        STAGED(s9_every_unit_of_a_crowd_has_a_pixel_that_hits_it),
        STAGED(s2_the_dead_the_absent_and_the_far_cannot_be_pointed_at),
        STAGED(s9_the_unit_in_front_takes_the_click_and_leads_the_box),
        STAGED(a_unit_slides_between_snapshots_and_stops_at_the_last),
        STAGED(things_are_drawn_from_the_back_and_airships_last),
        STAGED(a_unit_behind_a_building_shows_through_it),
        STAGED(an_area_spell_is_as_wide_as_its_radius),
        STAGED(a_paused_match_draws_the_same_list_again),
        STAGED(the_answer_to_an_order_merges_with_the_mark_of_the_press),
        STAGED(a_ping_lasts_as_long_as_it_was_told_to),
        STAGED(a_site_is_refused_on_water_trees_buildings_and_too_near_a_mine),
        STAGED(only_a_standing_tree_can_be_pointed_at),
        STAGED(the_minimap_keeps_the_shape_of_the_map),
        STAGED(a_sound_comes_from_its_side_and_not_from_afar),
        cmocka_unit_test(a_full_queue_of_battle_sounds_makes_room_for_an_alert),
        cmocka_unit_test(text_wraps_at_spaces_and_never_within_a_character),
        cmocka_unit_test(text_that_does_not_fit_shrinks_or_ends_in_an_ellipsis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
