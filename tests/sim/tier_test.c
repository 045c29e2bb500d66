/* The Keep and what it allows, the ultimates, the call to arms, the creeps' spells, and the drawing of starts. */
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "sim/melee.h"
#include "sim/orders/check.h"
#include "sim/state/buffs.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"
#include "tests/base/testing.h"

static bool is_a(const game_world *world, const sim_unit *unit, const char *code)
{
    return unit_type_of(world, unit)->code == rawcode_of(code);
}

static bool shows(const game_world *world, const sim_unit *unit, const char *buff)
{
    return unit_shows_buff(world, unit, rawcode_of(buff));
}

static void a_hall_becomes_a_keep_under_its_own_id_and_allows_four_soldiers(void **state)
{
    static const char *const allowed[] = {"hkni", "hmpr", "hsor", "hgry"};
    game_world *world = ARENA_WORLD;
    sim_unit *hall = spawn(world, 0, "htow", 0, 0), *barracks = spawn(world, 0, "hbar", 800, 0);
    spawn(world, 0, "hlum", -800, 0);
    unit_id id = hall->id;
    assert_accepted(instruct_code(world, hall, ORDER_TRAIN, "hkee", NO_TARGET));
    assert_int_not_equal(instruct_code(world, hall, ORDER_TRAIN, "hkee", NO_TARGET), REFUSAL_NONE);
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        assert_int_not_equal(order_available(world, barracks, ORDER_TRAIN, rawcode_of(allowed[i])), REFUSAL_NONE);
    run_until(world, is_a(world, hall, "hkee"), 91);
    assert_int_equal(hall->id, id);
    assert_int_equal(player_lacks(world, 0, &(code_list){{rawcode_of("htow")}}), 0);
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        assert_accepted(order_available(world, barracks, ORDER_TRAIN, rawcode_of(allowed[i])));
}

static void a_mender_heals_and_a_hexer_slows_unasked_and_dispels(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *patient = spawn_dummy(world, 0, "hkni", -2000, 0), *foe = spawn_dummy(world, 1, "hkni", 400, 0);
    sim_unit *hexer = spawn(world, 0, "hsor", 0, 0);
    spawn(world, 0, "hmpr", -2300, 0);
    unit_set_life(world, patient, FIXED(100));
    run_until(world, patient->life > FIXED(180) && shows(world, foe, "Bslo"), 10);
    unit_give_buff(world, foe, rawcode_of("Bdef"), FIXED_ONE, 60 * TICKS_PER_SECOND);
    assert_accepted(instruct_code(world, hexer, ORDER_CAST, "Adis", target_point(at(400, 0))));
    run_until(world, !shows(world, foe, "Bdef"), 3);
    assert_true(shows(world, foe, "Bslo"));
}

static sim_unit *master(game_world *world, const char *type, const char *ultimate)
{
    sim_unit *hero = spawn(world, 0, type, 0, 0);
    hero_set_level(world, hero, 5);
    assert_int_not_equal(instruct_code(world, hero, ORDER_LEARN, ultimate, NO_TARGET), REFUSAL_NONE);
    hero_set_level(world, hero, 6);
    assert_accepted(instruct_code(world, hero, ORDER_LEARN, ultimate, NO_TARGET));
    return hero;
}

