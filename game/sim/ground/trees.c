#include "sim/ground/trees.h"

#include "base/memory.h"
#include "sim/fog/fog.h"
#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"

#include <stdlib.h>

enum {
    /* From a tree's centre to where a worker stands. */
    BESIDE_TREE = FIXED((TREE_CELLS / 2 + 1) * CELL_SIZE),
    TAKEN_TREE_PENALTY = FIXED(3 * TILE_SIZE)
};

static int32_t tile_along(fixed offset, int32_t tiles)
{
    return clamp_i32(floor_divide(offset, FIXED(TILE_SIZE)), 0, tiles - 1);
}

void trees_index(game_world *world)
{
    const game_map *map = world->map;
    world->tree_count = (uint32_t)map->tree_count;
    world->trees = memory_allocate(map->tree_count, sizeof *world->trees);
    world->first_tree = memory_allocate((size_t)map->width * (size_t)map->height, sizeof *world->first_tree);
    world->next_tree = memory_allocate(map->tree_count, sizeof *world->next_tree);
    for (uint32_t i = 0; i < world->tree_count; i++) {
        point offset = point_subtract(map->trees[i].at, map->origin);
        int32_t tile = tile_along(offset.y, map->height) * map->width + tile_along(offset.x, map->width);
        world->trees[i].at = map->trees[i].at;
        world->next_tree[i] = world->first_tree[tile];
        world->first_tree[tile] = i + 1;
    }
}

void trees_plant(game_world *world)
{
    for (uint32_t i = 0; i < world->tree_count; i++)
        world->trees[i].lumber = TREE_LUMBER;
    trees_raise(world);
}

void trees_raise(game_world *world)
{
    for (uint32_t i = 0; i < world->tree_count; i++) {
        const sim_tree *tree = tree_standing(world, i);
        if (!tree)
            continue;
        nav_stamp(world->nav, tree_footprint(world, tree));
        fog_add_tree(world->fog, tree->at);
    }
}

sim_tree *tree_standing(const game_world *world, uint32_t index)
{
    return index < world->tree_count && world->trees[index].lumber > 0 ? &world->trees[index] : NULL;
}

bool tree_seems_to_stand(const game_world *world, uint8_t player, uint32_t index)
{
    return index < world->tree_count &&
           (world->trees[index].lumber > 0 || (world->trees[index].unaware & player_bit(player)));
}

footprint tree_footprint(const game_world *world, const sim_tree *tree)
{
    return nav_footprint(world->nav, tree->at, TREE_CELLS, TREE_CELLS);
}

void world_fell_tree(game_world *world, uint32_t index)
{
    sim_tree *tree = tree_standing(world, index);
    if (!tree)
        return;
    *tree = (sim_tree){.at = tree->at};
    nav_clear(world->nav, tree_footprint(world, tree));
    fog_remove_tree(world->fog, tree->at);
    knowledge_note_felling(world, index);
    world_emit(world, (world_event){.kind = EVENT_TREE_FELLED,
                                    .player = PLAYER_NEUTRAL_PASSIVE,
                                    .amount = (int32_t)index,
                                    .at = tree->at});
}

static bool has_open_side(const game_world *world, uint8_t player, const sim_tree *tree, const sim_unit *worker)
{
    static const point sides[] = {{BESIDE_TREE, 0}, {-BESIDE_TREE, 0}, {0, BESIDE_TREE}, {0, -BESIDE_TREE}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        point side = point_add(tree->at, sides[i]);
        if (nav_can_stand(chart_of(world, player), side) &&
            (!worker || unit_type_of(world, worker)->flies ||
             player_can_walk(world, player, unit_position(world, worker), side, 0)))
            return true;
    }
    return false;
}

static bool is_taken(const game_world *world, uint32_t index, const sim_unit *worker)
{
    const sim_unit *feller = world_unit(world, world->trees[index].feller);
    return worker && feller && feller != worker && feller->owner == worker->owner &&
           feller->order.kind == ORDER_HARVEST && feller->workplace.kind == TARGET_TREE &&
           feller->workplace.id == index;
}

typedef struct {
    uint8_t player;
    const sim_unit *worker;
    point near;
    fixed radius, best_cost;
    uint32_t best;
} tree_search;

static void search_tile(const game_world *world, tree_search *search, int32_t tile)
{
    for (uint32_t link = world->first_tree[tile]; link; link = world->next_tree[link - 1]) {
        const sim_tree *tree = &world->trees[link - 1];
        if (!tree_seems_to_stand(world, search->player, link - 1) ||
            !point_within(tree->at, search->near, min_i32(search->radius, search->best_cost)))
            continue;
        fixed cost = point_distance(tree->at, search->near) +
                     (is_taken(world, link - 1, search->worker) ? TAKEN_TREE_PENALTY : 0);
        if (cost < search->best_cost && has_open_side(world, search->player, tree, search->worker)) {
            search->best_cost = cost;
            search->best = link - 1;
        }
    }
}

bool tree_choose(const game_world *world, uint8_t player, const sim_unit *worker, point near, fixed radius,
                 uint32_t *index)
{
    const game_map *map = world->map;
    radius = clamp_i32(radius, 0, FIXED(MAP_REACH));
    tree_search search = {
        .player = player, .worker = worker, .near = map_clamp(map, near), .radius = radius, .best_cost = INT32_MAX};
    point offset = point_subtract(search.near, map->origin);
    int32_t last_row = tile_along(offset.y + radius, map->height);
    int32_t last_column = tile_along(offset.x + radius, map->width);
    for (int32_t row = tile_along(offset.y - radius, map->height); row <= last_row; row++)
        for (int32_t column = tile_along(offset.x - radius, map->width); column <= last_column; column++)
            search_tile(world, &search, row * map->width + column);
    if (search.best_cost == INT32_MAX)
        return false;
    *index = search.best;
    return true;
}

bool world_nearest_tree(const game_world *world, point at, fixed radius, uint32_t *index)
{
    return tree_choose(world, ALL_KNOWING, NULL, at, radius, index);
}

bool player_nearest_tree(const game_world *world, uint8_t player, point at, fixed radius, uint32_t *index)
{
    return tree_choose(world, player, NULL, at, radius, index);
}

void trees_free(game_world *world)
{
    free(world->trees);
    free(world->first_tree);
    free(world->next_tree);
}
