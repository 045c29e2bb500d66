#include "sim/state/vitals.h"

#include "sim/state/world.h"

static void set_vital(game_world *world, sim_unit *unit, fixed *vital, fixed value)
{
    if (!unit_is_alive(unit) || *vital == value)
        return;
    *vital = value;
    if (unit_is_hero(world, unit))
        world_touch(world, unit);
}

void unit_heal(game_world *world, sim_unit *unit, fixed amount)
{
    set_vital(world, unit, &unit->life, clamp_i32(unit->life + amount, 1, unit->max_life));
}

void unit_set_mana(game_world *world, sim_unit *unit, fixed mana)
{
    set_vital(world, unit, &unit->mana, clamp_i32(mana, 0, unit->max_mana));
}

void unit_set_max_life(game_world *world, sim_unit *unit, fixed max_life)
{
    set_vital(world, unit, &unit->max_life, clamp_i32(max_life, FIXED_ONE, VITAL_LIMIT));
    unit_heal(world, unit, 0);
}

void unit_set_max_mana(game_world *world, sim_unit *unit, fixed max_mana)
{
    set_vital(world, unit, &unit->max_mana, clamp_i32(max_mana, 0, VITAL_LIMIT));
    unit_set_mana(world, unit, unit->mana);
}
