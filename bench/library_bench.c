/*
 * What the controls cost in worlds of every size, beside the scan-everything oracle.
 * The library is timed from the fact or the key to the updated seat. The oracle is timed for its scan alone.
 */
#include "base/memory.h"
#include "base/random.h"
#include "tests/lib/oracle.h"

#include <malloc.h>
#include <muster/muster.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    HEROES = 3,
    WORKERS = 20,
    SOLDIERS = 40,
    RECALLED = 24,
    PLAYERS = 8,
    TICK_MS = 50,
    PAUSE_MS = 600, /* between presses, so that none is a double tap */
    WARM_UP_STEPS = 20,
    ROUNDS = 60, /* the fastest counts, since the others were disturbed */
    ROUND_NS = 1000000,
    CHANGING_PERCENT = 5,
    DEATHS_ROLLED_BACK = 10,
    ARMY = 10000,
    COMPANY = 100,
};

/* Player 0's Heroes, workers and soldiers stand first among the units. */
typedef struct {
    oracle_world world;
    oracle_player player;
    oracle_shortcuts shortcuts;
    muster_authority *authority;
    muster_seat *seat;
    size_t workers;
    uint32_t now_ms, turn;
    size_t bytes, request_bytes; /* of the latest exchange */
    random_state random;
    uint8_t *snapshot, *copy;
    size_t snapshot_size;
    muster_unit *changes; /* the next tick's reports */
} match;

static void must(muster_result result)
{
    if (result == MUSTER_OK)
        return;
    fprintf(stderr, "library_bench: %s\n", muster_result_text(result));
    exit(EXIT_FAILURE);
}

static void exchange(match *game)
{
    muster_event event;
    muster_bytes bytes;
    game->request_bytes = 0;
    while ((bytes = muster_seat_send(game->seat)).size) {
        game->request_bytes += bytes.size;
        must(muster_authority_receive(game->authority, 0, bytes.data, bytes.size));
        while (muster_authority_poll(game->authority, &event))
            continue;
    }
    must(muster_authority_update(game->authority, game->now_ms += TICK_MS));
    while (muster_authority_poll(game->authority, &event))
        continue;
    bytes = muster_authority_send(game->authority, 0);
    game->bytes = bytes.size;
    must(muster_seat_receive(game->seat, bytes.data, bytes.size));
    while (muster_seat_poll(game->seat, &event))
        continue;
}

static void press(match *game, muster_key key, uint16_t modifiers)
{
    muster_seat_key(game->seat, (muster_stroke){key, modifiers}, MUSTER_KEY_DOWN, game->now_ms += PAUSE_MS);
    exchange(game);
}

static muster_unit make_unit(match *game, size_t index)
{
    size_t own = HEROES + game->workers + SOLDIERS;
    bool hero = index < HEROES || (index >= own && index < own + HEROES * (PLAYERS - 1));
    bool worker = !hero && (index < own ? index < HEROES + game->workers : index % 3 == 0);
    muster_unit unit = {.id = random_next(&game->random) | 1, .created = index + 1, .name = "Warden"};
    unit.owner = index < own ? 0 : 1 + (uint32_t)(index % (PLAYERS - 1));
    unit.flags = hero ? MUSTER_UNIT_HERO : worker ? MUSTER_UNIT_WORKER : MUSTER_UNIT_FIGHTER;
    unit.type = unit.icon = unit.flags;
    unit.health = unit.max_health = unit.mana = unit.max_mana = 600;
    return unit;
}

static void push_sightings(const match *game)
{
    muster_id *ids = memory_allocate(game->world.count, sizeof *ids);
    muster_sighting *sightings = memory_allocate(game->world.count, sizeof *sightings);
    for (size_t i = 0; i < game->world.count; i++) {
        const muster_unit *unit = &game->world.units[i];
        ids[i] = unit->id;
        sightings[i] = (muster_sighting){.owner = unit->owner, .flags = unit->flags, .type = unit->type};
    }
    must(muster_seat_sight(game->seat, MUSTER_SELECT_REPLACE, (muster_ids){ids, game->world.count}, sightings));
    free(ids);
    free(sightings);
}

