/* The table's match: seats, the clock and the link. */
#include "tests/lib/table.h"

#include <stdlib.h>

enum {
    START_MS = 1000,
    DEFAULT_LIMIT = 24,
    STEP_MS = 10,
    ONE_WAY_MS = 150,
    JITTER_MS = 100
};

table *table_create(void)
{
    table *t = calloc(1, sizeof *t);
    assert_non_null(t);
    muster_authority_config config = {.players = TABLE_PLAYERS,
                                      .max_units = TABLE_UNITS,
                                      .max_heroes = TABLE_HEROES,
                                      .max_frames = TABLE_FRAMES,
                                      .max_notices = TABLE_UNITS,
                                      .can_see = table_can_see,
                                      .host = t};
    t->authority = muster_authority_create(&config);
    assert_non_null(t->authority);
    oracle_create(&t->world, TABLE_UNITS);
    t->world.can_see = table_can_see;
    t->world.host = t;
    t->epoch = 1;
    t->id_step = 1;
    t->now_ms = START_MS;
    t->input_offset_ms = 70000;
    populate(t);
    sit(t, ME);
    return t;
}

void table_destroy(table *t)
{
    for (size_t i = 0; i < TABLE_PLAYERS; i++) {
        if (t->chairs[i])
            muster_seat_destroy(t->chairs[i]->seat);
        free(t->chairs[i]);
    }
    muster_authority_destroy(t->authority);
    oracle_free(&t->world);
    free(t);
}

int table_set_up(void **state)
{
    *state = table_create();
    return 0;
}

int table_tear_down(void **state)
{
    table_destroy(*state);
    return 0;
}

static chair *create_chair(void)
{
    chair *client = calloc(1, sizeof *client);
    assert_non_null(client);
    muster_seat_config config = client_config(client);
    client->seat = muster_seat_create(&config);
    assert_non_null(client->seat);
    client->camera = (muster_target){0, AWAY, AWAY};
    return client;
}

void sit(table *t, uint32_t player)
{
    bool newcomer = !t->chairs[player];
    if (newcomer)
        t->chairs[player] = create_chair();
    t->player = player;
    t->me = t->chairs[player];
    t->seat = t->me->seat;
    if (!newcomer)
        return;
    run(t, "exec warcraft3");
    rejoin(t);
}

void add_lag(table *t, uint64_t seed)
{
    t->me->up.delay_ms = t->me->down.delay_ms = ONE_WAY_MS;
    t->me->up.jitter_ms = t->me->down.jitter_ms = JITTER_MS;
    t->me->up.seed = seed;
    t->me->down.seed = ~seed;
}

uint32_t input_time(const table *t)
{
    return (uint32_t)t->now_ms + t->input_offset_ms;
}

static bool carry_requests(table *t, uint32_t player)
{
    chair *client = t->chairs[player];
    bool moved = false;
    parcel_kind kind;
    muster_bytes bytes;
    while ((bytes = muster_seat_send(client->seat)).size) {
        assert_true(bytes.size <= MUSTER_MAX_REQUEST);
        client->requests++;
        wire_put(&client->up, PARCEL_CONTROLS, bytes, t->now_ms);
    }
    while (wire_take(&client->up, t->now_ms, &kind, &bytes)) {
        muster_result result = muster_authority_receive(t->authority, player, bytes.data, bytes.size);
        assert_true(result == MUSTER_OK || result == MUSTER_STALE);
        serve(t);
        moved = true;
    }
    return moved;
}

static void post_answers(table *t, uint32_t player)
{
    chair *client = t->chairs[player];
    if (client->snapshot_version != t->version) {
        seen_unit units[TABLE_UNITS];
        size_t count = take_snapshot(t, player, units);
        wire_put(&client->down, PARCEL_SNAPSHOT, (muster_bytes){(uint8_t *)units, count * sizeof *units}, t->now_ms);
        client->snapshot_version = t->version;
    }
    muster_bytes bytes = muster_authority_send(t->authority, player);
    if (bytes.size)
        wire_put(&client->down, PARCEL_CONTROLS, bytes, t->now_ms);
}

static bool deliver_answers(table *t, chair *client)
{
    bool moved = false;
    parcel_kind kind;
    muster_bytes bytes;
    while (wire_take(&client->down, t->now_ms, &kind, &bytes)) {
        moved = true;
        if (kind == PARCEL_SNAPSHOT) {
            memcpy(client->view, bytes.data, bytes.size);
            client->view_count = bytes.size / sizeof *client->view;
            continue;
        }
        client->bytes_received += bytes.size;
        assert_ok(muster_seat_receive(client->seat, bytes.data, bytes.size));
        attend(client);
    }
    return moved;
}

static bool exchange_with(table *t, uint32_t player)
{
    chair *client = t->chairs[player];
    attend(client);
    if (!client->linked)
        return false;
    bool moved = carry_requests(t, player);
    post_answers(t, player);
    moved |= deliver_answers(t, client);
    muster_seat_update(client->seat, (uint32_t)t->now_ms);
    attend(client);
    return moved;
}

void exchange(table *t)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (uint32_t player = 0; player < TABLE_PLAYERS; player++)
            moved |= t->chairs[player] && exchange_with(t, player);
    }
}

void end_tick(table *t)
{
    t->mid_tick = false;
    assert_ok(muster_authority_update(t->authority, (uint32_t)t->now_ms));
    serve(t);
    exchange(t);
}

void pass_time(table *t, uint32_t ms)
{
    for (uint64_t end_ms = t->now_ms + ms; t->now_ms < end_ms;) {
        uint64_t next_ms = t->now_ms + STEP_MS - t->now_ms % STEP_MS;
        t->now_ms = next_ms < end_ms ? next_ms : end_ms;
        if (t->now_ms % TICK_MS == 0)
            end_tick(t);
        else
            exchange(t);
    }
}

void new_map(table *t)
{
    assert_ok(muster_authority_new_map(t->authority, ++t->epoch));
    t->world.count = t->body_count = 0;
    t->world.reserved_heroes = 0;
    t->spawned = 0;
    memset(t->world.shared, 0, sizeof t->world.shared);
    populate(t);
}

void table_reset(table *t)
{
    muster_seat_release_keys(t->seat, 0);
    cut_link(t);
    muster_seat_clear(t->seat);
    muster_help help;
    for (size_t i = 0; muster_help_at(i, &help); i++)
        if (help.standard)
            run(t, "set %s %s", help.name, help.standard);
    t->me->up.delay_ms = t->me->down.delay_ms = t->epoch = 0;
    t->now_ms = START_MS;
    new_map(t);
    set_limit(t, DEFAULT_LIMIT);
    rejoin(t);
}

void cut_link(table *t)
{
    t->me->linked = false;
    wire_empty(&t->me->up);
    wire_empty(&t->me->down);
    muster_seat_disconnect(t->seat);
    assert_ok(muster_authority_disconnect(t->authority, t->player));
}

void rejoin(table *t)
{
    t->me->linked = true;
    t->me->snapshot_version = 0;
    assert_ok(muster_authority_connect(t->authority, t->player));
    end_tick(t);
}
