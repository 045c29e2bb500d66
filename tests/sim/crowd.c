#include "tests/sim/crowd.h"
#include "sim/orders/give.h"
#include "sim/units/lifecycle.h"

#include "base/memory.h"
#include "tests/sim/yard.h"

#include <stdlib.h>

enum {
    SPACING = 96,
    /* Between the two blocks, so that neither notices the other. */
    NO_MANS_LAND = 2048,
    MARCH = 4000,
    MAZE_PITCH = 8
};

static void plant_maze(game_map *map)
{
    footprint *walls = memory_allocate((size_t)CROWD_TILES * CROWD_TILES, sizeof *walls);
    for (size_t i = maze_walls(CROWD_TILES, MAZE_PITCH, 1, walls); i-- > 0;)
        for (int32_t y = 0; y < walls[i].height; y += TREE_CELLS)
            for (int32_t x = 0; x < walls[i].width; x += TREE_CELLS) {
                point at = yard_point((walls[i].column + x) * CELL_SIZE + TILE_SIZE / 2,
                                      (walls[i].row + y) * CELL_SIZE + TILE_SIZE / 2);
                map_add_tree(map, (map_tree){.at = point_add(map->origin, at)});
            }
    free(walls);
}

void crowd_create_map(game_map *map, scene_kind kind)
{
    map_create(map, CROWD_TILES, CROWD_TILES);
    if (kind == SCENE_MAZE)
        plant_maze(map);
}

void crowd_muster(game_world *world, scene_kind kind, uint32_t count)
{
    /* In the maze the two sides meet, and the point is to see them arrive. */
    for (uint8_t side = 0; side < 2 && kind == SCENE_MAZE; side++)
        player_set_alliance(world, side, !side, ALLIANCE_PASSIVE, true);
    int32_t length = (int32_t)square_root(count);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        int32_t side = i >= (int32_t)count / 2, place = i - side * (int32_t)count / 2;
        int32_t x = (NO_MANS_LAND / 2 + place / length * SPACING) * (side ? 1 : -1);
        unit_create(world, (uint8_t)side, rawcode_of(place % 3 ? "hfoo" : "hrif"),
                    yard_point(x, (place % length - length / 2) * SPACING), 0);
    }
}

void crowd_give_orders(game_world *world, scene_kind kind, point *goals)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit && kind != SCENE_STAND;
         unit = world_next_unit(world, unit)) {
        point at = unit_position(world, unit);
        point goal = kind == SCENE_BATTLE ? (point){-at.x, at.y} : point_add(at, yard_point(0, MARCH));
        if (goals)
            goals[unit->id] = goal;
        order_give(world, unit,
                   (unit_order){.kind = kind == SCENE_BATTLE ? ORDER_ATTACK : ORDER_MOVE, .target = target_point(goal)},
                   false);
    }
}

bool crowd_has_orders(const game_world *world)
{
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->order.kind != ORDER_NONE)
            return true;
    return false;
}
