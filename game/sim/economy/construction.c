#include "sim/economy/construction.h"

#include "content/placement.h"
#include "sim/economy/harvest.h"
#include "sim/ground/knowledge.h"
#include "sim/ground/presence.h"
#include "sim/ground/trees.h"
#include "sim/move/nearby.h"
#include "sim/state/census.h"
#include "sim/state/skills.h"
#include "sim/state/vitals.h"
#include "sim/units/approach.h"
#include "sim/units/lifecycle.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    BUILD_REACH = FIXED(32),
    FOUNDATION_LIFE_PERCENT = 10,
    REFUND_PERCENT = 75,
    /* What each worker after the first adds to a building's pace. */
    HELPER_WORK = FIXED_ONE * 35 / PERCENT,
    /* The builder of a depot goes to work at a mine or a wood this near. */
    NEXT_JOB_RADIUS = FIXED(900),
    MOST_NEIGHBOURS = 32,
    BUILDING_FACING = 3 * QUARTER_TURN
};

static footprint site_of(const game_world *world, const unit_type *type, point at)
{
    return nav_footprint(world->nav, at, type->footprint, type->footprint);
}

static bool crowds_a_mine(const game_world *world, uint8_t player, const unit_type *type, point at)
{
    if (!(type->classes & CLASS_TOWN_HALL))
        return false;
    size_t count = 0;
    const uint32_t *slots = nearby_find(world->bodies, (nearby_query){at, HALL_MINE_DISTANCE, EVERY_OWNER}, &count);
    int32_t mines = 0;
    for (size_t i = 0; i < count; i++) {
        const sim_unit *other = &world->units[slots[i]];
        mines +=
            type_is_mine(unit_type_of(world, other)) && placement_crowds_mine(type, at, unit_position(world, other));
    }
    const unseen_change *changes = knowledge_unseen(world, &count);
    for (size_t i = 0; i < count; i++) {
        const unit_type *other =
            changes[i].unaware & player_bit(player) ? rules_type(world->rules, changes[i].type) : NULL;
        if (other && type_is_mine(other) && placement_crowds_mine(type, at, changes[i].at))
            mines += changes[i].appeared ? -1 : 1;
    }
    return mines > 0;
}

refusal order_check_site(const game_world *world, uint8_t player, const unit_type *type, point at)
{
    if (!map_contains(world->map, at))
        return REFUSAL_BLOCKED;
    at = placement_snap(at);
    if (!nav_can_build(chart_of(world, player), site_of(world, type, at)))
        return REFUSAL_BLOCKED;
    return crowds_a_mine(world, player, type, at) ? REFUSAL_NEAR_MINE : REFUSAL_NONE;
}

refusal construction_check_order(const game_world *world, const sim_unit *worker, rawcode code)
{
    const unit_type *type = rules_type(world->rules, code);
    if (!type || !type->building || !code_list_has(&unit_type_of(world, worker)->builds, code))
        return REFUSAL_UNABLE;
    if (player_lacks(world, worker->owner, &type->requires))
        return REFUSAL_REQUIREMENT;
    if (!world_has_room(world, 1))
        return REFUSAL_WORLD_FULL;
    price deposit = task_deposit(world, worker);
    return player_can_afford(&world->players[worker->owner], (price){.gold = type->cost.gold - deposit.gold,
                                                                     .lumber = type->cost.lumber - deposit.lumber,
                                                                     .food = type->cost.food});
}

refusal construction_check_purse(const game_world *world, const sim_unit *worker, unit_order order)
{
    if (order.kind != ORDER_BUILD)
        return REFUSAL_NONE;
    return player_can_afford(&world->players[worker->owner], rules_type(world->rules, order.code)->cost);
}

void construction_pay(game_world *world, const sim_unit *worker, unit_order *order)
{
    if (order->kind != ORDER_BUILD || order->paid)
        return;
    price cost = rules_type(world->rules, order->code)->cost;
    assert(player_can_afford(&world->players[worker->owner], (price){cost.gold, cost.lumber, 0}) == REFUSAL_NONE);
    player_add_goods(&world->players[worker->owner], -cost.gold, -cost.lumber);
    order->paid = true;
}

