/* What a player can see at a glance. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        booth_test(repeated_messages_merge_and_move_to_the_end),
        booth_test(messages_and_refusals_keep_out_of_the_middle_of_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
