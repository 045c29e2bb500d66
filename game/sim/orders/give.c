#include "sim/orders/give.h"

#include "sim/abilities/casting.h"
#include "sim/economy/construction.h"
#include "sim/economy/production.h"
#include "sim/economy/rally.h"
#include "sim/ground/knowledge.h"
#include "sim/items/inventory.h"
#include "sim/orders/check.h"
#include "sim/orders/pace.h"
#include "sim/units/cargo.h"
#include "sim/units/production_queue.h"
#include "sim/units/task.h"

#include <assert.h>

static void learn(game_world *world, sim_unit *hero, rawcode code)
{
    world_event news = event_about(world, EVENT_SKILL_LEARNED, hero);
    news.code = code;
    news.amount = ++skill_entry(hero, code)->level;
    hero->hero.skill_points--;
    world_emit(world, news);
}

static void cancel(game_world *world, sim_unit *building, uint32_t entry)
{
    if (unit_has(building, UNIT_UNFINISHED)) {
        construction_cancel(world, building);
        return;
    }
    size_t index = (entry ? entry : building->production.count) - 1U;
    production_set_repeating(building, building->production.entries[index].code, false);
    production_cancel(world, building, index);
}

static refusal act_at_once(game_world *world, sim_unit *unit, unit_order order, bool queued)
{
    switch (order.kind) {
    case ORDER_UNLOAD:
        cargo_leave(world, world_unit(world, order.target.id));
        break;
    case ORDER_SWITCH_ON:
    case ORDER_SWITCH_OFF:
        skill_entry(unit, order.code)->switched_on = order.kind == ORDER_SWITCH_ON;
        break;
    case ORDER_LEARN:
        learn(world, unit, order.code);
        break;
    case ORDER_TRAIN:
        production_train(world, unit, order.code);
        break;
    case ORDER_REVIVE:
        production_revive(world, unit, world_unit(world, order.target.id));
        break;
    case ORDER_CANCEL:
        cancel(world, unit, order.code);
        break;
    case ORDER_USE_ITEM:
        spell_cast_quickly(world, unit, skill_of_order(world, unit, order.kind, order.code));
        break;
    case ORDER_MOVE_ITEM:
        inventory_move(world, unit, order.code, order.target.id);
        break;
    case ORDER_SKIP:
        task_finish(world, unit);
        break;
    case ORDER_UNDO:
        if (unit->queued_count)
            task_drop_last(world, unit);
        else
            rally_drop_last(unit);
        break;
    case ORDER_REPEAT:
        production_set_repeating(unit, order.code, !code_list_has(&unit->production.repeats, order.code));
        production_repeat(world, unit);
        break;
    default:
        assert(order.kind == ORDER_RALLY);
        if (!rally_set(unit, order.target, queued))
            return REFUSAL_QUEUE_FULL;
    }
    world_touch(world, unit);
    return REFUSAL_NONE;
}

/* Such an order is not begun afresh, so that clicking again and again loses no blow and no place in a line. */
static bool repeats(const sim_unit *unit, unit_order order)
{
    const unit_order *present = &unit->order;
    if (order.kind != present->kind || order.code != present->code || order.target.kind != present->target.kind)
        return false;
    return order.target.kind == TARGET_POINT
               ? order.kind != ORDER_PATROL && point_equal(order.target.at, present->target.at)
               : order.target.id == present->target.id;
}

static bool is_instant_spell(const game_world *world, const sim_unit *unit, unit_order order)
{
    return order_is_spell(order.kind) &&
           ability_use_of(skill_of_order(world, unit, order.kind, order.code).type) == USE_INSTANT;
}

static void replace_orders(game_world *world, sim_unit *unit, unit_order order)
{
    if (is_instant_spell(world, unit, order) && !order_is_spell(unit->order.kind)) {
        task_interrupt(world, unit, order);
        return;
    }
    task_clear_queue(world, unit);
    if (repeats(unit, order)) {
        pace_join(world, unit, order.formation);
        return;
    }
    task_begin(world, unit, order.kind == ORDER_STOP ? (unit_order){0} : order);
    construction_pay(world, unit, &unit->order);
}

static refusal queue_order(game_world *world, sim_unit *unit, unit_order order)
{
    /* A round of patrols needs room for its first point and its start to come again. */
    if (unit->queued_count >= ORDER_QUEUE_SIZE - (order.kind == ORDER_PATROL ? 2 : 0))
        return REFUSAL_QUEUE_FULL;
    if (order.kind == ORDER_PATROL)
        order.code = unit_last_order(unit)->kind == ORDER_PATROL;
    refusal reason = construction_check_purse(world, unit, order);
    if (reason == REFUSAL_NONE) {
        construction_pay(world, unit, &order);
        unit->queued[unit->queued_count++] = order;
    }
    return reason;
}

refusal order_give(game_world *world, sim_unit *unit, unit_order order, bool queued)
{
    if (order.kind == ORDER_BUILD)
        knowledge_update(world);
    order = order_resolve(world, unit, order);
    refusal reason = order_check_resolved(world, unit, order);
    if (reason != REFUSAL_NONE && !order_outwaits_refusal(unit, queued, reason))
        return reason;
    bool is_quick =
        order.kind == ORDER_USE_ITEM && !queued && spell_is_quick(skill_of_order(world, unit, order.kind, order.code));
    if (is_quick || order_is_immediate(order))
        return act_at_once(world, unit, order, queued);
    if (queued && unit->order.kind != ORDER_NONE)
        return queue_order(world, unit, order);
    replace_orders(world, unit, order);
    return REFUSAL_NONE;
}
