#include "sim/tick.h"

#include "sim/abilities/autocast.h"
#include "sim/combat/fire.h"
#include "sim/combat/foes.h"
#include "sim/combat/projectile.h"
#include "sim/economy/production.h"
#include "sim/fog/fog.h"
#include "sim/ground/knowledge.h"
#include "sim/melee.h"
#include "sim/orders/pace.h"
#include "sim/orders/turn.h"
#include "sim/state/stats.h"
#include "sim/units/lifecycle.h"

static void wake_turns(game_world *world)
{
    size_t in_formation = 0;
    for (sim_unit *unit = world_next_awake(world, NULL); unit; unit = world_next_awake(world, unit)) {
        if (turn_is_needed(world, unit))
            turn_take(world, unit);
        else
            world_let_sleep(world, unit);
        in_formation += unit->order.formation != 0;
    }
    if (in_formation)
        pace_settle(world, in_formation);
}

static void pulse(game_world *world, sim_unit *unit)
{
    if (unit->expiry_tick && world->tick >= unit->expiry_tick)
        lifecycle_expire(world, unit);
    if (!unit->id || unit_has(unit, UNIT_DEAD | UNIT_PAUSED))
        return;
    if (unit->life < unit->max_life || unit->mana < unit->max_mana || unit->buffs_held)
        stats_regenerate(world, unit);
    if (unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED))
        return;
    if (unit_type_of(world, unit)->building)
        production_repeat(world, unit);
    if (unit->abilities[0].code || unit->hero.level)
        spell_pulse(world, unit);
    if (unit_type_of(world, unit)->weapon.acquire_range && unit->order.kind == ORDER_NONE && !unit->task.foe &&
        !unit->task.walking)
        combat_acquire(world, unit, true);
}

static void move_bodies(game_world *world)
{
    body_set *bodies = world->bodies;
    bodies_tick(bodies);
    size_t count = 0;
    const uint32_t *moved = bodies_changed(bodies, &count);
    for (size_t i = 0; i < count; i++)
        fog_move_viewer(world->fog, moved[i], body_position(bodies, moved[i]));
    const uint32_t *surprised = bodies_surprised(bodies, &count);
    for (size_t i = 0; i < count; i++)
        knowledge_feel(world, &world->units[surprised[i]]);
}

void world_tick(game_world *world)
{
    knowledge_update(world);
    world->tick++;
    for (uint32_t slot = world->tick % PULSE_TICKS; slot < world->slot_count; slot += PULSE_TICKS)
        if (world->units[slot].id)
            pulse(world, &world->units[slot]);
    wake_turns(world);
    move_bodies(world);
    projectiles_tick(world);
    fires_tick(world);
    if (world->tick % PULSE_TICKS == 0)
        melee_judge(world);
    knowledge_update(world);
}
