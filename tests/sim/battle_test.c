#include "sim/combat/damage.h"
#include "sim/orders/check.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/state/idleness.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static void a_new_unit_stands_exactly_where_it_was_made_and_costs_no_changes(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 13, -7);
    sim_unit *hall = spawn(world, 0, "htow", 1001, 503);
    sim_unit *hero = spawn(world, 0, "Hpal", 141, -7);
    world_clear_changes(world);
    run_seconds(world, 5);
    assert_true(is_near(world, guard, 13, -7, 0) && is_near(world, hall, 1001, 503, 0) &&
                is_near(world, hero, 141, -7, 0));
    assert_true(hero->life == hero->max_life && hero->mana == hero->max_mana && hero->mana > 0);
    assert_int_equal(hero->hero.skill_points, 1);
    assert_int_equal(world->changes.touched_count + world->changes.event_count, 0);
}

static void g10_an_id_is_never_used_again(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *first = spawn(world, 0, "hfoo", 0, 0);
    unit_id id = first->id;
    unit_remove(world, first);
    assert_int_equal(spawn(world, 0, "hfoo", 0, 0)->id, id + 1);
    assert_null(world_unit(world, id));
    assert_null(unit_create(world, 0, rawcode_of("none"), at(0, 0), 0));
}

static void i2_queued_walks_are_busy_until_the_last_ends(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    static const int32_t corners[][2] = {{600, 0}, {600, 600}, {0, 600}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        assert_accepted(order_give(world, worker,
                                   (unit_order){ORDER_MOVE, 0, target_point(at(corners[i][0], corners[i][1]))}, true));
    world_clear_changes(world);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        run_until(world, is_near(world, worker, corners[i][0], corners[i][1], 40), 5);
        assert_false(unit_is_idle(world, worker) || was_touched(world, worker->id));
        assert_int_equal(worker->activity, ACTIVITY_WALK);
    }
    run_until(world, unit_is_idle(world, worker), 1);
    assert_true(was_touched(world, worker->id));
}

static void a_full_queue_refuses_more(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 0);
    unit_order walk = {ORDER_MOVE, 0, target_point(at(500, 0))};
    for (int i = 0; i <= ORDER_QUEUE_SIZE; i++)
        assert_accepted(order_give(world, guard, walk, true));
    assert_int_equal(order_give(world, guard, walk, true), REFUSAL_QUEUE_FULL);
}

static void soldiers_fight_on_sight_and_the_corpse_goes(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *lancer = spawn(world, 0, "hkni", 0, 0);
    sim_unit *guard = spawn(world, 1, "hfoo", 450, 0);
    unit_id victim = guard->id;
    run_seconds(world, 10);
    assert_int_equal(count_events(world, EVENT_UNDER_ATTACK), 2);
    run_until(world, !unit_is_alive(guard), 40);
    assert_true(life_lost(lancer) > 0);
    assert_int_equal(last_event(world, EVENT_DEATH)->other, lancer->id);
    assert_int_equal(world->players[0].score.units_killed, 1);
    run_until(world, !world_unit(world, victim), 7);
    assert_true(unit_is_idle(world, lancer));
    assert_int_equal(lancer->activity, ACTIVITY_STAND);
}

static void peace_invulnerability_and_wings_keep_a_unit_from_harm(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 0);
    sim_unit *ally = spawn(world, 1, "hpea", 128, 0);
    sim_unit *ship = spawn(world, 2, "nzep", 0, 128);
    sim_unit *warded = spawn(world, 2, "hpea", -128, 0);
    make_allies(world, 0, 1);
    unit_set_flag(world, warded, UNIT_INVULNERABLE, true);
    run_seconds(world, 4);
    assert_int_equal(count_events(world, EVENT_STRIKE), 0);
    assert_int_equal(instruct(world, guard, ORDER_ATTACK, target_unit(ship->id)), REFUSAL_BAD_TARGET);
    assert_int_equal(instruct(world, guard, ORDER_ATTACK, target_unit(warded->id)), REFUSAL_INVULNERABLE);
    assert_accepted(instruct(world, guard, ORDER_ATTACK, target_unit(ally->id)));
    run_until(world, life_lost(ally) > 0, 2);
}

