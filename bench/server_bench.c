/* The whole server's cost with eight clients, and what each is sent: server_bench [SCENE [UNITS]]. */
#include "base/memory.h"
#include "tests/server/heap.h"
#include "tests/server/party.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    PLAYERS = 8,
    SPACING = 96,
    NO_MANS_LAND = 2048,
    MARCH = 4000,
    /* IP, UDP and ENet headers and the seal, were every message a datagram of its own, and for each further piece. */
    DATAGRAM_OVERHEAD = 64,
    DATAGRAM_ROOM = 1300
};

typedef struct {
    const char *name;
    order_kind order;
    uint32_t seconds;
} scene;

static const scene scenes[] = {{"stand", ORDER_NONE, 20}, {"march", ORDER_MOVE, 20}, {"battle", ORDER_ATTACK, 60}};
static const scene ordinary = {"match", ORDER_NONE, 20 * 60};

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* The clients count what comes and decode nothing, so that the time and the memory are the server's alone. */
static party *gather(const char *map)
{
    party *company = party_create(map, PLAYERS);
    for (size_t i = 0; i < PLAYERS; i++)
        party_join(company, "");
    for (size_t i = 0; i < PLAYERS; i++)
        company->visitors[i].deaf = true;
    return company;
}

static size_t drain(const visitor *client)
{
    size_t bytes = 0;
    for (byte_reader message; link_receive(client->link, &message);)
        bytes += message.size + (1 + message.size / DATAGRAM_ROOM) * DATAGRAM_OVERHEAD;
    return bytes;
}

static void measure(party *company, const scene *played, size_t empty_heap)
{
    enum {
        WINDOW_TICKS = 10 * TICKS_PER_SECOND
    };
    const game_world *world = server_match(company->server)->world;
    size_t totals[PLAYERS] = {0}, windows[PLAYERS] = {0}, most = 0, peak = 0;
    double total_ms = 0, worst_ms = 0;
    uint32_t ticks = 0;
    while (ticks < played->seconds * TICKS_PER_SECOND && world->players[0].outcome != OUTCOME_VICTORY &&
           world->players[PLAYERS - 1].outcome != OUTCOME_VICTORY) {
        double start_ms = cpu_ms();
        party_wait(company, TICK_MS);
        double spent_ms = cpu_ms() - start_ms;
        total_ms += spent_ms;
        worst_ms = spent_ms > worst_ms ? spent_ms : worst_ms;
        ticks++;
        for (size_t i = 0; i < PLAYERS; i++) {
            size_t bytes = drain(&company->visitors[i]);
            totals[i] += bytes;
            windows[i] = (ticks % WINDOW_TICKS == 1 ? 0 : windows[i]) + bytes;
            most = totals[i] > most ? totals[i] : most;
            peak = windows[i] > peak ? windows[i] : peak;
        }
    }
    double seconds = (double)ticks / TICKS_PER_SECOND;
    printf("%-7s %6u %8.0f %14.2f %14.2f %8.1f %10.1f %16.1f\n", played->name, world->slot_count, seconds,
           total_ms / seconds, worst_ms, (double)(heap_bytes() - empty_heap) / 1e6, (double)most / seconds / 1e3,
           (double)peak * TICKS_PER_SECOND / WINDOW_TICKS / 1e3);
    party_free(company);
}

/* Two blocks as in sim_bench. Every other player shares the vision of both, so all eight watch everything. */
static void run_scene(const scene *played, int32_t count)
{
    party *company = gather("sandbox");
    match *game = server_match(company->server);
    size_t empty_heap = heap_bytes();
    int32_t length = (int32_t)square_root((uint64_t)count);
    for (uint8_t watcher = 0; watcher < PLAYERS; watcher++)
        for (uint8_t side = 0; side < 2; side++)
            player_set_alliance(game->world, side, watcher, ALLIANCE_SHARED_VISION, true);
    for (int32_t i = 0; i < count; i++) {
        int32_t side = i >= count / 2, place = i - side * count / 2;
        point at = {FIXED(NO_MANS_LAND / 2 + place / length * SPACING) * (side ? 1 : -1),
                    FIXED((place % length - length / 2) * SPACING)};
        unit_create(game->world, (uint8_t)side, rawcode_of(place % 3 ? "hfoo" : "hrif"), at, 0);
    }
    party_wait(company, TICK_MS);
    for (size_t i = 0; i < PLAYERS; i++)
        drain(&company->visitors[i]);
    for (sim_unit *unit = world_next_unit(game->world, NULL); unit && played->order;
         unit = world_next_unit(game->world, unit)) {
        point at = unit_position(game->world, unit);
        point goal = played->order == ORDER_ATTACK ? (point){-at.x, at.y} : (point){at.x, at.y + FIXED(MARCH)};
        order_give(game->world, unit, (unit_order){played->order, 0, target_point(goal)}, false);
    }
    measure(company, played, empty_heap);
}

/* Computer players give the orders, and each client keeps its army selected, so that its HUD changes too. */
static void run_ordinary_match(void)
{
    party *company = gather(SOURCE_FOLDER "/tests/server/eight-towns.lua");
    match *game = server_match(company->server);
    for (uint8_t player = 0; player < PLAYERS; player++)
        game->players[player].computer = computer_create(player, COMPUTER_HARD, player);
    party_lua(company,
              "function pick() for p = 0, 7 do for _, u in ipairs(GetUnitsOfPlayer(Player(p))) do "
              "if GetUnitTypeId(u) ~= FourCC('hpea') then SelectUnit(u, true) end end end end Every(60, 'pick')");
    measure(company, &ordinary, heap_bytes());
}

int main(int count, char **words)
{
    const char *only = count > 1 ? words[1] : NULL;
    printf("scene    units  seconds  CPU ms/second  worst tick ms  heap MB  mean KB/s  worst 10 s KB/s\n");
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        if (only && strcmp(only, scenes[i].name) != 0)
            continue;
        if (count <= 2)
            run_scene(&scenes[i], 1000);
        run_scene(&scenes[i], count > 2 ? (int32_t)strtol(words[2], NULL, 10) : 10000);
    }
    if (!only || strcmp(only, ordinary.name) == 0)
        run_ordinary_match();
    return 0;
}