static void assign_group(match *game, uint32_t number, size_t first, size_t count)
{
    char line[32];
    muster_id *ids = memory_allocate(count, sizeof *ids);
    for (size_t i = 0; i < count; i++)
        ids[i] = game->world.units[first + i].id;
    snprintf(line, sizeof line, "group assign %u", number);
    must(muster_seat_select(game->seat, MUSTER_SELECT_REPLACE, (muster_ids){ids, count}, 0));
    must(muster_seat_command(game->seat, line, 0));
    exchange(game);
    free(ids);
}

/* With a `max_selection` the host pushes its sightings. */
static match *create_world(size_t units, size_t workers, uint32_t max_selection)
{
    match *game = memory_allocate(1, sizeof *game);
    game->workers = workers;
    game->changes = memory_allocate(units * CHANGING_PERCENT / 100, sizeof *game->changes);
    game->authority =
        muster_authority_create(&(muster_authority_config){PLAYERS, (uint32_t)units, .max_selection = max_selection});
    game->seat = muster_seat_create(
        &(muster_seat_config){.max_selection = max_selection, .max_sightings = max_selection ? (uint32_t)units : 0});
    oracle_create(&game->world, units);
    for (game->world.count = 0; game->world.count < units; game->world.count++) {
        game->world.units[game->world.count] = make_unit(game, game->world.count);
        must(muster_authority_report(game->authority, &game->world.units[game->world.count]));
    }
    must(muster_authority_connect(game->authority, 0));
    exchange(game);
    if (max_selection)
        push_sightings(game);
    must(muster_seat_command(game->seat, "bind F1 cmd herokey 0; bind F2 cmd herokey 1; bind F8 cmd idleworker", 0));
    must(muster_seat_command(game->seat, "bind 1 group 1; bind 2 group 2", 0));
    return game;
}

static match *create_match(size_t units, size_t workers)
{
    match *game = create_world(units, workers, 0);
    assign_group(game, 1, HEROES + workers, RECALLED);
    assign_group(game, 2, HEROES + workers + SOLDIERS - RECALLED, RECALLED);
    must(muster_seat_command(game->seat, "select", 0));
    exchange(game);
    return game;
}

static void destroy_match(match *game)
{
    muster_seat_destroy(game->seat);
    muster_authority_destroy(game->authority);
    oracle_free(&game->world);
    free(game->changes);
    free(game->snapshot);
    free(game->copy);
    free(game);
}

static muster_unit *toggle_worker(match *game)
{
    muster_unit *worker = &game->world.units[HEROES + random_below(&game->random, (uint32_t)game->workers)];
    worker->flags ^= MUSTER_UNIT_BUSY;
    return worker;
}

static muster_unit *strike_hero(match *game)
{
    muster_unit *hero = &game->world.units[game->turn++ % HEROES];
    hero->hits++;
    hero->health = hero->health > 200 ? hero->health - 25 : hero->max_health;
    return hero;
}

static void library_worker(match *game)
{
    must(muster_authority_report(game->authority, toggle_worker(game)));
    exchange(game);
}

static void library_hit(match *game)
{
    must(muster_authority_report(game->authority, strike_hero(game)));
    exchange(game);
}

/* Keys alternate, so that every press changes the selection. */
static void library_hero_key(match *game)
{
    press(game, MUSTER_KEY_F1 + game->turn++ % 2, 0);
}

static void library_idle_key(match *game)
{
    press(game, MUSTER_KEY_F1 + 7, 0);
}

static void library_recall(match *game)
{
    press(game, MUSTER_KEY_1 + game->turn++ % 2, 0);
}

static void scan(match *game)
{
    oracle_scan(&game->world, &game->player, &game->shortcuts);
}

static void oracle_worker(match *game)
{
    toggle_worker(game);
    scan(game);
}

static void oracle_hit(match *game)
{
    strike_hero(game);
    scan(game);
}

static void oracle_key(match *game)
{
    scan(game);
    oracle_hero_key(&game->world, &game->player, &game->shortcuts, game->turn++ % 2);
}

static void oracle_idle_key(match *game)
{
    game->player.idle_cursor = game->shortcuts.next_idle ? game->shortcuts.next_idle->created : 0;
    scan(game);
}

static double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* One thing to time, and the best time so far. */
typedef struct {
    match *game;
    double (*run)(match *game, void (*step)(match *), size_t steps); /* gives the time of one */
    void (*step)(match *);
    double ns;
} trial;

