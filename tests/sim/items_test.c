/* Items and shops, through the orders that a player gives. */
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "sim/creation.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/items/shop.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/save.h"
#include "sim/state/stats.h"
#include "sim/units/belongings.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"
#include "tests/base/testing.h"
#include "tests/sim/mayhem.h"

static item_id give(game_world *world, sim_unit *hero, const char *code)
{
    sim_item *item = item_create(world, rawcode_of(code), unit_position(world, hero));
    item_id id = item->id;
    assert_true(item_give(world, item, hero));
    return id;
}

static refusal handle(game_world *world, sim_unit *hero, order_kind kind, item_id item, order_target target)
{
    return order_give(world, hero, (unit_order){.kind = kind, .code = item, .target = target}, false);
}

static void a_drop_is_picked_up_and_counts_until_it_is_given_away(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0), *other = spawn(world, 0, "Hamg", -600, 0);
    sim_unit *wolf = spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, "nwlf", 700, 0);
    fixed life = hero->max_life, other_life = other->max_life;
    assert_true(unit_add_drop(world, wolf, rawcode_of("prvt")));
    unit_kill(world, wolf, NULL);
    item_id locket = world->items[0].id;
    assert_accepted(instruct(world, hero, ORDER_SMART, target_item(locket)));
    run_until(world, hero->items[0] == locket, 5);
    assert_int_equal(hero->max_life, life + FIXED(150));
    assert_accepted(handle(world, hero, ORDER_MOVE_ITEM, locket, target_slot(4)));
    assert_int_equal(hero->items[4], locket);
    assert_accepted(handle(world, hero, ORDER_DROP_ITEM, locket, target_unit(other->id)));
    run_until(world, other->items[0] == locket, 8);
    assert_int_equal(hero->max_life, life);
    assert_int_equal(other->max_life, other_life + FIXED(150));
}

static void potions_share_a_cooldown_are_not_wasted_and_leave_the_order_alone(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0);
    item_id first = give(world, hero, "phea"), second = give(world, hero, "phea");
    assert_int_equal(handle(world, hero, ORDER_USE_ITEM, first, NO_TARGET), REFUSAL_NO_NEED);
    unit_set_life(world, hero, FIXED(100));
    assert_accepted(instruct(world, hero, ORDER_MOVE, target_point(at(2000, 0))));
    assert_accepted(handle(world, hero, ORDER_USE_ITEM, first, NO_TARGET));
    assert_int_equal(hero->life, FIXED(350));
    assert_int_equal(hero->order.kind, ORDER_MOVE);
    assert_null(world_item(world, first));
    assert_int_equal(handle(world, hero, ORDER_USE_ITEM, second, NO_TARGET), REFUSAL_COOLDOWN);
}

static void every_item_that_has_a_use_can_be_used_and_spends_a_charge(void **state)
{
    const game_rules *rules = ARENA_WORLD->rules;
    assert_true(rules->item_count >= 30);
    for (const item_type *type = rules->items; type < rules->items + rules->item_count; type++) {
        if (type->charges == 0)
            continue;
        game_world *world = arena_copy_world(*state, ARENA_WORLD);
        spawn(world, 0, "htow", -2000, 0);
        sim_unit *hero = spawn(world, 0, "Hpal", 0, 0), *foe = spawn_dummy(world, 1, "hkni", 400, 0);
        unit_set_life(world, hero, FIXED(100));
        hero->mana = 0;
        item_id id = give(world, hero, rawcode_name(type->code).text);
        ability_use use = ability_use_of(rules_ability(rules, type->ability));
        order_target target = use == USE_ON_UNIT    ? target_unit(foe->id)
                              : use == USE_ON_POINT ? target_point(at(400, 0))
                                                    : NO_TARGET;
        assert_accepted(handle(world, hero, ORDER_USE_ITEM, id, target));
        run_seconds(world, 2);
        assert_int_equal(world_item(world, id) ? world_item(world, id)->charges : 0, type->charges - 1);
        world_destroy(world);
    }
}

