#include "sim/state/census.h"

#include "base/memory.h"
#include "sim/state/world.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

type_tally *census_tally(const game_world *world, uint8_t player, const unit_type *type)
{
    return &world->census->tallies[(size_t)player * world->rules->type_count + (size_t)(type - world->rules->types)];
}

static void count_hero(game_world *world, uint8_t player, const unit_type *type, int32_t sign)
{
    if (!type || !type_is_hero(type))
        return;
    census_tally(world, player, type)->claimed += (uint32_t)sign;
    world->census->heroes_claimed[player] += (uint32_t)sign;
}

static void count_queue(game_world *world, const sim_unit *building, int32_t sign)
{
    const production_queue *queue = &building->production;
    for (const production_entry *entry = queue->entries; entry < queue->entries + queue->count; entry++) {
        const upgrade_type *upgrade = rules_upgrade(world->rules, entry->code);
        if (upgrade)
            world->census->researching[building->owner][upgrade - world->rules->upgrades] += (uint32_t)sign;
        else if (!entry->hero)
            count_hero(world, building->owner, rules_type(world->rules, entry->code), sign);
    }
    if (queue->started)
        world->players[building->owner].food_used += sign * queue->entries[0].paid.food;
}

static void count_unit(game_world *world, const sim_unit *unit, int32_t sign)
{
    const unit_type *type = unit_type_of(world, unit);
    sim_player *owner = &world->players[unit->owner];
    count_hero(world, unit->owner, unit->true_type ? rules_type(world->rules, unit->true_type) : type, sign);
    if (!unit_is_alive(unit))
        return;
    count_queue(world, unit, sign);
    owner->food_used += sign * type->cost.food;
    if (type->building)
        owner->building_count += (uint32_t)sign;
    if (!unit_has(unit, UNIT_UNFINISHED)) {
        owner->food_made += sign * type->food_made;
        census_tally(world, unit->owner, type)->finished += (uint32_t)sign;
    }
}

void census_strike(game_world *world, const sim_unit *unit)
{
    count_unit(world, unit, -1);
    assert(world->players[unit->owner].food_used >= 0 && world->players[unit->owner].food_made >= 0);
}

void census_enter(game_world *world, const sim_unit *unit)
{
    count_unit(world, unit, 1);
    sim_player *owner = &world->players[unit->owner];
    if ((uint32_t)owner->food_used > owner->score.largest_army)
        owner->score.largest_army = (uint32_t)owner->food_used;
}

unit_census *census_create(const game_rules *rules)
{
    unit_census *census = memory_allocate(1, sizeof *census);
    census->tallies = memory_allocate((size_t)PLAYER_COUNT * rules->type_count, sizeof *census->tallies);
    return census;
}

void census_destroy(unit_census *census)
{
    free(census->tallies);
    free(census);
}

bool census_is_valid(const game_world *world)
{
    game_world recount = *world;
    const unit_census *kept = world->census, *fresh = recount.census = census_create(world->rules);
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        count_unit(&recount, unit, 1);
    bool same =
        memcmp(kept->tallies, fresh->tallies, sizeof *kept->tallies * PLAYER_COUNT * world->rules->type_count) == 0 &&
        memcmp(kept->heroes_claimed, fresh->heroes_claimed, sizeof kept->heroes_claimed) == 0 &&
        memcmp(kept->researching, fresh->researching, sizeof kept->researching) == 0;
    /* The players' own totals have been counted on top of themselves. */
    for (size_t i = 0; i < PLAYER_COUNT; i++) {
        const sim_player *once = &world->players[i], *twice = &recount.players[i];
        same = same && twice->food_used == 2 * once->food_used && twice->food_made == 2 * once->food_made &&
               twice->building_count == 2 * once->building_count;
    }
    census_destroy(recount.census);
    return same;
}