static double repeat(match *game, void (*step)(match *), size_t steps)
{
    double start = now_ns();
    for (size_t i = 0; i < steps; i++)
        step(game);
    return (now_ns() - start) / (double)steps;
}

/* The trials take turns, so that a busy spell on the machine slows them alike. */
static void measure(trial *trials, size_t count)
{
    for (int round = 0; round < ROUNDS; round++) {
        for (trial *next = trials; next < trials + count; next++) {
            double warm_ns = next->run(next->game, next->step, WARM_UP_STEPS);
            double ns = next->run(next->game, next->step, 1 + (size_t)(ROUND_NS / warm_ns));
            next->ns = round == 0 || ns < next->ns ? ns : next->ns;
        }
    }
}

static size_t changes_in_a_tick(const match *game)
{
    return game->world.count * CHANGING_PERCENT / 100;
}

static void report_together(match *game)
{
    must(muster_authority_report_many(game->authority, game->changes, changes_in_a_tick(game)));
}

static void report_singly(match *game)
{
    for (size_t i = 0, count = changes_in_a_tick(game); i < count; i++)
        must(muster_authority_report(game->authority, &game->changes[i]));
}

/* The host prepares its facts off the clock, as it has just touched those units anyway. */
static double run_ticks(match *game, void (*report)(match *), size_t reports)
{
    size_t count = changes_in_a_tick(game), ticks = 1 + reports / count;
    double total_ns = 0;
    for (size_t tick = 0; tick < ticks; tick++) {
        for (size_t i = 0; i < count; i++) {
            muster_unit *unit = &game->world.units[random_below(&game->random, (uint32_t)game->world.count)];
            unit->flags ^= MUSTER_UNIT_BUSY;
            game->changes[i] = *unit;
        }
        total_ns += repeat(game, report, 1);
        exchange(game);
    }
    return total_ns / (double)(ticks * count);
}

static const struct {
    const char *name;
    void (*library)(match *), (*oracle)(match *);
} events[] = {
    {"a Hero is hit", library_hit, oracle_hit}, {"F1", library_hero_key, oracle_key},
    {"F8", library_idle_key, oracle_idle_key},  {"a worker goes idle", library_worker, oracle_worker},
    {"a recall of 24", library_recall, NULL},   {"a quiet tick", exchange, NULL},
};

static const size_t sizes[] = {200, 2000, 16000, 160000};

enum {
    SMALLEST,
    SMALL,
    LARGE,
    LARGEST
};

static void compare_events(match *games[COUNT_OF(sizes)])
{
    /* A world of its own, since the oracle's changes are not reported to the library. */
    match *naive = create_match(sizes[LARGE], WORKERS);
    printf("%-20s %8zu %8zu %8zu %8zu %12s %12s %12s\n", "ns, at units:", sizes[0], sizes[1], sizes[2], sizes[3],
           "growth<=1.5", "scan 16,000", "speed-up>=50");
    for (size_t event = 0; event < COUNT_OF(events); event++) {
        trial trials[COUNT_OF(sizes) + 1] = {[COUNT_OF(sizes)] = {naive, repeat, events[event].oracle}};
        for (size_t size = 0; size < COUNT_OF(sizes); size++)
            trials[size] = (trial){games[size], repeat, events[event].library};
        measure(trials, COUNT_OF(sizes) + (events[event].oracle != NULL));
        printf("%-20s", events[event].name);
        for (size_t size = 0; size < COUNT_OF(sizes); size++)
            printf(" %8.0f", trials[size].ns);
        printf(" %12.2f", trials[LARGEST].ns / trials[SMALLEST].ns);
        if (events[event].oracle)
            printf(" %12.0f %12.0f", trials[COUNT_OF(sizes)].ns, trials[COUNT_OF(sizes)].ns / trials[LARGE].ns);
        puts("");
    }
    destroy_match(naive);
}

static void compare_reports(match *small, match *large, void (*report)(match *), const char *how)
{
    trial trials[] = {{small, run_ticks, report}, {large, run_ticks, report}};
    measure(trials, COUNT_OF(trials));
    printf("one report of a tick's 5%%, %s: %.1f ns at 2,000 units, %.1f ns at 160,000: %.2fx (goal 3)\n", how,
           trials[0].ns, trials[1].ns, trials[1].ns / trials[0].ns);
}

