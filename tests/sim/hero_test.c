#include "sim/combat/damage.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/orders/names.h"
#include "sim/state/buffs.h"
#include "sim/state/stats.h"
#include "sim/state/vitals.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "tests/base/testing.h"

static refusal cast(game_world *world, sim_unit *hero, const char *skill, order_target target)
{
    return instruct_code(world, hero, ORDER_CAST, skill, target);
}

static bool has_buff(const game_world *world, const sim_unit *unit, const char *buff)
{
    return unit_shows_buff(world, unit, rawcode_of(buff));
}

static void heroes_near_a_kill_share_its_experience_and_grow(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn(world, 0, "Hpal", 0, 0);
    sim_unit *ally = spawn(world, 1, "Hamg", 200, 0);
    sim_unit *distant = spawn(world, 0, "Hmkg", 3000, 0);
    make_allies(world, 0, 1);
    fixed max_life = warden->max_life;
    for (int i = 0; i < 3; i++)
        unit_kill(world, spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, "ngrk", 0, 300), warden);
    assert_true(warden->hero.level == 2 && warden->hero.skill_points == 2 && warden->max_life > max_life);
    assert_true(ally->hero.experience == warden->hero.experience && distant->hero.experience == 0);
    assert_int_equal(world->players[0].gold, ARENA_GOODS + 3 * last_event(world, EVENT_BOUNTY)->amount);
}

static void skills_need_points_and_levels_and_no_point_is_left_over(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn_caster(world, "Hpal", "AHhb");
    assert_int_equal(instruct_code(world, warden, ORDER_LEARN, "AHad", NO_TARGET), REFUSAL_NO_SKILL_POINTS);
    assert_int_equal(instruct_code(world, warden, ORDER_LEARN, "AHtb", NO_TARGET), REFUSAL_UNABLE);
    hero_set_level(world, warden, 2);
    assert_int_equal(instruct_code(world, warden, ORDER_LEARN, "AHhb", NO_TARGET), REFUSAL_HERO_LEVEL);
    hero_add_experience(world, warden, INT32_MAX);
    assert_true(warden->hero.level == HERO_LEVEL_LIMIT && warden->hero.skill_points == HERO_LEVEL_LIMIT - 1);
}

static void an_altar_keeps_to_the_limits_on_heroes(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *altar = spawn(world, 0, "halt", 0, 0);
    world->players[0].hero_limit = 3;
    unit_kill(world, spawn(world, 0, "Hpal", 600, 0), NULL);
    assert_int_equal(instruct_code(world, altar, ORDER_TRAIN, "Hpal", NO_TARGET), REFUSAL_ALREADY_HAVE);
    assert_accepted(instruct_code(world, altar, ORDER_TRAIN, "Hamg", NO_TARGET));
    assert_int_equal(instruct_code(world, altar, ORDER_TRAIN, "Hamg", NO_TARGET), REFUSAL_ALREADY_HAVE);
    assert_accepted(instruct_code(world, altar, ORDER_TRAIN, "Nngs", NO_TARGET));
    assert_int_equal(instruct_code(world, altar, ORDER_TRAIN, "Hmkg", NO_TARGET), REFUSAL_HERO_LIMIT);
    instruct(world, altar, ORDER_CANCEL, NO_TARGET);
    assert_accepted(instruct_code(world, altar, ORDER_TRAIN, "Hmkg", NO_TARGET));
}

static void h9_a_revival_has_one_deadline_and_keeps_id_and_skills(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn_caster(world, "Hpal", "AHad");
    sim_unit *altar = spawn(world, 0, "halt", 2000, 0);
    unit_id id = warden->id;
    assert_int_equal(instruct(world, altar, ORDER_REVIVE, target_unit(id)), REFUSAL_BAD_TARGET);
    unit_kill(world, warden, NULL);
    run_seconds(world, 10);
    assert_true(world_unit(world, id) == warden && !unit_is_seen_by(world, warden, 0) &&
                is_near(world, warden, 0, 0, 0));
    assert_accepted(instruct(world, altar, ORDER_REVIVE, target_unit(id)));
    assert_int_equal(instruct(world, altar, ORDER_REVIVE, target_unit(id)), REFUSAL_ALREADY_HAVE);
    world_tick(world);
    uint32_t deadline = warden->hero.revival_end_tick;
    world_clear_changes(world);
    run_until(world, world->tick + 1 == deadline, 30);
    assert_false(was_touched(world, id));
    world_tick(world);
    assert_true(unit_is_present(warden) && is_near(world, warden, 2000, 0, 300) && life_lost(warden) == 0);
    assert_int_equal(unit_find_ability(warden, rawcode_of("AHad"))->level, 1);
    assert_int_equal(world->players[0].gold, ARENA_GOODS - hero_revival_price(world, warden).gold);
}