static void a_tome_needs_no_slot_and_items_stay_with_a_dead_hero(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0);
    for (int i = 0; i < INVENTORY_SIZE; i++)
        give(world, hero, "rde1");
    item_id dirk = item_create(world, rawcode_of("rat6"), at(200, 0))->id;
    assert_int_equal(instruct(world, hero, ORDER_PICK_UP, target_item(dirk)), REFUSAL_INVENTORY_FULL);
    fixed life = hero->max_life;
    assert_accepted(
        instruct(world, hero, ORDER_PICK_UP, target_item(item_create(world, rawcode_of("manh"), at(0, 200))->id)));
    run_until(world, hero->max_life == life + FIXED(50), 3);
    unit_kill(world, hero, NULL);
    run_seconds(world, 20);
    assert_int_equal(unit_item_slot(hero, 0), INVENTORY_SIZE);
    assert_int_equal(hero->max_life, life + FIXED(50));
}

static void a_town_portal_takes_the_army_home(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 2000, 2000), *guard = spawn(world, 0, "hfoo", 2400, 2000);
    sim_unit *distant = spawn(world, 0, "hfoo", 2000, 0);
    item_id portal = give(world, hero, "stwp");
    assert_int_equal(handle(world, hero, ORDER_USE_ITEM, portal, NO_TARGET), REFUSAL_NO_HOME);
    spawn(world, 0, "htow", -2000, -2000);
    assert_accepted(handle(world, hero, ORDER_USE_ITEM, portal, NO_TARGET));
    run_seconds(world, 2);
    assert_true(unit_is_invulnerable(world, hero) && is_near(world, hero, 2000, 2000, 50));
    run_seconds(world, 1.5);
    assert_true(is_near(world, hero, -2000, -2000, 700) && is_near(world, guard, -2000, -2000, 700));
    assert_true(is_near(world, distant, 2000, 0, 50));
}

static void a_portal_leads_to_an_ally_for_want_of_a_hall_and_is_not_lost_by_boarding(void **state)
{
    game_world *world = ARENA_WORLD;
    make_allies(world, 0, 1);
    player_set_alliance(world, 1, 0, ALLIANCE_SHARED_VISION, true);
    spawn(world, 1, "htow", -3000, -3000);
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0), *airship = spawn(world, 0, "nzep", 100, 0);
    item_give(world, item_create(world, rawcode_of("stwp"), at(0, 0)), hero);
    assert_accepted(order_give(world, hero, (unit_order){.kind = ORDER_USE_ITEM, .code = hero->items[0]}, false));
    assert_accepted(instruct(world, airship, ORDER_LOAD, target_unit(hero->id)));
    run_until(world, unit_has(hero, UNIT_IN_TRANSPORT), 2);
    run_seconds(world, 4);
    assert_true(is_near(world, hero, -3000, -3000, 700) && is_near(world, airship, -3000, -3000, 700));
}

static void a_second_pair_of_boots_adds_nothing_though_a_second_ring_does(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0);
    unit_stats bare = unit_stats_of(world, hero);
    give(world, hero, "bspd");
    give(world, hero, "rde1");
    unit_stats one = unit_stats_of(world, hero);
    give(world, hero, "bspd");
    give(world, hero, "rde1");
    unit_stats two = unit_stats_of(world, hero);
    assert_int_equal(one.speed, bare.speed + FIXED(60));
    assert_int_equal(two.speed, one.speed);
    assert_true(one.armour > bare.armour);
    assert_int_equal(two.armour - one.armour, one.armour - bare.armour);
}

static void an_item_under_a_new_building_can_still_be_picked_up(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", -700, 0), *worker = spawn(world, 0, "hpea", -400, 300);
    item_id boots = item_create(world, rawcode_of("bspd"), at(0, 0))->id;
    assert_accepted(instruct_code(world, worker, ORDER_BUILD, "hbar", target_point(at(0, 0))));
    run_until(world, count_events(world, EVENT_CONSTRUCTION_BEGUN) == 1, 5);
    assert_accepted(instruct(world, hero, ORDER_SMART, target_item(boots)));
    run_until(world, hero->items[0] == boots, 10);
}

