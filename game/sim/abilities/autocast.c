#include "sim/abilities/autocast.h"

#include "sim/abilities/casting.h"
#include "sim/abilities/targets.h"
#include "sim/combat/foes.h"
#include "sim/economy/construction.h"
#include "sim/move/nearby.h"
#include "sim/state/buffs.h"
#include "sim/state/idleness.h"
#include "sim/state/modifiers.h"
#include "sim/units/task.h"

enum {
    AURA_TICKS = 3 * PULSE_TICKS
};

static const uint32_t *find_candidates(game_world *world, const sim_unit *unit, unit_skill skill, fixed radius,
                                       size_t *count)
{
    return nearby_find(world->bodies,
                       (nearby_query){unit_position(world, unit), radius, spell_target_owners(world, unit, skill)},
                       count);
}

static void radiate(game_world *world, sim_unit *unit, unit_skill aura)
{
    if (!(aura.type->behaviour.targets & TARGETS_CLASSES)) {
        skill_give_buff(world, aura, unit, AURA_TICKS);
        return;
    }
    size_t count = 0;
    const uint32_t *slots = find_candidates(world, unit, aura, skill_area(aura), &count);
    for (size_t i = 0; i < count; i++)
        if (spell_check_target(world, unit, aura, &world->units[slots[i]]) == REFUSAL_NONE)
            skill_give_buff(world, aura, &world->units[slots[i]], AURA_TICKS);
}

/* A spell is not spent unasked on a wound of less than half its power, or on one who has its buff already. */
static bool deserves(const game_world *world, const sim_unit *unit, unit_skill skill, const sim_unit *other)
{
    if (skill.type->behaviour.trigger == WHEN_REPAIRING)
        return other->owner == unit->owner && construction_check_repair(world, unit, other) == REFUSAL_NONE;
    if ((skill.type->behaviour.targets & TARGETS_HURT) &&
        other->max_life - other->life < min_i32(skill_power(skill), other->max_life) / 2)
        return false;
    return !unit_shows_buff(world, other, skill.type->behaviour.buff) &&
           (players_are_allied(world, unit->owner, other->owner) || combat_can_find(world, unit, other)) &&
           spell_check_target(world, unit, skill, other) == REFUSAL_NONE;
}

static const sim_unit *neediest(game_world *world, const sim_unit *unit, unit_skill skill)
{
    size_t count = 0;
    fixed reach = max_i32(skill_area(skill), skill_range(skill));
    const uint32_t *slots = find_candidates(world, unit, skill, unit_type_of(world, unit)->radius + reach, &count);
    const sim_unit *best = NULL;
    for (size_t i = 0; i < count; i++) {
        const sim_unit *other = &world->units[slots[i]];
        if (deserves(world, unit, skill, other) &&
            (!best || (int64_t)other->life * best->max_life < (int64_t)best->life * other->max_life))
            best = other;
    }
    return best;
}

static bool is_free_to_autocast(const game_world *world, const sim_unit *unit, unit_skill skill)
{
    const sim_player *owner = &world->players[unit->owner];
    order_kind doing = unit->order.kind;
    if (skill.type->behaviour.trigger == WHEN_REPAIRING)
        return unit_is_idle(world, unit) && owner->gold > 0 && owner->lumber > 0;
    /* A wound is healed at any time, but any other spell waits for a fight. */
    if (!(skill.type->behaviour.targets & TARGETS_HURT) && !unit->task.foe)
        return false;
    return !unit_has(unit, UNIT_RETREATING) && !unit->task.strike_tick && skill.type->behaviour.trigger == WHEN_CAST &&
           ability_use_of(skill.type) == USE_ON_UNIT && spell_check_ready(world, unit, skill) == REFUSAL_NONE &&
           unit->queued_count < ORDER_QUEUE_SIZE &&
           (doing == ORDER_NONE || doing == ORDER_HOLD || doing == ORDER_ATTACK || doing == ORDER_PATROL);
}

static void autocast(game_world *world, sim_unit *unit, unit_skill skill)
{
    const sim_unit *target = is_free_to_autocast(world, unit, skill) ? neediest(world, unit, skill) : NULL;
    if (!target)
        return;
    unit_order order = {.kind = skill.type->behaviour.trigger == WHEN_REPAIRING ? ORDER_REPAIR : ORDER_CAST,
                        .code = skill.type->code,
                        .target = {TARGET_UNIT, target->id, unit_position(world, target)}};
    task_interrupt(world, unit, order);
}

void spell_pulse(game_world *world, sim_unit *unit)
{
    unit_skill skills[SKILL_LIMIT];
    for (size_t i = 0, count = skills_list(world, unit, skills); i < count; i++) {
        if (skills[i].type->behaviour.trigger == WHEN_NEAR)
            radiate(world, unit, skills[i]);
        else if (skills[i].switched_on && !unit_is_under(world, unit, STAT_STUN))
            autocast(world, unit, skills[i]);
    }
}