static void a_revival_is_refunded_when_a_script_or_an_enemy_ends_it(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn(world, 0, "Hpal", 0, 0);
    sim_unit *altar = spawn(world, 0, "halt", 2000, 0);
    for (int by_script = 1; by_script >= 0; by_script--) {
        unit_kill(world, warden, NULL);
        assert_accepted(instruct(world, altar, ORDER_REVIVE, target_unit(warden->id)));
        run_seconds(world, 2);
        if (by_script)
            assert_true(hero_revive(world, warden, at(0, 0), false));
        else
            unit_kill(world, altar, NULL);
        assert_false(unit_has(warden, UNIT_REVIVING) || warden->hero.revival_end_tick || altar->production.count);
        assert_int_equal(world->players[0].gold, ARENA_GOODS);
    }
}

static void mending_light_heals_a_friend_and_can_be_left_to_autocast(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn_caster(world, "Hpal", "AHhb");
    sim_unit *guard = spawn_dummy(world, 0, "hfoo", 1200, 0);
    assert_int_equal(cast(world, warden, "AHhb", target_unit(guard->id)), REFUSAL_UNHURT);
    assert_int_equal(cast(world, warden, "AHhb", target_unit(spawn(world, 1, "hpea", 0, 3000)->id)),
                     REFUSAL_NEEDS_FRIEND);
    unit_set_life(world, guard, FIXED(10));
    assert_accepted(cast(world, warden, "AHhb", target_unit(guard->id)));
    run_until(world, guard->life == FIXED(190), 4);
    assert_int_equal(warden->max_mana - warden->mana, FIXED(60));
    assert_int_equal(cast(world, warden, "AHhb", target_unit(guard->id)), REFUSAL_COOLDOWN);
    instruct(world, warden, ORDER_HOLD, NO_TARGET);
    assert_accepted(instruct_code(world, warden, ORDER_SWITCH_ON, "AHhb", NO_TARGET));
    run_until(world, guard->life == FIXED(370), 8);
    assert_int_equal(warden->order.kind, ORDER_HOLD);
}

static void sanctuary_ends_by_itself_and_the_walk_goes_on(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *warden = spawn_caster(world, "Hpal", "AHds");
    instruct(world, warden, ORDER_MOVE, target_point(at(1000, 0)));
    assert_accepted(cast(world, warden, "AHds", NO_TARGET));
    world_tick(world);
    assert_int_equal(unit_damage(world, NULL, warden, FIXED(100), ATTACK_CHAOS), 0);
    run_until(world, !unit_is_invulnerable(world, warden), 8);
    assert_true(is_near(world, warden, 1000, 0, 16));
}

static void auras_reach_friends_nearby_and_fade(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn_caster(world, "Hpal", "AHad");
    sim_unit *magister = spawn_caster(world, "Hamg", "AHab");
    sim_unit *guard = spawn(world, 0, "hfoo", 500, 0);
    fixed armour = unit_stats_of(world, guard).armour;
    unit_set_mana(world, magister, 0);
    run_seconds(world, 10);
    assert_int_equal(unit_stats_of(world, guard).armour, armour + FIXED(2));
    assert_in_range(fixed_round(magister->mana), 16, 19);
    unit_teleport(world, guard, at(2000, 0));
    run_until(world, unit_stats_of(world, guard).armour == armour, 2);
}

static void a_hurled_hammer_stuns_and_breaks_a_channelled_spell(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *magister = spawn_caster(world, "Hamg", "AHbz");
    sim_unit *thane = spawn_caster(world, "Hmkg", "AHtb");
    unit_teleport(world, thane, at(600, 0));
    unit_set_owner(world, thane, 1, true);
    sim_unit *victim = spawn_dummy(world, 1, "hkni", 0, 700);
    instruct(world, thane, ORDER_HOLD, NO_TARGET);
    assert_accepted(cast(world, magister, "AHbz", target_unit(victim->id)));
    run_until(world, life_lost(victim) == FIXED(2 * 28), 2);
    assert_accepted(cast(world, thane, "AHtb", target_unit(magister->id)));
    run_until(world, has_buff(world, magister, "BSTN"), 2);
    instruct(world, thane, ORDER_HOLD, NO_TARGET);
    run_seconds(world, 0.5);
    assert_int_equal(magister->order.kind, ORDER_NONE);
    instruct(world, magister, ORDER_MOVE, target_point(at(-900, 0)));
    run_seconds(world, 0.5);
    assert_true(is_near(world, magister, 0, 0, 0));
    run_until(world, is_near(world, magister, -900, 0, 16), 5);
}

