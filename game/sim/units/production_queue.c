#include "sim/units/production_queue.h"

#include "sim/state/census.h"
#include "sim/state/idleness.h"
#include "sim/state/world.h"

#include <assert.h>
#include <string.h>

void production_enqueue(game_world *world, sim_unit *building, production_entry entry)
{
    assert(building->production.count < PRODUCTION_QUEUE_SIZE);
    player_add_goods(&world->players[building->owner], -entry.paid.gold, -entry.paid.lumber);
    census_strike(world, building);
    building->production.entries[building->production.count++] = entry;
    census_enter(world, building);
    world_wake(world, building);
    world_note_idleness(world, building);
}

void production_dequeue(game_world *world, sim_unit *building, size_t index)
{
    production_queue *queue = &building->production;
    assert(index < queue->count);
    sim_unit *hero = world_unit(world, queue->entries[index].hero);
    if (hero && unit_has(hero, UNIT_REVIVING)) {
        hero->flags &= ~(uint32_t)UNIT_REVIVING;
        hero->container = 0;
        hero->hero.revival_start_tick = hero->hero.revival_end_tick = 0;
        world_touch(world, hero);
    }
    census_strike(world, building);
    queue->count--;
    memmove(queue->entries + index, queue->entries + index + 1, (queue->count - index) * sizeof *queue->entries);
    queue->entries[queue->count] = (production_entry){0};
    if (index == 0) {
        queue->started = false;
        queue->ticks_done = 0;
        queue->reminder_tick = 0;
    }
    census_enter(world, building);
    if (queue->count == 0 && building->activity == ACTIVITY_WORK)
        unit_set_activity(world, building, ACTIVITY_STAND);
    world_note_idleness(world, building);
}

void production_cancel(game_world *world, sim_unit *building, size_t index)
{
    price paid = building->production.entries[index].paid;
    player_add_goods(&world->players[building->owner], paid.gold, paid.lumber);
    production_dequeue(world, building, index);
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
