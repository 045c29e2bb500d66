#include "sim/orders/group.h"

#include "base/memory.h"
#include "sim/abilities/casting.h"
#include "sim/economy/construction.h"
#include "sim/economy/production.h"
#include "sim/ground/knowledge.h"
#include "sim/move/line.h"
#include "sim/orders/check.h"
#include "sim/orders/give.h"
#include "sim/state/items.h"
#include "sim/state/modifiers.h"

#include <stdlib.h>

enum {
    /* What counts as extra distance for a unit that is busy with the same kind of order. */
    BUSY_PENALTY = FIXED(MAP_REACH),
    LEAST_RANGED_REACH = FIXED(200),
    LEAST_SIEGE_REACH = FIXED(800)
};

typedef struct {
    game_world *world;
    sim_unit **units;
    size_t count;
    order_manner manner;
    bool taken;
    /* Why the first unit that could have taken the order did not. */
    refusal reason;
} group;

static bool note(group *members, refusal reason)
{
    if (members->reason == REFUSAL_UNABLE && reason != REFUSAL_NONE)
        members->reason = reason;
    return reason == REFUSAL_NONE;
}

static void give(group *members, sim_unit *unit, unit_order order)
{
    members->taken |= note(members, order_give(members->world, unit, order, members->manner.queued));
}

static bool goes_to_one(const game_world *world, unit_order order)
{
    if (order.kind == ORDER_CAST) {
        const ability_type *ability = rules_ability(world->rules, order.code);
        return ability && ability->behaviour.trigger != WHEN_GATHERING &&
               ability->behaviour.trigger != WHEN_REPAIRING && ability_use_of(ability) != USE_TOGGLE &&
               !ability->behaviour.for_everyone;
    }
    return order.kind == ORDER_PICK_UP || order.kind == ORDER_USE_ITEM || order.kind == ORDER_DROP_ITEM ||
           order.kind == ORDER_BUILD || order.kind == ORDER_LOAD || order.kind == ORDER_LEARN ||
           order.kind == ORDER_TRAIN || order.kind == ORDER_REVIVE || order.kind == ORDER_CANCEL;
}

/* The unit with the lowest takes the order. */
static int64_t unfitness(const game_world *world, const sim_unit *unit, unit_order order, bool is_first)
{
    if (order.kind == ORDER_TRAIN || order.kind == ORDER_REVIVE)
        return unit->production.count;
    if (order.kind == ORDER_CANCEL)
        return order.code ? 0 : -unit->production.count;
    bool builds = unit->order.kind == ORDER_REPAIR && order.kind == ORDER_BUILD;
    int64_t load = unit->order.kind == order.kind || builds ? 1 + unit->queued_count : 0;
    /* A Hero that comes first is the one whose card the player has pressed. */
    bool is_chosen = is_first && order.kind == ORDER_CAST && unit_is_hero(world, unit);
    load += 2 * spell_needs_stillness(world, unit);
    /* One that can do nothing now comes after the busiest. */
    if (unit_is_under(world, unit, STAT_STUN) || unit_has(unit, UNIT_PAUSED))
        load += 2 * ORDER_QUEUE_SIZE;
    fixed distance =
        order.target.kind == TARGET_NONE || is_chosen ? 0 : point_distance(unit_position(world, unit), order.target.at);
    return load * BUSY_PENALTY + distance;
}

static void give_to_one(group *members, unit_order order)
{
    sim_unit *best = NULL;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < members->count; i++) {
        sim_unit *unit = members->units[i];
        unit_order resolved = order_resolve(members->world, unit, order);
        refusal reason = order_check_resolved(members->world, unit, resolved);
        if (!best && order_outwaits_refusal(unit, members->manner.queued, reason))
            best = unit;
        /* Of several workers, none gives up one building to pay for the next. */
        if (!note(members, reason) ||
            (members->count > 1 && !note(members, construction_check_purse(members->world, unit, resolved))))
            continue;
        int64_t measure = unfitness(members->world, unit, resolved, i == 0);
        if (measure < least) {
            least = measure;
            best = unit;
        }
    }
    if (best)
        give(members, best, order);
}

