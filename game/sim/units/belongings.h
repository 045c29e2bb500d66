/* Where items are: making them, moving them between the ground and inventories, and using them up. */
#ifndef SIM_UNITS_BELONGINGS_H
#define SIM_UNITS_BELONGINGS_H

#include "sim/state/items.h"

bool item_can_be_made(const game_world *world);
/* It lies on the nearest open ground. NULL for a code that the rules lack, or at the limit of items. */
sim_item *item_create(game_world *world, rawcode code, point at);
void item_remove(game_world *world, sim_item *item);
/* Both take it from wherever it is. The unit must have an inventory with a free slot. */
void item_put_down(game_world *world, sim_item *item, point at);
void item_stow(game_world *world, sim_item *item, sim_unit *unit);
/* Starts its cooldown, and takes a charge. */
void item_spend(game_world *world, sim_unit *holder, sim_item *item, int32_t cooldown_ticks);
void item_tell(game_world *world, event_kind kind, const sim_unit *unit, const sim_item *item, int32_t amount);

/* An item of the class whose level is nearest, or 0 if there is none. ITEM_CLASS_COUNT is any that can be dropped. */
rawcode item_random(game_world *world, item_class wanted, int32_t level);
/* The unit will leave the item when it dies. False for a code that the rules lack, or if it has six already. */
bool unit_add_drop(game_world *world, sim_unit *unit, rawcode code);
void belongings_leave_drops(game_world *world, sim_unit *unit);
/* Puts down all that the unit holds. */
void belongings_spill(game_world *world, sim_unit *unit);

void hoard_hide(game_world *world, sim_hoard hoard);
/* Lays out what the tree hid, once it has fallen. */
void hoards_uncover(game_world *world, uint32_t tree);

#endif
