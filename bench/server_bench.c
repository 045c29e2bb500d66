/* The whole server's cost with eight clients, and what each is sent: server_bench [SCENE [UNITS]]. */
#include "base/memory.h"
#include "bench/clock.h"
#include "tests/base/scratch.h"
#include "tests/server/heap.h"
#include "tests/server/party.h"
#include "tests/sim/crowd.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYERS = 8,
    /* IP, UDP and ENet headers and the seal, were every message a datagram of its own, and for each further piece. */
    DATAGRAM_OVERHEAD = 64,
    DATAGRAM_ROOM = 1300
};

typedef struct {
    const char *name;
    scene_kind kind;
    /* The maze ends sooner, when everyone has stopped. */
    uint32_t seconds;
} scene;

static const scene scenes[] = {
    {"stand", SCENE_STAND, 20}, {"march", SCENE_MARCH, 20}, {"battle", SCENE_BATTLE, 60}, {"maze", SCENE_MAZE, 900}};
static const scene ordinary = {"match", SCENE_STAND, 20 * 60};

/* The clients count what comes and decode nothing, so that the time and the memory are the server's alone. */
static party *gather(const char *map)
{
    party *company = party_create(map, PLAYERS);
    company->checks_caches = false;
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
           world->players[PLAYERS - 1].outcome != OUTCOME_VICTORY &&
           (played->kind != SCENE_MAZE || crowd_has_orders(world))) {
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

/* A server takes its map from a file, so the scene's is written out as a script. */
static party *gather_for_scene(scene_kind kind)
{
    void *folder = NULL;
    FILE *script = scratch_create(&folder) == 0 ? fopen(scratch_path(folder, "scene.lua"), "w") : NULL;
    if (!script) {
        perror("server_bench: cannot write the map");
        exit(EXIT_FAILURE);
    }
    game_map map = {0};
    crowd_create_map(&map, kind);
    fprintf(script, "function main() end\nfunction config()\nDefineMap('Scene', %d, %d)\n", CROWD_TILES, CROWD_TILES);
    fprintf(script, "for _ = 1, %d do AddPlayer('person', 0, 0) end\n", PLAYERS);
    for (size_t i = 0; i < map.tree_count; i++)
        fprintf(script, "PlaceTree(%d, %d)\n", map.trees[i].at.x / FIXED(1), map.trees[i].at.y / FIXED(1));
    fprintf(script, "end\n");
    fclose(script);
    map_free(&map);
    party *company = gather(scratch_path(folder, "scene.lua"));
    scratch_remove(&folder);
    return company;
}

/* Every other player shares the vision of both armies, so all eight watch everything. */
static void run_scene(const scene *played, int32_t count)
{
    party *company = gather_for_scene(played->kind);
    match *game = server_match(company->server);
    size_t empty_heap = heap_bytes();
    for (uint8_t watcher = 0; watcher < PLAYERS; watcher++)
        for (uint8_t side = 0; side < 2; side++)
            player_set_alliance(game->world, side, watcher, ALLIANCE_SHARED_VISION, true);
    crowd_muster(game->world, played->kind, (uint32_t)count);
    party_wait(company, TICK_MS);
    for (size_t i = 0; i < PLAYERS; i++)
        drain(&company->visitors[i]);
    crowd_give_orders(game->world, played->kind, NULL);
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
