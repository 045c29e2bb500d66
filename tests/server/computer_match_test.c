/* Watches seeded matches between computer players from every seat, and compares each tick with a scan of the world. */
#include "base/text.h"
#include "sim/state/idleness.h"
#include "tests/base/testing.h"
#include "tests/lib/oracle.h"
#include "tests/server/party.h"

#include <stdlib.h>

enum {
    MOST_UNITS = 1024,
    MOST_ITEMS = 512
};

static void assert_nothing_from_the_fog(const party *company, const visitor *watcher)
{
    const game_world *world = server_match(company->server)->world;
    const world_view *view = &watcher->feed.view;
    size_t current = 0, visible = 0;
    for (const view_unit *known = view->units; known < view->units + view->unit_count; known++) {
        if (known->flags & VIEW_REMEMBERED) {
            assert_true(rules_type(&view->rules, known->type)->building);
            continue;
        }
        const sim_unit *unit = world_unit(world, known->id);
        assert_non_null(unit);
        assert_true(player_controls(world, view->player, unit) || unit_is_seen_by(world, unit, view->player));
        assert_true(point_within(known->at, unit_position(world, unit), FIXED(4)));
        current += unit_is_present(unit);
    }
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        visible += unit_is_present(unit) && unit_is_seen_by(world, unit, view->player);
    assert_int_equal(current, visible);
}

/* It shares no code with the server's facts, and asks nothing about what was touched. */
static void scan_world(const game_world *world, oracle_world *scanned)
{
    scanned->count = 0;
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        const unit_type *type = unit_type_of(world, unit);
        uint32_t flags = (type_is_hero(type) ? MUSTER_UNIT_HERO : 0) | (type->building ? MUSTER_UNIT_BUILDING : 0) |
                         (unit_is_worker(world, unit) ? MUSTER_UNIT_WORKER : 0) |
                         (unit_is_idle(world, unit) ? 0 : MUSTER_UNIT_BUSY) |
                         (unit_is_alive(unit) ? 0 : MUSTER_UNIT_DEAD);
        assert_true(scanned->count < MOST_UNITS);
        scanned->units[scanned->count++] = (muster_unit){.id = unit->id,
                                                         .owner = unit->owner,
                                                         .flags = flags,
                                                         .type = type->code,
                                                         .priority = type->priority,
                                                         .level = type->level,
                                                         .created = world_birth_order(world, unit->id),
                                                         .skill_points = (uint32_t)unit->hero.skill_points};
    }
}

typedef struct {
    size_t most_heroes, idle_ticks, dead_ticks;
} coverage;

static void assert_shortcuts_match(const match *game, const visitor *watcher, const oracle_world *scanned,
                                   coverage *seen)
{
    static muster_item items[MOST_ITEMS];
    oracle_shortcuts expected;
    oracle_player player = {.index = watcher->feed.view.player};
    oracle_scan(scanned, &player, &expected);
    size_t count = muster_seat_draw(watcher->seat, items, MOST_ITEMS);
    size_t heroes = 0;
    uint32_t idle = 0;
    for (const muster_item *item = items; item < items + count; item++) {
        if (strcmp(item->layer, "shortcuts") != 0 || item->frame.kind != MUSTER_FRAME_BUTTON)
            continue;
        if (text_begins(item->frame.command, "idleworker")) {
            idle = item->frame.badge;
            assert_int_equal(item->frame.unit, expected.next_idle ? expected.next_idle->id : 0);
            continue;
        }
        assert_true(heroes < expected.hero_count);
        const sim_unit *hero = world_unit(game->world, (unit_id)expected.heroes[heroes++]->id);
        assert_int_equal(item->frame.unit, hero->id);
        assert_int_equal(item->frame.badge, hero->hero.skill_points);
        assert_int_equal(!(item->frame.flags & MUSTER_FRAME_DEAD), unit_is_alive(hero));
        if (unit_is_alive(hero))
            assert_float_equal(item->frame.health, (float)hero->life / (float)hero->max_life, 0.04);
        seen->dead_ticks += !unit_is_alive(hero);
    }
    assert_int_equal(heroes, expected.hero_count);
    assert_int_equal(idle, expected.idle_count);
    seen->most_heroes = heroes > seen->most_heroes ? heroes : seen->most_heroes;
    seen->idle_ticks += idle > 0;
}

static void watch_match(const char *map, uint8_t players, uint32_t minutes)
{
    party *company = party_create(map, players);
    for (uint8_t player = 0; player < players; player++)
        party_join(company, "");
    match *game = server_match(company->server);
    for (uint8_t player = 0; player < players; player++)
        game->players[player].computer = computer_create(player, COMPUTER_HARD, player);
    company->watch = assert_nothing_from_the_fog;
    oracle_world scanned;
    oracle_create(&scanned, MOST_UNITS);
    coverage seen = {0};
    for (uint32_t tick = 0; tick < minutes * 60 * TICKS_PER_SECOND; tick++) {
        party_wait(company, TICK_MS);
        scan_world(game->world, &scanned);
        for (uint8_t player = 0; player < players; player++)
            assert_shortcuts_match(game, &company->visitors[player], &scanned, &seen);
    }
    assert_true(seen.most_heroes > 0 && seen.idle_ticks > 0);
    oracle_free(&scanned);
    party_free(company);
}

static void l5_a_duel_matches_the_oracle_and_shows_nothing_from_the_fog(void **state)
{
    (void)state;
    watch_match("skirmish", 2, 12);
}

static void l5_a_team_match_does_too(void **state)
{
    (void)state;
    watch_match("four-banners", 4, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(l5_a_duel_matches_the_oracle_and_shows_nothing_from_the_fog),
        cmocka_unit_test(l5_a_team_match_does_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
