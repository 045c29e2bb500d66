#include "sim/abilities/actions.h"

#include "base/memory.h"
#include "sim/abilities/targets.h"
#include "sim/combat/damage.h"
#include "sim/combat/fire.h"
#include "sim/combat/projectile.h"
#include "sim/ground/presence.h"
#include "sim/state/buffs.h"
#include "sim/state/vitals.h"
#include "sim/units/lifecycle.h"

#include <strings.h>

enum {
    MOST_SUMMONED = 12
};

static uint8_t effect_of(const spell *cast)
{
    return cast->skill.type->behaviour.effect;
}

static void show_beam(game_world *world, const spell *cast, const sim_unit *to)
{
    world_event beam = event_about(world, EVENT_EFFECT, cast->caster);
    beam.amount = effect_of(cast);
    beam.other = to->id;
    beam.to = unit_position(world, to);
    world_emit(world, beam);
}

static victim_list targets_in_area(const game_world *world, const spell *cast)
{
    victim_list list = {0};
    size_t found = world_find_units(world, spell_target_owners(world, cast->caster, cast->skill), cast->at,
                                    skill_area(cast->skill), list.units, MOST_VICTIMS);
    for (size_t i = 0; i < found; i++)
        if (spell_check_target(world, cast->caster, cast->skill, list.units[i]) == REFUSAL_NONE)
            list.units[list.count++] = list.units[i];
    return list;
}

/* Shows the effect, and finds whom it falls on: the unit that was aimed at, else the targets in the area, else the
 * caster. */
static victim_list reach_targets(game_world *world, const spell *cast)
{
    if (!cast->target && cast->skill.type->behaviour.targets) {
        world_show_effect(world, effect_of(cast), cast->caster->owner, cast->at, skill_area(cast->skill));
        return targets_in_area(world, cast);
    }
    sim_unit *target = cast->target ? cast->target : cast->caster;
    world_tell(world, EVENT_EFFECT, target, cast->caster->id, effect_of(cast));
    return (victim_list){.units = {target}, .count = 1};
}

static void give_buff(game_world *world, const spell *cast, sim_unit *target)
{
    skill_give_buff(world, cast->skill, target, skill_duration(cast->skill));
}

static void harm(game_world *world, const spell *cast, sim_unit *victim)
{
    unit_damage(world, cast->caster, victim, skill_power(cast->skill), ATTACK_SPELL);
    give_buff(world, cast, victim);
}

static void buff_targets(game_world *world, const spell *cast)
{
    victim_list targets = reach_targets(world, cast);
    for (size_t i = 0; i < targets.count; i++)
        give_buff(world, cast, targets.units[i]);
}

static void heal_targets(game_world *world, const spell *cast)
{
    victim_list targets = reach_targets(world, cast);
    for (size_t i = 0; i < targets.count; i++) {
        unit_heal(world, targets.units[i], skill_power(cast->skill));
        give_buff(world, cast, targets.units[i]);
    }
}

static void damage_targets(game_world *world, const spell *cast)
{
    victim_list targets = reach_targets(world, cast);
    for (size_t i = 0; i < targets.count; i++)
        harm(world, cast, targets.units[i]);
}

static void hurl(game_world *world, const spell *cast)
{
    sim_projectile missile = {.target = cast->target ? cast->target->id : 0,
                              .goal = cast->at,
                              .damage = skill_power(cast->skill),
                              .splash_radius = cast->target ? 0 : skill_area(cast->skill),
                              .attack = ATTACK_SPELL};
    projectile_enchant(&missile, cast->skill);
    projectile_launch(world, cast->caster, missile);
}

static void transform(game_world *world, const spell *cast)
{
    lifecycle_transform(world, cast->caster, cast->skill.type->unit, skill_duration(cast->skill), effect_of(cast));
}

static void ignite(game_world *world, const spell *cast)
{
    fire_ignite(world, (ground_fire){.owner = cast->caster->owner,
                                     .source = cast->caster->id,
                                     .at = cast->at,
                                     .radius = skill_area(cast->skill),
                                     .damage = skill_power(cast->skill),
                                     .effect = effect_of(cast),
                                     .end_tick = ticks_from_now(world, skill_duration(cast->skill))});
}

static void drain(game_world *world, const spell *cast)
{
    fixed wanted = skill_power(cast->skill);
    fixed taken = min_i32(wanted, cast->target->mana);
    show_beam(world, cast, cast->target);
    unit_set_mana(world, cast->target, cast->target->mana - taken);
    taken += unit_damage(world, cast->caster, cast->target, wanted - taken, ATTACK_SPELL);
    unit_set_mana(world, cast->caster, cast->caster->mana + taken);
    give_buff(world, cast, cast->target);
}

uint32_t spell_units_made(unit_skill skill)
{
    return strcasecmp(skill.type->behaviour.action, "summon") == 0
               ? (uint32_t)clamp_i32(fixed_floor(skill_power(skill)), 0, MOST_SUMMONED)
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
        summoned->expiry_tick = skill_duration(cast->skill) ? ticks_from_now(world, skill_duration(cast->skill)) : 0;
        presence_place_beside(world, summoned, cast->caster, ahead);
        world_tell(world, EVENT_EFFECT, summoned, cast->caster->id, effect_of(cast));
    }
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

static void fork_beams(game_world *world, const spell *cast)
{
    victim_list victims = targets_in_area(world, cast);
    sim_unit *victim = cast->target;
    for (int32_t left = max_i32(1, fixed_floor(skill_extra(cast->skill))); victim && left > 0; left--) {
        show_beam(world, cast, victim);
        harm(world, cast, victim);
        do
            victim = victims.count ? take_nearest(world, &victims, cast->at) : NULL;
        while (victim == cast->target);
    }
}

typedef struct {
    const char *name;
    void (*run)(game_world *world, const spell *cast);
    bool needs_unit;
} spell_action;

/* A behaviour names one as its Action. */
static const spell_action actions[] = {
    {"", buff_targets, false},  {"heal", heal_targets, false}, {"damage", damage_targets, false},
    {"missile", hurl, false},   {"burn", ignite, false},       {"drain", drain, true},
    {"fork", fork_beams, true}, {"summon", summon, false},     {"transform", transform, false},
};

/* NULL unless there is one of that name that suits the way in which it is used. */
static const spell_action *action_of(const ability_behaviour *behaviour)
{
    for (const spell_action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (strcasecmp(action->name, behaviour->action) == 0)
            return action->needs_unit && behaviour->use != USE_ON_UNIT ? NULL : action;
    return NULL;
}

void spell_take_effect(game_world *world, const spell *cast)
{
    const spell_action *action = action_of(&cast->skill.type->behaviour);
    if (action)
        action->run(world, cast);
}

bool actions_check_rules(const game_rules *rules, error_message *error)
{
    for (uint32_t i = 0; i < rules->ability_count; i++) {
        const ability_behaviour *behaviour = &rules->abilities[i].behaviour;
        if (!action_of(behaviour))
            return error_set(error, "the behaviour \"%s\": there is no Action \"%s\" for its Use", behaviour->name,
                             behaviour->action);
        if (behaviour->buff && !rules_buff(rules, behaviour->buff))
            return error_set(error, "the behaviour \"%s\": there is no Buff \"%s\"", behaviour->name,
                             rawcode_name(behaviour->buff).text);
    }
    return true;
}
