#include "sim/creation.h"
#include "sim/fog/viewers.h"
#include "sim/ground/knowledge.h"
#include "sim/move/buckets.h"
#include "sim/save.h"
#include "sim/state/census.h"
#include "sim/state/idleness.h"
#include "sim/validation.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"
#include "tests/sim/mayhem.h"

#include <stdlib.h>

static void play(game_world *world, random_state *random, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        mayhem_act(world, random);
        world_tick(world);
        world_clear_changes(world);
        if (tick % 100 == 29)
            world_validate(world);
    }
}

/* SEEDS=500 makes a longer search of it. */
static uint64_t seed_count(void)
{
    const char *asked = getenv("SEEDS");
    return asked ? strtoull(asked, NULL, 10) : 4;
}

static void a_world_that_is_read_back_has_the_same_hash_1000_ticks_later(void **state)
{
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        arena *place = arena_create(seed);
        random_state random = {seed};
        mayhem_populate(place->world);
        for (int round = 0; round < 3; round++) {
            play(place->world, &random, random_between(&random, 0, 500));
            game_world *copy = arena_copy_world(place, place->world);
            random_state same_random = random;
            uint64_t earlier_hash = world_hash(copy);
            play(place->world, &random, 1000);
            play(copy, &same_random, 1000);
            assert_int_equal(world_hash(copy), world_hash(place->world));
            assert_int_not_equal(world_hash(copy), earlier_hash);
            for (uint8_t i = 0; i < PLAYER_COUNT; i++)
                assert_memory_equal(&copy->players[i].food_used, &place->world->players[i].food_used,
                                    3 * sizeof(int32_t));
            world_destroy(copy);
        }
        arena_destroy(place);
    }
}

/* All that the authority is told about a unit. */
typedef struct {
    uint32_t id, flags, type, owner, hits, worker, idle, idle_building;
    int32_t skill_points, life, max_life, mana, max_mana;
    uint32_t revival_end_tick;
} facts;

static facts facts_of(const game_world *world, unit_id id)
{
    const sim_unit *unit = world_unit(world, id);
    if (!unit)
        return (facts){0};
    int32_t hero = unit_is_hero(world, unit);
    return (facts){unit->id,
                   unit->flags & ~(uint32_t)UNIT_RETREATING,
                   unit->type,
                   unit->owner,
                   unit->hits,
                   unit_is_worker(world, unit),
                   unit_is_idle(world, unit),
                   unit_is_idle_building(world, unit),
                   unit->hero.skill_points,
                   hero * unit->life,
                   hero * unit->max_life,
                   hero * unit->mana,
                   hero * unit->max_mana,
                   unit->hero.revival_end_tick};
}

static void assert_changes_were_touched(game_world *world, facts *known)
{
    for (unit_id id = 1; id <= world->births; id++) {
        facts now = facts_of(world, id);
        if (memcmp(&now, &known[id], sizeof now) != 0 && !was_touched(world, id))
            fail_msg("unit %u changed untouched on tick %u", id, world->tick);
        known[id] = now;
    }
    world_clear_changes(world);
}

static void l5_every_change_of_a_fact_touches_the_unit(void **state)
{
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        arena *place = arena_create(seed);
        random_state random = {seed + 100};
        facts *known = memory_allocate(1000, sizeof *known);
        mayhem_populate(place->world);
        for (int tick = 0; tick < 3000; tick++) {
            mayhem_act(place->world, &random);
            assert_changes_were_touched(place->world, known);
            world_tick(place->world);
            assert_changes_were_touched(place->world, known);
        }
        free(known);
        arena_destroy(place);
    }
}

static void damaged_state_is_refused_or_safe_to_play(void **state)
{
    arena *place = *state;
    random_state random = {7};
    byte_writer bytes = {0};
    mayhem_populate(place->world);
    play(place->world, &random, 400);
    world_write(&bytes, place->world);
    int refused = 0;
    for (uint64_t trial = 0; trial < 25 * seed_count(); trial++) {
        uint8_t *damaged = memory_duplicate(bytes.data, bytes.size, 1);
        damaged[random_below(&random, (uint32_t)bytes.size)] ^= (uint8_t)(1 << random_below(&random, 8));
        byte_reader reader = reader_over(damaged, bytes.size);
        game_world *world = world_read(&reader, &place->rules, &place->map);
        assert_int_equal(world == NULL, reader.failed);
        refused += !world;
        if (world)
            play(world, &random, 30);
        world_destroy(world);
        free(damaged);
    }
    assert_true(refused > 0);
    byte_reader cut = reader_over(bytes.data, bytes.size - 1);
    assert_null(world_read(&cut, &place->rules, &place->map));
    writer_free(&bytes);
}

static void each_validator_notices_a_cache_that_has_gone_wrong(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0);
    spawn(world, 1, "hhou", 3000, 3000);
    world_validate(world);
    world->players[0].food_used++;
    assert_false(census_is_valid(world));
    worker->noted_idle = false;
    assert_false(idleness_is_valid(world));
    nav_stamp(chart_of(world, 0), (footprint){4, 4, 1, 1});
    assert_false(knowledge_is_valid(world));
    world->bodies->bodies[slot_of(world, worker)].at = at(500, 0);
    assert_false(buckets_are_valid(world->bodies));
    world->fog->counts[0][0]++;
    assert_false(viewers_are_valid(world->fog));
    worker->id++;
    assert_false(world_index_is_valid(world));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_is_read_back_has_the_same_hash_1000_ticks_later),
        cmocka_unit_test(l5_every_change_of_a_fact_touches_the_unit),
        ARENA_TEST(damaged_state_is_refused_or_safe_to_play),
        ARENA_TEST(each_validator_notices_a_cache_that_has_gone_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