/* Friends step aside for a foundation, and nobody else does. */
static bool strangers_stand_on(game_world *world, footprint site, uint8_t player)
{
    size_t count = 0;
    const uint32_t *slots = nearby_in_footprint(world->bodies, site, &count);
    for (size_t i = 0; i < count; i++)
        if (!players_are_allied(world, player, world->units[slots[i]].owner))
            return true;
    return false;
}

static refusal lay_foundation(game_world *world, sim_unit *worker, const unit_type *type, point at)
{
    refusal reason = construction_check_order(world, worker, type->code);
    /* The first release took the price only here, so an order that it saved is unpaid. */
    if (reason == REFUSAL_NONE && !worker->order.paid)
        reason = construction_check_purse(world, worker, worker->order);
    if (reason == REFUSAL_NONE)
        reason = order_check_site(world, ALL_KNOWING, type, at);
    if (reason != REFUSAL_NONE)
        return reason;
    if (strangers_stand_on(world, site_of(world, type, at), worker->owner))
        return REFUSAL_BLOCKED;
    sim_unit *building = lifecycle_spawn(world, worker->owner, type, UNIT_UNFINISHED);
    assert(building);
    construction_pay(world, worker, &worker->order);
    worker->order.paid = false;
    building->life = scale_i32(building->max_life, FOUNDATION_LIFE_PERCENT, PERCENT);
    presence_place(world, building, at, BUILDING_FACING);
    world_tell(world, EVENT_CONSTRUCTION_BEGUN, building, worker->id, 0);
    task_begin(world, worker, (unit_order){.kind = ORDER_REPAIR, .target = {TARGET_UNIT, building->id, at}});
    return REFUSAL_NONE;
}

static bool give_up_site(game_world *world, const sim_unit *worker, point at, refusal reason)
{
    world_event news = event_about(world, EVENT_SITE_GIVEN_UP, worker);
    news.code = worker->order.code;
    news.at = at;
    world_emit(world, news);
    return task_fail(world, worker, reason);
}

bool construction_build(game_world *world, sim_unit *worker)
{
    const unit_type *type = rules_type(world->rules, worker->order.code);
    if (!type)
        return true;
    point at = map_clamp(world->map, worker->order.target.at);
    walk_state walk = task_walk_to_footprint(world, worker, site_of(world, type, at), BUILD_REACH);
    if (walk != WALK_THERE)
        return walk == WALK_STUCK && task_gives_up(worker) && give_up_site(world, worker, at, REFUSAL_UNREACHABLE);
    refusal reason = lay_foundation(world, worker, type, at);
    return reason != REFUSAL_NONE && give_up_site(world, worker, at, reason);
}

refusal construction_check_repair(const game_world *world, const sim_unit *worker, const sim_unit *target)
{
    if (!target || target == worker || !unit_is_present(target))
        return REFUSAL_BAD_TARGET;
    if (!players_are_allied(world, worker->owner, target->owner))
        return REFUSAL_NEEDS_FRIEND;
    if (unit_has(target, UNIT_UNFINISHED))
        return REFUSAL_NONE;
    const unit_type *type = unit_type_of(world, target);
    if (!skill_of_trigger(world, worker, WHEN_REPAIRING).type ||
        !(type->building || (type->classes & CLASS_MECHANICAL)))
        return REFUSAL_BAD_TARGET;
    return target->life < target->max_life ? REFUSAL_NONE : REFUSAL_UNHURT;
}

static void complete(game_world *world, sim_unit *building, const sim_unit *worker)
{
    census_strike(world, building);
    building->flags &= ~(uint32_t)UNIT_UNFINISHED;
    census_enter(world, building);
    building->construction = 0;
    presence_update(world, building);
    world->players[building->owner].score.buildings_built++;
    world_tell(world, EVENT_BUILT, building, worker->id, 0);
}

/* Life is added and never set, so that harm done to the site stays. */
static void raise_building(game_world *world, sim_unit *building, const sim_unit *worker)
{
    fixed whole = FIXED(max_i32(1, unit_type_of(world, building)->build_ticks));
    fixed before = min_i32(building->construction, whole);
    building->construction = min_i32(whole, before + (building->worked_tick == world->tick ? HELPER_WORK : FIXED_ONE));
    building->worked_tick = world->tick;
    fixed growth = building->max_life - scale_i32(building->max_life, FOUNDATION_LIFE_PERCENT, PERCENT);
    unit_heal(world, building, scale_i32(growth, building->construction, whole) - scale_i32(growth, before, whole));
    if (building->construction == whole)
        complete(world, building, worker);
}

