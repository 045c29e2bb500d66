#include "sim/units/task.h"

#include "sim/ground/presence.h"
#include "sim/move/bodies.h"
#include "sim/state/idleness.h"
#include "sim/state/world.h"
#include "sim/units/approach.h"

#include <assert.h>
#include <string.h>

void task_go_to_step(game_world *world, sim_unit *unit, uint8_t step)
{
    task_halt(world, unit);
    /* A blow that never fell costs no time. */
    if (unit->task.strike_tick)
        unit->weapon_ready_tick = world->tick;
    bool gesture_ends = unit->task.strike_tick || unit->activity == ACTIVITY_WORK;
    if (gesture_ends && !unit_type_of(world, unit)->building)
        unit_set_activity(world, unit, ACTIVITY_STAND);
    unit->task = (unit_task){.step = step};
}

static price paid_for(const game_world *world, const unit_order *order)
{
    const unit_type *type = order->paid ? rules_type(world->rules, order->code) : NULL;
    return type ? type->cost : (price){0};
}

static void refund(game_world *world, const sim_unit *unit, const unit_order *order)
{
    price paid = paid_for(world, order);
    player_add_goods(&world->players[unit->owner], paid.gold, paid.lumber);
}

price task_deposit(const game_world *world, const sim_unit *unit)
{
    price sum = {0};
    for (size_t i = 0; i <= unit->queued_count; i++) {
        price paid = paid_for(world, i ? &unit->queued[i - 1] : &unit->order);
        sum.gold += paid.gold;
        sum.lumber += paid.lumber;
    }
    return sum;
}

void task_begin(game_world *world, sim_unit *unit, unit_order order)
{
    if (unit->order.paid)
        refund(world, unit, &unit->order);
    assert(order.kind < ORDER_KIND_COUNT && (!order.paid || order.kind == ORDER_BUILD));
    presence_leave_mine(world, unit);
    task_go_to_step(world, unit, 0);
    unit->flags &= ~(uint32_t)UNIT_RETREATING;
    unit->order = order;
    unit->post = unit_position(world, unit);
    /* Harvesters walk through one another, or a busy mine would jam. */
    body_set_passing(world->bodies, slot_of(world, unit), order_is_gathering(order.kind));
    world_wake(world, unit);
    world_note_idleness(world, unit);
}

void task_interrupt(game_world *world, sim_unit *unit, unit_order order)
{
    if (unit->order.kind != ORDER_NONE && unit->queued_count < ORDER_QUEUE_SIZE) {
        memmove(unit->queued + 1, unit->queued, unit->queued_count++ * sizeof *unit->queued);
        unit->queued[0] = unit->order;
        unit->order.paid = false;
    }
    /* A patrol that is taken up again still needs its other end. */
    point post = unit->post;
    task_begin(world, unit, order);
    unit->post = post;
}

/* Whether a unit in the fog still lives is not for its pursuer to show, so both cases end the order. */
static bool has_lost_its_target(const game_world *world, const sim_unit *unit, unit_order order)
{
    if ((order.kind != ORDER_ATTACK && order.kind != ORDER_MOVE) || order.target.kind != TARGET_UNIT)
        return false;
    const sim_unit *target = world_unit(world, order.target.id);
    return target && unit->owner < PLAYER_SLOTS && !unit_type_of(world, target)->building &&
           !player_controls(world, unit->owner, target) && !unit_is_seen_by(world, target, unit->owner);
}

void task_finish(game_world *world, sim_unit *unit)
{
    unit_order next = {0};
    point post = unit->post;
    bool resumes = order_is_spell(unit->order.kind);
    if (unit->queued_count) {
        next = has_lost_its_target(world, unit, unit->queued[0]) ? (unit_order){.kind = ORDER_STOP} : unit->queued[0];
        memmove(unit->queued, unit->queued + 1, --unit->queued_count * sizeof *unit->queued);
        unit->queued[unit->queued_count] = (unit_order){0};
    }
    task_begin(world, unit, next);
    if (resumes && (next.kind == ORDER_PATROL || (next.kind == ORDER_NONE && unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)))
        unit->post = post;
}

void task_restart(game_world *world, sim_unit *unit)
{
    point post = unit->post;
    unit_order order = unit->order;
    unit->order.paid = false;
    task_begin(world, unit, order);
    unit->post = post;
}

void task_drop_last(game_world *world, sim_unit *unit)
{
    assert(unit->queued_count > 0);
    unit_order *last = &unit->queued[--unit->queued_count];
    refund(world, unit, last);
    *last = (unit_order){0};
}

void task_clear_queue(game_world *world, sim_unit *unit)
{
    while (unit->queued_count)
        task_drop_last(world, unit);
}

void task_abandon(game_world *world, sim_unit *unit)
{
    task_clear_queue(world, unit);
    task_begin(world, unit, (unit_order){0});
}

bool task_fail(game_world *world, const sim_unit *unit, refusal reason)
{
    world_tell(world, EVENT_REFUSED, unit, 0, (int32_t)reason);
    return true;
}

sim_unit *task_target(const game_world *world, const sim_unit *unit)
{
    return unit->order.target.kind == TARGET_UNIT ? world_unit(world, unit->order.target.id) : NULL;
}
