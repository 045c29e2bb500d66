#include "sim/ledger.h"

type_tally *ledger_tally(const game_world *world, uint8_t player, const unit_type *type)
{
    return &world->internals->tallies[(size_t)player * world->rules->type_count + (size_t)(type - world->rules->types)];
}

static void count_hero(game_world *world, uint8_t player, const unit_type *type, int32_t sign)
{
    if (!type || !type_is_hero(type))
        return;
    ledger_tally(world, player, type)->claimed += (uint32_t)sign;
    world->internals->heroes_claimed[player] += (uint32_t)sign;
}

static void count_queue(game_world *world, const sim_unit *building, int32_t sign)
{
    const production_queue *queue = &building->production;
    for (const production_entry *entry = queue->entries; entry < queue->entries + queue->count; entry++) {
        const upgrade_type *upgrade = rules_upgrade(world->rules, entry->code);
        if (upgrade)
            world->internals->researching[building->owner][upgrade - world->rules->upgrades] += (uint32_t)sign;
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
        ledger_tally(world, unit->owner, type)->finished += (uint32_t)sign;
    }
}

void ledger_strike(game_world *world, const sim_unit *unit)
{
    count_unit(world, unit, -1);
}

void ledger_enter(game_world *world, const sim_unit *unit)
{
    count_unit(world, unit, 1);
    sim_player *owner = &world->players[unit->owner];
    if ((uint32_t)owner->food_used > owner->score.largest_army)
        owner->score.largest_army = (uint32_t)owner->food_used;
}
