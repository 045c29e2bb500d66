#include "tests/sim/arena.h"
#include "content/rules_files.h"
#include "sim/creation.h"
#include "sim/orders/give.h"
#include "sim/save.h"
#include "sim/units/lifecycle.h"

#include "base/memory.h"
#include "os/file.h"
#include "tests/base/testing.h"

#include <stdlib.h>

static void shape_land(game_map *map)
{
    map_create(map, ARENA_TILES, ARENA_TILES);
    for (int32_t row = -5; row <= 5; row++)
        for (int32_t column = -5; column <= 5; column++)
            map_vertex_at(map, ARENA_TILES / 2 + LAKE_X / TILE_SIZE + column,
                          ARENA_TILES / 2 + LAKE_Y / TILE_SIZE + row)
                ->water = WATER_DEEP;
    map_derive_cells(map);
    for (int32_t i = 0; i < 15; i++)
        map_add_tree(map, (map_tree){.at = at(WOOD_X + i % 3 * TILE_SIZE, WOOD_Y + i / 3 * TILE_SIZE)});
}

static void begin_world(arena *place, uint64_t seed)
{
    place->world = world_create(&place->rules, &place->map, seed);
    for (uint8_t i = 0; i < 4; i++) {
        sim_player *player = &place->world->players[i];
        player_add_goods(player, ARENA_GOODS, ARENA_GOODS);
        player->food_limit = player->hero_limit = 0;
    }
}

arena *arena_create(uint64_t seed)
{
    arena *place = memory_allocate(1, sizeof *place);
    error_message error;
    if (!rules_load(&place->rules, &disk_files, &error))
        fail_msg("%s", error.text);
    shape_land(&place->map);
    begin_world(place, seed);
    return place;
}

void arena_flood(arena *place, int32_t column)
{
    uint64_t seed = place->world->seed;
    world_destroy(place->world);
    for (int32_t row = 0; row <= ARENA_TILES; row++)
        for (int32_t across = 0; across <= 4; across++)
            map_vertex_at(&place->map, column + across, row)->water = WATER_DEEP;
    map_derive_cells(&place->map);
    begin_world(place, seed);
}

void arena_destroy(arena *place)
{
    world_destroy(place->world);
    map_free(&place->map);
    rules_free(&place->rules);
    free(place);
}

game_world *arena_copy_world(const arena *place, const game_world *world)
{
    byte_writer bytes = {0};
    world_write(&bytes, world);
    byte_reader reader = reader_of(&bytes);
    game_world *copy = world_read(&reader, &place->rules, &place->map);
    assert_true(copy && reader_finished(&reader));
    writer_free(&bytes);
    return copy;
}

int arena_set_up(void **state)
{
    *state = arena_create(1);
    return 0;
}

int arena_tear_down(void **state)
{
    arena_destroy(*state);
    return 0;
}

sim_unit *spawn(game_world *world, uint8_t owner, const char *type, int32_t x, int32_t y)
{
    sim_unit *unit = unit_create(world, owner, rawcode_of(type), at(x, y), 0);
    assert_non_null(unit);
    return unit;
}

sim_unit *spawn_caster(game_world *world, const char *type, const char *skill)
{
    sim_unit *hero = spawn(world, 0, type, 0, 0);
    assert_accepted(instruct_code(world, hero, ORDER_LEARN, skill, NO_TARGET));
    return hero;
}

sim_unit *spawn_dummy(game_world *world, uint8_t owner, const char *type, int32_t x, int32_t y)
{
    sim_unit *unit = spawn(world, owner, type, x, y);
    unit_set_flag(world, unit, UNIT_PAUSED, true);
    return unit;
}

void make_allies(game_world *world, uint8_t a, uint8_t b)
{
    player_set_alliance(world, a, b, ALLIANCE_PASSIVE, true);
    player_set_alliance(world, b, a, ALLIANCE_PASSIVE, true);
}

refusal instruct(game_world *world, sim_unit *unit, order_kind kind, order_target target)
{
    return order_give(world, unit, (unit_order){.kind = kind, .target = target}, false);
}

refusal instruct_code(game_world *world, sim_unit *unit, order_kind kind, const char *code, order_target target)
{
    return order_give(world, unit, (unit_order){.kind = kind, .code = rawcode_of(code), .target = target}, false);
}

void run_seconds(game_world *world, double seconds)
{
    for (int ticks = (int)(seconds * TICKS_PER_SECOND + 0.5); ticks > 0; ticks--)
        world_tick(world);
}

size_t count_events(const game_world *world, event_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < world->changes.event_count; i++)
        count += world->changes.events[i].kind == kind;
    return count;
}

const world_event *last_event(const game_world *world, event_kind kind)
{
    for (size_t i = world->changes.event_count; i-- > 0;)
        if (world->changes.events[i].kind == kind)
            return &world->changes.events[i];
    return NULL;
}

bool was_touched(const game_world *world, unit_id id)
{
    for (size_t i = 0; i < world->changes.touched_count; i++)
        if (world->changes.touched[i] == id)
            return true;
    return false;
}

bool is_near(const game_world *world, const sim_unit *unit, int32_t x, int32_t y, int32_t distance)
{
    return point_within(unit_position(world, unit), at(x, y), FIXED(distance));
}

fixed life_lost(const sim_unit *unit)
{
    return unit->max_life - unit->life;
}
