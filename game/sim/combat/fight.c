#include "sim/combat/fight.h"

#include "sim/combat/foes.h"
#include "sim/combat/projectile.h"
#include "sim/state/stats.h"
#include "sim/state/vitals.h"
#include "sim/units/approach.h"
#include "sim/units/task.h"

enum {
    LOOK_TICKS = PULSE_TICKS / 2,
    /* After a foe that it could not get at, a unit takes only what is in range for this long. */
    SULK_TICKS = 3 * PULSE_TICKS
};

static fixed roll_damage(game_world *world, const sim_unit *unit)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    int32_t damage = stats_damage_bonus(world, unit);
    for (int32_t die = 0; weapon->sides && die < weapon->dice; die++)
        damage += random_between(&world->random, 1, weapon->sides);
    return FIXED(max_i32(damage, 0));
}

/* One without a switch is always on. Of several, the first counts. */
static void enchant_blow(game_world *world, sim_unit *unit, const sim_unit *foe, sim_projectile *blow)
{
    unit_skill skills[SKILL_LIMIT];
    size_t count = unit->abilities[0].code || unit->hero.level ? skills_list(world, unit, skills) : 0;
    for (size_t i = 0; i < count && !unit_type_of(world, foe)->building; i++) {
        unit_skill skill = skills[i];
        bool ordered = unit->order.kind == ORDER_ATTACK && unit->order.code == skill.type->code;
        if (skill.type->behaviour.trigger != WHEN_ATTACKING || unit->mana < skill_mana(skill) ||
            (ability_autocasts(skill.type) && !skill.switched_on && !ordered))
            continue;
        if (ordered)
            unit->order.code = 0;
        unit_set_mana(world, unit, unit->mana - skill_mana(skill));
        blow->damage += skill_power(skill);
        projectile_enchant(blow, skill);
        return;
    }
}

/* With no foe, the blow falls on the place. */
static void strike(game_world *world, sim_unit *unit, const sim_unit *foe, point at)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    sim_projectile blow = {.kind = weapon->missile,
                           .step = weapon->missile_speed / TICKS_PER_SECOND,
                           .target = weapon->splash_radius || !foe ? 0 : foe->id,
                           .goal = at,
                           .damage = roll_damage(world, unit),
                           .splash_radius = weapon->splash_radius,
                           .attack = weapon->kind};
    if (foe)
        enchant_blow(world, unit, foe, &blow);
    world_tell(world, EVENT_STRIKE, unit, foe ? foe->id : 0, (int32_t)blow.kind);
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

fight_state combat_fight(game_world *world, sim_unit *unit, bool may_chase)
{
    const sim_unit *foe = world_unit(world, unit->task.foe);
    if (!unit_is_armed(world, unit) || combat_check_target(world, unit, foe) != REFUSAL_NONE ||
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
            strike(world, unit, foe, unit_position(world, foe));
        return FIGHT_GOES_ON;
    }
    if (!may_chase && !combat_is_in_range(world, unit, foe))
        return FIGHT_OUT_OF_REACH;
    walk_state walk = task_walk_to_unit(world, unit, foe, range);
    if (walk == WALK_THERE && world->tick >= unit->weapon_ready_tick) {
        task_face(world, unit, unit_position(world, foe));
        begin_swing(world, unit);
    }
    return walk == WALK_STUCK ? FIGHT_OUT_OF_REACH : FIGHT_GOES_ON;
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

bool combat_shell(game_world *world, sim_unit *unit)
{
    point at = unit->order.target.at;
    if (!unit_is_armed(world, unit))
        return true;
    if (unit->task.strike_tick) {
        if (world->tick < unit->task.strike_tick)
            return false;
        unit->task.strike_tick = 0;
        strike(world, unit, NULL, at);
        return unit->queued_count > 0;
    }
    walk_state walk = task_walk_to_point(world, unit, at, max_i32(unit_type_of(world, unit)->weapon.range, FIXED_ONE));
    if (walk == WALK_THERE && world->tick >= unit->weapon_ready_tick) {
        task_face(world, unit, at);
        begin_swing(world, unit);
    }
    return task_ends_stuck(world, unit, walk);
}
