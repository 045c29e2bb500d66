#include "sim/state/unit.h"

#include "sim/fog/fog.h"
#include "sim/move/goal.h"
#include "sim/state/modifiers.h"
#include "sim/state/skills.h"

point unit_position(const game_world *world, const sim_unit *unit)
{
    /* A building's body keeps to the path cells, but the building is exactly where it was put. */
    if (unit_type_of(world, unit)->building)
        return unit->post;
    const sim_unit *transport = unit_has(unit, UNIT_IN_TRANSPORT) ? world_unit(world, unit->container) : NULL;
    return body_position(world->bodies, slot_of(world, transport ? transport : unit));
}

angle unit_facing(const game_world *world, const sim_unit *unit)
{
    return body_facing(world->bodies, slot_of(world, unit));
}

bool unit_is_hero(const game_world *world, const sim_unit *unit)
{
    return type_is_hero(unit_type_of(world, unit));
}

bool unit_is_worker(const game_world *world, const sim_unit *unit)
{
    return unit_type_of(world, unit)->builds.codes[0] || skill_of_trigger(world, unit, WHEN_GATHERING).type;
}

bool unit_is_soldier(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    return type_moves(type) && type->weapon.enabled && !unit_is_worker(world, unit);
}

bool unit_is_invulnerable(const game_world *world, const sim_unit *unit)
{
    return unit_has(unit, UNIT_INVULNERABLE) || unit_is_under(world, unit, STAT_INVULNERABILITY) ||
           type_is_mine(unit_type_of(world, unit)) || (unit_type_of(world, unit)->classes & CLASS_INVULNERABLE);
}

/* The bit 1 << player for each who sees it. */
static uint32_t unit_watchers(const game_world *world, const sim_unit *unit)
{
    if (unit_has(unit, UNIT_ABSENT & ~UNIT_DEAD) || (!unit_is_alive(unit) && !unit->expiry_tick))
        return 0;
    const unit_type *type = unit_type_of(world, unit);
    const fog_map *fog = world->fog;
    point at = unit_position(world, unit);
    const player_mask *grants = world->players[unit->owner].grants;
    uint32_t informed =
        (uint32_t)(player_bit(unit->owner) | grants[ALLIANCE_SHARED_VISION] | grants[ALLIANCE_SHARED_CONTROL]);
    return informed | (type->building ? fog_area_watchers(fog, at, type_extent(type)) : fog_watchers(fog, at));
}

bool unit_is_seen_by(const game_world *world, const sim_unit *unit, uint8_t player)
{
    return unit_watchers(world, unit) & player_bit(player);
}

static fixed fraction(int64_t done, int64_t whole)
{
    if (done <= 0)
        return 0;
    return done >= whole ? FIXED_ONE : (fixed)(done * FIXED_ONE / whole);
}

fixed unit_progress(const game_world *world, const sim_unit *unit)
{
    if (unit_has(unit, UNIT_UNFINISHED))
        return fraction(unit->construction, FIXED(unit_type_of(world, unit)->build_ticks));
    if (unit->production.count)
        return fraction(unit->production.ticks_done, unit->production.entries[0].ticks);
    if (unit_is_alive(unit) && unit->expiry_tick)
        return fraction((int64_t)world->tick - unit->summoned_tick, (int64_t)unit->expiry_tick - unit->summoned_tick);
    return 0;
}

bool unit_is_armed(const game_world *world, const sim_unit *unit)
{
    return unit_type_of(world, unit)->weapon.enabled && !unit_has(unit, UNIT_UNFINISHED);
}

uint32_t target_class(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    if (type->building)
        return TARGETS_STRUCTURE;
    return type->flies ? TARGETS_AIR : TARGETS_GROUND;
}

fixed unit_gap(const game_world *world, const sim_unit *unit, const sim_unit *other)
{
    return body_gap(world->bodies, slot_of(world, unit), slot_of(world, other));
}

void unit_set_activity(const game_world *world, sim_unit *unit, unit_activity activity)
{
    if (unit->activity == activity)
        return;
    unit->activity = activity;
    unit->activity_tick = world->tick;
}

void unit_set_facing(game_world *world, sim_unit *unit, angle facing)
{
    body_set_facing(world->bodies, slot_of(world, unit), facing);
}

void unit_set_gold(game_world *world, sim_unit *mine, int32_t gold)
{
    if (type_is_mine(unit_type_of(world, mine)))
        mine->gold = clamp_i32(gold, 0, RESOURCE_LIMIT);
}
