#include "sim/combat/foes.h"

#include "sim/move/nearby.h"
#include "sim/state/idleness.h"
#include "sim/state/world.h"
#include "sim/units/approach.h"

enum {
    LEAST_MARCHING_ACQUIRE = FIXED(450),
    HELP_RADIUS = FIXED(500),
    MOST_HELPERS = 24,
    /* What counts as extra distance when choosing. */
    HARMLESS_BUILDING_PENALTY = FIXED(700),
    BYSTANDER_PENALTY = FIXED(250),
    NEW_FOE_PENALTY = FIXED(64)
};

refusal combat_check_target(const game_world *world, const sim_unit *unit, const sim_unit *target)
{
    if (!target || target == unit || !unit_is_present(target) ||
        !(unit_type_of(world, unit)->weapon.targets & target_class(world, target)))
        return REFUSAL_BAD_TARGET;
    return unit_is_invulnerable(world, target) ? REFUSAL_INVULNERABLE : REFUSAL_NONE;
}

bool combat_can_find(const game_world *world, const sim_unit *unit, const sim_unit *other)
{
    if (unit->owner >= PLAYER_SLOTS || unit_is_seen_by(world, other, unit->owner))
        return true;
    const sim_unit *its_foe = world_unit(world, other->task.foe);
    return its_foe && other->weapon_ready_tick >= world->tick && players_are_allied(world, its_foe->owner, unit->owner);
}

void combat_drop_foe(game_world *world, sim_unit *unit)
{
    if (!unit->task.foe)
        return;
    task_halt(world, unit);
    if (unit->task.strike_tick)
        unit->weapon_ready_tick = world->tick;
    unit->task.foe = 0;
    unit->task.strike_tick = 0;
}

bool combat_is_in_range(const game_world *world, const sim_unit *unit, const sim_unit *foe)
{
    return unit_gap(world, unit, foe) <= unit_type_of(world, unit)->weapon.range;
}

typedef struct {
    const game_world *world;
    const sim_unit *unit;
    bool may_chase;
} foe_search;

static fixed foe_penalty(const void *context, uint32_t slot)
{
    const foe_search *search = context;
    const game_world *world = search->world;
    const sim_unit *other = &world->units[slot];
    if (combat_check_target(world, search->unit, other) != REFUSAL_NONE ||
        (!search->may_chase && !combat_is_in_range(world, search->unit, other)) ||
        !combat_can_find(world, search->unit, other))
        return NEARBY_REFUSED;
    const unit_type *type = unit_type_of(world, other);
    fixed novelty = search->unit->task.foe && search->unit->task.foe != other->id ? NEW_FOE_PENALTY : 0;
    if (!unit_is_armed(world, other))
        return novelty + (type->building ? HARMLESS_BUILDING_PENALTY : BYSTANDER_PENALTY);
    return novelty + (type->building || !type->weapon.acquire_range ? BYSTANDER_PENALTY : 0);
}

static fixed acquire_range(const game_world *world, const sim_unit *unit, bool may_chase)
{
    const unit_type *type = unit_type_of(world, unit);
    /* A building's range runs from its corners too. */
    fixed reach = type->building ? type_extent(type) * 3 / 2 : type->radius;
    if (!may_chase)
        return reach + type->weapon.range;
    fixed least = unit->order.kind == ORDER_ATTACK || unit->order.kind == ORDER_PATROL ? LEAST_MARCHING_ACQUIRE : 0;
    return reach + max_i32(max_i32(type->weapon.acquire_range, type->weapon.range), least);
}

static void take_foe(game_world *world, sim_unit *unit, const sim_unit *foe)
{
    if (unit->task.foe == foe->id)
        return;
    task_halt(world, unit);
    unit->task.foe = foe->id;
    world_wake(world, unit);
    world_note_idleness(world, unit);
}

static bool stands_ready(const game_world *world, const sim_unit *unit)
{
    return unit->order.kind == ORDER_NONE && !unit->task.foe &&
           !unit_has(unit, UNIT_ABSENT | UNIT_RETREATING | UNIT_PAUSED) && unit_is_armed(world, unit) &&
           type_moves(unit_type_of(world, unit));
}

static bool would_answer(const game_world *world, const sim_unit *unit, const sim_unit *attacker)
{
    if (!stands_ready(world, unit) || unit->task.until_tick > world->tick ||
        !player_is_hostile(world, unit->owner, attacker->owner) ||
        combat_check_target(world, unit, attacker) != REFUSAL_NONE)
        return false;
    /* Those who never seek a fight, such as workers, only hit back at what is upon them. */
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    return unit_gap(world, unit, attacker) <= (weapon->acquire_range ? CHASE_LIMIT : weapon->range + RANGE_GRACE);
}

static void call_for_help(game_world *world, const sim_unit *caller, const sim_unit *attacker)
{
    size_t count = 0;
    nearby_query query = {unit_position(world, caller), HELP_RADIUS + type_extent(unit_type_of(world, caller)),
                          player_bit(caller->owner)};
    const uint32_t *slots = nearby_find(world->bodies, query, &count);
    for (size_t i = 0, helpers = 0; i < count && helpers < MOST_HELPERS; i++) {
        sim_unit *helper = &world->units[slots[i]];
        if (would_answer(world, helper, attacker) && unit_type_of(world, helper)->weapon.acquire_range) {
            take_foe(world, helper, attacker);
            helpers++;
        }
    }
}

void combat_provoke(game_world *world, sim_unit *victim, const sim_unit *attacker)
{
    if (victim->task.foe || !unit_is_present(attacker) || !player_is_hostile(world, victim->owner, attacker->owner))
        return;
    bool marches = victim->order.kind == ORDER_PATROL ||
                   (victim->order.kind == ORDER_ATTACK && victim->order.target.kind == TARGET_POINT);
    bool turns_aside = marches && victim->task.until_tick <= world->tick &&
                       unit_gap(world, victim, attacker) <= CHASE_LIMIT &&
                       combat_check_target(world, victim, attacker) == REFUSAL_NONE;
    if (turns_aside || would_answer(world, victim, attacker))
        take_foe(world, victim, attacker);
    if (!marches)
        call_for_help(world, victim, attacker);
}

bool combat_acquire(game_world *world, sim_unit *unit, bool may_chase)
{
    if (!unit_is_armed(world, unit))
        return false;
    may_chase = may_chase && type_moves(unit_type_of(world, unit)) && unit->task.until_tick <= world->tick;
    nearby_query query = {unit_position(world, unit), acquire_range(world, unit, may_chase),
                          player_enemies(world, unit->owner)};
    if (nearby_may_exist(world->bodies, query)) {
        foe_search search = {world, unit, may_chase};
        uint32_t slot = nearby_best(world->bodies, query, foe_penalty, &search);
        bool was_at_peace = !unit->task.foe;
        if (slot != NO_BODY)
            take_foe(world, unit, &world->units[slot]);
        if (slot != NO_BODY && was_at_peace && unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
            call_for_help(world, unit, &world->units[slot]);
    }
    return unit->task.foe != 0;
}
