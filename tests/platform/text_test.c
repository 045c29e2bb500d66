#include "tests/base/testing.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "base/utf8.h"
#include "draw/draw_item.h"
#include "render/text/fonts.h"

#include <stdlib.h>
#include <string.h>

#define JOINER "\u200d"

enum {
    WIDTH = 300,
    HEIGHT = 160,
    SIZE = 20,
    LEFT = 20,
    BASELINE = 100
};

typedef struct {
    font_set *fonts;
    draw_list list;
    texel frame[HEIGHT][WIDTH];
} page;

static const text_style body = {.size = SIZE};

static int open_page(void **state)
{
    page *p = *state = memory_allocate(1, sizeof *p);
    p->fonts = fonts_create();
    fonts_begin_frame(p->fonts, (pixel){WIDTH, HEIGHT});
    draw_begin(&p->list, (pixel){WIDTH, HEIGHT}, fonts_meter(p->fonts));
    return !fonts_load(p->fonts, NULL);
}

static int close_page(void **state)
{
    page *p = *state;
    fonts_destroy(p->fonts);
    draw_list_free(&p->list);
    free(p);
    return 0;
}

static int32_t width_of(const page *p, const char *text)
{
    return measure_text(&p->list, text, body, 0).x;
}

static int32_t caret_after(const page *p, const char *before, const char *text)
{
    return measure_caret(&p->list, text, body, strlen(before));
}

/* Paints the text in pure red, and returns what it covers. */
static pixel_rect ink_of(page *p, const char *text)
{
    memset(p->frame, 0, sizeof p->frame);
    fonts_draw(p->fonts, &(canvas){p->frame[0], WIDTH, {0, 0, WIDTH, HEIGHT}}, (pixel){LEFT, BASELINE},
               (text_span){text, strlen(text), FONT_BODY, SIZE}, OPAQUE(0xff0000), false);
    pixel low = {WIDTH, HEIGHT}, high = {0, 0};
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        if (p->frame[i / WIDTH][i % WIDTH] >> 24 > 40) {
            low = (pixel){min_i32(low.x, i % WIDTH), min_i32(low.y, i / WIDTH)};
            high = (pixel){max_i32(high.x, i % WIDTH), max_i32(high.y, i / WIDTH)};
        }
    }
    return rect_between(low, high);
}

static void letters_are_kerned_and_joined(void **state)
{
    const page *p = *state;
    assert_true(width_of(p, "AVAVAV") <= 3 * (width_of(p, "A") + width_of(p, "V")) - 4);
    /* The letter seen is about half as wide within a word as alone. */
    assert_true(width_of(p, "سسسس") < 4 * width_of(p, "س") * 9 / 10);
    assert_int_equal(width_of(p, "cafe\u0301"), width_of(p, "café"));
}

static void an_emoji_keeps_to_the_line_and_to_its_own_colours(void **state)
{
    page *p = *state;
    const char *const emoji[] = {"😀", "🦄", "👍🏽", "🇸🇪", ("👩" JOINER "🚀"), "⭐", "1\ufe0f\u20e3"};
    for (size_t i = 0; i < COUNT_OF(emoji); i++) {
        pixel_rect ink = ink_of(p, emoji[i]);
        assert_in_range(ink.height, SIZE / 2, text_line_height(body));
        assert_in_range(rect_centre(ink).y, BASELINE - SIZE / 2, BASELINE - SIZE / 4);
        assert_in_range(width_of(p, emoji[i]), ink.width, SIZE * 3 / 2);
        assert_true(p->frame[rect_centre(ink).y][rect_centre(ink).x] & 0xffff);
    }
}

static void tall_and_deep_letters_leave_the_baseline_where_it_is(void **state)
{
    page *p = *state;
    const char *const texts[] = {"H", "HẪ", "HO\u0302\u0303\u0301"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        pixel_rect ink = ink_of(p, texts[i]);
        assert_int_equal(ink.y + ink.height, BASELINE);
    }
    assert_int_equal(ink_of(p, "Hg\u0323\u0323").y, ink_of(p, "H").y);
}

