#include "tests/base/testing.h"

#include "base/memory.h"
#include "content/icon.h"
#include "content/palette.h"
#include "tests/client/diorama.h"

#include <stdlib.h>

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

/* The first of that kind and colour, or NULL. */
static const draw_item *item_in(const diorama *d, draw_kind kind, argb colour)
{
    for (const draw_item *item = d->list.items; item < d->list.items + d->list.count; item++)
        if (item->kind == kind && item->colour == colour)
            return item;
    return NULL;
}

static const draw_item *last_sprite(const diorama *d, const char *model, bool outlined)
{
    const draw_item *found = NULL;
    for (const draw_item *item = d->list.items; item < d->list.items + d->list.count; item++)
        if (item->kind == DRAW_SPRITE && item->sprite.model == icon_id(model) && !item->sprite.outline != outlined)
            found = item;
    return found;
}

static void x23_every_unit_of_a_packed_melee_can_be_clicked_at_any_zoom(void **state)
{
    diorama *d = *state;
    /* As closely as Guards can stand, with a Hero in every other row. */
    for (int32_t i = 0; i < 46; i++)
        diorama_add(d,
                    i % 8 == 3 ? "Hpal"
                    : i % 3    ? "hfoo"
                               : "hrif",
                    i % 7 * 60 - 180 + i / 7 % 2 * 30, i / 7 * 52 - 160, i % 2);
    diorama_open(d, (pixel){640, 480});
    for (d->zoom = CAMERA_LEAST_ZOOM; d->zoom <= CAMERA_MOST_ZOOM; d->zoom += 50) {
        diorama_look_at(d, (point){0, 0});
        int32_t pixels[47] = {0}, side = camera_scaled(&d->camera, 12);
        pixel_rect area = rect_about(rect_centre(d->camera.screen), 11 * side, 11 * side);
        for (int32_t i = 0; i < area.width * area.height; i++)
            pixels[scene_unit_at(d->scene, &d->camera, (pixel){area.x + i % area.width, area.y + i / area.width})]++;
        for (size_t unit = 1; unit < COUNT_OF(pixels); unit++)
            assert_true(pixels[unit] >= side * side);
    }
}

static void x23_the_zoom_scales_the_view_about_its_centre(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    const int32_t zooms[] = {10, 50, 75, 100, 150, 900}, across[] = {160, 160, 240, 320, 480, 480};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        d->zoom = zooms[i];
        diorama_look_at(d, world_point(128, 128));
        pixel at = camera_to_pixel(&d->camera, world_point(768, 768));
        assert_int_equal(at.x, 640 + across[i]);
        assert_int_equal(at.y, 360 - across[i] * 3 / 4);
        assert_true(point_within(camera_to_world(&d->camera, at), world_point(768, 768), FIXED(1)));
    }
}

static void heroes_the_pointed_and_the_hidden_selected_are_outlined_over_all(void **state)
{
    diorama *d = *state;
    diorama_add(d, "Hpal", 0, 60, 1);
    diorama_add(d, "hkni", 0, 0, 0);
    diorama_add(d, "hrif", 400, 50, 0);
    diorama_add(d, "nogr", 400, 0, 1);
    diorama_add(d, "hfoo", -400, 0, 0);
    diorama_open(d, window);
    const selected_unit selection[] = {{3, -1, true}, {5, -1, true}};
    d->overlay = (scene_overlay){.selection = selection, .selection_count = COUNT_OF(selection)};
    diorama_draw(d, 0);
    assert_true(last_sprite(d, "hpal", true) > last_sprite(d, "hkni", false));
    assert_true(last_sprite(d, "hrif", true) > last_sprite(d, "nogr", false));
    assert_null(last_sprite(d, "hfoo", true));
    assert_null(last_sprite(d, "hkni", true));
    assert_int_equal(scene_unit_at(d->scene, &d->camera, (pixel){645, 325}), 1);
    d->overlay.hovered = 2;
    diorama_draw(d, 0);
    assert_true(last_sprite(d, "hkni", true) > last_sprite(d, "hpal", true));
}

