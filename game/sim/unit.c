/* What can be asked about a unit. */
#include "sim/unit.h"

#include "sim/internals.h"
#include "sim/skills.h"

const unit_type *unit_type_of(const game_world *world, const sim_unit *unit)
{
    return &world->rules->types[unit->type];
}

point unit_position(const game_world *world, const sim_unit *unit)
{
    /* A building's body keeps to the path cells, but the building is exactly where it was put. */
    if (unit_type_of(world, unit)->building)
        return unit->post;
    const sim_unit *transport = unit_has(unit, UNIT_IN_TRANSPORT) ? world_unit(world, unit->container) : NULL;
    return body_position(bodies_of(world), slot_of(world, transport ? transport : unit));
}

angle unit_facing(const game_world *world, const sim_unit *unit)
{
    return body_facing(bodies_of(world), slot_of(world, unit));
}

bool unit_is_hero(const game_world *world, const sim_unit *unit)
{
    return type_is_hero(unit_type_of(world, unit));
}

bool unit_is_worker(const game_world *world, const sim_unit *unit)
{
    return unit_type_of(world, unit)->builds.codes[0] || skill_of_kind(world, unit, ABILITY_HARVEST).type;
}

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

bool unit_is_soldier(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    return type_moves(type) && type->weapon.enabled && !unit_is_worker(world, unit);
}

bool unit_is_invulnerable(const game_world *world, const sim_unit *unit)
{
    return unit_has(unit, UNIT_INVULNERABLE) || unit_has_buff(world, unit, BUFF_SANCTUARY) ||
           type_is_mine(unit_type_of(world, unit));
}

/* The bit 1 << player for each who sees it. */
static uint32_t unit_watchers(const game_world *world, const sim_unit *unit)
{
    if (unit_has(unit, UNIT_ABSENT & ~UNIT_DEAD) || (!unit_is_alive(unit) && !unit->expiry_tick))
        return 0;
    const unit_type *type = unit_type_of(world, unit);
    const fog_map *fog = world->internals->fog;
    point at = unit_position(world, unit);
    const uint16_t *grants = world->players[unit->owner].grants;
    uint32_t informed =
        (uint32_t)(player_bit(unit->owner) | grants[ALLIANCE_SHARED_VISION] | grants[ALLIANCE_SHARED_CONTROL]);
    return informed | (type->building ? fog_area_watchers(fog, at, type_extent(type)) : fog_watchers(fog, at));
}

bool unit_is_seen_by(const game_world *world, const sim_unit *unit, uint8_t player)
{
    return unit_watchers(world, unit) & player_bit(player);
}

uint32_t unit_buff_mask(const game_world *world, const sim_unit *unit)
{
    if (!unit_is_alive(unit))
        return 0;
    uint32_t mask = skill_of_kind(world, unit, ABILITY_MANA_SHIELD).switched_on ? 1U << BUFF_MANA_SHIELD : 0;
    for (buff_kind buff = 0; buff < BUFF_COUNT; buff++)
        if (unit_has_buff(world, unit, buff))
            mask |= 1U << buff;
    return mask;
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