static void the_caret_follows_the_reading_order(void **state)
{
    const page *p = *state;
    assert_int_equal(caret_after(p, "", "war"), 0);
    assert_int_equal(caret_after(p, "a😀", "a😀b"), width_of(p, "a") + width_of(p, "😀"));
    assert_int_equal(caret_after(p, "", "שלום"), width_of(p, "שלום"));
    assert_int_equal(caret_after(p, "שלום", "שלום"), 0);
    const char *mixed = "gg שלום wp";
    assert_true(caret_after(p, "gg ש", mixed) > caret_after(p, "gg שלו", mixed));
    assert_int_equal(caret_after(p, mixed, mixed), width_of(p, mixed));
    /* A number within Hebrew still reads from the left, and stands left of the word before it. */
    const char *numbered = "שלום 12";
    assert_true(caret_after(p, "שלום 1", numbered) < caret_after(p, numbered, numbered));
    assert_true(caret_after(p, numbered, numbered) < caret_after(p, "שלום", numbered));
}

static void a_right_to_left_name_leaves_the_line_around_it_in_order(void **state)
{
    const page *p = *state;
    char line[300], through_three[300];
    text_format(line, sizeof line, "%s: 3 ogres", utf8_isolate("שלום").text);
    text_format(through_three, sizeof through_three, "%s: 3", utf8_isolate("שלום").text);
    assert_int_equal(width_of(p, utf8_isolate("שלום").text), width_of(p, "שלום"));
    assert_true(caret_after(p, through_three, line) > width_of(p, "שלום"));
    assert_int_equal(caret_after(p, line, line), width_of(p, line));
    assert_string_equal(utf8_isolate("Ann").text, "Ann");
}

static void wrapped_lines_fit_and_keep_every_character_whole(void **state)
{
    page *p = *state;
    const char *const pieces[] = {" ", "To", "fi", "e\u0301", "Ж", "سلام", "של", "漢", "😀", ("👩" JOINER "🚀"), "🇸🇪"};
    random_state random = {7};
    for (int32_t round = 0; round < 60; round++) {
        char text[512] = "";
        for (int32_t i = random_between(&random, 1, 40); i > 0; i--)
            text_append(text, sizeof text, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        int32_t width = random_between(&random, 2 * SIZE, WIDTH);
        draw_begin(&p->list, (pixel){WIDTH, HEIGHT}, fonts_meter(p->fonts));
        draw_text(&p->list, (pixel_rect){0, 0, width, 0}, text, (text_style){.size = SIZE, .wrap = true});
        const char *rest = text;
        for (size_t i = 0; i < p->list.count; i++) {
            const char *line = (const char *)(p->list.words + p->list.items[i].text.first_word);
            assert_true(width_of(p, line) <= width);
            assert_memory_equal(line, rest, strlen(line));
            const char *end = rest + strlen(line);
            while (rest < end)
                rest += utf8_step(rest);
            assert_ptr_equal(rest, end);
            rest += strspn(rest, " ");
        }
        assert_string_equal(rest, "");
    }
}

static void a_line_of_any_length_or_bytes_is_drawn(void **state)
{
    page *p = *state;
    char text[6001] = "";
    memset(text, 'W', sizeof text - 1);
    assert_in_range(width_of(p, text), 5999 * (width_of(p, "W") - 1), 6000 * (width_of(p, "W") + 1));
    assert_int_equal(ink_of(p, text).x + ink_of(p, text).width, WIDTH);
    for (size_t i = 1; i + 2 < sizeof text; i += 2)
        memcpy(text + i, "\u0301", sizeof "\u0301");
    assert_true(ink_of(p, text).width < 3 * SIZE);
    assert_true(width_of(p, "a\xff\xe2z") > width_of(p, "az"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_are_kerned_and_joined),
        cmocka_unit_test(an_emoji_keeps_to_the_line_and_to_its_own_colours),
        cmocka_unit_test(tall_and_deep_letters_leave_the_baseline_where_it_is),
        cmocka_unit_test(the_caret_follows_the_reading_order),
        cmocka_unit_test(a_right_to_left_name_leaves_the_line_around_it_in_order),
        cmocka_unit_test(wrapped_lines_fit_and_keep_every_character_whole),
        cmocka_unit_test(a_line_of_any_length_or_bytes_is_drawn),
    };
    return cmocka_run_group_tests(tests, open_page, close_page);
}
