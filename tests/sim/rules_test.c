/* Rules that are made of data alone, and that the shipped game does not have. */
#include "content/rules_text.h"
#include "sim/abilities/actions.h"
#include "sim/creation.h"
#include "sim/state/buffs.h"
#include "sim/state/stats.h"
#include "sim/units/lifecycle.h"
#include "sim/validation.h"
#include "tests/sim/arena.h"

#include "tests/base/testing.h"

static void add_rules(arena *place, rules_table table, const char *text)
{
    error_message error;
    if (!rules_read_text(&place->rules, table, "test", text, &error))
        fail_msg("%s", error.text);
}

static game_world *begin_again(arena *place)
{
    world_destroy(place->world);
    return place->world = world_create(&place->rules, &place->map, 1);
}

static void buffs_auras_and_upgrades_add_up_as_one_kind_of_modifier(void **state)
{
    add_rules(*state, RULES_BUFFS, "[Bwnd]\neffect1=speed\nbase1=1\neffect2=armour\nbase2=0.25");
    add_rules(*state, RULES_BEHAVIOURS, "[wind]\nWhen=near\nTargets=friend,ground\nBuff=Bwnd\nBuffPower=DataA");
    add_rules(*state, RULES_ABILITIES, "[Awnd]\nBehaviour=wind\nArea=500\nDataA=20");
    add_rules(*state, RULES_UPGRADES, "[Rhar]\neffect2=speed\nbase2=5");
    game_world *world = begin_again(*state);
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 0), *bearer = spawn(world, 0, "hpea", 0, 200);
    unit_stats plain = unit_stats_of(world, guard);
    unit_add_ability(world, bearer, rawcode_of("Awnd"));
    run_seconds(world, 1);
    player_set_upgrade_level(world, 0, rules_upgrade(world->rules, rawcode_of("Rhar")), 2);
    unit_give_buff(world, guard, rawcode_of("Bslo"), FIXED(10), 10 * TICKS_PER_SECOND);
    assert_int_equal(unit_stats_of(world, guard).speed, plain.speed * (100 + 20 + 2 * 5 - 10) / 100);
    assert_int_equal(unit_stats_of(world, guard).armour, plain.armour + FIXED(5 + 2 * 2));

    unit_kill(world, bearer, NULL);
    run_seconds(world, 10);
    instruct(world, guard, ORDER_MOVE, target_point(at(3000, 0)));
    run_seconds(world, 1);
    assert_true(is_near(world, guard, 297, 0, 1));
    world_validate(world);
}

static void a_curse_that_is_only_data_is_cast_unasked_on_each_enemy_once(void **state)
{
    add_rules(*state, RULES_BUFFS, "[Bcrs]\neffect1=damage\nbase1=-1");
    add_rules(*state, RULES_BEHAVIOURS,
              "[curse]\nUse=unit\nTargets=enemy,ground\nBuff=Bcrs\nBuffPower=DataA\nAutocast=on");
    add_rules(*state, RULES_ABILITIES, "[Acrs]\nBehaviour=curse\nRng=600\nDur=60\nDataA=50");
    game_world *world = begin_again(*state);
    sim_unit *first = spawn_dummy(world, 1, "hkni", 400, 0), *second = spawn_dummy(world, 1, "hkni", -400, 0);
    int32_t most_damage = unit_stats_of(world, first).most_damage;
    unit_add_ability(world, spawn(world, 0, "hrif", 0, 0), rawcode_of("Acrs"));
    run_seconds(world, 10);
    assert_int_equal(count_events(world, EVENT_CAST), 2);
    assert_true(unit_shows_buff(world, second, rawcode_of("Bcrs")));
    assert_in_range(unit_stats_of(world, first).most_damage, most_damage / 2, most_damage * 2 / 3);
}

static void an_action_or_a_buff_that_there_is_not_is_named(void **state)
{
    arena *place = *state;
    error_message error;
    assert_true(actions_check_rules(&place->rules, &error));
    add_rules(place, RULES_BEHAVIOURS, "[jig]\nAction=dance\n[hex]\nBuff=Bhex");
    add_rules(place, RULES_ABILITIES, "[Anew]\nBehaviour=jig");
    assert_false(actions_check_rules(&place->rules, &error));
    assert_contains(error.text, "\"jig\": there is no Action \"dance\"");
    add_rules(place, RULES_ABILITIES, "[Anew]\nBehaviour=hex");
    assert_false(actions_check_rules(&place->rules, &error));
    assert_contains(error.text, "there is no Buff \"Bhex\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(buffs_auras_and_upgrades_add_up_as_one_kind_of_modifier),
        ARENA_TEST(a_curse_that_is_only_data_is_cast_unasked_on_each_enemy_once),
        ARENA_TEST(an_action_or_a_buff_that_there_is_not_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