static void count_bytes_and_memory(match *game)
{
    struct mallinfo2 before = mallinfo2();
    for (size_t event = 0; event < COUNT_OF(events); event++)
        repeat(game, events[event].library, 1000);
    struct mallinfo2 after = mallinfo2();
    size_t quiet = game->bytes;
    game->now_ms = 3 * 60 * 60 * 1000;
    library_hit(game);
    printf("bytes: a quiet tick %zu (goal 0), a Hero is hit %zu (goal 16), allocated after creation %zu (goal 0)\n",
           quiet, game->bytes, after.uordblks + after.hblkhd - before.uordblks - before.hblkhd);
}

static void compare_crowds(void)
{
    match *few = create_match(sizes[LARGE], 100), *many = create_match(sizes[LARGE], 10000);
    for (int i = 0; i < 50000; i++) { /* Random changes settle with half of the workers idle. */
        library_worker(few);
        library_worker(many);
    }
    trial trials[] = {{few, repeat, library_worker}, {many, repeat, library_worker}};
    measure(trials, COUNT_OF(trials));
    printf("one change among 50 idle workers %.0f ns, among 5,000 %.0f ns: %.2fx (goal 3)\n", trials[0].ns,
           trials[1].ns, trials[1].ns / trials[0].ns);
    destroy_match(few);
    destroy_match(many);
}

/* Two groups of that size, each of three types in no order, so that the panel must be sorted. */
static match *create_armies(size_t size)
{
    match *game = create_world(3 * ARMY, 2 * ARMY, ARMY);
    muster_unit *units = game->world.units + HEROES;
    for (size_t i = 0; i < 2 * size; i++) {
        size_t other = random_below(&game->random, (uint32_t)i + 1);
        muster_unit moved = units[i];
        moved.type = 'h' << 24 | (0x666F6F + 0x030507 * random_below(&game->random, 3));
        must(muster_authority_report(game->authority, &moved));
        units[i] = units[other];
        units[other] = moved;
    }
    push_sightings(game);
    assign_group(game, 1, HEROES, size);
    assign_group(game, 2, HEROES + size, size);
    return game;
}

static void compare_recalls(void)
{
    match *company = create_armies(COMPANY), *army = create_armies(ARMY);
    trial trials[] = {{company, repeat, library_recall}, {army, repeat, library_recall}};
    measure(trials, COUNT_OF(trials));
    printf("a recall, for each unit: %.1f ns among 100, %.1f ns among %zu: %.2fx (goal 1.5)\n", trials[0].ns / COMPANY,
           trials[1].ns / ARMY, muster_seat_selection(army->seat).count,
           trials[1].ns / ARMY / (trials[0].ns / COMPANY));
    printf("bytes to recall it again: %zu up and %zu down (goal 64 in all)\n", army->request_bytes, army->bytes);
    destroy_match(company);
    destroy_match(army);
}

static void idle_frame(match *game)
{
    muster_event event;
    muster_seat_update(game->seat, game->now_ms += 16);
    while (muster_seat_poll(game->seat, &event))
        continue;
    game->request_bytes = muster_seat_send(game->seat).size;
}

static void compare_idle_frames(void)
{
    match *games[] = {create_world(sizes[SMALL], 1000, MUSTER_MAX_SELECTION),
                      create_world(sizes[SMALL], 1000, MUSTER_MAX_SELECTION)};
    for (uint32_t number = 0; number < MUSTER_GROUP_COUNT; number++)
        assign_group(games[1], number, HEROES + number * MUSTER_MAX_SELECTION, MUSTER_MAX_SELECTION);
    trial trials[] = {{games[0], repeat, idle_frame}, {games[1], repeat, idle_frame}};
    measure(trials, COUNT_OF(trials));
    printf("an idle frame when the host pushes: %.1f ns with no group, %.1f ns with ten full: %.2fx (goal 2), no "
           "callback\n",
           trials[0].ns, trials[1].ns, trials[1].ns / trials[0].ns);
    destroy_match(games[0]);
    destroy_match(games[1]);
}

static void take_snapshot(match *game)
{
    game->snapshot_size = muster_authority_snapshot(game->authority, game->snapshot, game->snapshot_size);
}

