/* Reads a saved body set, fog or computer player, as the first byte says, and runs whatever was accepted. */
#include "ai/computer.h"
#include "sim/fog/fog.h"
#include "sim/fog/save.h"
#include "sim/fog/viewers.h"
#include "sim/move/bodies.h"
#include "sim/move/buckets.h"
#include "sim/move/goal.h"
#include "sim/move/nearby.h"
#include "sim/move/place.h"
#include "sim/move/save.h"

#include <stdlib.h>

enum {
    TILES = 16,
    TICKS = 40,
    SLOTS = 8
};

static void run_bodies(const game_map *map, byte_reader *reader)
{
    nav_grid *nav = nav_create(map);
    body_set *bodies = bodies_create(nav);
    if (bodies_read(bodies, reader)) {
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            bodies_tick(bodies);
            if (!map_contains(map, body_position(bodies, tick % SLOTS)) && body_is_placed(bodies, tick % SLOTS))
                abort();
        }
        for (uint32_t slot = 0; slot < SLOTS; slot++) {
            body_go_to_body(bodies, slot,
                            nearby_best(bodies, (nearby_query){{0, 0}, FIXED(900), EVERY_OWNER}, NULL, NULL), 0);
            bodies_tick(bodies);
            body_remove(bodies, slot);
        }
        if (!buckets_are_valid(bodies))
            abort();
    }
    bodies_destroy(bodies);
    nav_destroy(nav);
}

static void run_fog(const game_map *map, byte_reader *reader)
{
    fog_map *fog = fog_create(map);
    if (fog_read(fog, reader)) {
        fog_add_tree(fog, (point){0, 0});
        for (uint32_t slot = 0; slot < SLOTS; slot++)
            fog_move_viewer(fog, slot, map->origin);
        if (!viewers_are_valid(fog))
            abort();
    }
    fog_destroy(fog);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_reader reader = reader_over(data, size);
    game_map map = {0};
    map_create(&map, TILES, TILES);
    uint8_t subject = read_u8(&reader) % 3;
    if (subject == 0)
        run_bodies(&map, &reader);
    else if (subject == 1)
        run_fog(&map, &reader);
    else
        computer_destroy(computer_read(&reader));
    map_free(&map);
    return 0;
}
