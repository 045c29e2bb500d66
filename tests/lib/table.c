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

static void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    assert_non_null(memory);
    return memory;
}

table *table_create_as(table_shape shape)
{
    table *t = zeroed(1, sizeof *t);
    shape.units = shape.units ? shape.units : TABLE_UNITS;
    t->shape = shape;
    t->bodies = zeroed(shape.units, sizeof *t->bodies);
    t->snapshot = zeroed(shape.units, sizeof *t->snapshot);
    t->revealed = zeroed(shape.units, sizeof *t->revealed);
    muster_authority_config config = {.players = TABLE_PLAYERS,
                                      .max_units = shape.units,
                                      .max_heroes = TABLE_HEROES,
                                      .max_frames = TABLE_FRAMES,
                                      .max_notices = shape.units,
                                      .can_see = shape.options & MUSTER_PUSHED_FOG ? NULL : table_can_see,
                                      .host = t,
                                      .max_selection = shape.max_selection,
                                      .groups = shape.groups,
                                      .options = shape.options};
    t->authority = muster_authority_create(&config);
    assert_non_null(t->authority);
    oracle_create(&t->world, shape.units);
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

table *table_create(void)
{
    return table_create_as((table_shape){0});
}

table *reshape(void **state, table_shape shape)
{
    table_destroy(*state);
    return *state = table_create_as(shape);
}

void table_destroy(table *t)
{
    for (size_t i = 0; i < TABLE_PLAYERS; i++) {
        if (!t->chairs[i])
            continue;
        muster_seat_destroy(t->chairs[i]->seat);
        free(t->chairs[i]->view);
        free(t->chairs[i]->pushed_ids);
        free(t->chairs[i]->pushed_sightings);
        free(t->chairs[i]);
    }
    muster_authority_destroy(t->authority);
    oracle_free(&t->world);
    free(t->bodies);
    free(t->snapshot);
    free(t->revealed);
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

static chair *create_chair(table_shape shape)
{
    chair *client = zeroed(1, sizeof *client);
    client->view = zeroed(shape.units, sizeof *client->view);
    if (shape.options & MUSTER_PUSHED_FOG) {
        client->pushed_ids = zeroed(shape.units, sizeof *client->pushed_ids);
        client->pushed_sightings = zeroed(shape.units, sizeof *client->pushed_sightings);
    }
    muster_seat_config config = client_config(client, shape);
    client->seat = muster_seat_create(&config);
    assert_non_null(client->seat);
    client->camera = (muster_target){0, AWAY, AWAY};
    return client;
}

void sit(table *t, uint32_t player)
{
    bool newcomer = !t->chairs[player];
    if (newcomer)
        t->chairs[player] = create_chair(t->shape);
    t->player = player;
    t->me = t->chairs[player];
    t->seat = t->me->seat;
    if (!newcomer)
        return;
    run(t, "exec warcraft3");
    if (t->shape.max_selection) {
        set_limit(t, t->shape.max_selection);
        run(t, "set cl_selection_limit %u", t->shape.max_selection);
    }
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
    push_fog(t);
    while ((bytes = muster_seat_send(client->seat)).size) {
        assert_true(bytes.size <= MUSTER_MAX_REQUEST);
        client->requests++;
        client->bytes_sent += bytes.size;
        if (client->requests_to_lose)
            client->requests_to_lose--;
        else if (!client->loss_percent || roll(&client->up.seed, 100) >= client->loss_percent)
            wire_put(&client->up, PARCEL_CONTROLS, bytes, t->now_ms);
    }
    while (wire_take(&client->up, t->now_ms, &kind, &bytes)) {
        muster_result result = muster_authority_receive(t->authority, player, bytes.data, bytes.size);
        assert_true(result == MUSTER_OK || result == MUSTER_STALE || result == MUSTER_GAP || t->is_forged);
        client->gaps += result == MUSTER_GAP;
        serve(t);
        moved = true;
    }
    return moved;
}

static void post_answers(table *t, uint32_t player)
{
    chair *client = t->chairs[player];
    if (client->snapshot_version != t->version) {
        seen_unit *units = t->snapshot;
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
            client_sees(client, bytes);
            continue;
        }
        client->bytes_received += bytes.size;
        assert_true(muster_seat_receive(client->seat, bytes.data, bytes.size) == MUSTER_OK || t->is_forged);
        if (client->listener)
            assert_ok(muster_seat_receive(client->listener, bytes.data, bytes.size));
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
    if (moved) {
        const char *fault = muster_seat_check(client->seat);
        fault = fault || t->is_forged ? fault : muster_authority_check(t->authority);
        assert_sound(fault);
    }
    return moved;
}

void exchange(table *t)
{
    /* A forged authority may ask for the same messages for ever. */
    for (int rounds = 0, moved = true; moved && !(t->is_forged && ++rounds > 4);) {
        moved = false;
        for (uint32_t player = 0; player < TABLE_PLAYERS; player++)
            moved |= t->chairs[player] && exchange_with(t, player);
    }
}

void hand_across(muster_authority *authority, muster_seat *seat, uint32_t player)
{
    muster_event event;
    for (muster_bytes bytes; (bytes = muster_seat_send(seat)).size;) {
        assert_ok(muster_authority_receive(authority, player, bytes.data, bytes.size));
        while (muster_authority_poll(authority, &event))
            continue;
    }
    for (muster_bytes bytes; (bytes = muster_authority_send(authority, player)).size;)
        assert_ok(muster_seat_receive(seat, bytes.data, bytes.size));
}

void end_tick(table *t)
{
    t->mid_tick = false;
    push_fog(t);
    assert_true(muster_authority_update(t->authority, (uint32_t)t->now_ms) == MUSTER_OK || t->is_forged);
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
    t->is_forged = false;
    memset(t->world.observes, 0, sizeof t->world.observes);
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
    set_limit(t, t->shape.max_selection ? t->shape.max_selection : DEFAULT_LIMIT);
    run(t, "set cl_selection_limit %u", t->world.limit);
    for (uint32_t player = 0; player < TABLE_PLAYERS; player++)
        observe(t, player, MUSTER_NOBODY);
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
