/* An order at something in the fog is answered and carried out alike, whatever has become of that thing. */
#include "sim/creation.h"
#include "sim/economy/rally.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/state/idleness.h"
#include "sim/units/belongings.h"
#include "sim/units/lifecycle.h"
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

enum {
    FAR_EAST = 3072
};

typedef enum {
    FATE_REMOVED,
    FATE_RAZED,
    FATE_REBUILT,
    FATE_GIVEN_AWAY,
    FATE_SHIELDED,
    FATE_COUNT
} fate;

static void befall(game_world *world, unit_id id, fate what)
{
    sim_unit *building = world_unit(world, id);
    uint8_t owner = building->owner;
    rawcode type = unit_type_of(world, building)->code;
    if (what == FATE_RAZED)
        unit_kill(world, building, NULL);
    else if (what == FATE_GIVEN_AWAY)
        unit_set_owner(world, building, owner == 1 ? PLAYER_NEUTRAL_PASSIVE : 1, true);
    else if (what == FATE_SHIELDED)
        unit_set_flag(world, building, UNIT_INVULNERABLE, true);
    else
        unit_remove(world, building);
    if (what == FATE_REBUILT)
        unit_create(world, owner, type, at(FAR_EAST, 0), 0);
}

static const char *const actors[] = {"hpea", "hfoo", "Hpal", "hgtw", "hbar"};
static const order_kind kinds[] = {ORDER_SMART, ORDER_MOVE, ORDER_ATTACK, ORDER_HARVEST, ORDER_REPAIR, ORDER_DROP_ITEM};
#define ACTOR_COUNT (COUNT_OF(actors) * COUNT_OF(kinds))

static void spawn_actors(game_world *world, unit_id ids[ACTOR_COUNT])
{
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        int32_t row = (int32_t)(i % COUNT_OF(kinds)), column = (int32_t)(i / COUNT_OF(kinds));
        sim_unit *unit = spawn(world, 0, actors[column], -1536 - 512 * column, 512 * row - 1536);
        if (unit_is_hero(world, unit))
            item_give(world, item_create(world, rawcode_of("phea"), at(0, 0)), unit);
        ids[i] = unit->id;
    }
}

static refusal order_actor(game_world *world, const unit_id ids[ACTOR_COUNT], size_t index, unit_id building)
{
    unit_order order = {.kind = kinds[index % COUNT_OF(kinds)], .target = {TARGET_UNIT, building, at(FAR_EAST, 0)}};
    order.code = order.kind == ORDER_DROP_ITEM ? world_unit(world, ids[index])->items[0] : 0;
    return order_group(world, 0, &ids[index], 1, order, (order_manner){0});
}

static void assert_alike(game_world *worlds[2], const unit_id ids[ACTOR_COUNT])
{
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_tick(worlds[0]);
        world_tick(worlds[1]);
    }
    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        const sim_unit *one = world_unit(worlds[0], ids[i]), *other = world_unit(worlds[1], ids[i]);
        assert_int_equal(one->order.kind, other->order.kind);
        assert_true(point_equal(unit_position(worlds[0], one), unit_position(worlds[1], other)));
        order_target stops[2][RALLY_LIMIT] = {0};
        production_rally_stops(worlds[0], one, stops[0]);
        production_rally_stops(worlds[1], other, stops[1]);
        assert_memory_equal(stops[0], stops[1], sizeof stops[0]);
    }
    assert_int_equal(count_events(worlds[0], EVENT_REFUSED), count_events(worlds[1], EVENT_REFUSED));
}

