#include "sim/orders/transport.h"

#include "sim/ground/gates.h"
#include "sim/orders/give.h"
#include "sim/state/idleness.h"
#include "sim/state/world.h"
#include "sim/units/approach.h"
#include "sim/units/cargo.h"
#include "sim/units/task.h"

enum {
    BOARDING_REACH = FIXED(64),
    /* An idle transport comes to meet a passenger that is further off than this. */
    MEETING_GAP = FIXED(400),
    UNLOADING_TICKS = 4
};

typedef enum {
    UNLOAD_TRAVELLING,
    UNLOAD_LANDED
} unload_step;

bool transport_board(game_world *world, sim_unit *passenger)
{
    sim_unit *transport = task_target(world, passenger);
    refusal reason = cargo_check_boarding(world, transport, passenger);
    if (reason != REFUSAL_NONE)
        return reason != REFUSAL_NO_SEATS || task_fail(world, passenger, reason);
    walk_state walk = task_walk_to_unit(world, passenger, transport, BOARDING_REACH);
    if (walk == WALK_THERE) {
        cargo_take_aboard(world, transport, passenger);
        return false;
    }
    bool needs_meeting = walk == WALK_STUCK || unit_gap(world, passenger, transport) > MEETING_GAP;
    if (needs_meeting && unit_is_idle(world, transport) && player_controls(world, passenger->owner, transport))
        order_give(world, transport, (unit_order){.kind = ORDER_LOAD, .target = target_unit(passenger->id)}, false);
    return walk == WALK_STUCK && transport->order.kind != ORDER_LOAD && task_gives_up(passenger);
}

bool transport_load(game_world *world, sim_unit *transport)
{
    sim_unit *passenger = task_target(world, transport);
    if (cargo_check_boarding(world, transport, passenger) != REFUSAL_NONE)
        return true;
    if (!unit_is_present(passenger)) {
        task_halt(world, transport);
        return false;
    }
    walk_state walk = task_walk_to_unit(world, transport, passenger, BOARDING_REACH);
    if (walk == WALK_THERE)
        cargo_take_aboard(world, transport, passenger);
    return walk == WALK_THERE || (walk == WALK_STUCK && task_gives_up(transport));
}

bool transport_unload(game_world *world, sim_unit *transport)
{
    if (transport->task.step == UNLOAD_TRAVELLING) {
        if (task_walk_to_point(world, transport, transport->order.target.at, 0) == WALK_UNDER_WAY)
            return false;
        task_go_to_step(world, transport, UNLOAD_LANDED);
    }
    if (transport->passenger_count && world->tick >= transport->task.until_tick) {
        point landing;
        if (!cargo_find_landing(world->nav, unit_position(world, transport), &landing))
            return task_fail(world, transport, REFUSAL_NO_LANDING);
        cargo_put_out_first(world, transport);
        transport->task.until_tick = ticks_from_now(world, UNLOADING_TICKS);
    }
    return transport->passenger_count == 0;
}

bool transport_enter_gate(game_world *world, sim_unit *unit)
{
    const sim_unit *way_gate = task_target(world, unit);
    if (!gate_is_open(world, way_gate))
        return true;
    walk_state walk = task_walk_to_unit(world, unit, way_gate, GATE_REACH);
    if (walk != WALK_THERE)
        return task_ends_stuck(world, unit, walk);
    gate_pass(world, way_gate, unit);
    return true;
}
