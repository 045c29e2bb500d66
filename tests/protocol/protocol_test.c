#include "base/memory.h"
#include "base/random.h"
#include "tests/base/testing.h"
#include "tests/protocol/publishing.h"

#include <stdlib.h>

enum {
    /* Kind, tick and an empty mask. */
    EMPTY_SNAPSHOT_SIZE = 3
};

static int open_broadcast(void **state)
{
    *state = publishing_create();
    return 0;
}

static int close_broadcast(void **state)
{
    publishing_free(*state);
    return 0;
}

static const view_unit *known_to(const publishing *show, uint8_t player, uint32_t id)
{
    return view_find_unit(&show->feeds[player].view, id);
}

static void a_unit_that_rests_or_keeps_its_course_costs_nothing(void **state)
{
    publishing *show = *state;
    view_unit walker = sample_unit(2, "hfoo", 0, 0, 0);
    walker.activity = ACTIVITY_WALK;
    for (int tick = 0; tick < 40; tick++) {
        walker.at.x += FIXED(13);
        publishing_report(show, sample_unit(1, "hfoo", 0, 5, 5));
        publishing_report(show, walker);
        publishing_tick(show);
        if (tick > 1)
            assert_int_equal(show->sent[1].size, EMPTY_SNAPSHOT_SIZE);
        assert_int_equal(known_to(show, 1, 2)->at.x, walker.at.x);
    }
    assert_int_equal(known_to(show, 1, 2)->previous_at.x, walker.at.x - FIXED(13));
    publishing_tick(show);
    publishing_tick(show);
    assert_int_equal(known_to(show, 1, 2)->at.x, walker.at.x);
}

static void a_jump_is_not_a_slide_and_a_hit_is_timed(void **state)
{
    publishing *show = *state;
    view_unit unit = sample_unit(1, "hfoo", 0, 0, 0);
    publishing_report(show, unit);
    publishing_tick(show);
    unit.at.y = FIXED(900);
    unit.life = 60;
    publishing_report(show, unit);
    publishing_tick(show);
    assert_int_equal(known_to(show, 0, 1)->previous_at.y, FIXED(900));
    assert_int_equal(known_to(show, 0, 1)->hit_tick, show->tick);
    publishing_tick(show);
    assert_int_equal(known_to(show, 0, 1)->at.y, FIXED(900));
}

static void only_controllers_know_of_the_absent_and_of_rally_points(void **state)
{
    publishing *show = *state;
    view_unit miner = sample_unit(1, "hpea", 0, 0, 0);
    view_unit hall = sample_unit(2, "htow", 0, 0, 0);
    miner.flags = VIEW_ABSENT | VIEW_IN_MINE;
    hall.flags = VIEW_HAS_RALLY;
    hall.rally = (point){FIXED(7), FIXED(8)};
    publishing_report(show, miner);
    publishing_report(show, hall);
    publishing_tick(show);
    assert_true(view_unit_is_selectable(known_to(show, 0, 1)));
    assert_null(known_to(show, 1, 1));
    assert_int_equal(known_to(show, 1, 2)->flags | known_to(show, 1, 2)->rally.x, 0);
    ledger_set_controllers(show->ledger, 0, player_bit(0) | player_bit(1));
    publishing_tick(show);
    assert_non_null(known_to(show, 1, 1));
    assert_int_equal(known_to(show, 1, 2)->rally.y, FIXED(8));
}

static void a_building_stays_as_last_seen_until_its_place_is_seen_again(void **state)
{
    publishing *show = *state;
    view_unit hall = sample_unit(1, "htow", 0, 2000, 0);
    publishing_report(show, hall);
    publishing_report(show, sample_unit(2, "hfoo", 0, 2000, 0));
    publishing_tick(show);
    show->horizons[1] = 0;
    hall.life = 10;
    publishing_report(show, hall);
    publishing_tick(show);
    ledger_remove(show->ledger, 1);
    publishing_tick(show);
    publishing_join(show, 1);
    publishing_tick(show);
    assert_null(known_to(show, 0, 1));
    assert_null(known_to(show, 1, 2));
    assert_int_equal(known_to(show, 1, 1)->life, 100);
    assert_int_equal(known_to(show, 1, 1)->flags, VIEW_REMEMBERED);

    byte_writer saved = {0};
    ledger_write_memories(show->ledger, &saved);
    publishing *loaded = publishing_create();
    byte_reader reader = reader_of(&saved);
    assert_true(ledger_read_memories(loaded->ledger, &reader) && reader_finished(&reader));
    assert_memory_equal(ledger_memory(loaded->ledger, 1, 1), ledger_memory(show->ledger, 1, 1), sizeof(view_unit));
    publishing_free(loaded);
    writer_free(&saved);

    show->horizons[1] = INT32_MAX;
    publishing_tick(show);
    assert_null(known_to(show, 1, 1));
}

