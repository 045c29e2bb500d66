#include "sim/state/idleness.h"

#include "sim/state/world.h"

bool unit_is_idle(const game_world *world, const sim_unit *unit)
{
    return unit->order.kind == ORDER_NONE && !unit->task.foe && !unit->task.walking && unit_is_present(unit) &&
           !unit_type_of(world, unit)->building;
}

bool unit_is_idle_building(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    return type->building && type->trains.codes[0] && !unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED) &&
           unit->production.count == 0;
}

static bool seems_idle(const game_world *world, const sim_unit *unit)
{
    return unit_is_idle(world, unit) || unit_is_idle_building(world, unit);
}

void world_note_idleness(game_world *world, sim_unit *unit)
{
    if (unit->noted_idle == seems_idle(world, unit))
        return;
    unit->noted_idle = !unit->noted_idle;
    world_touch(world, unit);
}

bool idleness_is_valid(const game_world *world)
{
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->noted_idle != seems_idle(world, unit))
            return false;
    return true;
}