static uint8_t rank_of(const unit_type *type)
{
    if (!type->weapon.enabled || type->weapon.range >= LEAST_SIEGE_REACH)
        return 2;
    return type->weapon.range >= LEAST_RANGED_REACH;
}

/* Those who cannot join an attack go along with it. */
static unit_order share_of(const group *members, const sim_unit *unit, unit_order order)
{
    order = order_resolve(members->world, unit, order);
    if (order.kind == ORDER_ATTACK && members->count > 1 && !unit_type_of(members->world, unit)->weapon.enabled)
        return (unit_order){.kind = ORDER_MOVE, .target = target_point(order.target.at)};
    return order;
}

static bool is_march(unit_order order)
{
    return order.target.kind == TARGET_POINT &&
           (order.kind == ORDER_MOVE || order.kind == ORDER_ATTACK || order.kind == ORDER_PATROL);
}

static formation_member marcher_of(const game_world *world, const sim_unit *unit, bool queued)
{
    const unit_order *before = unit_last_order(unit);
    return (formation_member){.slot = slot_of(world, unit),
                              .rank = rank_of(unit_type_of(world, unit)),
                              .from = queued && is_march(*before) ? before->target.at : unit_position(world, unit)};
}

/* The number with which exactly these end their orders, or 0. */
static uint32_t last_formation_of(const game_world *world, const formation_member *marchers, size_t count)
{
    uint32_t shared = unit_last_order(&world->units[marchers[0].slot])->formation;
    for (size_t i = 1; i < count && shared; i++)
        shared = unit_last_order(&world->units[marchers[i].slot])->formation == shared ? shared : 0;
    size_t members = 0;
    for (const sim_unit *unit = NULL; shared && (unit = world_next_unit(world, unit));)
        members += unit_last_order(unit)->formation == shared;
    return members == count ? shared : 0;
}

/* A group keeps its number from one waypoint to the next, or those who reach one first would run ahead. */
static uint32_t formation_for(game_world *world, const formation_member *marchers, size_t count, order_manner manner)
{
    if (!manner.formation || count < 2)
        return 0;
    uint32_t shared = manner.queued ? last_formation_of(world, marchers, count) : 0;
    return shared ? shared : formation_is_together(world->bodies, marchers, count) ? ++world->last_formation : 0;
}

static void march_together(group *members, formation_member *marchers, size_t count, unit_order order, point goal)
{
    game_world *world = members->world;
    order_manner manner = members->manner;
    uint32_t formation = formation_for(world, marchers, count, manner);
    if (manner.line_count > 1)
        line_plan(world->bodies, marchers, count, manner.line, manner.line_count);
    else
        formation_plan(world->bodies, marchers, count, goal,
                       formation && formation_is_together(world->bodies, marchers, count));
    for (size_t i = 0; i < count; i++) {
        sim_unit *unit = &world->units[marchers[i].slot];
        unit_order own = share_of(members, unit, order);
        own.target = target_point(marchers[i].destination);
        own.formation = formation;
        give(members, unit, own);
    }
}

static void follow_together(group *members, const formation_member *followers, size_t count, unit_order order)
{
    uint32_t formation = formation_for(members->world, followers, count, members->manner);
    for (size_t i = 0; i < count; i++) {
        sim_unit *unit = &members->world->units[followers[i].slot];
        unit_order own = share_of(members, unit, order);
        own.formation = formation;
        give(members, unit, own);
    }
}

static bool is_spared(const group *members, const sim_unit *unit, unit_order order)
{
    return members->count > 1 && spell_needs_stillness(members->world, unit) && !members->manner.queued &&
           order.kind != ORDER_STOP && !order_is_immediate(order);
}