static void a_building_that_is_lost_is_not_remembered_as_ones_own(void **state)
{
    publishing *show = *state;
    show->horizons[0] = 0;
    publishing_report(show, sample_unit(1, "htow", 0, 2000, 0));
    publishing_report(show, sample_unit(2, "htow", 0, 3000, 0));
    publishing_tick(show);
    publishing_report(show, sample_unit(1, "htow", 1, 2000, 0));
    ledger_remove(show->ledger, 2);
    publishing_tick(show);
    assert_int_equal(known_to(show, 0, 1)->owner, 1);
    assert_null(known_to(show, 0, 2));
}

static void trees_and_events_in_the_fog_are_not_told(void **state)
{
    publishing *show = *state;
    const world_view *blind = &show->feeds[1].view;
    show->horizons[1] = FIXED(500);
    publishing_report(show, sample_unit(1, "hrif", 0, 1000, 0));
    publishing_report(show, sample_unit(2, "hfoo", 1, 400, 0));
    publisher_fell_tree(show->publisher, 2);
    publisher_add_event(show->publisher, (view_event){.kind = VIEW_EVENT_DEATH, .at = {FIXED(900), 0}}, 0);
    publisher_add_event(show->publisher,
                        (view_event){VIEW_EVENT_MISSILE, MISSILE_ARROW, 3, 1, 2, {FIXED(1000), 0}, {FIXED(400), 0}}, 0);
    publishing_tick(show);
    assert_true(show->feeds[0].view.felled[2] && !blind->felled[2]);
    assert_int_equal(show->feeds[0].view.event_count, 2);
    assert_int_equal(show->feeds[0].view.effects[0].event.at.x, FIXED(1000));
    assert_int_equal(blind->event_count, 1);
    assert_int_equal(blind->events[0].unit, 0);
    assert_int_equal(blind->events[0].at.x, FIXED(400 + TILE_SIZE));
    show->horizons[1] = INT32_MAX;
    for (int tick = 0; tick < 4; tick++)
        publishing_tick(show);
    assert_true(blind->felled[2]);
    assert_int_equal(blind->effect_count, 0);
}

static void stir(publishing *show, view_unit *units, size_t count, random_state *random)
{
    static const char *const types[] = {"hfoo", "hpea", "Hpal", "hhou"};
    for (uint32_t id = 1; id < count; id++) {
        view_unit *unit = &units[id];
        uint32_t roll = random_below(random, 100);
        if (unit->id == 0 && roll < 3) {
            *unit = sample_unit(id, types[id % 4], id % 3, random_between(random, -2000, 2000), (int32_t)id);
        } else if (unit->type && roll == 0) {
            unit->type = 0;
            ledger_remove(show->ledger, id);
        } else if (roll < 5) {
            unit->flags ^= roll < 3 ? VIEW_ABSENT : VIEW_HAS_RALLY;
        } else if (roll < 10) {
            unit->life = random_between(random, 1, 100);
        } else if (roll < 70 && id % 4 != 3) {
            unit->at.x += random_between(random, -FIXED(14), FIXED(14));
        }
        if (unit->type)
            publishing_report(show, *unit);
    }
    show->horizons[random_below(random, PUBLISHING_PLAYERS)] = FIXED(random_between(random, -2000, 2000));
    show->visible[random_below(random, COUNT_OF(show->visible))] = random_next(random);
    show->explored[random_below(random, COUNT_OF(show->explored))] |= random_next(random);
    show->status.gold += random_below(random, 4) == 0;
    show->status.players[1].missing = random_below(random, 4) == 0;
    if (random_below(random, 4) == 0)
        publisher_add_event(show->publisher, (view_event){.kind = VIEW_EVENT_EFFECT, .art = EFFECT_HEAL}, 0);
}

static void assert_sight_matches(const publishing *show, const world_view *view)
{
    for (size_t row = 0; row <= PUBLISHING_TILES; row++) {
        for (size_t column = 0; column <= PUBLISHING_TILES; column++) {
            size_t word = row * PUBLISHING_ROW_WORDS + column / 64;
            uint64_t expected =
                show->visible[word] >> column % 64 & 1 ? SIGHT_VISIBLE : show->explored[word] >> column % 64 & 1;
            assert_int_equal(view->sight[row * (PUBLISHING_TILES + 1) + column], expected);
        }
    }
}

