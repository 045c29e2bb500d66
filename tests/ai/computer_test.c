#include "base/hash.h"
#include "sim/creation.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/orders/give.h"
#include "sim/save.h"
#include "sim/state/items.h"
#include "sim/tick.h"
#include "sim/units/belongings.h"
#include "sim/units/lifecycle.h"
#include "sim/validation.h"
#include "tests/ai/contest.h"
#include "tests/base/testing.h"
#include "tests/sim/arena.h"

enum {
    MOST_SLOTS = 512,
    /* Waiting one's turn at a mine or behind a battle line takes seconds, and never this long. */
    STUCK_TICKS = 30 * TICKS_PER_SECOND
};

static contest *duel(const char *map, uint64_t seed, computer_level first, computer_level second)
{
    contest *match = contest_create(map, seed);
    match->computers[0] = computer_create(0, first, seed);
    match->computers[1] = computer_create(1, second, seed);
    return match;
}

static uint64_t mind_hash(const computer_player *computer)
{
    byte_writer writer = {0};
    computer_write(&writer, computer);
    uint64_t hash = hash_bytes(HASH_START, writer.data, writer.size);
    writer_free(&writer);
    return hash;
}

static uint32_t count_of(const contest *match, uint8_t player, const char *code)
{
    return player_count_of(match->world, player, rules_type(&match->rules, rawcode_of(code)));
}

static void the_default_computer_builds_a_town_levels_a_hero_and_beats_an_idle_player(void **state)
{
    contest *match = contest_create("skirmish", 1);
    match->computers[1] = computer_create(1, COMPUTER_NORMAL, 1);
    assert_int_equal(contest_run(match, 5 * TICKS_PER_MINUTE), OUTCOME_NONE);
    assert_int_equal(contest_run(match, 30 * TICKS_PER_MINUTE), OUTCOME_DEFEAT);
    assert_true(count_of(match, 1, "halt") && count_of(match, 1, "hbar") && count_of(match, 1, "hlum"));
    int32_t best_level = 0;
    for (const sim_unit *unit = world_next_unit(match->world, NULL); unit; unit = world_next_unit(match->world, unit)) {
        best_level = max_i32(best_level, unit->hero.level);
        assert_true(unit->hero.skill_points <= 1);
    }
    assert_true(best_level >= 2);
    contest_destroy(match);
}

typedef struct {
    point at;
    uint32_t since;
} whereabouts;

static void assert_nobody_is_stuck(const game_world *world, whereabouts *last)
{
    assert_true(world->slot_count <= MOST_SLOTS);
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const sim_unit *unit = &world->units[slot];
        bool has_errand = unit->id && unit_is_present(unit) && unit->order.kind != ORDER_NONE &&
                          unit->order.kind != ORDER_HOLD &&
                          (unit->activity == ACTIVITY_WALK || unit->activity == ACTIVITY_STAND);
        point at = has_errand ? unit_position(world, unit) : (point){0, 0};
        if (!has_errand || !point_within(at, last[slot].at, FIXED(TILE_SIZE)))
            last[slot] = (whereabouts){at, world->tick};
        if (world->tick - last[slot].since > STUCK_TICKS)
            fail_msg("unit %u with order %d is stuck at %d %d on tick %u", unit->id, unit->order.kind,
                     fixed_round(at.x), fixed_round(at.y), world->tick);
    }
}

static void the_strongest_expands_and_beats_the_weakest_and_no_unit_stays_stuck(void **state)
{
    for (uint8_t strong = 0; strong < 2; strong++) {
        contest *match = duel("skirmish", 2 + strong, strong ? COMPUTER_EASY : COMPUTER_HARD,
                              strong ? COMPUTER_HARD : COMPUTER_EASY);
        whereabouts last[MOST_SLOTS] = {0};
        while (match->world->tick < 30 * TICKS_PER_MINUTE &&
               contest_run(match, match->world->tick + TICKS_PER_SECOND / 2) == OUTCOME_NONE)
            assert_nobody_is_stuck(match->world, last);
        assert_int_equal(match->world->players[strong].outcome, OUTCOME_VICTORY);
        assert_true(count_of(match, strong, "htow") >= 2);
        contest_destroy(match);
    }
}

