/* The simulation's cost with thousands of units on a 256 x 256 map with fog: sim_bench [SCENE [UNITS]]. */
#include "base/memory.h"
#include "sim/world.h"
#include "tests/server/heap.h"
#include "tests/sim/yard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    TILES = 256,
    SPACING = 96,
    /* Between the two blocks, so that neither notices the other. */
    NO_MANS_LAND = 2048,
    MARCH = 4000,
    MAZE_PITCH = 8,
    /* A unit this near to the place that it was sent to has arrived. */
    ARRIVAL = 256
};

typedef enum {
    SCENE_STAND,
    SCENE_MARCH,
    SCENE_BATTLE,
    SCENE_MAZE
} scene_kind;

typedef struct {
    const char *name;
    scene_kind kind;
    /* A march ends sooner, when everyone has stopped. */
    uint32_t seconds;
} scene;

static const scene scenes[] = {
    {"stand", SCENE_STAND, 30}, {"march", SCENE_MARCH, 30}, {"battle", SCENE_BATTLE, 60}, {"maze", SCENE_MAZE, 900}};

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double heap_megabytes(void)
{
    return (double)heap_bytes() / 1e6;
}

/* Its walls are trees, which block sight too. */
static void plant_maze(game_map *map)
{
    footprint *walls = memory_allocate((size_t)TILES * TILES, sizeof *walls);
    for (size_t i = maze_walls(TILES, MAZE_PITCH, 1, walls); i-- > 0;)
        for (int32_t y = 0; y < walls[i].height; y += TREE_CELLS)
            for (int32_t x = 0; x < walls[i].width; x += TREE_CELLS) {
                point at = yard_point((walls[i].column + x) * CELL_SIZE + TILE_SIZE / 2,
                                      (walls[i].row + y) * CELL_SIZE + TILE_SIZE / 2);
                map_add_tree(map, (map_tree){.at = point_add(map->origin, at)});
            }
    free(walls);
}

/* Two blocks side by side, each twice as long as it is deep, with every third unit a Ranger. */
static void muster_armies(game_world *world, uint32_t count)
{
    int32_t length = (int32_t)square_root(count);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        int32_t side = i >= (int32_t)count / 2, place = i - side * (int32_t)count / 2;
        int32_t x = (NO_MANS_LAND / 2 + place / length * SPACING) * (side ? 1 : -1);
        unit_create(world, (uint8_t)side, rawcode_of(place % 3 ? "hfoo" : "hrif"),
                    yard_point(x, (place % length - length / 2) * SPACING), 0);
    }
}

static void give_orders(game_world *world, scene_kind kind, point *goals)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit && kind != SCENE_STAND;
         unit = world_next_unit(world, unit)) {
        point at = unit_position(world, unit);
        goals[unit->id] = kind == SCENE_BATTLE ? (point){-at.x, at.y} : point_add(at, yard_point(0, MARCH));
        order_give(world, unit,
                   (unit_order){.kind = kind == SCENE_BATTLE ? ORDER_ATTACK : ORDER_MOVE,
                                .target = target_point(goals[unit->id])},
                   false);
    }
}

static bool anyone_has_orders(const game_world *world)
{
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->order.kind != ORDER_NONE)
            return true;
    return false;
}

static void print_outcome(const game_world *world, scene_kind kind, const point *goals, uint32_t count)
{
    uint32_t alive = 0, arrived = 0;
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        alive += unit_is_alive(unit);
        arrived += point_within(unit_position(world, unit), goals[unit->id], FIXED(ARRIVAL));
    }
    if (kind == SCENE_BATTLE)
        printf("  %u fell", count - alive);
    else if (kind != SCENE_STAND)
        printf("  %.2f%% arrived", 100.0 * arrived / count);
    printf("\n");
}

static void run_scene(const game_rules *rules, const scene *played, uint32_t count)
{
    game_map map = {0};
    map_create(&map, TILES, TILES);
    if (played->kind == SCENE_MAZE)
        plant_maze(&map);
    point *goals = memory_allocate(count + 1, sizeof *goals);
    game_world *world = world_create(rules, &map, 1);
    double empty_heap = heap_megabytes();
    /* In the maze the two sides meet, and the point is to see them arrive. */
    for (uint8_t side = 0; side < 2 && played->kind == SCENE_MAZE; side++)
        player_set_alliance(world, side, !side, ALLIANCE_PASSIVE, true);
    muster_armies(world, count);
    world_clear_changes(world);
    double total = 0, worst = 0;
    do {
        double start = cpu_ms();
        if (world->tick == 0)
            give_orders(world, played->kind, goals);
        world_tick(world);
        world_clear_changes(world);
        double spent = cpu_ms() - start;
        total += spent;
        worst = spent > worst ? spent : worst;
    } while (world->tick < played->seconds * TICKS_PER_SECOND &&
             (played->kind == SCENE_STAND || anyone_has_orders(world)));
    printf("%-7s %6u %8u %14.2f %14.2f %9.1f  %016llx", played->name, count, world->tick / TICKS_PER_SECOND,
           total * TICKS_PER_SECOND / world->tick, worst, heap_megabytes() - empty_heap,
           (unsigned long long)world_hash(world));
    print_outcome(world, played->kind, goals, count);
    world_destroy(world);
    map_free(&map);
    free(goals);
}

int main(int argc, char **argv)
{
    game_rules rules = {0};
    error_message error;
    if (!rules_load(&rules, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    uint32_t chosen = argc > 2 ? (uint32_t)clamp_i32((int32_t)strtol(argv[2], NULL, 10), 2, UNIT_LIMIT) : 0;
    printf("scene    units  seconds  ms per second  worst tick ms  added MB  hash\n");
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        if (argc > 1 && strcmp(argv[1], scenes[i].name) != 0)
            continue;
        if (!chosen)
            run_scene(&rules, &scenes[i], 1000);
        run_scene(&rules, &scenes[i], chosen ? chosen : 10000);
    }
    rules_free(&rules);
    return EXIT_SUCCESS;
}
