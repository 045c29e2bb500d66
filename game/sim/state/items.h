/* What can be asked about items. */
#ifndef SIM_STATE_ITEMS_H
#define SIM_STATE_ITEMS_H

#include "sim/state/world.h"

/* NULL for an id that never was or is gone. */
sim_item *world_item(const game_world *world, item_id id);
/* NULL for an empty slot. */
sim_item *unit_item(const game_world *world, const sim_unit *unit, uint32_t slot);
/* INVENTORY_SIZE if the unit does not hold it. With the id 0 this finds the first free slot. */
uint32_t unit_item_slot(const sim_unit *unit, item_id id);
bool unit_has_inventory(const game_world *world, const sim_unit *unit);
/* When the unit can next use it. */
uint32_t item_ready_tick(const game_world *world, const sim_unit *unit, const sim_item *item);
/* Items' ids are shuffled in another way than units', or the one kind would help to read the other. */
uint64_t item_id_secret(const game_world *world);
/* Whether every item is in exactly one place. */
bool items_are_valid(const game_world *world);

static inline const item_type *item_type_of(const game_world *world, const sim_item *item)
{
    return &world->rules->items[item->type];
}

#endif
