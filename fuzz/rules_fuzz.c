/* Reads the text over the shipped rules. What is accepted must survive encoding, and must be safe to play with. */
#include "base/utf8.h"
#include "content/rules_encoding.h"
#include "content/rules_text.h"
#include "sim/creation.h"
#include "sim/validation.h"
#include "tests/sim/arena.h"
#include "tests/sim/mayhem.h"

#include <stdlib.h>

enum {
    TICKS = 30,
    ACTS_PER_TICK = 6
};

static void play(const game_rules *rules, const game_map *map, uint64_t seed)
{
    game_world *world = world_create(rules, map, seed);
    random_state random = {seed};
    player_add_goods(&world->players[0], ARENA_GOODS, ARENA_GOODS);
    mayhem_populate(world);
    for (int tick = 0; tick < TICKS; tick++) {
        for (int act = 0; act < ACTS_PER_TICK; act++)
            mayhem_act(world, &random);
        world_tick(world);
    }
    world_validate(world);
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static arena *shipped;
    if (!shipped)
        shipped = arena_create(1);
    if (size == 0)
        return 0;
    game_rules rules;
    game_rules decoded = {0};
    char *text = utf8_from_file(data + 1, size - 1, NULL);
    if (!text)
        return 0;
    rules_copy(&rules, &shipped->rules);
    if (rules_read_text(&rules, data[0] % RULES_TABLE_COUNT, "fuzz", text, NULL)) {
        byte_writer bytes = {0};
        rules_write(&bytes, &rules);
        byte_reader reader = reader_of(&bytes);
        if (!rules_read(&reader, &decoded))
            abort();
        play(&decoded, &shipped->map, size);
        writer_free(&bytes);
    }
    rules_free(&decoded);
    rules_free(&rules);
    free(text);
    return 0;
}
