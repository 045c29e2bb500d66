#include "sim/abilities/actions.h"

#include "base/memory.h"
#include "sim/abilities/targets.h"
#include "sim/combat/damage.h"
#include "sim/combat/fire.h"
#include "sim/combat/projectile.h"
#include "sim/ground/presence.h"
#include "sim/state/buffs.h"
#include "sim/state/vitals.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"
#include "sim/units/task.h"

#include <stdlib.h>
#include <strings.h>

enum {
    MOST_SUMMONED = 12,
    /* A channelled spell gives its buff again in each second, for this long. */
    LINGERING_TICKS = 2 * TICKS_PER_SECOND,
    LANDING_GAP = FIXED(160)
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
    if (!cast->target && (cast->skill.type->behaviour.targets & TARGETS_CLASSES)) {
        world_show_effect(world, effect_of(cast), cast->caster->owner, cast->at, skill_area(cast->skill));
        return targets_in_area(world, cast);
    }
    sim_unit *target = cast->target ? cast->target : cast->caster;
    world_tell(world, EVENT_EFFECT, target, cast->caster->id, effect_of(cast));
    return (victim_list){.units = {target}, .count = 1};
}

static void give_buff(game_world *world, const spell *cast, sim_unit *target)
{
    skill_give_buff(world, cast->skill, target,
                    cast->skill.type->behaviour.channelled ? LINGERING_TICKS : skill_duration(cast->skill));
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
        if (!cast->skill.type->behaviour.buff)
            unit_set_mana(world, targets.units[i], targets.units[i]->mana + skill_extra(cast->skill));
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

/* The caster goes on with its orders, but those whom it calls drop theirs. */
static void transform(game_world *world, const spell *cast)
{
    bool calls_others = cast->skill.type->behaviour.targets & TARGETS_CLASSES;
    victim_list targets =
        calls_others ? targets_in_area(world, cast) : (victim_list){.units = {cast->caster}, .count = 1};
    for (size_t i = 0; i < targets.count; i++) {
        if (targets.units[i] != cast->caster)
            task_abandon(world, targets.units[i]);
        lifecycle_transform(world, targets.units[i], cast->skill.type->unit, skill_duration(cast->skill),
                            effect_of(cast));
    }
}

static void revert(game_world *world, const spell *cast)
{
    victim_list targets = reach_targets(world, cast);
    for (size_t i = 0; i < targets.count; i++) {
        sim_unit *unit = targets.units[i];
        if (!unit->true_type || unit_type_of(world, unit)->code != cast->skill.type->unit)
            continue;
        /* Its next pulse gives it its own type, once this order is over. */
        unit->expiry_tick = world->tick;
        task_clear_queue(world, unit);
        if (unit != cast->caster)
            task_abandon(world, unit);
    }
}

static void dispel(game_world *world, const spell *cast)
{
    victim_list targets = reach_targets(world, cast);
    for (size_t i = 0; i < targets.count; i++) {
        sim_unit *unit = targets.units[i];
        bool friendly = players_are_allied(world, cast->caster->owner, unit->owner);
        if (!friendly && !player_is_hostile(world, cast->caster->owner, unit->owner))
            continue;
        buffs_remove(world, unit, buffs_dispellable(world, unit, friendly));
        if (!friendly && (unit_type_of(world, unit)->classes & CLASS_SUMMONED))
            harm(world, cast, unit);
        else if (!friendly)
            give_buff(world, cast, unit);
    }
}

static const sim_unit *oldest_hall(const game_world *world, player_mask owners)
{
    const sim_unit *oldest = NULL;
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if ((owners & player_bit(unit->owner)) && (unit_type_of(world, unit)->classes & CLASS_TOWN_HALL) &&
            !unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED) &&
            (!oldest || world_birth_order(world, unit->id) < world_birth_order(world, oldest->id)))
            oldest = unit;
    return oldest;
}

/* With none of their own, a player goes to a hall of an ally whose sight they share. */
static const sim_unit *home_of(const game_world *world, uint8_t player)
{
    player_mask hosts = 0;
    for (uint8_t ally = 0; ally < PLAYER_SLOTS; ally++)
        if (players_are_allied(world, player, ally) && player_grants(world, ally, player, ALLIANCE_SHARED_VISION))
            hosts |= player_bit(ally);
    const sim_unit *own = oldest_hall(world, player_bit(player));
    return own ? own : oldest_hall(world, hosts);
}

/* Takes the caster, and those of its owner's units around it that are not gathering. */
static void carry_army(game_world *world, const spell *cast, point to)
{
    sim_unit *caster = cast->caster;
    point from = unit_position(world, caster);
    sim_unit **army = memory_allocate(world->slot_count, sizeof(sim_unit *));
    size_t count =
        world_find_units(world, player_bit(caster->owner), from, skill_area(cast->skill), army, world->slot_count);
    world_show_effect(world, effect_of(cast), caster->owner, from, 2 * LANDING_GAP);
    unit_teleport(world, caster, point_towards(to, from, LANDING_GAP));
    to = unit_position(world, caster);
    for (size_t i = 0; i < count; i++)
        if (army[i] != caster && type_moves(unit_type_of(world, army[i])) && army[i]->order.kind != ORDER_HARVEST)
            unit_teleport(world, army[i], to);
    world_show_effect(world, effect_of(cast), caster->owner, to, 2 * LANDING_GAP);
    free(army);
}

