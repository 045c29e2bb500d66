/* Orders to several units at once. */
#include "sim/orders/group.h"
#include "sim/state/buffs.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static int32_t speed_of(game_world *world, const sim_unit *unit)
{
    point before = unit_position(world, unit);
    run_seconds(world, 1);
    return fixed_floor(point_distance(before, unit_position(world, unit)) + FIXED_ONE / 2);
}

static void x16_a_formation_keeps_the_present_speed_of_its_slowest(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *rider = spawn(world, 0, "hkni", -3500, 150), *guard = spawn(world, 0, "hfoo", -3500, 0);
    sim_unit *other = spawn(world, 0, "hfoo", -3500, -150);
    unit_id ids[] = {rider->id, guard->id, other->id};
    unit_give_buff(world, guard, rawcode_of("Bslo"), FIXED(60), 2 * TICKS_PER_SECOND);
    order_group(world, 0, ids, COUNT_OF(ids), (unit_order){.kind = ORDER_MOVE, .target = target_point(at(3500, 0))},
                false);
    assert_int_equal(speed_of(world, rider), 108);
    run_seconds(world, 1);
    assert_int_equal(speed_of(world, rider), 270);

    unit_give_buff(world, guard, rawcode_of("Bslo"), FIXED(60), 60 * TICKS_PER_SECOND);
    assert_int_equal(speed_of(world, rider), 108);
    unit_kill(world, guard, NULL);
    assert_int_equal(speed_of(world, rider), 270);
    instruct(world, other, ORDER_MOVE, target_point(at(-3500, -2000)));
    assert_int_equal(speed_of(world, rider), fixed_floor(unit_type_of(world, rider)->speed));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(x16_a_formation_keeps_the_present_speed_of_its_slowest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
