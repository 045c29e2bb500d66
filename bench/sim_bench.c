/* The simulation's cost with thousands of units on a 256 x 256 map with fog: sim_bench [SCENE [UNITS]]. */
#include "base/memory.h"
#include "bench/clock.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "sim/creation.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/save.h"
#include "sim/tick.h"
#include "sim/units/lifecycle.h"
#include "tests/server/heap.h"
#include "tests/sim/crowd.h"

#include <math.h>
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

/* The worst tick of an order to every unit of one side, given to each by a script or to all by one click. */
static double worst_tick_of_order(const game_rules *rules, uint32_t count, bool by_click)
{
    game_map map = {0};
    crowd_create_map(&map, SCENE_MARCH);
    game_world *world = world_create(rules, &map, 1);
    unit_id *ids = memory_allocate(count, sizeof *ids);
    int32_t length = (int32_t)square_root(count);
    for (int32_t i = 0; i < (int32_t)count; i++)
        ids[i] = unit_create(world, 0, rawcode_of("hfoo"),
                             (point){FIXED(i % length * 96 - 12000), FIXED(i / length * 96 - 4800)}, 0)
                     ->id;
    unit_order order = {.kind = ORDER_MOVE, .target = target_point((point){FIXED(6000), 0})};
    double worst = 0;
    while (world->tick < 5 * TICKS_PER_SECOND) {
        world_clear_changes(world);
        double start = cpu_ms();
        if (world->tick == 0 && by_click)
            order_group(world, 0, ids, count, order, (order_manner){0});
        for (uint32_t i = 0; world->tick == 0 && !by_click && i < count; i++)
            order_give(world, world_unit(world, ids[i]), order, false);
        world_tick(world);
        worst = fmax(worst, cpu_ms() - start);
    }
    free(ids);
    world_destroy(world);
    map_free(&map);
    return worst;
}

/* In milliseconds for each second. */
static double cost_of_mining(const game_rules *rules, uint32_t count)
{
    enum {
        SECONDS = 120
    };
    game_map map = {0};
    crowd_create_map(&map, SCENE_MARCH);
    game_world *world = world_create(rules, &map, 1);
    unit_create(world, 0, rawcode_of("htow"), (point){0}, 0);
    unit_id mine = unit_create(world, PLAYER_NEUTRAL_PASSIVE, rawcode_of("ngol"), (point){FIXED(896), 0}, 0)->id;
    for (uint32_t i = 0; i < count; i++)
        order_give(world,
                   unit_create(world, 0, rawcode_of("hpea"),
                               (point){FIXED(448 + (int32_t)i % 25 * 48), FIXED(400 + (int32_t)i / 25 * 48)}, 0),
                   (unit_order){.kind = ORDER_HARVEST, .target = target_unit(mine)}, false);
    double start = cpu_ms();
    while (world->tick < SECONDS * TICKS_PER_SECOND) {
        world_tick(world);
        world_clear_changes(world);
    }
    double spent = cpu_ms() - start;
    world_destroy(world);
    map_free(&map);
    return spent / SECONDS;
}

static void run_mine(const game_rules *rules)
{
    double fewer = 0;
    for (uint32_t count = 10; count <= 1000; count *= 10) {
        double cost = cost_of_mining(rules, count);
        printf("mine    %6u workers: %.3f ms per second", count, cost);
        if (fewer > 0)
            printf(", %.1f times as much", cost / fewer);
        printf("\n");
        fewer = cost;
    }
}

static void run_order(const game_rules *rules, uint32_t count)
{
    double by_script = worst_tick_of_order(rules, count, false), by_click = worst_tick_of_order(rules, count, true);
    printf("order   %6u units: worst tick %.2f ms by script, %.2f ms by one click\n", count, by_script, by_click);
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
    if (argc == 1 || strcmp(argv[1], "mine") == 0)
        run_mine(&rules);
    if (argc == 1 || strcmp(argv[1], "order") == 0)
        run_order(&rules, chosen ? chosen : 10000);
    rules_free(&rules);
    return EXIT_SUCCESS;
}
