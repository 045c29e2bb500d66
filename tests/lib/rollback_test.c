/* A lockstep match whose peers roll back at random, and one of which joins late. MUSTER_SEEDS asks for a longer run. */
#include "tests/lib/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PEERS = 3,
    LATECOMER = PEERS - 1,
    SEEDS = 6,
    TURNS = 150,
    LAST_INPUT = TURNS - 10,
    INPUT_DELAY = 3,
    DEEPEST_ROLLBACK = 8,
    UNITS = 300,
    SELECTED = 100,
    SNAPSHOT_SIZE = 1 << 17,
    TURN_SIZE = 1 << 14,
};

/* All of the game that is not the authority's. */
typedef struct {
    muster_unit units[UNITS];
    uint64_t seed, next_id;
    uint64_t history; /* a hash of every order, and of whom it was for */
    uint32_t orders[PEERS];
} game_state;

typedef struct {
    game_state game;
    uint8_t snapshot[SNAPSHOT_SIZE];
    size_t size;
    uint64_t told; /* a hash of what the turn that followed sent to every seat */
} saved_turn;

typedef struct {
    muster_authority *authority;
    game_state game;
    saved_turn saved[DEEPEST_ROLLBACK + 1];
    uint32_t first_turn;
    muster_seat *seat;
    uint64_t hands; /* the seed of its input */
    uint32_t orders_given, new_maps;
} peer;

/* The messages of one turn, each behind its player and its size. */
typedef struct {
    uint8_t bytes[TURN_SIZE];
    size_t size;
} turn_input;

typedef struct {
    peer peers[PEERS];
    turn_input inputs[TURNS + INPUT_DELAY];
    uint32_t join_turn;
} session;

static void mix(uint64_t *hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const uint8_t *)data)[i]) * 0x100000001B3U;
}

static void carry_out_events(peer *own)
{
    muster_event event;
    while (muster_authority_poll(own->authority, &event)) {
        muster_ids selection = muster_authority_selection(own->authority, event.player);
        if (event.kind == MUSTER_EVENT_SELECTION) {
            muster_frame card = {MUSTER_FRAME_BUTTON, .command = "attack", .hotkey = 'A',
                                 .badge = (uint32_t)selection.count};
            assert_ok(
                muster_authority_set_layer(own->authority, event.player, 0, &(muster_layer){"card", 0, 0, &card, 1}));
        } else if (event.kind == MUSTER_EVENT_COMMAND && strcmp(event.text, "attack") == 0 && !event.flags) {
            assert_ok(muster_authority_aim(own->authority, event.player, event.text, false));
        } else if (event.kind == MUSTER_EVENT_COMMAND) {
            own->game.orders[event.player] += strcmp(event.text, "stop") == 0;
            mix(&own->game.history, event.text, strlen(event.text));
            mix(&own->game.history, selection.ids, selection.count * sizeof *selection.ids);
        }
    }
}

static void change_world(peer *own)
{
    game_state *game = &own->game;
    muster_unit *unit = &game->units[roll(&game->seed, UNITS)];
    muster_id old = roll(&game->seed, 3) ? 0 : unit->id;
    unit->flags ^= MUSTER_UNIT_BUSY;
    unit->hits++;
    if (old) {
        unit->id = ++game->next_id;
        unit->replaces = roll(&game->seed, 2) ? old : 0;
    }
    assert_ok(muster_authority_report(own->authority, unit));
    muster_authority_remove(own->authority, old);
}