static void copy_snapshot(match *game)
{
    memcpy(game->copy, game->snapshot, game->snapshot_size);
}

static void restore_snapshot(match *game)
{
    must(muster_authority_restore(game->authority, game->snapshot, game->snapshot_size));
}

/* Off the clock, units change, die and are born, so that each restore has something to undo. */
static double run_rollbacks(match *game, void (*restore)(match *), size_t rollbacks)
{
    double total_ns = 0;
    for (size_t rollback = 0; rollback < rollbacks; rollback++) {
        size_t first = random_below(&game->random, (uint32_t)game->world.count);
        for (size_t i = 0; i < changes_in_a_tick(game); i++) {
            muster_unit changed = game->world.units[(first + i) % game->world.count];
            changed.flags ^= MUSTER_UNIT_BUSY;
            if (i < DEATHS_ROLLED_BACK) {
                muster_authority_remove(game->authority, changed.id);
                changed.id++;
            }
            must(muster_authority_report(game->authority, &changed));
        }
        total_ns += repeat(game, restore, 1);
    }
    return total_ns / (double)rollbacks;
}

static void compare_snapshots(void)
{
    match *game = create_match(sizes[SMALL], WORKERS);
    library_recall(game);
    take_snapshot(game);
    game->snapshot = memory_allocate(game->snapshot_size, 1);
    game->copy = memory_allocate(game->snapshot_size, 1);
    trial trials[] = {
        {game, repeat, take_snapshot}, {game, run_rollbacks, restore_snapshot}, {game, repeat, copy_snapshot}};
    measure(trials, COUNT_OF(trials));
    printf("a snapshot of 2,000 units, %zu bytes, against its memcpy of %.1f us: %.1fx to take and %.1fx to restore, "
           "%.1fx for both (goal 10)\n",
           game->snapshot_size, trials[2].ns / 1e3, trials[0].ns / trials[2].ns, trials[1].ns / trials[2].ns,
           (trials[0].ns + trials[1].ns) / trials[2].ns);
    destroy_match(game);
}

static double mebibytes_for(uint32_t players, muster_options options)
{
    struct mallinfo2 before = mallinfo2();
    muster_authority *authority = muster_authority_create(&(muster_authority_config){players, .options = options});
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.options = options});
    struct mallinfo2 after = mallinfo2();
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
    return (double)(after.uordblks + after.hblkhd - before.uordblks - before.hblkhd) / (1 << 20);
}

/* The one-way trips until the line's last command reaches the host, if all of it is typed within one. */
static int trips_for(const char *line)
{
    match *game = create_match(sizes[SMALLEST], WORKERS);
    must(muster_seat_command(game->seat, line, 0));
    int trips = 1;
    for (bool arrived = false; !arrived; trips += arrived ? 0 : 2) {
        for (muster_bytes bytes; (bytes = muster_seat_send(game->seat)).size;) {
            must(muster_authority_receive(game->authority, 0, bytes.data, bytes.size));
            for (muster_event event; muster_authority_poll(game->authority, &event);)
                arrived |= event.kind == MUSTER_EVENT_COMMAND;
        }
        muster_bytes answer = muster_authority_send(game->authority, 0);
        must(muster_seat_receive(game->seat, answer.data, answer.size));
    }
    destroy_match(game);
    return trips;
}

int main(void)
{
    match *games[COUNT_OF(sizes)];
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        games[size] = create_match(sizes[size], WORKERS);
    compare_events(games);
    count_bytes_and_memory(games[LARGE]);
    compare_reports(games[SMALL], games[LARGEST], report_together, "in one call");
    compare_reports(games[SMALL], games[LARGEST], report_singly, "a call for each");
    compare_crowds();
    printf("trips to an order after two rounds of editing and recalling a group: %d (goal 1)\n",
           trips_for("cmd idleworker; group add 1; group 1; cmd herokey 0; group add 1; group 1; cmd stop"));
    compare_recalls();
    compare_idle_frames();
    compare_snapshots();
    printf(
        "MiB claimed by an authority and a seat: %.2f by default (goal 8), %.2f for 8 players and no HUD (goal 1.5)\n",
        mebibytes_for(0, 0), mebibytes_for(PLAYERS, MUSTER_NO_HUD));
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        destroy_match(games[size]);
    return EXIT_SUCCESS;
}
