#include "tests/sim/skirmish.h"

#include "tests/base/testing.h"
#include "tests/sim/arena.h"

const char *const soldier_types[SOLDIER_TYPE_COUNT] = {"hfoo", "hrif", "hkni", "hmtm", "hmpr", "hsor", "hgry"};

enum {
    FILES = 6,
    SPACING = 96,
    FRONT = 700,
    LONGEST_SECONDS = 180
};

/* Gold and lumber count alike. */
static void field_army(arena *place, uint8_t side, const char *type, int32_t budget)
{
    price cost = rules_type(&place->rules, rawcode_of(type))->cost;
    int32_t each = cost.gold + cost.lumber, towards = side ? -1 : 1;
    for (int32_t i = 0; i < (budget + each / 2) / each; i++) {
        int32_t y = (i % FILES - FILES / 2) * SPACING;
        sim_unit *soldier = spawn(place->world, side, type, -towards * (FRONT + i / FILES * SPACING), y);
        assert_accepted(instruct(place->world, soldier, ORDER_ATTACK, target_point(at(towards * 2 * FRONT, y))));
    }
}

static int32_t life_of(const game_world *world, uint8_t side)
{
    int32_t life = 0;
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        life += unit->owner == side && unit_is_alive(unit) ? unit->life : 0;
    return life;
}

int32_t skirmish_margin(const char *first, const char *second, int32_t budget, uint64_t seed)
{
    arena *place = arena_create(seed);
    game_world *world = place->world;
    field_army(place, 0, first, budget);
    field_army(place, 1, second, budget);
    int32_t full[] = {max_i32(life_of(world, 0), 1), max_i32(life_of(world, 1), 1)};
    for (int32_t i = 0; i < LONGEST_SECONDS && life_of(world, 0) && life_of(world, 1); i++) {
        run_seconds(world, 1);
        world_clear_changes(world);
    }
    int32_t kept = scale_i32(life_of(world, 0), 100, full[0]) - scale_i32(life_of(world, 1), 100, full[1]);
    arena_destroy(place);
    return kept;
}