static void one_who_holds_position_shoots_but_never_steps(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *ranger = spawn(world, 0, "hrif", 0, 0);
    sim_unit *near = spawn_dummy(world, 1, "hpea", 400, 0);
    sim_unit *far = spawn_dummy(world, 1, "hpea", -580, 0);
    assert_accepted(instruct(world, ranger, ORDER_HOLD, NO_TARGET));
    run_until(world, world->projectile_count == 1, 2);
    assert_int_equal(life_lost(near), 0);
    run_until(world, !unit_is_alive(near), 30);
    run_seconds(world, 3);
    assert_true(is_near(world, ranger, 0, 0, 0) && life_lost(far) == 0 && !unit_is_idle(world, ranger));
}

static void clicking_the_same_target_again_loses_no_blow(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *guard = spawn(world, 0, "hfoo", 0, 0);
    sim_unit *target = spawn_dummy(world, 1, "hkni", 80, 0);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        assert_accepted(instruct(world, guard, ORDER_SMART, target_unit(target->id)));
        world_tick(world);
    }
    assert_int_equal(target->hits, 2);
}

static void a_move_passes_enemies_and_an_attack_move_fights_them_first(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *walker = spawn(world, 0, "hkni", 0, 0);
    sim_unit *farm = spawn(world, 1, "hhou", 900, -250);
    sim_unit *enemy = spawn_dummy(world, 1, "hfoo", 1100, 200);
    instruct(world, walker, ORDER_MOVE, target_point(at(2400, 0)));
    run_until(world, unit_is_idle(world, walker), 10);
    assert_int_equal(count_events(world, EVENT_STRIKE), 0);
    instruct(world, walker, ORDER_ATTACK, target_point(at(0, 0)));
    run_until(world, !unit_is_alive(enemy), 40);
    assert_int_equal(life_lost(farm), 0);
    run_until(world, unit_is_idle(world, walker), 70);
    assert_true(!last_event(world, EVENT_REFUSED) && world->players[1].building_count == 0 &&
                is_near(world, walker, 0, 0, 16));
}

static void a_patrol_goes_to_and_fro_and_a_follower_keeps_up(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *scout = spawn(world, 0, "hfoo", 0, 0);
    sim_unit *follower = spawn(world, 0, "hkni", -300, 200);
    instruct(world, scout, ORDER_PATROL, target_point(at(1500, 0)));
    assert_accepted(instruct(world, follower, ORDER_SMART, target_unit(scout->id)));
    for (int lap = 0; lap < 2; lap++) {
        run_until(world, is_near(world, scout, 1500, 0, 100), 9);
        assert_true(is_near(world, follower, 1500, 0, 450));
        run_until(world, is_near(world, scout, 0, 0, 100), 9);
    }
}

static void a_shell_splashes_enemies_alone_and_a_tower_keeps_its_range(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *bombard = spawn(world, 0, "hmtm", 0, 0);
    sim_unit *tower = spawn(world, 1, "hgtw", 1000, 0);
    sim_unit *beside = spawn_dummy(world, 1, "hpea", 1000, 120);
    sim_unit *own = spawn_dummy(world, 0, "hpea", 1000, -120);
    unit_set_flag(world, own, UNIT_INVULNERABLE, true);
    assert_int_equal(instruct(world, tower, ORDER_ATTACK, target_unit(bombard->id)), REFUSAL_UNREACHABLE);
    instruct(world, bombard, ORDER_ATTACK, target_unit(tower->id));
    run_until(world, life_lost(tower) > 0, 4);
    assert_true(life_lost(beside) > 0 && life_lost(bombard) == 0);
    unit_set_flag(world, own, UNIT_INVULNERABLE, false);
    run_until(world, life_lost(own) > 0, 2);
    assert_int_equal(last_event(world, EVENT_DAMAGE)->other, tower->id);
}

static void a_camp_fights_as_one_gives_up_the_chase_and_goes_home(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *front = spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, "nban", 0, 0);
    sim_unit *back = spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, "nogr", -300, 0);
    sim_unit *ranger = spawn(world, 0, "hrif", 500, 0);
    run_until(world, life_lost(front) > 0, 3);
    assert_int_equal(back->task.foe, ranger->id);
    instruct(world, ranger, ORDER_MOVE, target_point(at(3500, 0)));
    run_until(world, unit_has(front, UNIT_RETREATING), 12);
    run_until(world, unit_is_idle(world, front) && unit_is_idle(world, back), 15);
    assert_true(is_near(world, front, 0, 0, 32) && is_near(world, back, -300, 0, 32));
    assert_int_equal(life_lost(front), 0);
}

static void a_blow_from_far_away_moves_nobody(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0);
    assert_true(unit_damage(world, spawn(world, 1, "hfoo", 3000, 3000), hero, FIXED(50), ATTACK_CHAOS) > 0);
    run_seconds(world, 2);
    assert_true(is_near(world, hero, 0, 0, 0) && hero->hits == 1);
}