static void a_hero_who_is_hemmed_in_by_friends_still_gets_to_an_item_or_a_foe(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0);
    for (int i = 0; i < 18; i++)
        spawn(world, 0, "hpea", 0, 0);
    item_id boots = item_create(world, rawcode_of("bspd"), at(350, 0))->id;
    assert_accepted(instruct(world, hero, ORDER_SMART, target_item(boots)));
    run_until(world, hero->items[0] == boots, 6);
    unit_teleport(world, hero, at(0, 2000));
    for (int i = 0; i < 18; i++)
        spawn(world, 0, "hpea", 0, 2000);
    const sim_unit *farm = spawn(world, 1, "hhou", 448, 2000);
    assert_accepted(instruct(world, hero, ORDER_ATTACK, target_unit(farm->id)));
    run_until(world, life_lost(farm) > 0, 6);
}

static void a_shop_refuses_in_words_takes_nothing_then_and_restocks(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *shop = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngme", 0, 0), *hero = spawn(world, 0, "Hpal", 1500, 0);
    rawcode boots = rawcode_of("bspd");
    assert_int_equal(shop_buy(world, 0, shop, boots, 0), REFUSAL_NO_HERO_NEAR);
    unit_teleport(world, hero, at(300, 0));
    assert_accepted(shop_buy(world, 0, shop, boots, 0));
    uint64_t hash = world_hash(world);
    assert_int_equal(shop_buy(world, 0, shop, boots, 0), REFUSAL_OUT_OF_STOCK);
    assert_int_equal(world_hash(world), hash);
    run_seconds(world, 91);
    int32_t gold = world->players[0].gold;
    player_add_goods(&world->players[0], -gold, 0);
    assert_int_equal(shop_buy(world, 0, shop, boots, 0), REFUSAL_GOLD);
    player_add_goods(&world->players[0], gold, 0);
    while (unit_item_slot(hero, 0) < INVENTORY_SIZE)
        give(world, hero, "rde1");
    assert_int_equal(shop_buy(world, 0, shop, boots, 0), REFUSAL_INVENTORY_FULL);
    assert_accepted(handle(world, hero, ORDER_DROP_ITEM, hero->items[0], target_unit(shop->id)));
    run_until(world, world->players[0].gold == gold + rules_item(world->rules, boots)->cost.gold / 2, 3);
    assert_accepted(shop_buy(world, 0, shop, boots, 0));
}

static void a_tavern_hires_heroes_and_revives_at_once(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *tavern = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ntav", 0, 0);
    spawn(world, 0, "hpea", 300, 0);
    assert_accepted(shop_buy(world, 0, tavern, rawcode_of("Hmkg"), 0));
    sim_unit *hero = world_unit(world, last_event(world, EVENT_BOUGHT)->other);
    unit_kill(world, hero, NULL);
    assert_accepted(shop_revive(world, 0, tavern, hero));
    assert_true(unit_is_present(hero) && is_near(world, hero, 0, 0, 400));
}

static void fountains_restore_and_gates_lead_elsewhere(void **state)
{
    game_world *world = ARENA_WORLD;
    spawn(world, PLAYER_NEUTRAL_PASSIVE, "nfoh", 0, 300);
    spawn(world, PLAYER_NEUTRAL_PASSIVE, "nmoo", 0, -300);
    sim_unit *way_gate = spawn(world, PLAYER_NEUTRAL_PASSIVE, "nwgt", 900, 0), *hero = spawn(world, 0, "Hpal", 0, 0);
    unit_set_life(world, hero, FIXED(100));
    hero->mana = 0;
    run_seconds(world, 10);
    assert_true(hero->life > FIXED(170) && hero->mana > FIXED(27));
    gate_link(world, way_gate, at(-3000, -3000));
    assert_accepted(instruct(world, hero, ORDER_SMART, target_unit(way_gate->id)));
    run_until(world, is_near(world, hero, -3000, -3000, 300), 5);
}

enum {
    MOST_TRACKED = 1024
};

typedef struct {
    sim_item items[MOST_TRACKED];
    uint32_t count, drops_to_come;
} inventory_census;

