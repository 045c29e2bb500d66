#include "sim/validation.h"

#include "sim/fog/viewers.h"
#include "sim/ground/knowledge.h"
#include "sim/ground/trees.h"
#include "sim/move/buckets.h"
#include "sim/orders/turn.h"
#include "sim/state/buffs.h"
#include "sim/state/census.h"
#include "sim/state/idleness.h"
#include "sim/state/items.h"

#include <assert.h>

static bool ground_is_valid(const game_world *world)
{
    nav_grid *fresh = nav_create(world->map);
    for (uint32_t tree = 0; tree < world->tree_count; tree++)
        if (tree_standing(world, tree))
            nav_stamp(fresh, tree_footprint(world, &world->trees[tree]));
    bodies_stamp(world->bodies, fresh);
    bool same = rooms_are_equal(fresh, world->nav);
    nav_destroy(fresh);
    return same;
}

void world_validate(const game_world *world)
{
    assert(world_index_is_valid(world));
    assert(buckets_are_valid(world->bodies));
    assert(viewers_are_valid(world->fog));
    assert(ground_is_valid(world));
    assert(knowledge_is_valid(world));
    assert(census_is_valid(world));
    assert(items_are_valid(world));
    assert(idleness_is_valid(world));
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        assert(body_is_placed(world->bodies, slot_of(world, unit)) == unit_is_present(unit));
        assert(world_is_awake(world, unit) || !turn_is_needed(world, unit));
        assert(unit->buffs_held == buffs_find_held(world, unit));
        assert(unit->life <= unit->max_life && (unit->life > 0) == unit_is_alive(unit));
    }
}