static void s1_a_group_order_obeys_control_and_fog(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *own = spawn(world, 0, "hfoo", 0, 0);
    sim_unit *other = spawn(world, 1, "hfoo", 0, 2500);
    sim_unit *hidden = spawn(world, 2, "hpea", 3000, 0);
    unit_order walk = {ORDER_SMART, 0, target_point(at(0, 900))};
    assert_int_equal(order_group(world, 0, &other->id, 1, walk, (order_manner){0}), REFUSAL_UNABLE);
    assert_false(unit_is_seen_by(world, other, 0));
    player_set_alliance(world, 1, 0, ALLIANCE_SHARED_CONTROL, true);
    assert_accepted(order_group(world, 0, &other->id, 1, walk, (order_manner){0}));
    assert_true(player_sees(world, 0, at(0, 2700)) && !player_controls(world, 1, own));

    unit_order attack = {ORDER_ATTACK, 0, target_unit(hidden->id)};
    assert_int_equal(order_group(world, 0, &own->id, 1, attack, (order_manner){0}), REFUSAL_BAD_TARGET);
    world_set_fog(world, false);
    assert_accepted(order_group(world, 0, &own->id, 1, attack, (order_manner){0}));
}

static void s11_a_group_marches_in_its_shape_at_the_pace_of_the_slowest(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *fast = spawn(world, 0, "hkni", 0, 64);
    sim_unit *slow = spawn(world, 0, "hmtm", 0, -64);
    unit_id ids[] = {fast->id, slow->id};
    assert_accepted(order_group(world, 0, ids, 2, (unit_order){ORDER_ATTACK, 0, target_point(at(2500, 0))},
                                (order_manner){.formation = true}));
    run_seconds(world, 6);
    assert_true(point_within(unit_position(world, fast), unit_position(world, slow), FIXED(200)));
    run_until(world, unit_is_idle(world, fast) && unit_is_idle(world, slow), 8);
    assert_true(is_near(world, fast, 2500, 64, 48) && is_near(world, slow, 2500, -64, 48));
}

