/* The simulation's cost with thousands of units on a 256 x 256 map with fog: sim_bench [SCENE [UNITS]]. */
#include "base/memory.h"
#include "bench/clock.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "sim/creation.h"
#include "sim/save.h"
#include "sim/tick.h"
#include "tests/server/heap.h"
#include "tests/sim/crowd.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A unit this near to the place that it was sent to has arrived. */
    ARRIVAL = 256
};

typedef struct {
    const char *name;
    scene_kind kind;
    /* A march ends sooner, when everyone has stopped. */
    uint32_t seconds;
} scene;

static const scene scenes[] = {
    {"stand", SCENE_STAND, 30}, {"march", SCENE_MARCH, 30}, {"battle", SCENE_BATTLE, 60}, {"maze", SCENE_MAZE, 900}};

static double heap_megabytes(void)
{
    return (double)heap_bytes() / 1e6;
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
    crowd_create_map(&map, played->kind);
    point *goals = memory_allocate(count + 1, sizeof *goals);
    game_world *world = world_create(rules, &map, 1);
    double empty_heap = heap_megabytes();
    crowd_muster(world, played->kind, count);
    world_clear_changes(world);
    double total = 0, worst = 0;
    do {
        double start = cpu_ms();
        if (world->tick == 0)
            crowd_give_orders(world, played->kind, goals);
        world_tick(world);
        world_clear_changes(world);
        double spent = cpu_ms() - start;
        total += spent;
        worst = spent > worst ? spent : worst;
    } while (world->tick < played->seconds * TICKS_PER_SECOND &&
             (played->kind == SCENE_STAND || crowd_has_orders(world)));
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
    if (!rules_load(&rules, &disk_files, &error)) {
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
