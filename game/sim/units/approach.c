#include "sim/units/approach.h"

#include "sim/move/goal.h"
#include "sim/state/world.h"

enum {
    WALK_ATTEMPTS = 4
};

void task_halt(game_world *world, sim_unit *unit)
{
    if (unit->task.walking)
        body_stop(world->bodies, slot_of(world, unit));
    unit->task.walking = false;
}

bool task_gives_up(sim_unit *unit)
{
    return ++unit->task.failures >= WALK_ATTEMPTS;
}

/* WALK_UNDER_WAY means that the body should be given its goal. */
static walk_state judge_walk(game_world *world, sim_unit *unit, bool in_range)
{
    bool blocked = unit->task.walking && body_status_of(world->bodies, slot_of(world, unit)) == BODY_BLOCKED;
    if (!in_range && !blocked && type_moves(unit_type_of(world, unit))) {
        unit->task.walking = true;
        return WALK_UNDER_WAY;
    }
    task_halt(world, unit);
    return in_range ? WALK_THERE : WALK_STUCK;
}

walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range)
{
    body_set *bodies = world->bodies;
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
        body_go_to_body(world->bodies, slot_of(world, unit), slot_of(world, target), range);
    return state;
}

walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range)
{
    walk_state state =
        judge_walk(world, unit, body_gap_to_footprint(world->bodies, slot_of(world, unit), area) <= range);
    if (state == WALK_UNDER_WAY)
        body_go_to_footprint(world->bodies, slot_of(world, unit), area, range);
    return state;
}

void task_face(game_world *world, sim_unit *unit, point target)
{
    point towards = point_subtract(target, unit_position(world, unit));
    if ((towards.x || towards.y) && !unit_type_of(world, unit)->building)
        unit_set_facing(world, unit, vector_angle(towards));
}