static void a_slam_hurts_and_slows_the_enemies_around(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *thane = spawn_caster(world, "Hmkg", "AHtc");
    sim_unit *enemy = spawn(world, 1, "hpea", 200, 0);
    sim_unit *own = spawn(world, 0, "hpea", -200, 0);
    cast(world, thane, "AHtc", NO_TARGET);
    run_until(world, life_lost(enemy) == FIXED(65), 1);
    assert_true(life_lost(own) == 0 && unit_stats_of(world, enemy).speed < unit_stats_of(world, own).speed);
    unit_teleport(world, thane, at(-3000, 0));
    run_until(world, unit_stats_of(world, enemy).speed == unit_stats_of(world, own).speed, 6);
}

static void x8_stone_form_keeps_the_id_and_ends_by_itself(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *thane = spawn_caster(world, "Hmkg", "AHav");
    unit_id id = thane->id;
    fixed max_life = thane->max_life;
    cast(world, thane, "AHav", NO_TARGET);
    run_until(world, unit_type_of(world, thane)->code == rawcode_of("Hgia"), 1);
    assert_true(thane->id == id && thane->max_life > max_life);
    run_until(world, unit_type_of(world, thane)->code == rawcode_of("Hmkg"), 16);
    assert_true(thane->id == id && thane->max_life == max_life);
    assert_int_equal(cast(world, thane, "AHav", NO_TARGET), REFUSAL_COOLDOWN);
}

static void x8_a_replacement_is_reported_first_and_keeps_its_followers(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *leader = spawn(world, 0, "hfoo", 0, 0);
    sim_unit *follower = spawn(world, 0, "hfoo", 200, 0);
    unit_id former = leader->id;
    instruct(world, follower, ORDER_MOVE, target_unit(former));
    world_clear_changes(world);
    unit_replace(world, unit_replace(world, leader, rawcode_of("hrif")), rawcode_of("hkni"));
    assert_true(leader->replaces == former && !world_unit(world, former) && follower->order.target.id == leader->id);
    assert_true(world->changes.touched[0] == leader->id && was_touched(world, former));
}

static void h4_a_giant_dies_as_the_thane_and_keeps_its_id(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *thane = spawn_caster(world, "Hmkg", "AHav");
    cast(world, thane, "AHav", NO_TARGET);
    run_seconds(world, 1);
    unit_id id = thane->id;
    unit_kill(world, thane, NULL);
    run_seconds(world, 20);
    assert_true(thane->id == id && unit_type_of(world, thane)->code == rawcode_of("Hmkg"));
}

static void wildfire_burns_on_and_a_fireball_bursts(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *burner = spawn_caster(world, "Hblm", "AHfs");
    sim_unit *thrower = spawn_caster(world, "Hblm", "AHfb");
    sim_unit *burnt = spawn_dummy(world, 1, "hkni", 750, 0);
    sim_unit *struck[] = {spawn_dummy(world, 1, "hkni", -750, 100), spawn_dummy(world, 1, "hkni", -750, -100)};
    cast(world, burner, "AHfs", target_point(at(750, 0)));
    cast(world, thrower, "AHfb", target_point(at(-750, 0)));
    run_until(world, count_events(world, EVENT_CAST) == 2, 2);
    unit_remove(world, burner);
    unit_remove(world, thrower);
    run_seconds(world, 10);
    assert_int_equal(life_lost(burnt), FIXED(7 * 24));
    assert_true(life_lost(struck[0]) == FIXED(85) && life_lost(struck[1]) == FIXED(85));
}

static void mana_leech_moves_mana_each_second(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *pyromancer = spawn_caster(world, "Hblm", "AHdr");
    sim_unit *victim = spawn_dummy(world, 1, "Hamg", 500, 0);
    unit_set_mana(world, pyromancer, FIXED(10));
    assert_accepted(cast(world, pyromancer, "AHdr", target_unit(victim->id)));
    run_until(world, pyromancer->order.kind == ORDER_NONE, 6);
    assert_true(victim->max_mana - victim->mana == FIXED(5 * 16) && pyromancer->mana >= FIXED(5 * 16) && !victim->hits);
}

static void a_water_spirit_lasts_its_time_and_eats_nothing(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *magister = spawn_caster(world, "Hamg", "AHwe");
    cast(world, magister, "AHwe", NO_TARGET);
    run_seconds(world, 25.3);
    sim_unit *spirit = world_unit(world, magister->id + 1);
    assert_in_range(unit_progress(world, spirit), FIXED_ONE / 2 - 2, FIXED_ONE / 2 + 2);
    assert_int_equal(world->players[0].food_used, 5);
    run_until(world, !unit_is_alive(spirit), 26);
}

