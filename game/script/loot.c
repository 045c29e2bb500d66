#include "script/loot.h"

#include "sim/items/inventory.h"
#include "sim/units/belongings.h"

#include <assert.h>

enum {
    WHOLE_CHANCE = 100,
    HIGHEST_ITEM_LEVEL = 6
};

static void hand_out(game_world *world, const map_drop *drop, const map_placement *placement, sim_unit *unit)
{
    int32_t level = drop->level ? drop->level : random_between(&world->random, 1, HIGHEST_ITEM_LEVEL);
    rawcode code = drop->item ? drop->item : item_random(world, (item_class)drop->item_class, level);
    if (placement->tree_count > 0) {
        hoard_hide(world, (sim_hoard){code, placement->first_tree, placement->tree_count});
        return;
    }
    if (unit && !drop->carried) {
        unit_add_drop(world, unit, code);
        return;
    }
    sim_item *item = !unit || unit_has_inventory(world, unit) ? item_create(world, code, placement->at) : NULL;
    if (item && unit)
        item_give(world, item, unit);
}

void loot_draw(game_world *world, const map_placement *placement, sim_unit *unit)
{
    assert(placement->first_drop + placement->drop_count <= world->map->drop_count);
    int32_t roll = -1;
    for (uint32_t i = 0; i < placement->drop_count; i++) {
        const map_drop *drop = &world->map->drops[placement->first_drop + i];
        if (drop->begins_draw)
            roll = (int32_t)random_below(&world->random, WHOLE_CHANCE);
        if (roll >= 0 && roll < drop->percent)
            hand_out(world, drop, placement, unit);
        roll -= drop->percent;
    }
}