static void views_follow_a_random_world(void **state)
{
    publishing *show = *state;
    random_state random = {7};
    view_unit units[200] = {0};
    for (int tick = 0; tick < 300; tick++) {
        stir(show, units, COUNT_OF(units), &random);
        if (tick % 50 == 49)
            publishing_join(show, 2);
        publishing_tick(show);
        for (uint8_t player = 0; player < PUBLISHING_PLAYERS; player++) {
            for (uint32_t id = 1; id < COUNT_OF(units); id++) {
                const view_unit *truth = &units[id];
                const view_unit *seen = known_to(show, player, id);
                fixed extent = id % 4 == 3 ? type_extent(rules_type(&show->rules, rawcode_of("hhou"))) : 0;
                bool in_sight = !(truth->flags & VIEW_ABSENT) && truth->at.x - extent < show->horizons[player];
                bool is_current = seen && !(seen->flags & VIEW_REMEMBERED);
                assert_int_equal(is_current, truth->type && (truth->owner == player || in_sight));
                if (is_current)
                    assert_true(seen->life == truth->life && point_within(seen->at, truth->at, FIXED(4)));
            }
            assert_int_equal(show->feeds[player].view.status.gold, show->status.gold);
            assert_int_equal(show->feeds[player].view.status.players[1].missing, show->status.players[1].missing);
        }
    }
    assert_sight_matches(show, &show->feeds[0].view);
    assert_sight_matches(show, &show->feeds[2].view);
}

static void a_cut_or_padded_snapshot_changes_nothing(void **state)
{
    publishing *show = *state;
    random_state random = {8};
    view_unit units[60] = {0};
    server_feed *feed = &show->feeds[0];
    server_message message;
    for (int tick = 0; tick < 30; tick++) {
        stir(show, units, COUNT_OF(units), &random);
        publishing_write(show);
        byte_writer *sent = &show->sent[0];
        uint64_t before = feed_digest(feed);
        size_t size = sent->size;
        write_u8(sent, 0);
        for (size_t cut = 0; cut <= sent->size; cut++)
            assert_true(cut == size || !feed_receive(feed, reader_over(sent->data, cut), &message));
        assert_int_equal(feed_digest(feed), before);
        assert_true(feed_receive(feed, reader_over(sent->data, size), &message));
    }
}

static void a_huge_crowd_costs_precision_and_not_bandwidth(void **state)
{
    enum {
        CROWD = 6000,
        MOST_BYTES_A_TICK = 125000 / TICKS_PER_SECOND
    };
    publishing *show = *state;
    random_state random = {9};
    view_unit *units = memory_allocate(CROWD, sizeof *units);
    size_t bytes = 0;
    for (int tick = 0; tick < 60; tick++) {
        for (uint32_t id = 1; id < CROWD; id++) {
            if (tick == 0)
                units[id] = sample_unit(id, "hfoo", 0, 0, 0);
            units[id].at = point_add(units[id].at, (point){random_between(&random, -FIXED(5), FIXED(5)), FIXED(12)});
            publishing_report(show, units[id]);
        }
        publishing_tick(show);
        bytes += tick >= 30 ? show->sent[1].size : 0;
    }
    assert_in_range(bytes / 30, 1, MOST_BYTES_A_TICK);
    for (int tick = 0; tick < 40; tick++)
        publishing_tick(show);
    for (uint32_t id = 1; id < CROWD; id++)
        assert_true(point_within(known_to(show, 1, id)->at, units[id].at, FIXED_ONE / 4));
    free(units);
}

static void messages_come_back_as_they_were_written(void **state)
{
    publishing *show = *state;
    byte_writer bytes = {0};
    client_message keys = {.kind = CLIENT_CARD_KEYS, .card_keys = {"QW", 2, {{"hpea", false, 'Z', 3}, {"AHhb", true}}}};
    client_message heard;
    client_message_write(&bytes, &keys);
    assert_true(client_message_read(reader_of(&bytes), &heard));
    assert_memory_equal(&heard.card_keys, &keys.card_keys, sizeof keys.card_keys);
    assert_false(client_message_read(reader_over(bytes.data, bytes.size - 1), &heard));

    server_message told;
    server_message_write(&bytes, &(server_message){.kind = SERVER_NOTICE,
                                                   .notice = {.kind = NOTICE_CHAT, .player = 3, .text = "Héllo %s"}});
    assert_true(feed_receive(&show->feeds[0], reader_of(&bytes), &told));
    assert_string_equal(told.notice.text, "Héllo %s");
    assert_int_equal(told.notice.player, 3);

    uint64_t before = feed_digest(&show->feeds[0]);
    server_message_write(&bytes, &(server_message){.kind = SERVER_BEGIN, .begin = {2, 0}});
    assert_false(feed_receive(&show->feeds[0], reader_of(&bytes), &told));
    assert_int_equal(feed_digest(&show->feeds[0]), before);
    writer_free(&bytes);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_broadcast, close_broadcast)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_unit_that_rests_or_keeps_its_course_costs_nothing),
        TEST(a_jump_is_not_a_slide_and_a_hit_is_timed),
        TEST(only_controllers_know_of_the_absent_and_of_rally_points),
        TEST(a_building_stays_as_last_seen_until_its_place_is_seen_again),
        TEST(a_building_that_is_lost_is_not_remembered_as_ones_own),
        TEST(trees_and_events_in_the_fog_are_not_told),
        TEST(views_follow_a_random_world),
        TEST(a_cut_or_padded_snapshot_changes_nothing),
        TEST(a_huge_crowd_costs_precision_and_not_bandwidth),
        TEST(messages_come_back_as_they_were_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