static void lightning_forks_to_the_nearest_and_rime_arrows_slow(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *witch = spawn_caster(world, "Nngs", "ANfl");
    sim_unit *enemies[4];
    for (int i = 0; i < 4; i++)
        enemies[i] = spawn_dummy(world, 1, "hkni", 500, 100 * i);
    cast(world, witch, "ANfl", target_unit(enemies[0]->id));
    run_until(world, enemies[0]->hits, 1);
    for (int i = 0; i < 4; i++)
        assert_int_equal(life_lost(enemies[i]), i < 3 ? FIXED(90) : 0);
    hero_modify_skill_points(world, witch, 1);
    instruct_code(world, witch, ORDER_LEARN, "ANfa", NO_TARGET);
    run_until(world, has_buff(world, enemies[0], "Bslo"), 3);
    assert_accepted(instruct_code(world, witch, ORDER_SWITCH_OFF, "ANfa", NO_TARGET));
    run_until(world, !has_buff(world, enemies[0], "Bslo"), 5);
}

static void h7_mana_shield_takes_every_blow_while_mana_lasts(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *witch = spawn_caster(world, "Nngs", "ANms");
    unit_order order = {0};
    assert_true(order_from_name(world, "manashieldon", &order) && !order_from_name(world, "manashieldo", &order));
    assert_accepted(order_give(world, witch, order, false));
    assert_int_equal(unit_damage(world, NULL, witch, FIXED(100), ATTACK_CHAOS), 0);
    assert_true(witch->hits == 0 && witch->mana < witch->max_mana && has_buff(world, witch, "BNms"));
    unit_set_mana(world, witch, FIXED(8));
    assert_int_equal(unit_damage(world, NULL, witch, FIXED(40), ATTACK_SPELL), FIXED(20));
    assert_true(witch->hits == 1 && !has_buff(world, witch, "BNms"));
}

static void s11_a_spell_goes_to_one_able_caster(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *thanes[3];
    unit_id ids[3];
    for (int i = 0; i < 3; i++)
        ids[i] = (thanes[i] = spawn_caster(world, "Hmkg", "AHtc"))->id;
    unit_set_mana(world, thanes[0], 0);
    unit_order slam = {.kind = ORDER_CAST, .code = rawcode_of("AHtc")};
    for (size_t casts = 1; casts <= 2; casts++) {
        assert_accepted(order_group(world, 0, ids, 3, slam, (order_manner){0}));
        run_seconds(world, 1);
        assert_int_equal(count_events(world, EVENT_CAST), casts);
    }
    assert_int_equal(order_group(world, 0, ids, 3, slam, (order_manner){0}), REFUSAL_MANA);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(heroes_near_a_kill_share_its_experience_and_grow),
        ARENA_TEST(skills_need_points_and_levels_and_no_point_is_left_over),
        ARENA_TEST(an_altar_keeps_to_the_limits_on_heroes),
        ARENA_TEST(h9_a_revival_has_one_deadline_and_keeps_id_and_skills),
        ARENA_TEST(a_revival_is_refunded_when_a_script_or_an_enemy_ends_it),
        ARENA_TEST(mending_light_heals_a_friend_and_can_be_left_to_autocast),
        ARENA_TEST(sanctuary_ends_by_itself_and_the_walk_goes_on),
        ARENA_TEST(auras_reach_friends_nearby_and_fade),
        ARENA_TEST(a_hurled_hammer_stuns_and_breaks_a_channelled_spell),
        ARENA_TEST(a_slam_hurts_and_slows_the_enemies_around),
        ARENA_TEST(x8_stone_form_keeps_the_id_and_ends_by_itself),
        ARENA_TEST(x8_a_replacement_is_reported_first_and_keeps_its_followers),
        ARENA_TEST(h4_a_giant_dies_as_the_thane_and_keeps_its_id),
        ARENA_TEST(wildfire_burns_on_and_a_fireball_bursts),
        ARENA_TEST(mana_leech_moves_mana_each_second),
        ARENA_TEST(a_water_spirit_lasts_its_time_and_eats_nothing),
        ARENA_TEST(lightning_forks_to_the_nearest_and_rime_arrows_slow),
        ARENA_TEST(h7_mana_shield_takes_every_blow_while_mana_lasts),
        ARENA_TEST(s11_a_spell_goes_to_one_able_caster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
