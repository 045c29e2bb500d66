#include "sim/economy/production.h"

#include "sim/economy/rally.h"
#include "sim/ground/presence.h"
#include "sim/state/census.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"
#include "sim/units/production_queue.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    DOORSTEP = FIXED(1024),
    HUNGER_REMINDER_TICKS = 30 * TICKS_PER_SECOND
};

static refusal check_room_and_price(const game_world *world, const sim_unit *building, price cost)
{
    if (building->production.count == PRODUCTION_QUEUE_SIZE)
        return REFUSAL_QUEUE_FULL;
    return player_can_afford(&world->players[building->owner], cost);
}

static refusal check_research(const game_world *world, uint8_t player, const upgrade_type *upgrade)
{
    if (player_upgrade_level(world, player, upgrade) >= upgrade->levels)
        return REFUSAL_UNABLE;
    if (world->census->researching[player][upgrade - world->rules->upgrades])
        return REFUSAL_ALREADY_HAVE;
    return player_lacks(world, player, &upgrade->requires) ? REFUSAL_REQUIREMENT : REFUSAL_NONE;
}

refusal production_check_limits(const game_world *world, uint8_t player, const unit_type *type)
{
    if (!world_has_room(world, 1))
        return REFUSAL_WORLD_FULL;
    int32_t hero_limit = world->players[player].hero_limit;
    if (!type_is_hero(type) || hero_limit <= 0)
        return REFUSAL_NONE;
    if (census_tally(world, player, type)->claimed)
        return REFUSAL_ALREADY_HAVE;
    return world->census->heroes_claimed[player] >= (uint32_t)hero_limit ? REFUSAL_HERO_LIMIT : REFUSAL_NONE;
}

static bool becomes(const game_world *world, const sim_unit *building, rawcode code)
{
    const unit_type *type = rules_type(world->rules, code);
    return type && type->building && code_list_has(&unit_type_of(world, building)->upgrades_to, code);
}

static refusal check_rebuilding(const game_world *world, const sim_unit *building)
{
    for (size_t i = 0; i < building->production.count; i++)
        if (becomes(world, building, building->production.entries[i].code))
            return REFUSAL_ALREADY_HAVE;
    return REFUSAL_NONE;
}

refusal production_check_training(const game_world *world, const sim_unit *building, rawcode code)
{
    const unit_type *trainer = unit_type_of(world, building);
    const upgrade_type *upgrade = rules_upgrade(world->rules, code);
    const unit_type *type = rules_type(world->rules, code);
    refusal reason = REFUSAL_UNABLE;
    if (upgrade && code_list_has(&trainer->researches, code))
        reason = check_research(world, building->owner, upgrade);
    else if (!upgrade && type && code_list_has(&trainer->trains, code))
        reason = production_check_limits(world, building->owner, type);
    else if (!upgrade && becomes(world, building, code))
        reason = check_rebuilding(world, building);
    if (reason == REFUSAL_NONE && !upgrade && player_lacks(world, building->owner, &type->requires))
        return REFUSAL_REQUIREMENT;
    return reason != REFUSAL_NONE
               ? reason
               : check_room_and_price(world, building, player_price_of(world, building->owner, code));
}

refusal production_check_revival(const game_world *world, const sim_unit *altar, const sim_unit *hero)
{
    if (!hero || hero->owner != altar->owner || unit_is_alive(hero) || !unit_is_hero(world, hero))
        return REFUSAL_BAD_TARGET;
    if (unit_has(hero, UNIT_REVIVING))
        return REFUSAL_ALREADY_HAVE;
    return check_room_and_price(world, altar, hero_revival_price(world, hero));
}

void production_train(game_world *world, sim_unit *building, rawcode code)
{
    const upgrade_type *upgrade = rules_upgrade(world->rules, code);
    int32_t ticks = upgrade ? upgrade_ticks(upgrade, player_upgrade_level(world, building->owner, upgrade))
                            : rules_type(world->rules, code)->build_ticks;
    production_enqueue(
        world, building,
        (production_entry){.code = code, .paid = player_price_of(world, building->owner, code), .ticks = ticks});
}

bool production_can_repeat(const game_world *world, const sim_unit *building, rawcode code)
{
    const unit_type *trainer = unit_type_of(world, building), *type = rules_type(world->rules, code);
    return trainer->building && type && !type_is_hero(type) && code_list_has(&trainer->trains, code);
}

void production_set_repeating(sim_unit *building, rawcode code, bool repeating)
{
    code_list former = building->production.repeats, *repeats = &building->production.repeats;
    *repeats = (code_list){0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < code_list_count(&former); i++)
        if (former.codes[i] != code)
            repeats->codes[count++] = former.codes[i];
    if (repeating && count < CODE_LIST_SIZE)
        repeats->codes[count] = code;
}

static bool is_only_short(refusal reason)
{
    return reason == REFUSAL_GOLD || reason == REFUSAL_LUMBER || reason == REFUSAL_FOOD;
}

