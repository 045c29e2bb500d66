/* Prints the hashes of a match of two computers and random meddling, to compare builds by: hash_bench [SEED]. */
#include "ai/computer.h"
#include "sim/save.h"
#include "tests/sim/arena.h"
#include "tests/sim/mayhem.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TICKS = 12000,
    TICKS_PER_LINE = 2000
};

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    arena *place = arena_create(seed);
    game_world *world = place->world;
    random_state random = {seed};
    computer_player *computers[] = {computer_create(0, COMPUTER_HARD, 1), computer_create(1, COMPUTER_NORMAL, 2)};
    mayhem_populate(world);
    while (world->tick < TICKS) {
        computer_tick(computers[0], world);
        computer_tick(computers[1], world);
        mayhem_act(world, &random);
        world_tick(world);
        world_clear_changes(world);
        if (world->tick % TICKS_PER_LINE == 0)
            printf("tick %" PRIu32 ": hash %016" PRIx64 "\n", world->tick, world_hash(world));
    }
    computer_destroy(computers[0]);
    computer_destroy(computers[1]);
    arena_destroy(place);
    return 0;
}
