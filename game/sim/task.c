#include "sim/task.h"

#include "sim/harvest.h"

#include <string.h>

enum {
    WALK_ATTEMPTS = 4
};

void task_halt(game_world *world, sim_unit *unit)
{
    if (unit->task.walking)
        body_stop(bodies_of(world), slot_of(world, unit));
    unit->task.walking = false;
}

void task_show(const game_world *world, sim_unit *unit, unit_activity activity)
{
    if (unit->activity == activity)
        return;
    unit->activity = activity;
    unit->activity_tick = world->tick;
}

void task_go_to_step(game_world *world, sim_unit *unit, uint8_t step)
{
    task_halt(world, unit);
    /* A blow that never fell costs no time. */
    if (unit->task.strike_tick)
        unit->weapon_ready_tick = world->tick;
    bool gesture_ends = unit->task.strike_tick || unit->activity == ACTIVITY_WORK;
    if (gesture_ends && !unit_type_of(world, unit)->building)
        task_show(world, unit, ACTIVITY_STAND);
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
    harvest_come_out(world, unit);
    task_go_to_step(world, unit, 0);
    unit->flags &= ~(uint32_t)UNIT_RETREATING;
    unit->order = order;
    unit->post = unit_position(world, unit);
    if (order.kind == ORDER_NONE)
        unit->formation = 0;
    /* Harvesters walk through one another, or a busy mine would jam. */
    body_set_passing(bodies_of(world), slot_of(world, unit), order.kind == ORDER_HARVEST || order.kind == ORDER_RETURN);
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

void task_finish(game_world *world, sim_unit *unit)
{
    unit_order next = {0};
    point post = unit->post;
    bool resumes = unit->order.kind == ORDER_CAST;
    if (unit->queued_count) {
        next = unit->queued[0];
        memmove(unit->queued, unit->queued + 1, --unit->queued_count * sizeof *unit->queued);
        unit->queued[unit->queued_count] = (unit_order){0};
    }
    task_begin(world, unit, next);
    if (resumes && next.kind == ORDER_PATROL)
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

void task_clear_queue(game_world *world, sim_unit *unit)
{
    while (unit->queued_count) {
        unit_order *last = &unit->queued[--unit->queued_count];
        refund(world, unit, last);
        *last = (unit_order){0};
    }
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

bool task_gives_up(sim_unit *unit)
{
    return ++unit->task.failures >= WALK_ATTEMPTS;
}

/* WALK_UNDER_WAY means that the body should be given its goal. */
static walk_state judge_walk(game_world *world, sim_unit *unit, bool in_range)
{
    bool blocked = unit->task.walking && body_status_of(bodies_of(world), slot_of(world, unit)) == BODY_BLOCKED;
    if (!in_range && !blocked && type_moves(unit_type_of(world, unit))) {
        unit->task.walking = true;
        return WALK_UNDER_WAY;
    }
    task_halt(world, unit);
    return in_range ? WALK_THERE : WALK_STUCK;
}

walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range)
{
    body_set *bodies = bodies_of(world);
    uint32_t slot = slot_of(world, unit);
    body_status status = unit->task.walking ? body_status_of(bodies, slot) : BODY_STANDING;
    if (status == BODY_MOVING)
        return WALK_UNDER_WAY;
    to = map_clamp(world->map, to);
    walk_state state =
        judge_walk(world, unit, status == BODY_ARRIVED || (range && body_gap_to_point(bodies, slot, to) <= range));
    if (state == WALK_UNDER_WAY)
        body_go_to_point(bodies, slot, to, range);
    return state;
}

walk_state task_walk_to_unit(game_world *world, sim_unit *unit, const sim_unit *target, fixed range)
{
    walk_state state = judge_walk(world, unit, unit_gap(world, unit, target) <= range);
    if (state == WALK_UNDER_WAY)
        body_go_to_body(bodies_of(world), slot_of(world, unit), slot_of(world, target), range);
    return state;
}

walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range)
{
    walk_state state =
        judge_walk(world, unit, body_gap_to_footprint(bodies_of(world), slot_of(world, unit), area) <= range);
    if (state == WALK_UNDER_WAY)
        body_go_to_footprint(bodies_of(world), slot_of(world, unit), area, range);
    return state;
}

void task_face(game_world *world, sim_unit *unit, point target)
{
    point towards = point_subtract(target, unit_position(world, unit));
    if ((towards.x || towards.y) && !unit_type_of(world, unit)->building)
        unit_set_facing(world, unit, vector_angle(towards));
}

sim_unit *task_target(const game_world *world, const sim_unit *unit)
{
    return unit->order.target.kind == TARGET_UNIT ? world_unit(world, unit->order.target.id) : NULL;
}

fixed unit_gap(const game_world *world, const sim_unit *unit, const sim_unit *other)
{
    return body_gap(bodies_of(world), slot_of(world, unit), slot_of(world, other));
}