static void teleport(game_world *world, const spell *cast)
{
    carry_army(world, cast, cast->at);
}

static point doorstep(const game_world *world, const spell *cast)
{
    const sim_unit *hall = home_of(world, cast->caster->owner);
    return hall ? point_towards(unit_position(world, hall), cast->at, type_extent(unit_type_of(world, hall)))
                : cast->at;
}

/* If the last hall has fallen during the delay, it leads to where that stood. */
static void go_home(game_world *world, const spell *cast)
{
    carry_army(world, cast, doorstep(world, cast));
}

static void grant(game_world *world, const spell *cast)
{
    int32_t gold = fixed_floor(skill_extra(cast->skill));
    reach_targets(world, cast);
    hero_add_experience(world, cast->caster, fixed_floor(skill_power(cast->skill)));
    player_add_goods(&world->players[cast->caster->owner], gold, 0);
    if (gold)
        world_tell(world, EVENT_BOUNTY, cast->caster, 0, gold);
}

static refusal check_home(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    (void)skill;
    return home_of(world, caster->owner) ? REFUSAL_NONE : REFUSAL_NO_HOME;
}

/* A potion is not wasted on one who lacks nothing that it gives. */
static refusal check_need(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    (void)world;
    bool helps = (skill_power(skill) && caster->life < caster->max_life) ||
                 (skill_extra(skill) && caster->mana < caster->max_mana);
    return helps || (skill.type->behaviour.targets & TARGETS_CLASSES) ? REFUSAL_NONE : REFUSAL_NO_NEED;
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

static uint32_t summoned_count(unit_skill skill)
{
    return (uint32_t)clamp_i32(fixed_floor(skill_power(skill)), 0, MOST_SUMMONED);
}

static refusal check_room(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    (void)caster;
    return world_has_room(world, summoned_count(skill)) ? REFUSAL_NONE : REFUSAL_WORLD_FULL;
}

static void summon(game_world *world, const spell *cast)
{
    const unit_type *type = rules_type(world->rules, cast->skill.type->unit);
    point ahead = point_add(cast->at, angle_vector(unit_facing(world, cast->caster), FIXED(TILE_SIZE)));
    for (uint32_t i = 0; type && i < summoned_count(cast->skill); i++) {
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
    /* What else must hold before it is paid for. It may be NULL. */
    refusal (*check)(const game_world *world, const sim_unit *caster, unit_skill skill);
    /* The point that it keeps through a delay, if that is not the spell's own. It may be NULL. */
    point (*place)(const game_world *world, const spell *cast);
    bool needs_unit;
} spell_action;

/* A behaviour names one as its Action. */
static const spell_action actions[] = {
    {.name = "", .run = buff_targets},
    {.name = "heal", .run = heal_targets, .check = check_need},
    {.name = "damage", .run = damage_targets},
    {.name = "missile", .run = hurl},
    {.name = "burn", .run = ignite},
    {.name = "drain", .run = drain, .needs_unit = true},
    {.name = "fork", .run = fork_beams, .needs_unit = true},
    {.name = "summon", .run = summon, .check = check_room},
    {.name = "transform", .run = transform},
    {.name = "revert", .run = revert},
    {.name = "dispel", .run = dispel},
    {.name = "teleport", .run = teleport},
    {.name = "home", .run = go_home, .check = check_home, .place = doorstep},
    {.name = "grant", .run = grant},
};

/* NULL unless there is one of that name that suits the way in which it is used. */
static const spell_action *action_of(const ability_behaviour *behaviour)
{
    for (const spell_action *action = actions; action < actions + COUNT_OF(actions); action++)
        if (strcasecmp(action->name, behaviour->action) == 0)
            return action->needs_unit && (behaviour->use != USE_ON_UNIT || behaviour->delayed) ? NULL : action;
    return NULL;
}

void spell_take_effect(game_world *world, const spell *cast)
{
    const spell_action *action = action_of(&cast->skill.type->behaviour);
    if (action && (cast->target || !action->needs_unit))
        action->run(world, cast);
}

point spell_place(const game_world *world, const spell *cast)
{
    const spell_action *action = action_of(&cast->skill.type->behaviour);
    return action && action->place ? action->place(world, cast) : cast->at;
}

refusal spell_check_action(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    const spell_action *action = action_of(&skill.type->behaviour);
    return action && action->check ? action->check(world, caster, skill) : REFUSAL_NONE;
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
    for (uint32_t i = 0; i < rules->item_count; i++)
        if (rules->items[i].ability && !rules_ability(rules, rules->items[i].ability))
            return error_set(error, "the item %s: there is no Ability \"%s\"", rawcode_name(rules->items[i].code).text,
                             rawcode_name(rules->items[i].ability).text);
    return true;
}
