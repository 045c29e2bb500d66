/* A small match with the shipped rules, for tests that play through real orders. Places are in whole world units. */
#ifndef TESTS_SIM_ARENA_H
#define TESTS_SIM_ARENA_H

#include "sim/state/world.h"
#include "sim/tick.h"

enum {
    ARENA_TILES = 64,
    ARENA_GOODS = 5000,
    /* A wood of three by five trees has its south-west one here. */
    WOOD_X = -2496,
    WOOD_Y = 2112,
    /* A lake that nobody can walk on lies around this place, and reaches 640 from it. */
    LAKE_X = 2560,
    LAKE_Y = -2560
};

typedef struct {
    game_rules rules;
    game_map map;
    game_world *world;
} arena;

static inline point at(int32_t x, int32_t y)
{
    return (point){FIXED(x), FIXED(y)};
}

/* Players 0 to 3 are enemies, with ARENA_GOODS of each kind and no limit on food or Heroes. */
arena *arena_create(uint64_t seed);
void arena_destroy(arena *place);
/* Starts the world afresh, with a river from south to north that is four tiles wide from that column of vertices on. */
void arena_flood(arena *place, int32_t column);
/* By way of the saved bytes. It shares the arena's rules and map. */
game_world *arena_copy_world(const arena *place, const game_world *world);

/* For cmocka. The state is the arena, and ARENA_WORLD is its world. */
int arena_set_up(void **state);
int arena_tear_down(void **state);
#define ARENA_TEST(name) cmocka_unit_test_setup_teardown(name, arena_set_up, arena_tear_down)
#define ARENA_WORLD (((arena *)*state)->world)

sim_unit *spawn(game_world *world, uint8_t owner, const char *type, int32_t x, int32_t y);
/* A Hero of level 1 that has learned the skill. */
sim_unit *spawn_caster(game_world *world, const char *type, const char *skill);
/* A unit that stands and takes whatever comes. */
sim_unit *spawn_dummy(game_world *world, uint8_t owner, const char *type, int32_t x, int32_t y);
void make_allies(game_world *world, uint8_t a, uint8_t b);

refusal instruct(game_world *world, sim_unit *unit, order_kind kind, order_target target);
refusal instruct_code(game_world *world, sim_unit *unit, order_kind kind, const char *code, order_target target);
#define NO_TARGET ((order_target){0})
#define assert_accepted(reason) assert_string_equal(refusal_text(reason), "")

/* Changes pile up until the test clears them. */
void run_seconds(game_world *world, double seconds);
#define run_until(world, condition, seconds)                                                                           \
    do {                                                                                                               \
        for (int ticks_left = (seconds)*TICKS_PER_SECOND; ticks_left > 0 && !(condition); ticks_left--)                \
            world_tick(world);                                                                                         \
        assert_true(condition);                                                                                        \
    } while (0)

size_t count_events(const game_world *world, event_kind kind);
/* NULL if there is none. */
const world_event *last_event(const game_world *world, event_kind kind);
bool was_touched(const game_world *world, unit_id id);
bool is_near(const game_world *world, const sim_unit *unit, int32_t x, int32_t y, int32_t distance);
fixed life_lost(const sim_unit *unit);

#endif
