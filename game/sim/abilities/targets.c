#include "sim/abilities/targets.h"

#include "sim/move/nearby.h"
#include "sim/state/modifiers.h"

refusal spell_check_target(const game_world *world, const sim_unit *caster, unit_skill skill, const sim_unit *target)
{
    if (!target || !unit_is_present(target))
        return REFUSAL_NEEDS_UNIT;
    uint32_t wanted = skill.type->behaviour.targets;
    bool friendly = players_are_allied(world, caster->owner, target->owner);
    if (!(wanted & target_class(world, target)))
        return REFUSAL_BAD_TARGET;
    if (!(wanted & TARGETS_ANYONE) && friendly != ((wanted & TARGETS_FRIEND) != 0))
        return friendly ? REFUSAL_NEEDS_ENEMY : REFUSAL_NEEDS_FRIEND;
    if (!friendly && (unit_is_invulnerable(world, target) || unit_is_under(world, target, STAT_SPELL_IMMUNITY)))
        return REFUSAL_INVULNERABLE;
    if (((wanted & TARGETS_OWN) && target->owner != caster->owner) ||
        ((wanted & TARGETS_WORKER) && !unit_is_worker(world, target)) ||
        ((wanted & TARGETS_NOT_SELF) && target == caster) || ((wanted & TARGETS_WITH_MANA) && !target->max_mana) ||
        ((wanted & TARGETS_ORGANIC) && (unit_type_of(world, target)->classes & CLASS_MECHANICAL)))
        return REFUSAL_BAD_TARGET;
    return (wanted & TARGETS_HURT) && target->life == target->max_life ? REFUSAL_UNHURT : REFUSAL_NONE;
}

player_mask spell_target_owners(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    const ability_behaviour *behaviour = &skill.type->behaviour;
    if (behaviour->targets & TARGETS_ANYONE)
        return EVERY_OWNER;
    bool helps = behaviour->trigger == WHEN_REPAIRING || (behaviour->targets & TARGETS_FRIEND);
    return helps ? player_allies(world, caster->owner) : player_enemies(world, caster->owner);
}
