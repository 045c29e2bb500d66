#include "sim/orders/turn.h"

#include "sim/abilities/casting.h"
#include "sim/combat/fight.h"
#include "sim/combat/foes.h"
#include "sim/economy/construction.h"
#include "sim/economy/harvest.h"
#include "sim/economy/production.h"
#include "sim/economy/rally.h"
#include "sim/items/inventory.h"
#include "sim/move/bodies.h"
#include "sim/orders/check.h"
#include "sim/orders/give.h"
#include "sim/orders/march.h"
#include "sim/orders/transport.h"
#include "sim/state/buffs.h"
#include "sim/state/idleness.h"
#include "sim/state/modifiers.h"
#include "sim/units/task.h"

enum {
    /* The next order begins on the tick on which one ends, so that a unit does not pause at each waypoint. */
    ORDERS_PER_TICK = 2,
    GESTURE_SHOWN_TICKS = 14
};

/* One tick of an order. True when it is done. */
typedef bool (*order_step)(game_world *world, sim_unit *unit);

/* These go by the truth about their target, so a building in the fog must first come into sight. */
static bool do_errand(game_world *world, sim_unit *unit)
{
    static const order_step errands[ORDER_KIND_COUNT] = {[ORDER_REPAIR] = construction_repair,
                                                         [ORDER_BOARD] = transport_board,
                                                         [ORDER_CAST] = spell_cast,
                                                         [ORDER_USE_ITEM] = spell_cast,
                                                         [ORDER_DROP_ITEM] = inventory_drop,
                                                         [ORDER_ENTER_GATE] = transport_enter_gate};
    walk_state walk = unit->task.step == 0 ? task_seek_building(world, unit, unit->order.target) : WALK_THERE;
    return walk == WALK_THERE ? errands[unit->order.kind](world, unit) : task_ends_stuck(world, unit, walk);
}

static const order_step order_steps[ORDER_KIND_COUNT] = {
    [ORDER_NONE] = march_guard,      [ORDER_HOLD] = march_hold,
    [ORDER_MOVE] = march_move,       [ORDER_ATTACK] = march_attack,
    [ORDER_PATROL] = march_patrol,   [ORDER_HARVEST] = harvest_gather,
    [ORDER_RETURN] = harvest_return, [ORDER_BUILD] = construction_build,
    [ORDER_REPAIR] = do_errand,      [ORDER_BOARD] = do_errand,
    [ORDER_LOAD] = transport_load,   [ORDER_UNLOAD] = transport_unload,
    [ORDER_CAST] = do_errand,        [ORDER_ATTACK_GROUND] = combat_shell,
    [ORDER_USE_ITEM] = do_errand,    [ORDER_PICK_UP] = inventory_pick_up,
    [ORDER_DROP_ITEM] = do_errand,   [ORDER_ENTER_GATE] = do_errand,
};

static void obey(game_world *world, sim_unit *unit)
{
    for (int i = 0; i < ORDERS_PER_TICK; i++) {
        if (order_steps[unit->order.kind] && !order_steps[unit->order.kind](world, unit))
            return;
        task_finish(world, unit);
        if (unit->order.kind == ORDER_NONE && unit_type_of(world, unit)->weapon.acquire_range)
            combat_acquire(world, unit, true);
    }
}

static void suffer_stun(game_world *world, sim_unit *unit)
{
    if (spell_is_channelled(unit))
        task_finish(world, unit);
    else if (unit->task.strike_tick || (order_is_spell(unit->order.kind) && unit->task.step))
        task_restart(world, unit);
    unit_set_activity(world, unit, ACTIVITY_STAND);
}

static void settle_activity(game_world *world, sim_unit *unit)
{
    bool gesturing = unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_CAST;
    bool gesture_over = gesturing && !unit->task.foe && !spell_is_channelled(unit) &&
                        world->tick - unit->activity_tick >= GESTURE_SHOWN_TICKS;
    if (unit->task.walking && body_is_striding(world->bodies, slot_of(world, unit)))
        unit_set_activity(world, unit, ACTIVITY_WALK);
    else if (unit->activity == ACTIVITY_WALK || gesture_over)
        unit_set_activity(world, unit, ACTIVITY_STAND);
}

bool turn_is_needed(const game_world *world, const sim_unit *unit)
{
    return unit->id && unit_is_alive(unit) &&
           (unit->order.kind != ORDER_NONE || unit->task.foe || unit->task.walking ||
            (unit->activity != ACTIVITY_STAND && unit->activity != ACTIVITY_WORK) || buffs_need_turns(world, unit) ||
            unit->delayed.tick || unit->production.count);
}

/* `recruit` may be NULL. */
static void send_to_rally(game_world *world, const sim_unit *building, sim_unit *recruit)
{
    order_target stops[RALLY_LIMIT];
    for (size_t i = 0, count = recruit ? production_rally_stops(world, building, stops) : 0; i < count; i++) {
        unit_order order = order_smart(world, recruit, stops[i]);
        /* A waypoint on the way is only passed. */
        bool passes = i + 1 < count && order.kind != ORDER_ATTACK;
        if (passes || order_give(world, recruit, order, true) != REFUSAL_NONE)
            order_give(world, recruit, (unit_order){.kind = ORDER_MOVE, .target = target_point(stops[i].at)}, true);
    }
}

void turn_take(game_world *world, sim_unit *unit)
{
    if (unit->delayed.tick && world->tick >= unit->delayed.tick)
        spell_end_delay(world, unit);
    if (unit->buffs_held)
        buffs_take_turn(world, unit);
    if (unit_is_under(world, unit, STAT_STUN) && !unit_has(unit, UNIT_IN_MINE)) {
        suffer_stun(world, unit);
    } else if (!unit_has(unit, UNIT_PAUSED | UNIT_HIDDEN | UNIT_IN_TRANSPORT)) {
        obey(world, unit);
        if (unit_type_of(world, unit)->building)
            send_to_rally(world, unit, production_tick(world, unit));
    }
    settle_activity(world, unit);
    if (unit->order.kind == ORDER_NONE)
        world_note_idleness(world, unit);
}