static void compare(const arena *place, const unit_id ids[ACTOR_COUNT], unit_id building, fate what, bool early)
{
    game_world *worlds[2] = {arena_copy_world(place, place->world), arena_copy_world(place, place->world)};
    if (early) {
        befall(worlds[1], building, what);
        game_world *loaded = arena_copy_world(place, worlds[1]);
        world_destroy(worlds[1]);
        worlds[1] = loaded;
    }
    for (size_t i = 0; i < ACTOR_COUNT; i++)
        assert_int_equal(order_actor(worlds[0], ids, i, building), order_actor(worlds[1], ids, i, building));
    assert_alike(worlds, ids);
    if (!early)
        befall(worlds[1], building, what);
    assert_alike(worlds, ids);
    assert_int_not_equal(world_unit(worlds[1], ids[0])->order.kind, ORDER_NONE);
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

static void look_east(game_world *world)
{
    sim_unit *scout = spawn(world, 0, "nzep", FAR_EAST, 0);
    world_tick(world);
    unit_remove(world, scout);
    world_tick(world);
}

static void every_order_at_a_remembered_building_hides_what_became_of_it(void **state)
{
    static const struct {
        const char *type;
        uint8_t owner;
    } buildings[] = {{"hhou", 1},
                     {"hhou", 2},
                     {"ngol", PLAYER_NEUTRAL_PASSIVE},
                     {"ngme", PLAYER_NEUTRAL_PASSIVE},
                     {"nwgt", PLAYER_NEUTRAL_PASSIVE}};
    game_world *world = ARENA_WORLD;
    player_set_alliance(world, 0, 2, ALLIANCE_PASSIVE, true);
    player_set_alliance(world, 2, 0, ALLIANCE_PASSIVE, true);
    unit_id ids[ACTOR_COUNT];
    spawn_actors(world, ids);
    for (size_t i = 0; i < COUNT_OF(buildings); i++) {
        sim_unit *building = spawn(world, buildings[i].owner, buildings[i].type, FAR_EAST, 0);
        gate_link(world, building, at(0, 3000));
        look_east(world);
        for (fate what = 0; what < FATE_COUNT; what++)
            compare(*state, ids, building->id, what, what != FATE_RAZED);
        unit_remove(world, building);
    }
}

static void an_order_at_a_building_that_is_gone_ends_when_its_place_is_seen(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *worker = spawn(world, 0, "hpea", 0, 0), *farm = spawn(world, 1, "hhou", FAR_EAST, 0);
    order_target remembered = {TARGET_UNIT, farm->id, at(FAR_EAST, 0)};
    look_east(world);
    unit_remove(world, farm);
    assert_accepted(order_group(world, 0, &worker->id, 1, (unit_order){.kind = ORDER_SMART, .target = remembered},
                                (order_manner){0}));
    assert_int_equal(worker->order.kind, ORDER_ATTACK);
    run_until(world, unit_is_idle(world, worker), 20);
    assert_true(is_near(world, worker, FAR_EAST - 800, 0, 300));
}

static void a_queued_attack_on_a_unit_in_the_fog_ends_whether_or_not_it_lives(void **state)
{
    game_world *world = ARENA_WORLD;
    for (int32_t lives = 0; lives < 2; lives++) {
        sim_unit *soldier = spawn(world, 0, "hfoo", 0, 0), *foe = spawn_dummy(world, 1, "hpea", 1000, 0);
        instruct(world, soldier, ORDER_MOVE, target_point(at(-1000, 0)));
        assert_accepted(
            order_give(world, soldier, (unit_order){.kind = ORDER_ATTACK, .target = target_unit(foe->id)}, true));
        run_seconds(world, 3);
        if (!lives)
            unit_kill(world, foe, NULL);
        run_seconds(world, 3);
        assert_true(unit_is_idle(world, soldier) && is_near(world, soldier, -1000, 0, 1));
        unit_remove(world, soldier);
    }
}

static void a_rally_on_an_item_does_not_follow_it_into_the_fog(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *altar = spawn(world, 0, "halt", 0, 0);
    sim_item *item = item_create(world, rawcode_of("phea"), at(400, 0));
    assert_accepted(instruct(world, altar, ORDER_RALLY, target_item(item->id)));
    item_put_down(world, item, at(FAR_EAST, 0));
    order_target stops[RALLY_LIMIT];
    assert_int_equal(production_rally_stops(world, altar, stops), 1);
    assert_true(stops[0].kind == TARGET_POINT && point_equal(stops[0].at, at(400, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_order_at_a_remembered_building_hides_what_became_of_it),
        ARENA_TEST(an_order_at_a_building_that_is_gone_ends_when_its_place_is_seen),
        ARENA_TEST(a_queued_attack_on_a_unit_in_the_fog_ends_whether_or_not_it_lives),
        ARENA_TEST(a_rally_on_an_item_does_not_follow_it_into_the_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