static void it_saves_lumber_for_a_hall_when_its_mine_runs_out_early(void **state)
{
    contest *match = contest_create("skirmish", 5);
    match->computers[1] = computer_create(1, COMPUTER_NORMAL, 5);
    contest_run(match, 4 * TICKS_PER_MINUTE);
    for (sim_unit *unit = world_next_unit(match->world, NULL); unit; unit = world_next_unit(match->world, unit)) {
        if (unit->gold && point_within(unit_position(match->world, unit), match->map.slots[1].start, FIXED(1300)))
            unit->gold = 100;
        unit->flags |= unit->owner == 0 ? UNIT_INVULNERABLE : 0U;
    }
    contest_run(match, 14 * TICKS_PER_MINUTE);
    assert_true(count_of(match, 1, "htow") + count_of(match, 1, "hkee") >= 2);
    contest_destroy(match);
}

static void what_is_in_its_fog_changes_nothing_that_it_thinks(void **state)
{
    uint64_t hashes[2];
    for (int hidden = 0; hidden < 2; hidden++) {
        contest *match = contest_create("skirmish", 4);
        match->computers[0] = computer_create(0, COMPUTER_HARD, 4);
        /* Both matches get as many units, so that ids agree. */
        for (int i = 0; i < 12; i++)
            unit_create(match->world, 1,
                        rawcode_of(!hidden ? "hpea"
                                   : i     ? "hkni"
                                           : "hgtw"),
                        match->map.slots[1].start, 0);
        contest_run(match, 3 * TICKS_PER_MINUTE);
        hashes[hidden] = mind_hash(match->computers[0]);
        contest_destroy(match);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void raiders_at_its_hall_are_met(void **state)
{
    contest *match = contest_create("skirmish", 5);
    match->computers[0] = computer_create(0, COMPUTER_NORMAL, 5);
    for (int minutes = 0; minutes <= 5; minutes += 5) {
        contest_run(match, (uint32_t)minutes * TICKS_PER_MINUTE);
        uint32_t killed = match->world->players[0].score.units_killed, lost = match->world->players[1].score.units_lost;
        for (int i = 0; i <= minutes / 2; i++)
            order_give(match->world, unit_create(match->world, 1, rawcode_of("hfoo"), match->map.slots[0].start, 0),
                       (unit_order){.kind = ORDER_ATTACK,
                                    .target = target_point(
                                        point_add(match->map.slots[0].start, (point){FIXED(-400), FIXED(-200)}))},
                       false);
        contest_run(match, match->world->tick + TICKS_PER_MINUTE);
        assert_true(match->world->players[0].score.units_killed > killed);
        assert_int_equal(match->world->players[1].score.units_lost - lost, 1 + minutes / 2);
    }
    contest_destroy(match);
}

static void it_rebuilds_its_hall_and_finds_a_hidden_last_building(void **state)
{
    contest *match = contest_create("skirmish", 6);
    game_world *world = match->world;
    match->computers[0] = computer_create(0, COMPUTER_HARD, 6);
    const sim_unit *farm =
        unit_create(world, 1, rawcode_of("hhou"), (point){FIXED(28 * TILE_SIZE), FIXED(-44 * TILE_SIZE)}, 0);
    unit_create(world, 0, rawcode_of("hhou"), point_add(match->map.slots[0].start, (point){FIXED(640), 0}), 0);
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if ((unit->owner == 1 && unit != farm) || unit_type_of(world, unit)->classes & CLASS_TOWN_HALL)
            unit_remove(world, unit);
    player_add_goods(&world->players[0], 200, 200);
    assert_int_equal(contest_run(match, 30 * TICKS_PER_MINUTE), OUTCOME_VICTORY);
    contest_destroy(match);
}

static void count_event(void *counts, const game_world *world, const world_event *event)
{
    (void)world;
    ((uint32_t *)counts)[event->kind]++;
}

static sim_unit *place_near(contest *match, uint8_t owner, const char *type, point at, int32_t east)
{
    return unit_create(match->world, owner, rawcode_of(type), point_add(at, (point){FIXED(east), 0}), 0);
}

static void it_picks_up_buys_and_leaves_a_lost_battle_by_portal(void **state)
{
    uint32_t counts[EVENT_KIND_COUNT] = {0};
    contest *match = contest_create("skirmish", 7);
    game_world *world = match->world;
    point home = match->map.slots[0].start, field = point_towards(match->map.slots[1].start, home, FIXED(1500));
    match->computers[0] = computer_create(0, COMPUTER_HARD, 7);
    match->observe = count_event;
    match->context = counts;
    player_add_goods(&world->players[0], 5000, 1000);
    sim_unit *hero = place_near(match, 0, "Hpal", home, 400);
    for (int i = 0; i < 5; i++)
        place_near(match, 0, "hfoo", home, 400);
    place_near(match, PLAYER_NEUTRAL_PASSIVE, "ngme", home, 700);
    item_create(world, rawcode_of("rde1"), point_add(home, (point){FIXED(500), FIXED(300)}));
    contest_run(match, 10 * TICKS_PER_SECOND);
    assert_int_equal(counts[EVENT_BOUGHT], 2);
    assert_int_equal(unit_item_slot(hero, 0), 3);
    unit_teleport(world, hero, field);
    for (int i = 0; i < 5; i++)
        place_near(match, 1, "hfoo", field, 200);
    unit_set_life(world, hero, FIXED(120));
    contest_run(match, 30 * TICKS_PER_SECOND);
    assert_true(unit_is_alive(hero) && counts[EVENT_ITEM_USED] > 0);
    contest_destroy(match);
}

static void it_sells_what_does_nothing_and_revives_at_a_tavern(void **state)
{
    (void)state;
    contest *match = contest_create("skirmish", 7);
    game_world *world = match->world;
    point home = match->map.slots[0].start;
    match->computers[0] = computer_create(0, COMPUTER_HARD, 7);
    player_add_goods(&world->players[0], 5000, 1000);
    sim_unit *seller = place_near(match, 0, "Hpal", home, 500), *fallen = place_near(match, 0, "Hmkg", home, 500);
    place_near(match, PLAYER_NEUTRAL_PASSIVE, "ngme", home, 800);
    place_near(match, PLAYER_NEUTRAL_PASSIVE, "ntav", point_add(home, (point){0, FIXED(400)}), 800);
    place_near(match, 0, "hhou", home, -600);
    sim_item *curio = item_create(world, ITEM_STAND_IN, home);
    item_id sold = curio->id;
    item_give(world, curio, seller);
    unit_kill(world, fallen, NULL);
    contest_run(match, 5 * TICKS_PER_SECOND);
    assert_true(unit_is_alive(fallen) && !world_item(world, sold));
    contest_destroy(match);
}

/* Player 0 has an army on one side of a river, and must raze a farm on the other. */
static void conquer_across_the_river(arena *place)
{
    game_world *world = place->world;
    world->players[0].food_limit = DEFAULT_FOOD_LIMIT;
    world->players[0].hero_limit = DEFAULT_HERO_LIMIT;
    computer_player *computer = computer_create(0, COMPUTER_HARD, 1);
    place->map.slot_count = 2;
    place->map.slots[1] = (map_slot){.kind = SLOT_PERSON, .team = 1, .start = at(2500, 2500)};
    spawn(world, 0, "htow", -2000, -2000);
    for (int32_t i = 0; i < 2; i++)
        spawn(world, 0, "hhou", -2800, -1200 + 300 * i);
    for (int32_t i = 0; i < 10; i++)
        spawn(world, 0, "hfoo", -1500, -1500);
    const sim_unit *farm = spawn(world, 1, "hhou", 2500, 2500);
    assert_false(player_can_walk(world, 1, at(2200, 2200), at(0, 0), FIXED(100)));
    while (unit_is_alive(farm) && world->tick < 15 * TICKS_PER_MINUTE) {
        world_clear_changes(world);
        player_add_goods(&world->players[0], (int32_t)(world->tick % 2), 0);
        computer_tick(computer, world);
        world_tick(world);
    }
    assert_false(unit_is_alive(farm));
    computer_destroy(computer);
}

static void it_flies_its_army_to_an_enemy_that_it_cannot_walk_to(void **state)
{
    arena_flood(*state, 36);
    spawn(ARENA_WORLD, 0, "hlum", -2800, -2000);
    conquer_across_the_river(*state);
}

static void it_marches_through_a_way_gate(void **state)
{
    arena_flood(*state, 36);
    gate_link(ARENA_WORLD, spawn(ARENA_WORLD, PLAYER_NEUTRAL_PASSIVE, "nwgt", -1024, -2048), at(3500, -500));
    conquer_across_the_river(*state);
    assert_int_equal(player_count_of(ARENA_WORLD, 0, rules_type(ARENA_WORLD->rules, rawcode_of("nzep"))), 0);
}

static void a_copy_of_world_and_minds_goes_on_identically(void **state)
{
    contest *match = duel("skirmish", 7, COMPUTER_HARD, COMPUTER_NORMAL);
    for (uint32_t tick = 1777; tick < 14 * TICKS_PER_MINUTE; tick += 4111) {
        contest_run(match, tick);
        world_validate(match->world);
        byte_writer writer = {0};
        world_write(&writer, match->world);
        for (int player = 0; player < 2; player++)
            computer_write(&writer, match->computers[player]);
        byte_reader reader = reader_of(&writer);
        game_world *world = world_read(&reader, &match->rules, &match->map);
        computer_player *minds[2];
        for (int player = 0; player < 2; player++)
            minds[player] = computer_read(&reader);
        assert_true(reader_finished(&reader));
        for (int i = 0; i < 1000; i++) {
            contest_tick(match);
            world_clear_changes(world);
            for (int player = 0; player < 2; player++)
                computer_tick(minds[player], world);
            world_tick(world);
        }
        assert_int_equal(world_hash(world), world_hash(match->world));
        for (int player = 0; player < 2; player++) {
            assert_int_equal(mind_hash(minds[player]), mind_hash(match->computers[player]));
            computer_destroy(minds[player]);
        }
        world_destroy(world);
        writer_free(&writer);
    }
    contest_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_computer_builds_a_town_levels_a_hero_and_beats_an_idle_player),
        cmocka_unit_test(the_strongest_expands_and_beats_the_weakest_and_no_unit_stays_stuck),
        cmocka_unit_test(it_saves_lumber_for_a_hall_when_its_mine_runs_out_early),
        cmocka_unit_test(what_is_in_its_fog_changes_nothing_that_it_thinks),
        cmocka_unit_test(raiders_at_its_hall_are_met),
        cmocka_unit_test(it_rebuilds_its_hall_and_finds_a_hidden_last_building),
        cmocka_unit_test(it_picks_up_buys_and_leaves_a_lost_battle_by_portal),
        cmocka_unit_test(it_sells_what_does_nothing_and_revives_at_a_tavern),
        ARENA_TEST(it_flies_its_army_to_an_enemy_that_it_cannot_walk_to),
        ARENA_TEST(it_marches_through_a_way_gate),
        cmocka_unit_test(a_copy_of_world_and_minds_goes_on_identically),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
