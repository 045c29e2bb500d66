#include "sim/units/lifecycle.h"

#include "sim/ground/presence.h"
#include "sim/state/buffs.h"
#include "sim/state/census.h"
#include "sim/state/stats.h"
#include "sim/state/unit_ids.h"
#include "sim/state/vitals.h"
#include "sim/units/belongings.h"
#include "sim/units/cargo.h"
#include "sim/units/hero.h"
#include "sim/units/production_queue.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    DAZED_TICKS = 5 * TICKS_PER_SECOND,
    DAZED_PERCENT = 50
};

static void evict_miner(game_world *world, sim_unit *mine)
{
    sim_unit *miner = world_unit(world, mine->miner);
    if (miner)
        task_restart(world, miner);
}

/* Passengers survive over land. `killer` may be NULL. */
static void wreck_transport(game_world *world, sim_unit *transport, sim_unit *killer)
{
    point landing;
    bool over_land =
        !transport->passenger_count || cargo_find_landing(world->nav, unit_position(world, transport), &landing);
    while (transport->passenger_count) {
        sim_unit *passenger = cargo_put_out_first(world, transport);
        if (passenger && over_land)
            unit_give_buff(world, passenger, rawcode_of("Bslo"), FIXED(DAZED_PERCENT), DAZED_TICKS);
        else if (passenger)
            unit_kill(world, passenger, killer);
    }
}

static void awaken_hero(const unit_type *type, sim_unit *unit)
{
    if (type_is_hero(type) && unit->hero.level == 0)
        unit->hero = (hero_state){.level = 1, .skill_points = 1};
}

sim_unit *lifecycle_spawn(game_world *world, uint8_t owner, const unit_type *type, uint32_t flags)
{
    assert(owner < PLAYER_COUNT);
    sim_unit *unit = world_add_unit(world);
    if (!unit)
        return NULL;
    unit->type = (uint16_t)(type - world->rules->types);
    unit->flags = flags;
    unit->owner = unit->colour = owner;
    unit->activity_tick = world->tick;
    unit->gold = type->gold;
    awaken_hero(type, unit);
    unit->life = unit->max_life = stats_base_life(type, unit->hero.level);
    unit->mana = unit->max_mana = stats_base_mana(type, unit->hero.level);
    skills_fit_type(world, unit, NULL);
    stats_refresh(world, unit);
    census_enter(world, unit);
    return unit;
}

sim_unit *unit_create(game_world *world, uint8_t owner, rawcode type, point at, angle facing)
{
    const unit_type *found = rules_type(world->rules, type);
    sim_unit *unit = found && owner < PLAYER_COUNT ? lifecycle_spawn(world, owner, found, 0) : NULL;
    if (unit)
        presence_place(world, unit, at, facing);
    return unit;
}

/* Ends every tie to other units that a unit must not keep through its death or removal. */
static void cut_ties(game_world *world, sim_unit *unit)
{
    task_abandon(world, unit);
    production_cancel_all(world, unit);
    production_withdraw_hero(world, unit);
    cargo_leave(world, unit);
    evict_miner(world, unit);
}

static fixed rescale(fixed value, fixed former_most, fixed most)
{
    return former_most ? scale_i32(value, most, former_most) : most;
}

static void change_type(game_world *world, sim_unit *unit, const unit_type *type, rawcode true_type)
{
    const unit_type *former = unit_type_of(world, unit);
    fixed life_bonus = unit->max_life - stats_base_life(former, unit->hero.level);
    fixed mana_bonus = unit->max_mana - stats_base_mana(former, unit->hero.level);
    presence_lift_building(world, unit);
    census_strike(world, unit);
    unit->type = (uint16_t)(type - world->rules->types);
    awaken_hero(type, unit);
    fixed max_life = clamp_i32(stats_base_life(type, unit->hero.level) + life_bonus, FIXED_ONE, VITAL_LIMIT);
    fixed max_mana = clamp_i32(stats_base_mana(type, unit->hero.level) + mana_bonus, 0, VITAL_LIMIT);
    unit->life = max_i32(1, rescale(unit->life, unit->max_life, max_life));
    unit->mana = rescale(unit->mana, unit->max_mana, max_mana);
    unit->max_life = max_life;
    unit->max_mana = max_mana;
    unit->gold = type_is_mine(former) && type_is_mine(type) ? unit->gold : type->gold;
    unit->flags &= ~(uint32_t)UNIT_UNFINISHED;
    unit->true_type = true_type;
    skills_fit_type(world, unit, former);
    stats_refresh(world, unit);
    census_enter(world, unit);
}