/* Returns a hash of what it sent. With `listener` that player's bytes reach the seat. */
static uint64_t run_turn(session *match, peer *own, uint32_t turn, const turn_input *input, bool listens)
{
    if (turn == match->join_turn)
        assert_ok(muster_authority_connect(own->authority, LATECOMER));
    for (size_t at = 0; at < input->size;) {
        size_t size = input->bytes[at + 1] | (size_t)input->bytes[at + 2] << 8;
        assert_ok(muster_authority_receive(own->authority, input->bytes[at], input->bytes + at + 3, size));
        carry_out_events(own);
        at += 3 + size;
    }
    for (int i = 0; i < 4; i++)
        change_world(own);
    assert_ok(muster_authority_update(own->authority, turn * TICK_MS));
    carry_out_events(own);
    uint64_t told = 1;
    for (uint32_t player = 0; player < PEERS; player++) {
        /* Now and then the bytes are left waiting, so that snapshots hold some. */
        muster_bytes bytes = turn % 5 == 1 ? (muster_bytes){0} : muster_authority_send(own->authority, player);
        mix(&told, bytes.data, bytes.size);
        if (listens && own == &match->peers[player])
            assert_ok(muster_seat_receive(own->seat, bytes.data, bytes.size));
    }
    return told;
}

static saved_turn *saved_at(peer *own, uint32_t turn)
{
    return &own->saved[turn % COUNT(own->saved)];
}

static void save(peer *own, uint32_t turn)
{
    saved_turn *saved = saved_at(own, turn);
    saved->game = own->game;
    saved->size = muster_authority_snapshot(own->authority, saved->snapshot, sizeof saved->snapshot);
    assert_in_range(saved->size, 1, sizeof saved->snapshot);
}

static void restore(peer *own, const saved_turn *saved)
{
    own->game = saved->game;
    assert_ok(muster_authority_restore(own->authority, saved->snapshot, saved->size));
    assert_sound(muster_authority_check(own->authority));
}

/* It runs ahead on a wrong guess, goes back, and plays the known turns again. */
static void roll_back(session *match, peer *own, uint32_t turn, uint64_t *seed)
{
    static const turn_input nothing;
    own->game.seed++;
    for (uint32_t ahead = 0, guessed = roll(seed, 4); ahead < guessed; ahead++)
        run_turn(match, own, turn + ahead, &nothing, false);
    muster_authority_heroes(own->authority, 0);
    uint32_t depth = roll(seed, DEEPEST_ROLLBACK + 1);
    uint32_t from = turn - own->first_turn < depth ? own->first_turn : turn - depth;
    restore(own, saved_at(own, from));
    for (; from < turn; from++)
        assert_int_equal(run_turn(match, own, from, &match->inputs[from], false), saved_at(own, from)->told);
}

static void give_input(peer *own, uint32_t player, uint32_t turn)
{
    static const char *const lines[] = {
        "group 1",       "group 1",          "group 2",  "group add 1; group 1; cmd stop",
        "group steal 2", "group auto 3",     "group 3",  "cmd army",
        "cmd herokey 0", "cmd idleworker",   "hotkey A", "hotkey A",
        "cmd stop",      "cmd subgroup next"};
    uint32_t choice = roll(&own->hands, COUNT(lines) + 5);
    muster_id ids[SELECTED];
    muster_ids picked = {ids, roll(&own->hands, SELECTED)};
    for (size_t i = 0; i < picked.count; i++)
        ids[i] = own->game.units[roll(&own->hands, UNITS / PEERS) * PEERS + player].id;
    if (choice >= COUNT(lines)) {
        assert_ok(
            muster_seat_click(own->seat, MUSTER_SELECT_REPLACE, picked, (muster_target){0}, false, turn * TICK_MS));
        return;
    }
    assert_ok(muster_seat_command(own->seat, lines[choice], turn * TICK_MS));
    own->orders_given += strstr(lines[choice], "stop") != NULL;
}

static void run_frame(session *match, uint32_t player, uint32_t turn)
{
    peer *own = &match->peers[player];
    if (turn < LAST_INPUT && muster_seat_get_status(own->seat).connected)
        give_input(own, player, turn);
    muster_seat_update(own->seat, turn * TICK_MS);
    for (muster_event event; muster_seat_poll(own->seat, &event);) {
        own->new_maps += event.kind == MUSTER_EVENT_NEW_MAP;
        assert_int_not_equal(event.kind, MUSTER_EVENT_RESENT);
    }
    turn_input *input = &match->inputs[turn + INPUT_DELAY];
    for (muster_bytes bytes; (bytes = muster_seat_send(own->seat)).size; input->size += 3 + bytes.size) {
        assert_true(input->size + 3 + bytes.size <= sizeof input->bytes);
        memcpy(input->bytes + input->size, (uint8_t[]){player, bytes.size, bytes.size >> 8}, 3);
        memcpy(input->bytes + input->size + 3, bytes.data, bytes.size);
    }
}

