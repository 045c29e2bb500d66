/* Shops: their stock of items and units, whom they serve, and the revival that a tavern offers. */
#ifndef SIM_ITEMS_SHOP_H
#define SIM_ITEMS_SHOP_H

#include "sim/state/world.h"

enum {
    SHOP_WARE_LIMIT = CODE_LIST_SIZE,
    /* From edge to edge. */
    SHOP_REACH = FIXED(500)
};

typedef struct {
    /* An item's or a unit's type. */
    rawcode code;
    price price;
    int32_t stock;
    /* The wait for the next one. Both are 0 while the stock is full. */
    uint32_t restock_start_tick, restock_tick;
} shop_ware;

/* Returns how many it wrote, which is 0 for a unit that is no shop. */
size_t shop_wares(const game_world *world, const sim_unit *shop, shop_ware wares[SHOP_WARE_LIMIT]);
/*
 * The player's unit that would be served, or NULL. For an item it is a Hero: `preferred` if that one is in reach, else
 * the nearest with room, else the nearest. With the code 0 a Hero is sought first, and then any unit.
 */
sim_unit *shop_customer(const game_world *world, uint8_t player, const sim_unit *shop, rawcode code, unit_id preferred);

/* Any values are safe, and a refusal changes nothing. */
refusal shop_check(const game_world *world, uint8_t player, const sim_unit *shop, rawcode code, unit_id preferred);
refusal shop_buy(game_world *world, uint8_t player, sim_unit *shop, rawcode code, unit_id preferred);

/* A shop that revives does so at once, for more than an altar asks, and with half of the Hero's life and mana. */
price shop_revival_price(const game_world *world, const sim_unit *hero);
refusal shop_check_revival(const game_world *world, uint8_t player, const sim_unit *shop, const sim_unit *hero);
refusal shop_revive(game_world *world, uint8_t player, const sim_unit *shop, sim_unit *hero);

#endif
