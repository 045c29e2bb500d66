#include "sim/production.h"

#include "sim/hero.h"
#include "sim/ledger.h"
#include "sim/lifecycle.h"
#include "sim/presence.h"
#include "sim/task.h"

#include <assert.h>
#include <string.h>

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
    if (world->internals->researching[player][upgrade - world->rules->upgrades])
        return REFUSAL_ALREADY_HAVE;
    return player_lacks(world, player, &upgrade->requires) ? REFUSAL_REQUIREMENT : REFUSAL_NONE;
}

static refusal check_recruit(const game_world *world, uint8_t player, const unit_type *type)
{
    if (!world_has_room(world, 1))
        return REFUSAL_WORLD_FULL;
    int32_t hero_limit = world->players[player].hero_limit;
    if (type_is_hero(type) && hero_limit > 0) {
        if (ledger_tally(world, player, type)->claimed)
            return REFUSAL_ALREADY_HAVE;
        if (world->internals->heroes_claimed[player] >= (uint32_t)hero_limit)
            return REFUSAL_HERO_LIMIT;
    }
    return player_lacks(world, player, &type->requires) ? REFUSAL_REQUIREMENT : REFUSAL_NONE;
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
        reason = check_recruit(world, building->owner, type);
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

static void enqueue(game_world *world, sim_unit *building, production_entry entry)
{
    player_add_goods(&world->players[building->owner], -entry.paid.gold, -entry.paid.lumber);
    ledger_strike(world, building);
    building->production.entries[building->production.count++] = entry;
    ledger_enter(world, building);
    world_wake(world, building);
    world_note_idleness(world, building);
}

void production_train(game_world *world, sim_unit *building, rawcode code)
{
    const upgrade_type *upgrade = rules_upgrade(world->rules, code);
    int32_t ticks = upgrade ? upgrade_ticks(upgrade, player_upgrade_level(world, building->owner, upgrade))
                            : rules_type(world->rules, code)->build_ticks;
    enqueue(world, building,
            (production_entry){.code = code, .paid = player_price_of(world, building->owner, code), .ticks = ticks});
}

void production_revive(game_world *world, sim_unit *altar, sim_unit *hero)
{
    hero->flags |= UNIT_REVIVING;
    hero->container = altar->id;
    world_touch(world, hero);
    enqueue(world, altar,
            (production_entry){.code = unit_type_of(world, hero)->code,
                               .hero = hero->id,
                               .paid = hero_revival_price(world, hero),
                               .ticks = hero_revival_ticks(world, hero)});
}

static void dequeue(game_world *world, sim_unit *building, size_t index)
{
    production_queue *queue = &building->production;
    sim_unit *hero = world_unit(world, queue->entries[index].hero);
    if (hero && unit_has(hero, UNIT_REVIVING)) {
        hero->flags &= ~(uint32_t)UNIT_REVIVING;
        hero->container = 0;
        hero->hero.revival_start_tick = hero->hero.revival_end_tick = 0;
        world_touch(world, hero);
    }
    ledger_strike(world, building);
    queue->count--;
    memmove(queue->entries + index, queue->entries + index + 1, (queue->count - index) * sizeof *queue->entries);
    queue->entries[queue->count] = (production_entry){0};
    if (index == 0) {
        queue->started = false;
        queue->ticks_done = 0;
        queue->reminder_tick = 0;
    }
    ledger_enter(world, building);
    if (queue->count == 0 && building->activity == ACTIVITY_WORK)
        task_show(world, building, ACTIVITY_STAND);
    world_note_idleness(world, building);
}

void production_cancel(game_world *world, sim_unit *building, size_t index)
{
    price paid = building->production.entries[index].paid;
    player_add_goods(&world->players[building->owner], paid.gold, paid.lumber);
    dequeue(world, building, index);
}

void production_cancel_all(game_world *world, sim_unit *building)
{
    while (building->production.count)
        production_cancel(world, building, building->production.count - 1U);
}

void production_withdraw_hero(game_world *world, sim_unit *hero)
{
    sim_unit *altar = unit_has(hero, UNIT_REVIVING) ? world_unit(world, hero->container) : NULL;
    for (size_t i = 0; altar && i < altar->production.count; i++)
        if (altar->production.entries[i].hero == hero->id)
            production_cancel(world, altar, i);
}

static void send_out(game_world *world, const sim_unit *building, sim_unit *unit)
{
    order_target rally = building->production.rally;
    const sim_unit *leader = rally.kind == TARGET_UNIT ? world_unit(world, rally.id) : NULL;
    if (leader && unit_is_seen_by(world, leader, building->owner))
        rally.at = unit_position(world, leader);
    else if (leader && !unit_type_of(world, leader)->building)
        rally = target_point(rally.at);
    point doorstep = point_add(unit_position(world, building), (point){0, -DOORSTEP});
    presence_place_beside(world, unit, building, rally.kind == TARGET_NONE ? doorstep : rally.at);
    if (rally.kind == TARGET_NONE ||
        order_give(world, unit, (unit_order){.kind = ORDER_SMART, .target = rally}, false) == REFUSAL_NONE)
        return;
    order_give(world, unit, (unit_order){.kind = ORDER_MOVE, .target = target_point(rally.at)}, false);
}

static void deliver_unit(game_world *world, sim_unit *building, const unit_type *type)
{
    sim_unit *unit = lifecycle_spawn(world, building->owner, type, 0);
    assert(unit);
    unit->trainer = building->id;
    send_out(world, building, unit);
    world->players[building->owner].score.units_trained++;
    world_tell(world, EVENT_TRAINED, unit, building->id, 0);
}

static void deliver_upgrade(game_world *world, const sim_unit *building, const upgrade_type *upgrade)
{
    world_event news = event_about(world, EVENT_RESEARCHED, building);
    news.code = upgrade->code;
    news.amount = player_upgrade_level(world, building->owner, upgrade) + 1;
    player_set_upgrade_level(world, building->owner, upgrade, news.amount);
    world_emit(world, news);
}

static void deliver_hero(game_world *world, const sim_unit *altar, sim_unit *hero)
{
    if (!hero || !hero_revive(world, hero, unit_position(world, altar), false))
        return;
    send_out(world, altar, hero);
    world_tell(world, EVENT_EFFECT, hero, 0, EFFECT_REVIVE);
}

static void deliver(game_world *world, sim_unit *building)
{
    production_entry entry = building->production.entries[0];
    const upgrade_type *upgrade = rules_upgrade(world->rules, entry.code);
    const unit_type *type = rules_type(world->rules, entry.code);
    if (!entry.hero && !upgrade && !(type && world_has_room(world, 1))) {
        production_cancel(world, building, 0);
        task_fail(world, building, REFUSAL_WORLD_FULL);
        return;
    }
    dequeue(world, building, 0);
    if (entry.hero)
        deliver_hero(world, building, world_unit(world, entry.hero));
    else if (upgrade)
        deliver_upgrade(world, building, upgrade);
    else
        deliver_unit(world, building, type);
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
        task_show(world, building, ACTIVITY_STAND);
        return false;
    }
    ledger_strike(world, building);
    queue->started = true;
    ledger_enter(world, building);
    task_show(world, building, ACTIVITY_WORK);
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

void production_tick(game_world *world, sim_unit *building)
{
    production_queue *queue = &building->production;
    if (!queue->count || (!queue->started && !start(world, building)))
        return;
    if (++queue->ticks_done >= queue->entries[0].ticks)
        deliver(world, building);
    else
        publish_deadline(world, queue);
}