static void start_peer(peer *own, uint64_t seed, bool knows_the_map)
{
    own->authority = muster_authority_create(&(muster_authority_config){.players = PEERS, .max_selection = SELECTED});
    own->seat = muster_seat_create(&(muster_seat_config){.max_selection = SELECTED});
    own->game.seed = seed;
    for (uint32_t i = 0; knows_the_map && i < UNITS; i++) {
        own->game.units[i] = facts_of_kind(i < 6 ? WARDEN : i / PEERS % (WORKER + 1), i % PEERS);
        own->game.units[i].id = ++own->game.next_id;
        assert_ok(muster_authority_report(own->authority, &own->game.units[i]));
    }
    for (uint32_t player = 0; knows_the_map && player < LATECOMER; player++)
        assert_ok(muster_authority_connect(own->authority, player));
}

/* Returns a hash of every order, and of each seat's groups and selection. */
static uint64_t play(uint64_t seed, bool is_disturbed)
{
    session *match = calloc(1, sizeof *match);
    match->join_turn = 20 + roll(&seed, TURNS / 2);
    for (uint32_t player = 0; player < PEERS; player++) {
        start_peer(&match->peers[player], seed, !is_disturbed || player != LATECOMER);
        match->peers[player].hands = seed + player;
    }
    for (uint32_t turn = 0; turn < TURNS; turn++) {
        for (uint32_t player = 0; player < PEERS; player++) {
            peer *own = &match->peers[player];
            if (is_disturbed && player == LATECOMER && turn < match->join_turn)
                continue;
            if (is_disturbed && player == LATECOMER && turn == match->join_turn)
                restore(own, saved_at(&match->peers[0], own->first_turn = turn));
            save(own, turn);
            assert_int_equal(saved_at(own, turn)->size, saved_at(&match->peers[0], turn)->size);
            assert_memory_equal(saved_at(own, turn)->snapshot, saved_at(&match->peers[0], turn)->snapshot,
                                saved_at(own, turn)->size);
            if (is_disturbed && roll(&seed, 4) == 0)
                roll_back(match, own, turn, &seed);
            saved_at(own, turn)->told = run_turn(match, own, turn, &match->inputs[turn], true);
            run_frame(match, player, turn);
        }
    }
    uint64_t outcome = match->peers[0].game.history;
    for (uint32_t player = 0; player < PEERS; player++) {
        peer *own = &match->peers[player];
        uint8_t groups[TURN_SIZE];
        assert_true(own->orders_given > 0);
        assert_ids(IDS(own->game.orders[player], own->new_maps, muster_seat_get_status(own->seat).pending),
                   IDS(own->orders_given, 1, 0));
        assert_ids(muster_seat_selection(own->seat), muster_authority_selection(own->authority, player));
        mix(&outcome, groups, muster_seat_export(own->seat, groups, sizeof groups));
        muster_seat_destroy(own->seat);
        muster_authority_destroy(own->authority);
    }
    free(match);
    return outcome;
}

static void s10_rolling_back_and_joining_late_lose_no_input_and_change_nothing(void **state)
{
    (void)state;
    const char *wanted = getenv("MUSTER_SEEDS");
    for (uint64_t seed = 1, last = wanted ? strtoull(wanted, NULL, 10) : SEEDS; seed <= last; seed++)
        if (play(seed, true) != play(seed, false))
            fail_msg("seed %" PRIu64 ": rollback changes the outcome", seed);
}

