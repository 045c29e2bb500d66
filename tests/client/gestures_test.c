#include "tests/base/testing.h"

#include "client/input/gestures.h"

enum {
    SLACK = 10
};

static gesture finger(gesture_reader *reader, finger_step step, int32_t id, pixel at, uint32_t time_ms)
{
    input_event event = {.kind = INPUT_FINGER, .time_ms = time_ms, .pointer = at, .finger = id, .step = step};
    return gestures_take(reader, &event, SLACK);
}

static void a_trembling_finger_taps_where_it_came_down(void **state)
{
    (void)state;
    gesture_reader reader = {0};
    finger(&reader, FINGER_DOWN, 3, (pixel){100, 100}, 0);
    assert_int_equal(finger(&reader, FINGER_MOVED, 3, (pixel){106, 107}, 50).kind, GESTURE_NONE);
    gesture made = finger(&reader, FINGER_UP, 3, (pixel){106, 107}, HOLD_MS - 1);
    assert_int_equal(made.kind, GESTURE_TAP);
    assert_int_equal(made.from.x, 100);
}

static void a_hold_acts_once_and_by_its_own_times_after_a_stall(void **state)
{
    (void)state;
    gesture_reader reader = {0};
    finger(&reader, FINGER_DOWN, 3, (pixel){100, 100}, 0);
    assert_int_equal(gestures_advance(&reader, HOLD_MS - 1).kind, GESTURE_NONE);
    assert_int_equal(gestures_advance(&reader, 1).kind, GESTURE_HOLD);
    assert_int_equal(gestures_advance(&reader, HOLD_MS).kind, GESTURE_NONE);
    assert_int_equal(finger(&reader, FINGER_UP, 3, (pixel){100, 100}, 900).kind, GESTURE_NONE);
    finger(&reader, FINGER_DOWN, 4, (pixel){100, 100}, 1000);
    assert_int_equal(finger(&reader, FINGER_UP, 4, (pixel){100, 100}, 1000 + HOLD_MS).kind, GESTURE_HOLD);
}

static void a_second_finger_breaks_a_drag_and_neither_then_taps(void **state)
{
    (void)state;
    gesture_reader reader = {0};
    finger(&reader, FINGER_DOWN, 1, (pixel){80, 100}, 0);
    assert_int_equal(finger(&reader, FINGER_MOVED, 1, (pixel){100, 100}, 10).kind, GESTURE_DRAG_BEGINS);
    assert_int_equal(finger(&reader, FINGER_DOWN, 2, (pixel){200, 100}, 20).kind, GESTURE_DRAG_BREAKS);
    assert_int_equal(finger(&reader, FINGER_DOWN, 3, (pixel){0, 0}, 20).kind, GESTURE_NONE);
    gesture made = finger(&reader, FINGER_MOVED, 2, (pixel){300, 100}, 30);
    assert_true(made.kind == GESTURE_TWO_FINGERS && made.spread == 2 && made.from.x == 150 && made.to.x == 200);
    for (int32_t id = 1; id <= 3; id++)
        assert_int_equal(finger(&reader, FINGER_UP, id, (pixel){100, 100}, 40).kind, GESTURE_NONE);
}

static void a_touch_that_the_system_takes_does_nothing(void **state)
{
    (void)state;
    gesture_reader reader = {0};
    finger(&reader, FINGER_DOWN, 1, (pixel){80, 100}, 0);
    assert_int_equal(finger(&reader, FINGER_CANCELLED, 1, (pixel){0, 0}, 10).kind, GESTURE_NONE);
    finger(&reader, FINGER_DOWN, 1, (pixel){80, 100}, 20);
    finger(&reader, FINGER_MOVED, 1, (pixel){180, 100}, 30);
    assert_int_equal(finger(&reader, FINGER_CANCELLED, 1, (pixel){0, 0}, 40).kind, GESTURE_DRAG_BREAKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trembling_finger_taps_where_it_came_down),
        cmocka_unit_test(a_hold_acts_once_and_by_its_own_times_after_a_stall),
        cmocka_unit_test(a_second_finger_breaks_a_drag_and_neither_then_taps),
        cmocka_unit_test(a_touch_that_the_system_takes_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