/* A type that must wait for goods keeps its turn, or cheap ones would always come before it. */
void production_repeat(game_world *world, sim_unit *building)
{
    rawcode code = building->production.repeats.codes[0];
    if (!code || building->production.count)
        return;
    refusal reason = production_check_training(world, building, code);
    if (reason == REFUSAL_NONE)
        production_train(world, building, code);
    if (!is_only_short(reason))
        production_set_repeating(building, code, true);
}

void production_revive(game_world *world, sim_unit *altar, sim_unit *hero)
{
    hero->flags |= UNIT_REVIVING;
    hero->container = altar->id;
    world_touch(world, hero);
    production_enqueue(world, altar,
                       (production_entry){.code = unit_type_of(world, hero)->code,
                                          .hero = hero->id,
                                          .paid = hero_revival_price(world, hero),
                                          .ticks = hero_revival_ticks(world, hero)});
}

static void send_out(game_world *world, const sim_unit *building, sim_unit *unit)
{
    order_target stops[RALLY_LIMIT];
    point doorstep = point_add(unit_position(world, building), (point){0, -DOORSTEP});
    presence_place_beside(world, unit, building,
                          production_rally_stops(world, building, stops) ? stops[0].at : doorstep);
}

static sim_unit *deliver_unit(game_world *world, sim_unit *building, const unit_type *type)
{
    sim_unit *unit = lifecycle_spawn(world, building->owner, type, 0);
    assert(unit);
    unit->trainer = building->id;
    send_out(world, building, unit);
    world->players[building->owner].score.units_trained++;
    world_tell(world, EVENT_TRAINED, unit, building->id, 0);
    return unit;
}

static void deliver_upgrade(game_world *world, const sim_unit *building, const upgrade_type *upgrade)
{
    world_event news = event_about(world, EVENT_RESEARCHED, building);
    news.code = upgrade->code;
    news.amount = player_upgrade_level(world, building->owner, upgrade) + 1;
    player_set_upgrade_level(world, building->owner, upgrade, news.amount);
    world_emit(world, news);
}

static sim_unit *deliver_hero(game_world *world, const sim_unit *altar, sim_unit *hero)
{
    if (!hero || !hero_revive(world, hero, unit_position(world, altar), false))
        return NULL;
    send_out(world, altar, hero);
    world_tell(world, EVENT_EFFECT, hero, 0, EFFECT_REVIVE);
    return hero;
}

static sim_unit *deliver(game_world *world, sim_unit *building)
{
    production_entry entry = building->production.entries[0];
    const upgrade_type *upgrade = rules_upgrade(world->rules, entry.code);
    const unit_type *type = rules_type(world->rules, entry.code);
    if (!upgrade && becomes(world, building, entry.code)) {
        production_dequeue(world, building, 0);
        lifecycle_upgrade(world, building, type);
        world_tell(world, EVENT_BUILT, building, 0, 0);
        return NULL;
    }
    if (!entry.hero && !upgrade && !(type && world_has_room(world, 1))) {
        production_cancel(world, building, 0);
        task_fail(world, building, REFUSAL_WORLD_FULL);
        return NULL;
    }
    production_dequeue(world, building, 0);
    if (entry.hero)
        return deliver_hero(world, building, world_unit(world, entry.hero));
    if (!upgrade)
        return deliver_unit(world, building, type);
    deliver_upgrade(world, building, upgrade);
    return NULL;
}

/* Food is taken only now, so a queue may be longer than the farms allow. */
static bool start(game_world *world, sim_unit *building)
{
    production_queue *queue = &building->production;
    if (player_can_afford(&world->players[building->owner], (price){.food = queue->entries[0].paid.food}) !=
        REFUSAL_NONE) {
        if (world->tick >= queue->reminder_tick) {
            queue->reminder_tick = ticks_from_now(world, HUNGER_REMINDER_TICKS);
            task_fail(world, building, REFUSAL_FOOD);
        }
        unit_set_activity(world, building, ACTIVITY_STAND);
        return false;
    }
    census_strike(world, building);
    queue->started = true;
    census_enter(world, building);
    unit_set_activity(world, building, ACTIVITY_WORK);
    return true;
}

static void publish_deadline(game_world *world, const production_queue *queue)
{
    sim_unit *hero = world_unit(world, queue->entries[0].hero);
    uint32_t end_tick = ticks_from_now(world, queue->entries[0].ticks - queue->ticks_done);
    if (!hero || hero->hero.revival_end_tick == end_tick)
        return;
    hero->hero.revival_start_tick = world->tick - (uint32_t)queue->ticks_done;
    hero->hero.revival_end_tick = end_tick;
    world_touch(world, hero);
}

sim_unit *production_tick(game_world *world, sim_unit *building)
{
    production_queue *queue = &building->production;
    if (!queue->count || (!queue->started && !start(world, building)))
        return NULL;
    if (++queue->ticks_done < queue->entries[0].ticks) {
        publish_deadline(world, queue);
        return NULL;
    }
    sim_unit *recruit = deliver(world, building);
    production_repeat(world, building);
    return recruit;
}