static void a_restore_between_a_key_and_its_click_keeps_the_aim(void **state)
{
    table *t = *state;
    uint8_t snapshot[1 << 14];
    run(t, "select %d; hotkey A", A);
    size_t size = muster_authority_snapshot(t->authority, snapshot, sizeof snapshot);
    assert_ok(muster_authority_new_map(t->authority, 7));
    assert_ok(muster_authority_restore(t->authority, snapshot, size));
    assert_int_equal(muster_authority_send(t->authority, ME).size, 0);
    click(t, B, "MOUSE1");
    assert_string_equal(last_order(t)->text, "attack");
    assert_selection(t, IDS(A));
}

static void a_snapshot_that_is_damaged_or_from_another_config_changes_nothing(void **state)
{
    table *t = *state;
    uint8_t snapshot[1 << 14] = {0xAA};
    size_t size = muster_authority_snapshot(t->authority, NULL, 0);
    assert_int_equal(muster_authority_snapshot(t->authority, snapshot, size - 1), size);
    assert_int_equal(snapshot[0], 0xAA);
    assert_int_equal(muster_authority_snapshot(t->authority, snapshot, size), size);
    pick(t, IDS(A));
    for (size_t at = 0; at < size; at++) {
        assert_int_not_equal(muster_authority_restore(t->authority, snapshot, at), MUSTER_OK);
        snapshot[at] ^= (uint8_t)(1 << at % 8);
        assert_int_not_equal(muster_authority_restore(t->authority, snapshot, size), MUSTER_OK);
        snapshot[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_confirmed(t, IDS(A));
    muster_authority *other = muster_authority_create(NULL);
    assert_int_equal(muster_authority_restore(other, snapshot, size), MUSTER_BAD_ARGUMENT);
    muster_authority_destroy(other);

    assert_ok(attempt(t, "cmd stop"));
    muster_bytes request = muster_seat_send(t->seat);
    assert_ok(muster_authority_receive(t->authority, ME, request.data, request.size));
    assert_int_equal(muster_authority_snapshot(t->authority, NULL, 0), 0);
}

enum {
    FEW_IDS = 40
};

/* Some of the ids come and go, so that each ends in a place of its own in the authority, or in none. */
static void shuffle_units(muster_authority *authority, uint64_t *seed, bool present[FEW_IDS])
{
    for (uint32_t steps = roll(seed, 3 * FEW_IDS); steps > 0; steps--) {
        uint32_t index = roll(seed, FEW_IDS);
        present[index] = !present[index];
        if (present[index])
            assert_ok(muster_authority_report(authority, &(muster_unit){.id = index + 1, .flags = MUSTER_UNIT_WORKER}));
        else
            muster_authority_remove(authority, index + 1);
    }
}

static void a_restore_finds_its_units_whatever_stood_in_their_places(void **state)
{
    (void)state;
    static uint8_t snapshot[SNAPSHOT_SIZE];
    muster_authority_config config = {.players = 1, .max_units = FEW_IDS, .options = MUSTER_NO_HUD};
    for (uint64_t round = 1; round <= 300; round++) {
        muster_authority *giver = muster_authority_create(&config), *taker = muster_authority_create(&config);
        bool given[FEW_IDS] = {0}, overwritten[FEW_IDS] = {0};
        uint64_t seed = round;
        shuffle_units(giver, &seed, given);
        shuffle_units(taker, &seed, overwritten);
        size_t size = muster_authority_snapshot(giver, snapshot, sizeof snapshot);
        assert_ok(muster_authority_restore(taker, snapshot, size));
        shuffle_units(taker, &seed, given);
        assert_sound(muster_authority_check(taker));
        for (uint32_t index = 0; index < FEW_IDS; index++)
            assert_int_equal(muster_authority_controls(taker, 0, index + 1), given[index]);
        muster_authority_destroy(giver);
        muster_authority_destroy(taker);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(s10_rolling_back_and_joining_late_lose_no_input_and_change_nothing),
        cmocka_unit_test(a_restore_finds_its_units_whatever_stood_in_their_places),
        TABLE_TEST(a_restore_between_a_key_and_its_click_keeps_the_aim),
        TABLE_TEST(a_snapshot_that_is_damaged_or_from_another_config_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
