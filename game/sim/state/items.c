#include "sim/state/items.h"

#include "base/hash.h"
#include "base/sorted.h"

sim_item *world_item(const game_world *world, item_id id)
{
    size_t index = id ? SORTED_FIRST_FROM(sim_item, id, world->items, world->item_count, id) : world->item_count;
    return index < world->item_count && world->items[index].id == id ? &world->items[index] : NULL;
}

sim_item *unit_item(const game_world *world, const sim_unit *unit, uint32_t slot)
{
    return slot < INVENTORY_SIZE ? world_item(world, unit->items[slot]) : NULL;
}

uint32_t unit_item_slot(const sim_unit *unit, item_id id)
{
    uint32_t slot = 0;
    while (slot < INVENTORY_SIZE && unit->items[slot] != id)
        slot++;
    return slot;
}

bool unit_has_inventory(const game_world *world, const sim_unit *unit)
{
    return type_is_hero(unit_type_of(world, unit));
}

uint32_t item_ready_tick(const game_world *world, const sim_unit *unit, const sim_item *item)
{
    for (size_t i = 0; i < INVENTORY_SIZE; i++)
        if (unit->item_cooldowns[i].ability == item_type_of(world, item)->ability)
            return unit->item_cooldowns[i].ready_tick;
    return 0;
}

uint64_t item_id_secret(const game_world *world)
{
    return world->id_secret ? hash_mix(world->id_secret) : 0;
}

bool items_are_valid(const game_world *world)
{
    uint32_t held = 0;
    for (uint32_t i = 0; i < world->item_count; i++) {
        const sim_item *item = &world->items[i];
        const sim_unit *holder = world_unit(world, item->holder);
        if ((i > 0 && item[-1].id >= item->id) ||
            (item->holder ? !holder || unit_item_slot(holder, item->id) == INVENTORY_SIZE
                          : !map_contains(world->map, item->at)))
            return false;
        held += item->holder != 0;
    }
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        for (size_t slot = 0; slot < INVENTORY_SIZE; slot++)
            held -= unit->items[slot] != 0;
    return held == 0;
}