static int32_t repair_charge(int32_t whole_price, const sim_unit *target, fixed life_after)
{
    return scale_i32(whole_price, life_after, target->max_life) -
           scale_i32(whole_price, target->life, target->max_life);
}

static refusal mend(game_world *world, const sim_unit *worker, sim_unit *target)
{
    unit_skill skill = skill_of_trigger(world, worker, WHEN_REPAIRING);
    const unit_type *type = unit_type_of(world, target);
    int32_t ticks = max_i32(TICKS_PER_SECOND, scale_i32(type->build_ticks, skill_extra(skill), FIXED(PERCENT)));
    fixed life = min_i32(target->max_life, target->life + target->max_life / ticks + 1);
    price cost = {.gold = repair_charge(scale_i32(type->cost.gold, skill_power(skill), FIXED(PERCENT)), target, life),
                  .lumber =
                      repair_charge(scale_i32(type->cost.lumber, skill_power(skill), FIXED(PERCENT)), target, life)};
    refusal reason = player_can_afford(&world->players[worker->owner], cost);
    if (reason == REFUSAL_NONE) {
        player_add_goods(&world->players[worker->owner], -cost.gold, -cost.lumber);
        unit_heal(world, target, life - target->life);
    }
    return reason;
}

static order_target source_near(const game_world *world, const sim_unit *worker, const sim_unit *depot)
{
    uint32_t accepts = unit_type_of(world, depot)->accepts;
    point at = unit_position(world, depot);
    if (accepts & 1U << RESOURCE_GOLD) {
        sim_unit *neighbours[MOST_NEIGHBOURS];
        size_t count = world_find_units(world, player_bit(PLAYER_NEUTRAL_PASSIVE), at, NEXT_JOB_RADIUS, neighbours,
                                        MOST_NEIGHBOURS);
        for (size_t i = 0; i < count; i++)
            if (type_is_mine(unit_type_of(world, neighbours[i])) &&
                player_has_explored(world, worker->owner, unit_position(world, neighbours[i])))
                return (order_target){TARGET_UNIT, neighbours[i]->id, unit_position(world, neighbours[i])};
        return (order_target){0};
    }
    uint32_t tree = 0;
    return accepts && tree_choose(world, worker->owner, worker, at, NEXT_JOB_RADIUS, &tree)
               ? (order_target){TARGET_TREE, tree, world->trees[tree].at}
               : (order_target){0};
}

static void go_to_work(game_world *world, sim_unit *worker, order_target source)
{
    if (!skill_of_trigger(world, worker, WHEN_GATHERING).type || !harvest_is_source(world, worker->owner, source))
        return;
    task_begin(world, worker, (unit_order){.kind = ORDER_HARVEST, .target = source});
}

bool construction_repair(game_world *world, sim_unit *worker)
{
    sim_unit *target = task_target(world, worker);
    if (construction_check_repair(world, worker, target) != REFUSAL_NONE)
        return true;
    walk_state walk = task_walk_to_unit(world, worker, target, BUILD_REACH);
    if (walk != WALK_THERE)
        return task_ends_stuck(world, worker, walk);
    if (worker->activity != ACTIVITY_WORK)
        task_face(world, worker, unit_position(world, target));
    unit_set_activity(world, worker, ACTIVITY_WORK);

    if (!unit_has(target, UNIT_UNFINISHED)) {
        refusal reason = mend(world, worker, target);
        return reason != REFUSAL_NONE && task_fail(world, worker, reason);
    }
    raise_building(world, target, worker);
    if (!unit_has(target, UNIT_UNFINISHED) && !worker->queued_count)
        go_to_work(world, worker, source_near(world, worker, target));
    return false;
}

void construction_cancel(game_world *world, sim_unit *building)
{
    price cost = unit_type_of(world, building)->cost;
    player_add_goods(&world->players[building->owner], scale_i32(cost.gold, REFUND_PERCENT, PERCENT),
                     scale_i32(cost.lumber, REFUND_PERCENT, PERCENT));
    unit_kill(world, building, NULL);
    world->players[building->owner].score.buildings_lost--;
}
