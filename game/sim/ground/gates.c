#include "sim/orders/gates.h"

#include "sim/ground/presence.h"
#include "sim/units/approach.h"
#include "sim/units/task.h"

enum {
    GATE_REACH = FIXED(96)
};

void gate_link(game_world *world, sim_unit *way_gate, point destination)
{
    if (type_is_gate(unit_type_of(world, way_gate)))
        way_gate->destination = target_point(map_clamp(world->map, destination));
}

bool gate_is_open(const game_world *world, const sim_unit *way_gate)
{
    return way_gate && unit_is_present(way_gate) && type_is_gate(unit_type_of(world, way_gate)) &&
           way_gate->destination.kind == TARGET_POINT;
}

bool gate_enter(game_world *world, sim_unit *unit)
{
    const sim_unit *way_gate = task_target(world, unit);
    if (!gate_is_open(world, way_gate))
        return true;
    walk_state walk = task_walk_to_unit(world, unit, way_gate, GATE_REACH);
    if (walk != WALK_THERE)
        return walk == WALK_STUCK && task_gives_up(unit) && task_fail(world, unit, REFUSAL_UNREACHABLE);
    world_tell(world, EVENT_EFFECT, unit, 0, EFFECT_SUMMON);
    presence_place(world, unit, way_gate->destination.at, unit_facing(world, unit));
    return true;
}