static void a_bar_tells_its_owner_and_its_health_apart(void **state)
{
    diorama *d = *state;
    view_unit *unit = diorama_add(d, "hfoo", 0, 0, 0);
    diorama_open(d, window);
    d->overlay.bars = BARS_ALWAYS;
    for (uint8_t owner = 0; owner < 2; owner++) {
        int32_t longest = INT32_MAX;
        for (unit->life = 100; unit->life > 0; unit->life -= 33) {
            unit->colour = unit->owner = owner;
            diorama_draw(d, 0);
            assert_non_null(item_in(d, DRAW_RECT, OPAQUE(palette_team(owner))));
            const draw_item *health = item_in(d, DRAW_RECT, health_colour(unit->life, 100));
            assert_in_range(health->rect.width, 1, longest - 1);
            longest = health->rect.width;
        }
    }
}

static void a_group_number_lies_under_every_unit(void **state)
{
    diorama *d = *state;
    diorama_add(d, "hfoo", 0, 0, 0);
    diorama_open(d, window);
    d->overlay = (scene_overlay){.selection = &(selected_unit){1, 4, true}, .selection_count = 1};
    diorama_draw(d, 0);
    const draw_item *number = item_in(d, DRAW_TEXT, OPAQUE(0xffffff));
    assert_string_equal((const char *)(d->list.words + number->text.first_word), "4");
    assert_true(number < last_sprite(d, "hfoo", false));
}

static void aiming_shows_the_area_and_the_range_of_the_nearest_who_can_act(void **state)
{
    diorama *d = *state;
    diorama_add(d, "Hamg", -800, 0, 0);
    diorama_add(d, "Hamg", -256, 0, 0);
    diorama_add(d, "hfoo", 500, 0, 0);
    diorama_open(d, window);
    const selected_unit selection[] = {{1, -1, true}, {2, -1, true}, {3, -1, false}};
    d->overlay = (scene_overlay){selection, COUNT_OF(selection), .aim = world_point(512, 0), .aim_radius = FIXED(200),
                                 .aim_range = FIXED(608)};
    diorama_draw(d, 0);
    const draw_item *too_far = item_in(d, DRAW_ELLIPSE, OPAQUE(PALETTE_WARNING)),
                    *area = item_in(d, DRAW_ELLIPSE, 0xe0c0ecff);
    assert_int_equal(rect_centre(too_far->rect).x, 512);
    assert_int_equal(too_far->rect.width, 640);
    assert_int_equal(rect_centre(area->rect).x, 896);
    assert_int_equal(area->rect.width, 200);
    d->overlay.aim = world_point(0, 0);
    diorama_draw(d, 0);
    assert_null(item_in(d, DRAW_ELLIPSE, OPAQUE(PALETTE_WARNING)));
}

static void x21_a_drawn_line_has_an_even_dot_for_each_unit(void **state)
{
    diorama *d = *state;
    diorama_open(d, window);
    const point line[] = {world_point(-256, 0), world_point(0, 0), world_point(0, 0), world_point(0, 768)};
    const selected_unit selection[3] = {{0}};
    d->overlay = (scene_overlay){selection, COUNT_OF(selection), .line = line, .line_count = COUNT_OF(line)};
    diorama_draw(d, 0);
    const pixel expected[] = {{512, 360}, {640, 264}, {640, 72}};
    const draw_item *dot = item_in(d, DRAW_ELLIPSE, 0xff9cff70);
    assert_int_equal(diorama_count(d, DRAW_ELLIPSE), 2 * COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        pixel at = rect_centre(dot[2 * i].rect);
        assert_memory_equal(&at, &expected[i], sizeof at);
    }
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(x23_every_unit_of_a_packed_melee_can_be_clicked_at_any_zoom),
        STAGED(x23_the_zoom_scales_the_view_about_its_centre),
        STAGED(heroes_the_pointed_and_the_hidden_selected_are_outlined_over_all),
        STAGED(a_bar_tells_its_owner_and_its_health_apart),
        STAGED(a_group_number_lies_under_every_unit),
        STAGED(aiming_shows_the_area_and_the_range_of_the_nearest_who_can_act),
        STAGED(x21_a_drawn_line_has_an_even_dot_for_each_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
