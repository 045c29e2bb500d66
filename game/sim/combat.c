#include "sim/combat.h"

#include "sim/damage.h"
#include "sim/move/nearby.h"
#include "sim/projectile.h"
#include "sim/skills.h"
#include "sim/stats.h"
#include "sim/task.h"

enum {
    /* A blow that has begun still lands on a target that has gone this far out of range. */
    RANGE_GRACE = FIXED(160),
    LEAST_MARCHING_ACQUIRE = FIXED(450),
    HELP_RADIUS = FIXED(500),
    MOST_HELPERS = 24,
    LOOK_TICKS = PULSE_TICKS / 2,
    /* After a foe that it could not get at, a unit takes only what is in range for this long. */
    SULK_TICKS = 3 * PULSE_TICKS,
    /* What counts as extra distance when choosing. */
    HARMLESS_BUILDING_PENALTY = FIXED(700),
    BYSTANDER_PENALTY = FIXED(250),
    NEW_FOE_PENALTY = FIXED(64)
};

static bool is_armed(const game_world *world, const sim_unit *unit)
{
    return unit_type_of(world, unit)->weapon.enabled && !unit_has(unit, UNIT_UNFINISHED);
}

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

static fixed roll_damage(game_world *world, const sim_unit *unit)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    int32_t damage = stats_damage_bonus(world, unit);
    for (int32_t die = 0; weapon->sides && die < weapon->dice; die++)
        damage += random_between(&world->random, 1, weapon->sides);
    return FIXED(max_i32(damage, 0));
}

static void add_frost(game_world *world, sim_unit *unit, const sim_unit *foe, sim_projectile *blow)
{
    unit_skill frost = skill_of_kind(world, unit, ABILITY_FROST_ATTACK);
    if (!frost.type || unit->mana < skill_mana(frost) || unit_type_of(world, foe)->building)
        return;
    bool ordered = unit->order.kind == ORDER_ATTACK && unit->order.code == frost.type->code;
    if (!frost.switched_on && !ordered)
        return;
    if (ordered)
        unit->order.code = 0;
    unit_set_mana(world, unit, unit->mana - skill_mana(frost));
    blow->damage += skill_power(frost);
    projectile_enchant(blow, frost);
}

static void strike(game_world *world, sim_unit *unit, const sim_unit *foe)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    sim_projectile blow = {.kind = weapon->missile,
                           .step = weapon->missile_speed / TICKS_PER_SECOND,
                           .target = weapon->splash_radius ? 0 : foe->id,
                           .goal = unit_position(world, foe),
                           .damage = roll_damage(world, unit),
                           .splash_radius = weapon->splash_radius,
                           .attack = weapon->kind};
    add_frost(world, unit, foe, &blow);
    world_tell(world, EVENT_STRIKE, unit, foe->id, (int32_t)blow.kind);
    projectile_launch(world, unit, blow);
}

static void begin_swing(game_world *world, sim_unit *unit)
{
    int32_t cooldown = stats_cooldown_ticks(world, unit);
    unit->task.strike_tick =
        ticks_from_now(world, clamp_i32(unit_type_of(world, unit)->weapon.windup_ticks, 1, cooldown));
    unit->task.failures = 0;
    unit->weapon_ready_tick = ticks_from_now(world, cooldown);
    unit->activity = ACTIVITY_ATTACK;
    unit->activity_tick = world->tick;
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

static bool is_in_range(const game_world *world, const sim_unit *unit, const sim_unit *foe)
{
    return unit_gap(world, unit, foe) <= unit_type_of(world, unit)->weapon.range;
}

fight_state combat_fight(game_world *world, sim_unit *unit, bool may_chase)
{
    const sim_unit *foe = world_unit(world, unit->task.foe);
    if (!is_armed(world, unit) || combat_check_target(world, unit, foe) != REFUSAL_NONE ||
        !combat_can_find(world, unit, foe)) {
        combat_drop_foe(world, unit);
        return FIGHT_OVER;
    }
    fixed range = unit_type_of(world, unit)->weapon.range;
    if (unit->task.strike_tick) {
        if (world->tick < unit->task.strike_tick)
            return FIGHT_GOES_ON;
        unit->task.strike_tick = 0;
        if (unit_gap(world, unit, foe) <= range + RANGE_GRACE)
            strike(world, unit, foe);
        return FIGHT_GOES_ON;
    }
    if (!may_chase && !is_in_range(world, unit, foe))
        return FIGHT_OUT_OF_REACH;
    walk_state walk = task_walk_to_unit(world, unit, foe, range);
    if (walk == WALK_THERE && world->tick >= unit->weapon_ready_tick) {
        task_face(world, unit, unit_position(world, foe));
        begin_swing(world, unit);
    }
    return walk == WALK_STUCK ? FIGHT_OUT_OF_REACH : FIGHT_GOES_ON;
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
        (!search->may_chase && !is_in_range(world, search->unit, other)) ||
        !combat_can_find(world, search->unit, other))
        return NEARBY_REFUSED;
    const unit_type *type = unit_type_of(world, other);
    fixed novelty = search->unit->task.foe && search->unit->task.foe != other->id ? NEW_FOE_PENALTY : 0;
    if (!is_armed(world, other))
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
           !unit_has(unit, UNIT_ABSENT | UNIT_RETREATING | UNIT_PAUSED) && is_armed(world, unit) &&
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
    const uint32_t *slots = nearby_find(bodies_of(world), query, &count);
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
    if (!is_armed(world, unit))
        return false;
    may_chase = may_chase && type_moves(unit_type_of(world, unit)) && unit->task.until_tick <= world->tick;
    nearby_query query = {unit_position(world, unit), acquire_range(world, unit, may_chase),
                          player_enemies(world, unit->owner)};
    if (nearby_may_exist(bodies_of(world), query)) {
        foe_search search = {world, unit, may_chase};
        uint32_t slot = nearby_best(bodies_of(world), query, foe_penalty, &search);
        bool was_at_peace = !unit->task.foe;
        if (slot != NO_BODY)
            take_foe(world, unit, &world->units[slot]);
        if (slot != NO_BODY && was_at_peace && unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
            call_for_help(world, unit, &world->units[slot]);
    }
    return unit->task.foe != 0;
}

/* A soldier that has its foe before it stays with it. */
static bool should_look_around(const game_world *world, const sim_unit *unit, const sim_unit *foe)
{
    if (!foe)
        return unit_turn_comes(world, unit, LOOK_TICKS);
    return unit_turn_comes(world, unit, PULSE_TICKS) && !unit->task.strike_tick &&
           (unit->task.walking || unit_type_of(world, foe)->building);
}

bool combat_skirmish(game_world *world, sim_unit *unit, bool may_chase)
{
    const sim_unit *foe = world_unit(world, unit->task.foe);
    if (foe && !player_is_hostile(world, unit->owner, foe->owner))
        combat_drop_foe(world, unit);
    if (should_look_around(world, unit, foe))
        combat_acquire(world, unit, may_chase);
    if (!unit->task.foe)
        return false;
    fight_state state = combat_fight(world, unit, may_chase);
    if (state == FIGHT_GOES_ON)
        return true;
    combat_drop_foe(world, unit);
    if (state == FIGHT_OUT_OF_REACH && may_chase)
        unit->task.until_tick = ticks_from_now(world, SULK_TICKS);
    return combat_acquire(world, unit, may_chase);
}