static void the_smart_order_fits_each_kind_of_target(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    sim_unit *hall = spawn(world, 0, "htow", 0, 600);
    sim_unit *farm = spawn(world, 0, "hhou", 600, 600);
    sim_unit *ship = spawn(world, 0, "nzep", 200, 0);
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", -900, 0);
    sim_unit *enemy = spawn(world, 1, "hpea", 0, -500);
    unit_set_life(world, farm, FIXED(10));
    const struct {
        const sim_unit *unit;
        order_target target;
        order_kind kind;
    } cases[] = {
        {worker, target_point(at(5, 5)), ORDER_MOVE},
        {worker, target_tree(0), ORDER_HARVEST},
        {worker, target_unit(mine->id), ORDER_HARVEST},
        {worker, target_unit(enemy->id), ORDER_ATTACK},
        {worker, target_unit(farm->id), ORDER_REPAIR},
        {worker, target_unit(hall->id), ORDER_MOVE},
        {worker, target_unit(ship->id), ORDER_BOARD},
        {ship, target_unit(worker->id), ORDER_LOAD},
        {ship, target_tree(0), ORDER_MOVE},
        {hall, target_unit(mine->id), ORDER_RALLY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(order_smart(world, cases[i].unit, cases[i].target).kind, cases[i].kind);
}

static void a_rally_point_on_an_enemy_does_not_follow_it_into_the_fog(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *barracks = spawn(world, 0, "hbar", 0, 0);
    sim_unit *enemy = spawn(world, 1, "hpea", 600, 0);
    instruct(world, barracks, ORDER_RALLY, target_unit(enemy->id));
    unit_teleport(world, enemy, at(-3500, 0));
    instruct_code(world, barracks, ORDER_TRAIN, "hfoo", NO_TARGET);
    run_seconds(world, 25);
    assert_true(is_near(world, world_unit(world, enemy->id + 1), 600, 0, 16));
}

static void a_site_in_the_fog_is_refused_only_on_arrival(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    spawn(world, 1, "hhou", 2048, 0);
    assert_accepted(instruct_code(world, worker, ORDER_BUILD, "hhou", target_point(at(2048, 0))));
    run_until(world, unit_is_idle(world, worker), 15);
    assert_true(last_event(world, EVENT_REFUSED)->amount == REFUSAL_BLOCKED && world->players[0].gold == ARENA_GOODS);
}

static void a_player_with_no_building_plays_on_while_an_ally_has_one_and_shares_the_outcome(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *halls[4];
    for (uint8_t i = 0; i < 4; i++) {
        world->players[i].contends = true;
        halls[i] = spawn(world, i, "htow", 1000 * i, 0);
    }
    make_allies(world, 0, 1);
    make_allies(world, 2, 3);
    unit_kill(world, halls[0], NULL);
    unit_kill(world, halls[2], NULL);
    run_seconds(world, 1);
    assert_int_equal(count_events(world, EVENT_OUTCOME), 0);
    unit_kill(world, halls[3], NULL);
    run_seconds(world, 1);
    for (uint8_t i = 0; i < 4; i++)
        assert_int_equal(world->players[i].outcome, i < 2 ? OUTCOME_VICTORY : OUTCOME_DEFEAT);
}

static void the_buildings_that_a_leaver_left_to_an_ally_keep_that_ally_in(void **state)
{
    game_world *world = ARENA_WORLD;
    for (uint8_t i = 0; i < 3; i++)
        world->players[i].contends = true;
    sim_unit *hall = spawn(world, 1, "htow", 0, 0);
    spawn(world, 2, "htow", 2000, 0);
    make_allies(world, 0, 1);
    player_set_alliance(world, 1, 0, ALLIANCE_SHARED_CONTROL, true);
    player_set_outcome(world, 1, OUTCOME_DEFEAT);
    run_seconds(world, 1);
    assert_int_equal(world->players[0].outcome, OUTCOME_NONE);
    unit_kill(world, hall, NULL);
    run_seconds(world, 1);
    assert_true(world->players[0].outcome == OUTCOME_DEFEAT && world->players[2].outcome == OUTCOME_VICTORY);
}

static void the_last_side_with_a_building_wins(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *halls[3];
    for (uint8_t i = 0; i < 3; i++) {
        world->players[i].contends = true;
        halls[i] = spawn(world, i, "htow", 1000 * i, 0);
    }
    unit_kill(world, halls[2], NULL);
    run_seconds(world, 1);
    assert_true(world->players[2].outcome == OUTCOME_DEFEAT && world->players[0].outcome == OUTCOME_NONE);
    assert_false(player_sees(world, 2, at(0, 0)));
    make_allies(world, 0, 1);
    run_seconds(world, 1);
    assert_true(player_sees(world, 2, at(0, 0)));
    assert_true(world->players[0].outcome == OUTCOME_VICTORY && world->players[1].outcome == OUTCOME_VICTORY);
    assert_int_equal(world->players[3].outcome, OUTCOME_NONE);
    assert_int_equal(count_events(world, EVENT_OUTCOME), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_new_unit_stands_exactly_where_it_was_made_and_costs_no_changes),
        ARENA_TEST(g10_an_id_is_never_used_again),
        ARENA_TEST(i2_queued_walks_are_busy_until_the_last_ends),
        ARENA_TEST(a_full_queue_refuses_more),
        ARENA_TEST(soldiers_fight_on_sight_and_the_corpse_goes),
        ARENA_TEST(peace_invulnerability_and_wings_keep_a_unit_from_harm),
        ARENA_TEST(one_who_holds_position_shoots_but_never_steps),
        ARENA_TEST(clicking_the_same_target_again_loses_no_blow),
        ARENA_TEST(a_move_passes_enemies_and_an_attack_move_fights_them_first),
        ARENA_TEST(a_patrol_goes_to_and_fro_and_a_follower_keeps_up),
        ARENA_TEST(a_shell_splashes_enemies_alone_and_a_tower_keeps_its_range),
        ARENA_TEST(a_camp_fights_as_one_gives_up_the_chase_and_goes_home),
        ARENA_TEST(a_blow_from_far_away_moves_nobody),
        ARENA_TEST(s1_a_group_order_obeys_control_and_fog),
        ARENA_TEST(s11_a_group_marches_in_its_shape_at_the_pace_of_the_slowest),
        ARENA_TEST(the_smart_order_fits_each_kind_of_target),
        ARENA_TEST(a_rally_point_on_an_enemy_does_not_follow_it_into_the_fog),
        ARENA_TEST(a_site_in_the_fog_is_refused_only_on_arrival),
        ARENA_TEST(a_player_with_no_building_plays_on_while_an_ally_has_one_and_shares_the_outcome),
        ARENA_TEST(the_buildings_that_a_leaver_left_to_an_ally_keep_that_ally_in),
        ARENA_TEST(the_last_side_with_a_building_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
