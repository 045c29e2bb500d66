#include "tests/base/testing.h"
#include "ui/form.h"

static frame_list frames;

static form fresh_form(const char *pressed)
{
    frames_clear(&frames);
    form page = form_over(&frames);
    page.pressed = pressed;
    return page;
}

static void a_window_is_centred_and_its_widgets_are_placed_in_it(void **state)
{
    form page = fresh_form(NULL);
    page.prefix = "press ";
    form_window(&page, 400, 200, "Title");
    assert_false(form_button(&page, (form_box){10, 20, 100, 30}, "go", "100%s"));
    assert_float_equal(form_last(&page)->x, 0.21f, 1e-6f);
    assert_float_equal(form_last(&page)->y, 0.22f, 1e-6f);
    assert_string_equal(form_last(&page)->command, "press go");
    assert_string_equal(form_last(&page)->text, "100%s");
}

static void only_the_named_button_is_pressed_and_never_a_disabled_one(void **state)
{
    form_box box = {0, 0, 100, 20};
    form page = fresh_form("Volume More");
    assert_false(form_button(&page, box, "volume", ""));
    assert_int_equal(form_stepper(&page, box, "volume", "70"), 1);
    assert_true(page.found);

    page = fresh_form("start");
    form_disable_next(&page, true);
    assert_false(form_button(&page, box, "start", ""));
    assert_false(page.found);
}

static int32_t first_row_after(form page, int32_t first_row)
{
    form_rows rows = form_list(&page, (form_box){0, 0, 200, 210}, 50, 20, &first_row);
    assert_int_equal(rows.end - rows.first, 10);
    return first_row;
}

static void a_list_scrolls_by_its_buttons_and_its_thumb_and_stops_at_its_ends(void **state)
{
    assert_int_equal(first_row_after(fresh_form("down"), 0), 9);
    assert_int_equal(first_row_after(fresh_form("up"), 5), 0);
    assert_int_equal(first_row_after(fresh_form(NULL), 99), 40);
    form page = fresh_form(NULL);
    page.drag = (form_drag){.held = true, .from_x = 185, .from_y = 40, .to_y = 500};
    assert_int_equal(first_row_after(page, 0), 40);
    page.drag.from_x = 100;
    assert_int_equal(first_row_after(page, 0), 0);
}

static void what_does_not_fit_is_left_out(void **state)
{
    form page = fresh_form(NULL);
    for (int i = 0; i < 2 * MOST_FRAMES; i++)
        form_text(&page, (form_box){0}, STYLE_PLAIN, form_print(&page, "%*d", MUSTER_TEXT_SIZE, i));
    assert_int_equal(frames.count, MOST_FRAMES);
    assert_string_equal(form_last(&page)->text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_is_centred_and_its_widgets_are_placed_in_it),
        cmocka_unit_test(only_the_named_button_is_pressed_and_never_a_disabled_one),
        cmocka_unit_test(a_list_scrolls_by_its_buttons_and_its_thumb_and_stops_at_its_ends),
        cmocka_unit_test(what_does_not_fit_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
