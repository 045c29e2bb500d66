#include "client/menu/advice.h"
#include "client/menu/series.h"
#include "tests/base/testing.h"

enum {
    TEN_MINUTES = 600
};

static const control_figures sound_play = {
    .recalls = {[1] = 80, [2] = 40}, .alerts = 10, .answers = 10, .answer_ms = 4000};

static void assert_advised(control_figures figures, play_habit first, play_habit second)
{
    play_habit chosen[ADVISED_HABITS];
    advice_choose(&figures, TEN_MINUTES, chosen);
    assert_int_equal(chosen[0], first);
    assert_int_equal(chosen[1], second);
}

static void the_two_costliest_habits_are_named_worst_first(void **state)
{
    control_figures figures = sound_play;
    figures.idle_worker_seconds = 900;
    figures.out_of_food_seconds = 60;
    assert_advised(figures, HABIT_WORKERS, HABIT_FOOD);

    figures = sound_play;
    figures.answers = 3;
    figures.unspent_skill_seconds = 400;
    assert_advised(figures, HABIT_SKILLS, HABIT_ALERTS);

    assert_advised((control_figures){.idle_building_seconds = 600}, HABIT_GROUPS, HABIT_PRODUCTION);
}

static void a_match_of_no_length_still_gets_two_different_habits(void **state)
{
    play_habit chosen[ADVISED_HABITS];
    advice_choose(&(control_figures){0}, 0, chosen);
    assert_int_not_equal(chosen[0], chosen[1]);
}

static void rates_are_by_the_minute_and_the_army_is_as_it_stood(void **state)
{
    const player_figures figures = {
        .sample_ticks = 200, .sample_count = 3, .samples = {{100, 5, 10}, {200, 70, 10}, {600, 9, 10}}};
    assert_int_equal(series_value(&figures, SERIES_INCOME, 0), 900);
    assert_int_equal(series_value(&figures, SERIES_INCOME, 1), 1800);
    assert_int_equal(series_value(&figures, SERIES_ACTIONS, 2), 60);
    assert_int_equal(series_value(&figures, SERIES_ARMY, 1), 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_costliest_habits_are_named_worst_first),
        cmocka_unit_test(a_match_of_no_length_still_gets_two_different_habits),
        cmocka_unit_test(rates_are_by_the_minute_and_the_army_is_as_it_stood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