static void count_death(game_world *world, const sim_unit *unit, const sim_unit *killer)
{
    const unit_type *type = unit_type_of(world, unit);
    player_score *loser = &world->players[unit->owner].score;
    bool summoned = type->classes & CLASS_SUMMONED;
    loser->buildings_lost += type->building;
    loser->units_lost += !type->building && !summoned;
    if (!killer || players_are_allied(world, killer->owner, unit->owner))
        return;

    sim_player *winner = &world->players[killer->owner];
    winner->score.buildings_razed += type->building;
    winner->score.units_killed += !type->building && !summoned;
    winner->score.heroes_killed += type_is_hero(type);
    hero_reward_kill(world, unit, killer->owner);
    if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE && type->bounty) {
        world_event bounty = event_about(world, EVENT_BOUNTY, unit);
        bounty.player = killer->owner;
        bounty.amount = type->bounty;
        player_add_goods(winner, type->bounty, 0);
        world_emit(world, bounty);
    }
}

void unit_kill(game_world *world, sim_unit *unit, sim_unit *killer)
{
    if (!unit_is_alive(unit))
        return;
    cut_ties(world, unit);
    const unit_type *true_type = rules_type(world->rules, unit->true_type);
    if (true_type)
        change_type(world, unit, true_type, 0);

    census_strike(world, unit);
    unit->flags |= UNIT_DEAD;
    census_enter(world, unit);
    unit->life = 0;
    unit->carried = RESOURCE_NONE;
    unit->carried_amount = 0;
    unit->expiry_tick = ticks_from_now(world, CORPSE_TICKS);
    unit->delayed = (delayed_spell){0};
    buffs_remove(world, unit, UINT32_MAX);
    unit_set_activity(world, unit, ACTIVITY_DEAD);
    presence_update(world, unit);

    world_tell(world, EVENT_DEATH, unit, killer ? killer->id : 0, 0);
    count_death(world, unit, killer);
    belongings_leave_drops(world, unit);
    wreck_transport(world, unit, killer);
}

void unit_remove(game_world *world, sim_unit *unit)
{
    cut_ties(world, unit);
    cargo_empty(world, unit);
    belongings_spill(world, unit);
    census_strike(world, unit);
    unit->flags |= UNIT_HIDDEN;
    presence_update(world, unit);
    world_free_unit(world, unit);
}

static void redirect_id(unit_id *id, unit_id from, unit_id to)
{
    if (*id == from)
        *id = to;
}

static void redirect_target(order_target *target, unit_id from, unit_id to)
{
    if (target->kind == TARGET_UNIT)
        redirect_id(&target->id, from, to);
}

/* Those who chase, follow or carry a unit go on with the one that replaces it. */
static void redirect_everything(game_world *world, unit_id from, unit_id to)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        redirect_id(&unit->task.foe, from, to);
        redirect_target(&unit->order.target, from, to);
        redirect_target(&unit->workplace, from, to);
        redirect_target(&unit->production.rally, from, to);
        for (size_t i = 0; i < RALLY_LIMIT - 1; i++)
            redirect_target(&unit->production.waypoints[i], from, to);
        for (size_t i = 0; i < unit->queued_count; i++)
            redirect_target(&unit->queued[i].target, from, to);
        for (size_t i = 0; i < unit->passenger_count; i++)
            redirect_id(&unit->passengers[i], from, to);
    }
    for (uint32_t i = 0; i < world->item_count; i++)
        redirect_id(&world->items[i].holder, from, to);
    for (uint32_t i = 0; i < world->projectile_count; i++) {
        redirect_id(&world->projectiles[i].target, from, to);
        redirect_id(&world->projectiles[i].source, from, to);
    }
}