static void take_census(const game_world *world, inventory_census *census)
{
    uint32_t held = 0;
    census->drops_to_come = 0;
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));)
        for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
            census->drops_to_come += unit->drops[slot] != 0;
            held += unit->items[slot] != 0;
            assert_true(!unit->items[slot] || world_item(world, unit->items[slot])->holder == unit->id);
        }
    assert_in_range(world->item_count, 0, MOST_TRACKED);
    for (census->count = 0; census->count < world->item_count; census->count++) {
        const sim_item *item = &world->items[census->count];
        census->items[census->count] = *item;
        held -= item->holder != 0;
        assert_true(!item->holder || unit_item_slot(world_unit(world, item->holder), item->id) < INVENTORY_SIZE);
    }
    assert_int_equal(held, 0);
}

static int32_t count_news(const game_world *world, event_kind kind, item_id id)
{
    int32_t count = 0;
    for (size_t i = 0; i < world->changes.event_count; i++)
        count += world->changes.events[i].kind == kind && (!id || world->changes.events[i].other == id);
    return count;
}

/* An item goes only by being used up, sold or read, and comes only from a shop or a drop. */
static void assert_accounted_for(const game_world *world, const inventory_census *before, const inventory_census *after)
{
    uint32_t kept = 0;
    for (const sim_item *old = before->items; old < before->items + before->count; old++) {
        const sim_item *item = world_item(world, old->id);
        const item_type *type = item_type_of(world, old);
        int32_t charges = old->charges - (type->charges ? count_news(world, EVENT_ITEM_USED, old->id) : 0);
        bool spent = (type->charges && charges == 0) || count_news(world, EVENT_ITEM_SOLD, old->id) ||
                     (type->item_class == ITEM_POWER_UP && count_news(world, EVENT_ITEM_TAKEN, old->id));
        assert_int_equal(item == NULL, spent);
        assert_true(!item || (item->type == old->type && item->charges == charges));
        kept += item != NULL;
    }
    assert_in_range(after->count - kept, 0,
                    (uint32_t)count_news(world, EVENT_BOUGHT, 0) + before->drops_to_come - after->drops_to_come);
}

/* Random orders alone would seldom bring these about for one who holds something. */
static void trouble_a_holder(game_world *world, random_state *random)
{
    sim_unit *hero =
        world->item_count ? world_unit(world, world->items[random_below(random, world->item_count)].holder) : NULL;
    uint32_t roll = random_below(random, 5);
    if (!hero)
        return;
    if (roll == 0) {
        unit_kill(world, hero, NULL);
    } else if (roll == 1) {
        unit_set_owner(world, hero, hero->owner ? 0 : 1, true);
    } else if (roll == 2) {
        sim_unit *ship = unit_create(world, hero->owner, rawcode_of("nzep"), unit_position(world, hero), 0);
        instruct(world, hero, ORDER_BOARD, target_unit(ship->id));
    } else if (unit_has(hero, UNIT_IN_TRANSPORT)) {
        unit_kill(world, world_unit(world, hero->container), NULL);
    } else {
        hero_revive(world, hero, at(0, 300), false);
    }
}

static void no_item_is_ever_duplicated_or_lost(void **state)
{
    (void)state;
    static inventory_census before, after;
    static const event_kind deeds[] = {EVENT_ITEM_TAKEN, EVENT_ITEM_USED, EVENT_ITEM_DROPPED, EVENT_BOUGHT};
    int32_t done[COUNT_OF(deeds)] = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        arena *place = arena_create(seed);
        random_state random = {seed};
        mayhem_populate(place->world);
        take_census(place->world, &before);
        for (int tick = 1; tick <= 2400; tick++) {
            if (tick % 200 == 0) {
                game_world *loaded = arena_copy_world(place, place->world);
                world_destroy(place->world);
                place->world = loaded;
            }
            world_clear_changes(place->world);
            for (int i = 0; i < 4; i++)
                mayhem_act(place->world, &random);
            if (tick % 40 == 0)
                trouble_a_holder(place->world, &random);
            world_tick(place->world);
            take_census(place->world, &after);
            assert_accounted_for(place->world, &before, &after);
            before = after;
            for (size_t i = 0; i < COUNT_OF(deeds); i++)
                done[i] += count_news(place->world, deeds[i], 0);
        }
        arena_destroy(place);
    }
    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        assert_true(done[i] > 5);
}

