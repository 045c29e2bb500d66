/* A Hero's errands with items: picking them up, dropping them, giving them away and selling them. */
#ifndef SIM_ITEMS_INVENTORY_H
#define SIM_ITEMS_INVENTORY_H

#include "sim/state/items.h"

/* Whether the unit could take an item of that type. A power-up needs no slot. */
refusal inventory_check_room(const game_world *world, const sim_unit *unit, const item_type *type);
/* Takes it from wherever it is. A power-up acts and is gone. False, with nothing changed, if there is no room. */
bool item_give(game_world *world, sim_item *item, sim_unit *unit);
void inventory_move(game_world *world, sim_unit *unit, item_id item, uint32_t slot);
/* What a shop pays: half the price of what is left of it. */
price item_sale_price(const game_world *world, const sim_item *item);

/* For targets that have been resolved. `other` is the unit that the target stands for, or NULL. */
refusal inventory_check_pick_up(const game_world *world, const sim_unit *hero, order_target target);
refusal inventory_check_drop(const game_world *world, const sim_unit *hero, const sim_item *item, order_target target,
                             const sim_unit *other);

/* One tick of each order. True when it is done. */
bool inventory_pick_up(game_world *world, sim_unit *hero);
bool inventory_drop(game_world *world, sim_unit *hero);

#endif
