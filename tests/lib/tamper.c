#include "tests/lib/tamper.h"

#include "lib/base/checksum.h"
#include "tests/lib/monkey.h"

#include <stdlib.h>

enum {
    MAX_STEPS = 24,
    MESSAGE_SIZE = 1 << 16,
    NEVER_MS = 1 << 30,
    WORLD_SIZE = 10,
};

typedef enum {
    DAMAGE_NONE,
    DAMAGE_CUT,
    DAMAGE_SET,
    DAMAGE_ADD,
    DAMAGE_INSERT,
    DAMAGE_DELETE,
    DAMAGE_REWRITE,
    DAMAGE_KINDS
} damage_kind;

typedef struct {
    uint8_t *data; /* of exactly `size` bytes, so that the sanitizer sees a read past the end */
    size_t size;
} message;

static uint8_t next_byte(muster_bytes *recipe)
{
    if (recipe->size == 0)
        return 0;
    recipe->size--;
    return *recipe->data++;
}

static size_t damage_once(uint8_t bytes[MESSAGE_SIZE], size_t size, muster_bytes *recipe)
{
    damage_kind kind = next_byte(recipe) % DAMAGE_KINDS;
    size_t at = next_byte(recipe);
    at = (at | (size > UINT8_MAX ? (size_t)next_byte(recipe) << 8 : 0)) % (size + 1);
    uint8_t value = next_byte(recipe);
    switch (kind) {
    case DAMAGE_CUT:
        return at;
    case DAMAGE_SET:
    case DAMAGE_ADD:
        bytes[at] = kind == DAMAGE_SET ? value : (uint8_t)(bytes[at] + value % 5 - 2);
        return size;
    case DAMAGE_INSERT:
        memmove(bytes + at + 1, bytes + at, size - at);
        bytes[at] = value;
        return size + 1;
    case DAMAGE_DELETE:
        memmove(bytes + at, bytes + at + 1, size - at);
        return at < size ? size - 1 : size;
    case DAMAGE_REWRITE:
        for (; value > 0 && recipe->size; value--)
            bytes[at++] = next_byte(recipe);
        return at > size ? at : size;
    default:
        return size;
    }
}

static message damage(muster_bytes genuine, muster_bytes *recipe)
{
    static uint8_t bytes[MESSAGE_SIZE];
    size_t size = genuine.size;
    assert_true(size < MESSAGE_SIZE / 2);
    memcpy(bytes, genuine.data, size);
    memset(bytes + size, 0, 1024);
    for (int edits = next_byte(recipe) % 3; edits > 0; edits--)
        size = damage_once(bytes, size, recipe);
    message copy = {malloc(size ? size : 1), size};
    memcpy(copy.data, bytes, size);
    return copy;
}

static void begin_busy_map(table *t)
{
    table_reset(t);
    uint64_t seed = 1;
    t->mid_tick = true;
    spawn(t, WARDEN, ME);
    spawn(t, WORKER, ME);
    random_world(t, &seed, WORLD_SIZE);
    make_group(t, 1, IDS(A, B));
    if (!t->shape.max_selection)
        return;
    t->id_step = 0x779B97F4A7C15U;
    id_list crowd = spawn_many(t, GUARD, t->shape.max_selection - 30);
    t->id_step = 1;
    make_group(t, 2, ids_of(&crowd));
    observe(t, NEUTRAL, ME);
}

static bool try_request(table *t, message request)
{
    uint64_t before = authority_digest(t);
    id_list others = list_of(muster_authority_selection(t->authority, ENEMY));
    muster_result result = muster_authority_receive(t->authority, ME, request.data, request.size);
    muster_event event;
    if (result != MUSTER_OK) {
        assert_false(muster_authority_poll(t->authority, &event));
        assert_int_equal(authority_digest(t), before);
    }
    serve(t);
    assert_ids(muster_authority_selection(t->authority, ENEMY), ids_of(&others));
    muster_ids selection = muster_authority_selection(t->authority, ME);
    id_list allowed = oracle_gate(&t->world, ME, selection);
    assert_ids(selection, ids_of(&allowed));
    assert_sound(muster_authority_check(t->authority));
    free(request.data);
    return result == MUSTER_OK;
}

size_t tamper_with_requests(table *t, muster_bytes recipe)
{
    begin_busy_map(t);
    size_t refused = 0;
    assert_ok(muster_authority_select(t->authority, ENEMY, MUSTER_SELECT_REPLACE, IDS(A)));
    end_tick(t);
    t->me->up.delay_ms = NEVER_MS;
    for (int step = 0; step < MAX_STEPS && recipe.size; step++) {
        uint64_t seed = next_byte(&recipe);
        random_input(t, &seed);
        parcel_kind kind;
        muster_bytes genuine;
        while (wire_take(&t->me->up, UINT64_MAX, &kind, &genuine))
            refused += !try_request(t, damage(genuine, &recipe));
        /* The seat may not make sense of answers to what it never asked, and that is no fault. */
        muster_bytes answer = muster_authority_send(t->authority, ME);
        if (answer.size)
            muster_seat_receive(t->seat, answer.data, answer.size);
    }
    return refused;
}