static void each_hero_learns_an_ultimate_at_the_sixth_level(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *friend = spawn(world, 0, "hkni", -300, 0), *farm = spawn(world, 0, "hhou", -3000, 0);
    unit_set_life(world, friend, FIXED(100));
    assert_accepted(instruct_code(world, master(world, "Hpal", "AHre"), ORDER_CAST, "AHre", NO_TARGET));
    run_until(world, friend->life > FIXED(400) && shows(world, friend, "Brej"), 6);
    assert_accepted(instruct_code(world, master(world, "Hblm", "AHpx"), ORDER_CAST, "AHpx", NO_TARGET));
    run_until(world, player_count_of(world, 0, rules_type(world->rules, rawcode_of("hphx"))) == 1, 2);
    assert_accepted(instruct_code(world, master(world, "Hamg", "AHmt"), ORDER_CAST, "AHmt", target_unit(farm->id)));
    run_until(world, is_near(world, friend, -3000, 0, 600), 4);
    sim_unit *foe = spawn_dummy(world, 1, "hkni", 700, 0), *other = spawn_dummy(world, 1, "hkni", 0, 790);
    assert_accepted(instruct_code(world, master(world, "Hmkg", "AOeq"), ORDER_CAST, "AOeq", target_point(at(700, 0))));
    assert_accepted(instruct_code(world, master(world, "Nngs", "ANto"), ORDER_CAST, "ANto", target_point(at(0, 790))));
    run_until(world, shows(world, foe, "Bslo") && shows(world, other, "Bslo") && life_lost(other) > FIXED(200), 3);
}

static void workers_are_called_to_arms_and_go_back_to_their_work(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hall = spawn(world, 0, "htow", 0, 0), *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", 1000, 0);
    sim_unit *worker = spawn(world, 0, "hpea", 300, 0);
    assert_accepted(instruct(world, worker, ORDER_HARVEST, target_unit(mine->id)));
    run_seconds(world, 0.5);
    assert_accepted(instruct_code(world, hall, ORDER_CAST, "Amic", NO_TARGET));
    run_until(world, is_a(world, worker, "hmil"), 1);
    assert_accepted(instruct_code(world, hall, ORDER_CAST, "Amiw", NO_TARGET));
    run_until(world, is_a(world, worker, "hpea") && worker->order.kind == ORDER_HARVEST, 2);
    assert_accepted(instruct_code(world, worker, ORDER_CAST, "Amil", NO_TARGET));
    run_until(world, is_a(world, worker, "hmil"), 1);
    run_until(world, is_a(world, worker, "hpea") && worker->order.kind == ORDER_HARVEST, 42);
}

static void creeps_net_poison_and_mire_whoever_fights_them(void **state)
{
    static const char *const spells[][2] = {{"nftt", "Bens"}, {"nanb", "Bpoi"}, {"nslf", "Bslo"}};
    game_world *world = ARENA_WORLD;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(spells); i++) {
        sim_unit *creep = spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, spells[i][0], 0, 2000 * (i - 1));
        sim_unit *guard = spawn(world, 0, "hfoo", 500, 2000 * (i - 1));
        assert_accepted(instruct(world, guard, ORDER_ATTACK, target_unit(creep->id)));
        run_until(world, shows(world, guard, spells[i][1]), 8);
    }
}

static void starts_are_drawn_by_the_seed_and_allies_stay_side_by_side(void **state)
{
    (void)state;
    uint32_t places = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        arena *place = arena_create(seed);
        place->map.slot_count = 4;
        for (uint8_t slot = 0; slot < 4; slot++)
            place->map.slots[slot] = (map_slot){.kind = SLOT_COMPUTER, .team = slot / 2, .start = {slot, 0}};
        world_draw_starts(place->world);
        fixed starts[4];
        for (uint8_t slot = 0; slot < 4; slot++)
            starts[slot] = player_start(place->world, slot).x;
        assert_true((starts[0] ^ starts[1]) == 1 && (starts[2] ^ starts[3]) == 1 && (starts[0] ^ starts[2]) >= 2);
        places |= 1u << starts[0];
        arena_destroy(place);
    }
    assert_int_equal(places, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_hall_becomes_a_keep_under_its_own_id_and_allows_four_soldiers),
        ARENA_TEST(a_mender_heals_and_a_hexer_slows_unasked_and_dispels),
        ARENA_TEST(each_hero_learns_an_ultimate_at_the_sixth_level),
        ARENA_TEST(workers_are_called_to_arms_and_go_back_to_their_work),
        ARENA_TEST(creeps_net_poison_and_mire_whoever_fights_them),
        cmocka_unit_test(starts_are_drawn_by_the_seed_and_allies_stay_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
