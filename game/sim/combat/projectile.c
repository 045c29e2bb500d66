#include "sim/combat/projectile.h"

#include "base/memory.h"
#include "sim/combat/damage.h"
#include "sim/move/goal.h"
#include "sim/state/buffs.h"
#include "sim/state/modifiers.h"

enum {
    /* What a splash does outside the inner third of its radius. */
    OUTER_SPLASH_PERCENT = 40
};

void projectile_enchant(sim_projectile *projectile, unit_skill skill)
{
    projectile->ability = skill.type->code;
    projectile->ability_level = (uint8_t)(skill.rank + 1);
    if (skill.type->missile != MISSILE_NONE) {
        projectile->kind = skill.type->missile;
        projectile->step = skill.type->missile_speed / TICKS_PER_SECOND;
    }
}

/* Its type is NULL for a plain blow. */
static unit_skill carried_skill(const game_world *world, const sim_projectile *projectile)
{
    const ability_type *ability = projectile->ability_level ? rules_ability(world->rules, projectile->ability) : NULL;
    return (unit_skill){.type = ability, .rank = projectile->ability_level - 1};
}

static void hit(game_world *world, const sim_projectile *projectile, sim_unit *victim, fixed damage)
{
    unit_damage(world, world_unit(world, projectile->source), victim, damage, projectile->attack);
    unit_skill skill = carried_skill(world, projectile);
    if (skill.type && !unit_type_of(world, victim)->building && !unit_is_invulnerable(world, victim) &&
        !unit_is_under(world, victim, STAT_SPELL_IMMUNITY))
        skill_give_buff(world, skill, victim, skill_duration(skill));
}

static void burst(game_world *world, const sim_projectile *projectile)
{
    fixed radius = projectile->splash_radius;
    const ability_type *ability = carried_skill(world, projectile).type;
    bool is_spell = ability && ability->behaviour.trigger == WHEN_CAST;
    world_show_effect(world, is_spell ? ability->behaviour.effect : EFFECT_EXPLOSION, projectile->owner,
                      projectile->goal, radius);
    victim_list victims =
        damage_find_victims(world, projectile->owner, projectile->goal, radius,
                            is_spell ? ability->behaviour.targets : TARGETS_GROUND | TARGETS_STRUCTURE);
    for (size_t i = 0; i < victims.count; i++) {
        fixed gap = body_gap_to_point(world->bodies, slot_of(world, victims.units[i]), projectile->goal);
        bool full = projectile->attack == ATTACK_SPELL || gap <= radius / 3;
        hit(world, projectile, victims.units[i],
            scale_i32(projectile->damage, full ? PERCENT : OUTER_SPLASH_PERCENT, PERCENT));
    }
}

static void land(game_world *world, const sim_projectile *projectile)
{
    sim_unit *target = world_unit(world, projectile->target);
    if (projectile->splash_radius)
        burst(world, projectile);
    else if (target && unit_is_present(target))
        hit(world, projectile, target, projectile->damage);
}

void projectile_launch(game_world *world, const sim_unit *source, sim_projectile projectile)
{
    projectile.owner = source->owner;
    projectile.source = source->id;
    projectile.from = projectile.at = unit_position(world, source);
    if (projectile.kind == MISSILE_NONE || projectile.step < FIXED_ONE || world->projectile_count == PROJECTILE_LIMIT) {
        land(world, &projectile);
        return;
    }
    projectile.id = ++world->last_projectile_id;
    world->projectiles =
        memory_grow(world->projectiles, &world->projectile_capacity, world->projectile_count + 1, sizeof projectile);
    world->projectiles[world->projectile_count++] = projectile;
}

void projectiles_tick(game_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->projectile_count; i++) {
        sim_projectile projectile = world->projectiles[i];
        const sim_unit *target = world_unit(world, projectile.target);
        if (target && unit_is_present(target))
            projectile.goal = unit_position(world, target);
        else
            projectile.target = 0;
        projectile.at = point_towards(projectile.at, projectile.goal, projectile.step);
        if (point_equal(projectile.at, projectile.goal))
            land(world, &projectile);
        else
            world->projectiles[kept++] = projectile;
    }
    world->projectile_count = kept;
}