/* The unit keeps its id. */
static bool morph(game_world *world, sim_unit *unit, const unit_type *type, rawcode true_type)
{
    if (!type || !unit_is_alive(unit))
        return false;
    task_restart(world, unit);
    production_cancel_all(world, unit);
    cargo_empty(world, unit);
    evict_miner(world, unit);
    if (type->building || type->flies || type->seats)
        cargo_leave(world, unit);
    if (!type_moves(type))
        task_abandon(world, unit);
    if (unit->true_type)
        unit->expiry_tick = 0;
    if (!true_type && !type_is_hero(type))
        belongings_spill(world, unit);
    point at = unit_position(world, unit);
    change_type(world, unit, type, true_type);
    presence_place(world, unit, at, unit_facing(world, unit));
    return true;
}

sim_unit *unit_replace(game_world *world, sim_unit *unit, rawcode type)
{
    unit_id old_id = unit->id;
    if (world->births == BIRTH_LIMIT || !morph(world, unit, rules_type(world->rules, type), 0))
        return NULL;
    world_renumber(world, unit);
    redirect_everything(world, old_id, unit->id);
    world_tell(world, EVENT_REPLACED, unit, old_id, 0);
    return unit;
}

void lifecycle_transform(game_world *world, sim_unit *unit, rawcode type, int32_t ticks, uint8_t effect)
{
    rawcode true_type = unit->true_type ? unit->true_type : unit_type_of(world, unit)->code;
    if (!morph(world, unit, rules_type(world->rules, type), true_type))
        return;
    unit->summoned_tick = world->tick;
    unit->expiry_tick = ticks_from_now(world, max_i32(ticks, 1));
    world_tell(world, EVENT_EFFECT, unit, 0, effect);
}

void lifecycle_upgrade(game_world *world, sim_unit *building, const unit_type *type)
{
    assert(type->building && unit_is_alive(building));
    point at = unit_position(world, building);
    change_type(world, building, type, 0);
    presence_place(world, building, at, unit_facing(world, building));
}

void lifecycle_expire(game_world *world, sim_unit *unit)
{
    unit->expiry_tick = 0;
    if (!unit_is_alive(unit)) {
        if (unit_is_hero(world, unit))
            world_touch(world, unit);
        else
            unit_remove(world, unit);
    } else if (!unit->true_type) {
        unit_kill(world, unit, NULL);
    } else if (morph(world, unit, rules_type(world->rules, unit->true_type), 0) && unit_is_present(unit)) {
        world_tell(world, EVENT_EFFECT, unit, 0, EFFECT_TRANSFORM);
        if (unit->order.kind == ORDER_NONE && unit->workplace.kind != TARGET_NONE && unit_is_worker(world, unit))
            task_begin(world, unit, (unit_order){.kind = ORDER_HARVEST, .target = unit->workplace});
    }
}

void unit_show(game_world *world, sim_unit *unit, bool shown)
{
    if (shown != unit_has(unit, UNIT_HIDDEN))
        return;
    task_abandon(world, unit);
    evict_miner(world, unit);
    unit->flags ^= UNIT_HIDDEN;
    presence_update(world, unit);
}

void unit_teleport(game_world *world, sim_unit *unit, point at)
{
    task_abandon(world, unit);
    cargo_leave(world, unit);
    evict_miner(world, unit);
    presence_place(world, unit, at, unit_facing(world, unit));
}

void unit_set_owner(game_world *world, sim_unit *unit, uint8_t owner, bool recolour)
{
    if (owner >= PLAYER_COUNT)
        return;
    if (recolour)
        unit->colour = owner;
    if (owner == unit->owner)
        return;
    cut_ties(world, unit);
    cargo_empty(world, unit);
    presence_lift_building(world, unit);
    census_strike(world, unit);
    unit->owner = owner;
    census_enter(world, unit);
    unit->production = (production_queue){0};
    stats_refresh(world, unit);
    presence_update(world, unit);
}

void unit_set_flag(game_world *world, sim_unit *unit, unit_flag flag, bool on)
{
    uint32_t allowed = (uint32_t)flag & (UNIT_INVULNERABLE | UNIT_UNSELECTABLE | UNIT_PAUSED);
    unit->flags = on ? unit->flags | allowed : unit->flags & ~allowed;
    stats_refresh(world, unit);
    world_touch(world, unit);
}

void unit_set_life(game_world *world, sim_unit *unit, fixed life)
{
    if (life <= 0)
        unit_kill(world, unit, NULL);
    else
        unit_heal(world, unit, min_i32(life, unit->max_life) - unit->life);
}