static void room_for_a_queued_pick_up_or_gift_is_judged_when_its_turn_comes(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 0, 0), *other = spawn(world, 0, "Hamg", -600, 0);
    for (int i = 0; i < INVENTORY_SIZE; i++) {
        give(world, hero, "rde1");
        give(world, other, "rde1");
    }
    item_id dirk = item_create(world, rawcode_of("rat6"), at(400, 0))->id;
    const unit_order pick_up = {.kind = ORDER_PICK_UP, .target = target_item(dirk)};
    const order_manner queued = {.queued = true};
    run_seconds(world, 1);
    assert_int_equal(order_group(world, 0, &hero->id, 1, pick_up, queued), REFUSAL_INVENTORY_FULL);
    assert_accepted(handle(world, hero, ORDER_DROP_ITEM, hero->items[0], target_point(at(300, 200))));
    assert_accepted(order_group(world, 0, &hero->id, 1, pick_up, queued));
    run_until(world, hero->items[0] == dirk, 6);

    const unit_order gift = {.kind = ORDER_DROP_ITEM, .code = dirk, .target = target_unit(other->id)};
    assert_accepted(instruct(world, hero, ORDER_MOVE, target_point(at(0, 0))));
    assert_accepted(order_group(world, 0, &hero->id, 1, gift, queued));
    assert_accepted(handle(world, other, ORDER_DROP_ITEM, other->items[0], target_point(at(-600, 50))));
    run_until(world, other->items[0] == dirk, 8);
}

static void the_stand_in_is_never_drawn_by_chance(void **state)
{
    for (int i = 0; i < 200; i++)
        assert_int_not_equal(item_random(ARENA_WORLD, ITEM_PURCHASABLE, i % 3), ITEM_STAND_IN);
}

static void a_portal_leads_to_where_the_last_hall_stood_if_it_falls_meanwhile(void **state)
{
    game_world *world = ARENA_WORLD;
    sim_unit *hero = spawn(world, 0, "Hpal", 2000, 2000), *hall = spawn(world, 0, "htow", -2000, -2000);
    assert_accepted(handle(world, hero, ORDER_USE_ITEM, give(world, hero, "stwp"), NO_TARGET));
    run_seconds(world, 1);
    unit_kill(world, hall, NULL);
    run_seconds(world, 2.5);
    assert_true(is_near(world, hero, -2000, -2000, 700));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_drop_is_picked_up_and_counts_until_it_is_given_away),
        ARENA_TEST(potions_share_a_cooldown_are_not_wasted_and_leave_the_order_alone),
        ARENA_TEST(every_item_that_has_a_use_can_be_used_and_spends_a_charge),
        ARENA_TEST(a_tome_needs_no_slot_and_items_stay_with_a_dead_hero),
        ARENA_TEST(a_town_portal_takes_the_army_home),
        ARENA_TEST(a_hero_who_is_hemmed_in_by_friends_still_gets_to_an_item_or_a_foe),
        ARENA_TEST(a_portal_leads_to_an_ally_for_want_of_a_hall_and_is_not_lost_by_boarding),
        ARENA_TEST(a_second_pair_of_boots_adds_nothing_though_a_second_ring_does),
        ARENA_TEST(an_item_under_a_new_building_can_still_be_picked_up),
        ARENA_TEST(a_shop_refuses_in_words_takes_nothing_then_and_restocks),
        ARENA_TEST(a_tavern_hires_heroes_and_revives_at_once),
        ARENA_TEST(fountains_restore_and_gates_lead_elsewhere),
        cmocka_unit_test(no_item_is_ever_duplicated_or_lost),
        ARENA_TEST(room_for_a_queued_pick_up_or_gift_is_judged_when_its_turn_comes),
        ARENA_TEST(the_stand_in_is_never_drawn_by_chance),
        ARENA_TEST(a_portal_leads_to_where_the_last_hall_stood_if_it_falls_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
