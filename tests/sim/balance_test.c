/* Armies of equal cost meet on open ground, and the one that the tooltips favour wins. */
#include "tests/sim/arena.h"

#include "base/memory.h"
#include "tests/base/testing.h"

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

/* The percentage of its life that the first army keeps, less that of the second. */
static int32_t margin(const char *first, const char *second, int32_t budget, uint64_t seed)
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

static void each_soldier_has_a_counter(void **state)
{
    (void)state;
    static const char *const wins[][2] = {{"hfoo", "hkni"}, {"hkni", "hrif"}, {"hrif", "hfoo"}, {"hkni", "hmtm"}};
    static const int32_t budgets[] = {1300, 2600, 3900};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        for (size_t j = 0; j < COUNT_OF(budgets); j++) {
            int32_t kept = margin(wins[i][0], wins[i][1], budgets[j], j + 1);
            if (kept <= 0)
                fail_msg("%s lose to %s by %d%% at a cost of %d", wins[i][0], wins[i][1], -kept, budgets[j]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_soldier_has_a_counter)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