static void give_to_all(group *members, unit_order order)
{
    game_world *world = members->world;
    formation_member *marchers = memory_allocate(members->count, sizeof *marchers);
    /* Those who follow a unit fill the list from its end. */
    size_t marcher_count = 0, first_follower = members->count;
    point goal = {0};
    for (size_t i = 0; i < members->count; i++) {
        sim_unit *unit = members->units[i];
        bool can_walk = type_moves(unit_type_of(world, unit)) && unit_is_present(unit);
        unit_order own = share_of(members, unit, order);
        if (is_spared(members, unit, own)) {
            members->taken = true;
        } else if (is_march(own) && can_walk) {
            marchers[marcher_count++] = marcher_of(world, unit, members->manner.queued);
            goal = own.target.at;
        } else if (own.kind == ORDER_MOVE && can_walk && members->manner.formation) {
            marchers[--first_follower] = marcher_of(world, unit, members->manner.queued);
        } else {
            give(members, unit, own);
        }
    }
    march_together(members, marchers, marcher_count, order, goal);
    follow_together(members, marchers + first_follower, members->count - first_follower, order);
    free(marchers);
}

/* All who have the toggle follow the first, so that a mixed group ends up alike. */
static unit_order settle_toggle(const group *members, unit_order order)
{
    for (size_t i = 0; order.kind == ORDER_CAST && i < members->count; i++) {
        unit_skill skill = skill_of_code(members->world, members->units[i], order.code);
        if (skill.type && ability_use_of(skill.type) == USE_TOGGLE)
            order.kind = skill.switched_on ? ORDER_SWITCH_OFF : ORDER_SWITCH_ON;
    }
    return order;
}

/* The same for repeating: those that are already as the first is about to be are left alone. */
static void leave_out_the_settled(group *members, rawcode code)
{
    size_t kept = 0;
    for (size_t i = 0; i < members->count; i++) {
        sim_unit *unit = members->units[i];
        if (production_can_repeat(members->world, unit, code) &&
            (!kept || code_list_has(&unit->production.repeats, code) ==
                          code_list_has(&members->units[0]->production.repeats, code)))
            members->units[kept++] = unit;
    }
    members->count = kept;
}

static bool may_aim_at(const game_world *world, uint8_t player, order_target target)
{
    if (target.kind == TARGET_ITEM) {
        const sim_item *item = world_item(world, target.id);
        return item && !item->holder && player_sees(world, player, item->at);
    }
    if (target.kind != TARGET_UNIT)
        return true;
    if (building_is_remembered(world, player, target.id))
        return true;
    const sim_unit *other = world_unit(world, target.id);
    if (!other)
        return false;
    bool rides_with_player = unit_has(other, UNIT_IN_TRANSPORT) && players_are_allied(world, player, other->owner);
    return rides_with_player || player_controls(world, player, other) || unit_is_seen_by(world, other, player);
}

refusal order_group(game_world *world, uint8_t player, const unit_id *ids, size_t count, unit_order order,
                    order_manner manner)
{
    if (order.kind == ORDER_BUILD)
        knowledge_update(world);
    if (manner.line_count > 1) {
        order.target = target_point(manner.line[manner.line_count - 1]);
    } else if (!may_aim_at(world, player, order.target)) {
        if (point_equal(order.target.at, (point){0}))
            return REFUSAL_BAD_TARGET;
        order.target = target_point(order.target.at);
    }
    group members = {.world = world,
                     .units = memory_allocate(count, sizeof(sim_unit *)),
                     .manner = manner,
                     .reason = REFUSAL_UNABLE};
    for (size_t i = 0; i < count; i++) {
        sim_unit *unit = world_unit(world, ids[i]);
        if (unit && unit_is_alive(unit) && player_controls(world, player, unit))
            members.units[members.count++] = unit;
    }
    if (order.kind == ORDER_REPEAT)
        leave_out_the_settled(&members, order.code);
    if (goes_to_one(world, order))
        give_to_one(&members, order);
    else
        give_to_all(&members, settle_toggle(&members, order));
    free(members.units);
    return members.taken ? REFUSAL_NONE : members.reason;
}