static bool try_answer(table *t, message answer)
{
    uint64_t before = seat_digest(t);
    uint32_t commands = t->me->events[MUSTER_EVENT_COMMAND];
    muster_result result = muster_seat_receive(t->seat, answer.data, answer.size);
    muster_event event;
    if (result != MUSTER_OK)
        assert_false(muster_seat_poll(t->seat, &event));
    attend(t->me);
    assert_true(seat_digest(t) == before || result == MUSTER_OK);
    assert_int_equal(t->me->events[MUSTER_EVENT_COMMAND], commands);
    assert_sound(muster_seat_check(t->seat));
    free(answer.data);
    return result == MUSTER_OK;
}

static void cause_traffic(table *t, uint64_t seed)
{
    switch (roll(&seed, 8)) {
    case 0:
        assert_ok(muster_authority_connect(t->authority, ME));
        end_tick(t);
        break;
    case 1:
        replace_unit(t, t->world.units[roll(&seed, WORLD_SIZE)].id, LANCER);
        break;
    case 2:
    case 3:
        random_change(t, &seed);
        break;
    case 5:
        observe(t, ME, roll(&seed, 2) ? ALLY : MUSTER_NOBODY);
        t->me->requests_to_lose = roll(&seed, 2);
        break;
    case 4:
        if (buttons(t, "card") || buttons(t, "shortcuts"))
            click_item(t, &t->items[0], "MOUSE1");
        break;
    default:
        random_input(t, &seed);
    }
}

size_t tamper_with_answers(table *t, muster_bytes recipe)
{
    begin_busy_map(t);
    size_t refused = 0;
    t->me->down.delay_ms = NEVER_MS;
    for (int step = 0; step < MAX_STEPS && recipe.size; step++) {
        cause_traffic(t, next_byte(&recipe));
        parcel_kind kind;
        muster_bytes genuine;
        while (wire_take(&t->me->down, UINT64_MAX, &kind, &genuine))
            if (kind == PARCEL_CONTROLS)
                refused += !try_answer(t, damage(genuine, &recipe));
    }
    return refused;
}

static bool try_seat_import(table *t, message saved)
{
    uint64_t before = seat_digest(t);
    muster_result result = muster_seat_import(t->seat, saved.data, saved.size);
    assert_true(seat_digest(t) == before || result == MUSTER_OK);
    run(t, "group 1; group 1; group add 2; view 1");
    free(saved.data);
    return result == MUSTER_OK;
}

static void play_on(table *t)
{
    end_tick(t);
    run(t, "cmd herokey 0; cmd idleworker; cmd idlebuilding; cmd lastalert; cmd army; cmd subgroup next; hotkey A");
    run(t, "group auto 4; group 2; cmd filter half; cmd alltype");
    for (size_t i = 0; i < t->world.count; i++)
        muster_authority_remove(t->authority, t->world.units[i].id);
    end_tick(t);
}

static bool try_authority_import(table *t, message saved)
{
    uint64_t before = authority_digest(t);
    muster_result result = muster_authority_import(t->authority, t->epoch + 1, saved.data, saved.size);
    free(saved.data);
    if (result != MUSTER_OK) {
        assert_int_equal(authority_digest(t), before);
        return false;
    }
    play_on(t);
    return true;
}

size_t tamper_with_exports(table *t, muster_bytes recipe)
{
    begin_busy_map(t);
    uint8_t saved[MESSAGE_SIZE];
    t->trusts_fog_questions = true;
    run(t, "set cl_group_save 1; group auto 2; group rally 3; view save 1; cmd idleworker; group 1");
    assert_ok(muster_authority_alert(t->authority, ME, 1, 2));
    size_t size = muster_seat_export(t->seat, saved, sizeof saved);
    size_t refused = !try_seat_import(t, damage((muster_bytes){saved, size}, &recipe));
    size = muster_authority_export(t->authority, saved, sizeof saved);
    for (int step = 0; step < MAX_STEPS && recipe.size; step++, refused++)
        if (try_authority_import(t, damage((muster_bytes){saved, size}, &recipe)))
            break;
    return refused;
}

size_t tamper_with_snapshots(table *t, muster_bytes recipe)
{
    static uint8_t saved[MESSAGE_SIZE];
    begin_busy_map(t);
    t->trusts_fog_questions = true;
    replace_unit(t, C, LANCER);
    run(t, "cmd idleworker; group 1; cmd army; hotkey A");
    size_t size = muster_authority_snapshot(t->authority, saved, sizeof saved), refused = 0;
    for (int step = 0; step < MAX_STEPS && recipe.size; step++) {
        message forged = damage((muster_bytes){saved, size}, &recipe);
        if (forged.size >= sizeof(checksum)) {
            checksum sum = checksum_of(forged.data, forged.size - sizeof sum);
            memcpy(forged.data + forged.size - sizeof sum, &sum, sizeof sum);
        }
        t->is_forged = muster_authority_restore(t->authority, forged.data, forged.size) == MUSTER_OK;
        free(forged.data);
        refused += !t->is_forged;
        if (t->is_forged)
            play_on(t);
        else
            assert_sound(muster_authority_check(t->authority));
    }
    t->is_forged = true;
    return refused;
}
