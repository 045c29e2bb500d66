#include "sim/spell_effects.h"

#include "sim/damage.h"
#include "sim/lifecycle.h"
#include "sim/presence.h"
#include "sim/projectile.h"

enum {
    MOST_SUMMONED = 12
};

static fixed area_of(const spell *cast)
{
    return cast->skill.type->area[cast->skill.rank];
}

static int32_t duration_of(const spell *cast)
{
    return cast->skill.type->duration_ticks[cast->skill.rank];
}

static void show_beam(game_world *world, effect_kind effect, const sim_unit *from, const sim_unit *to)
{
    world_event beam = event_about(world, EVENT_EFFECT, from);
    beam.amount = (int32_t)effect;
    beam.other = to->id;
    beam.to = unit_position(world, to);
    world_emit(world, beam);
}

static void heal(game_world *world, const spell *cast)
{
    unit_set_life(world, cast->target, cast->target->life + skill_power(cast->skill));
    world_tell(world, EVENT_EFFECT, cast->target, cast->caster->id, EFFECT_HEAL);
}

static void take_sanctuary(game_world *world, const spell *cast)
{
    unit_give_buff(world, cast->caster, BUFF_SANCTUARY, 0, duration_of(cast));
}

static void hurl(game_world *world, const spell *cast)
{
    sim_projectile missile = {.target = cast->target ? cast->target->id : 0,
                              .goal = cast->at,
                              .damage = skill_power(cast->skill),
                              .splash_radius = cast->target ? 0 : area_of(cast),
                              .attack = ATTACK_SPELL};
    projectile_enchant(&missile, cast->skill);
    projectile_launch(world, cast->caster, missile);
}

static void slam(game_world *world, const spell *cast)
{
    world_show_effect(world, EFFECT_SLAM, cast->caster->owner, cast->at, area_of(cast));
    victim_list victims = damage_find_victims(world, cast->caster->owner, cast->at, area_of(cast), TARGETS_GROUND);
    for (size_t i = 0; i < victims.count; i++) {
        unit_damage(world, cast->caster, victims.units[i], skill_power(cast->skill), ATTACK_SPELL);
        unit_give_buff(world, victims.units[i], BUFF_SLOWED, skill_extra(cast->skill), duration_of(cast));
    }
}

static void transform(game_world *world, const spell *cast)
{
    lifecycle_transform(world, cast->caster, cast->skill.type->unit, duration_of(cast));
}

static void ignite(game_world *world, const spell *cast)
{
    field_ignite(world, (sim_field){.owner = cast->caster->owner,
                                    .source = cast->caster->id,
                                    .at = cast->at,
                                    .radius = area_of(cast),
                                    .damage = skill_power(cast->skill),
                                    .end_tick = ticks_from_now(world, duration_of(cast))});
}

static void hail(game_world *world, const spell *cast)
{
    world_show_effect(world, EFFECT_ICE_STORM, cast->caster->owner, cast->at, area_of(cast));
    damage_area(world, cast->caster, cast->caster->owner, cast->at, area_of(cast), skill_power(cast->skill));
}

static void drain(game_world *world, const spell *cast)
{
    fixed wanted = skill_power(cast->skill);
    fixed taken = min_i32(wanted, cast->target->mana);
    show_beam(world, EFFECT_DRAIN, cast->caster, cast->target);
    unit_set_mana(world, cast->target, cast->target->mana - taken);
    taken += unit_damage(world, cast->caster, cast->target, wanted - taken, ATTACK_SPELL);
    unit_set_mana(world, cast->caster, cast->caster->mana + taken);
}

uint32_t spell_units_made(unit_skill skill)
{
    return skill.type->kind == ABILITY_SUMMON ? (uint32_t)clamp_i32(fixed_floor(skill_power(skill)), 0, MOST_SUMMONED)
                                              : 0;
}

static void summon(game_world *world, const spell *cast)
{
    const unit_type *type = rules_type(world->rules, cast->skill.type->unit);
    point ahead = point_add(cast->at, angle_vector(unit_facing(world, cast->caster), FIXED(TILE_SIZE)));
    for (uint32_t i = 0; type && i < spell_units_made(cast->skill); i++) {
        sim_unit *summoned = lifecycle_spawn(world, cast->caster->owner, type, 0);
        if (!summoned)
            return;
        summoned->summoned_tick = world->tick;
        summoned->expiry_tick = duration_of(cast) ? ticks_from_now(world, duration_of(cast)) : 0;
        presence_place_beside(world, summoned, cast->caster, ahead);
        world_tell(world, EVENT_EFFECT, summoned, cast->caster->id, EFFECT_SUMMON);
    }
}

static void electrify(game_world *world, const spell *cast, sim_unit *victim)
{
    show_beam(world, EFFECT_LIGHTNING, cast->caster, victim);
    unit_damage(world, cast->caster, victim, skill_power(cast->skill), ATTACK_SPELL);
}

static sim_unit *take_nearest(const game_world *world, victim_list *victims, point to)
{
    size_t nearest = 0;
    for (size_t i = 1; i < victims->count; i++)
        if (point_distance_squared(unit_position(world, victims->units[i]), to) <
            point_distance_squared(unit_position(world, victims->units[nearest]), to))
            nearest = i;
    sim_unit *taken = victims->units[nearest];
    victims->units[nearest] = victims->units[--victims->count];
    return taken;
}

static void fork_lightning(game_world *world, const spell *cast)
{
    victim_list victims =
        damage_find_victims(world, cast->caster->owner, cast->at, area_of(cast), TARGETS_GROUND | TARGETS_AIR);
    electrify(world, cast, cast->target);
    for (int32_t forks = fixed_floor(skill_extra(cast->skill)) - 1; forks > 0 && victims.count;) {
        sim_unit *victim = take_nearest(world, &victims, cast->at);
        if (victim != cast->target) {
            electrify(world, cast, victim);
            forks--;
        }
    }
}

void spell_take_effect(game_world *world, const spell *cast)
{
    static void (*const effects[ABILITY_KIND_COUNT])(game_world *, const spell *) = {
        [ABILITY_HEAL] = heal,           [ABILITY_SANCTUARY] = take_sanctuary,
        [ABILITY_BOLT] = hurl,           [ABILITY_BLAST] = hurl,
        [ABILITY_SLAM] = slam,           [ABILITY_TRANSFORM] = transform,
        [ABILITY_FIELD] = ignite,        [ABILITY_STORM] = hail,
        [ABILITY_DRAIN] = drain,         [ABILITY_SUMMON] = summon,
        [ABILITY_FORK] = fork_lightning,
    };
    if (effects[cast->skill.type->kind])
        effects[cast->skill.type->kind](world, cast);
}
