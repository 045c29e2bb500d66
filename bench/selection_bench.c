/*
 * One key selects an army and one click orders it, against the same order by script: selection_bench [UNITS].
 * A tick's time includes the requests that came before it.
 */
#include "bench/clock.h"
#include "sim/orders/give.h"
#include "sim/units/lifecycle.h"
#include "tests/server/party.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    COLUMNS = 100,
    PITCH = 100,
    TICKS = 5 * TICKS_PER_SECOND,
    ROUNDS = 5
};

typedef enum {
    BY_SCRIPT,
    BY_HAND
} order_source;

static party *raise_army(int32_t count)
{
    party *company = party_create("sandbox", 1);
    company->checks_caches = false;
    server_set_terms(company->server, (match_terms){.selection_limit = MOST_SELECTED});
    party_join(company, "");
    match *game = server_match(company->server);
    for (int32_t i = 0; i < count; i++)
        unit_create(game->world, 0, rawcode_of(i % 4 ? "hfoo" : "hrif"),
                    (point){FIXED(-12000 + i % COLUMNS * PITCH), FIXED(-12000 + i / COLUMNS * PITCH)}, 0);
    match_mark_changed(game);
    party_wait(company, 1000);
    return company;
}

/* The client reads afterwards, so that the time is the server's alone. */
static double time_tick(party *company)
{
    visitor *player = company->visitors;
    player->deaf = true;
    double start_ms = cpu_ms();
    party_exchange(company);
    party_wait(company, TICK_MS);
    double spent_ms = cpu_ms() - start_ms;
    player->deaf = false;
    party_exchange(company);
    return spent_ms;
}

/* It goes straight to the call that IssuePointOrder makes, so that Lua's own time does not flatter the ratio. */
static double time_scripted_order(party *company, point goal)
{
    game_world *world = server_match(company->server)->world;
    double start_ms = cpu_ms();
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        order_give(world, unit, (unit_order){.kind = ORDER_MOVE, .target = target_point(goal)}, false);
    return cpu_ms() - start_ms;
}

static double worst_tick(order_source source, int32_t count)
{
    party *company = raise_army(count);
    muster_seat *seat = company->visitors[0].seat;
    double worst_ms = 0;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        double spent_ms = 0;
        if (source == BY_HAND && tick == 0)
            muster_seat_command(seat, "cmd army", 0);
        else if (source == BY_HAND && tick == 4)
            muster_seat_order(seat, "smart", (muster_target){.x = 9000, .y = 9000}, false, 200);
        else if (tick == 4)
            spent_ms = time_scripted_order(company, (point){FIXED(9000), FIXED(9000)});
        spent_ms += time_tick(company);
        worst_ms = spent_ms > worst_ms ? spent_ms : worst_ms;
    }
    if (source == BY_HAND && muster_seat_selection(seat).count != (size_t)count)
        exit(EXIT_FAILURE);
    party_free(company);
    return worst_ms;
}

int main(int count, char **words)
{
    int32_t units = count > 1 ? (int32_t)strtol(words[1], NULL, 10) : 10000;
    double least_ms[] = {[BY_SCRIPT] = 1e9, [BY_HAND] = 1e9};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        double ms = worst_tick((order_source)(round % 2), units);
        least_ms[round % 2] = ms < least_ms[round % 2] ? ms : least_ms[round % 2];
    }
    printf("the worst tick of an order to %d units: %.2f ms by script, %.2f ms by key and click, %.2f times as much\n",
           units, least_ms[BY_SCRIPT], least_ms[BY_HAND], least_ms[BY_HAND] / least_ms[BY_SCRIPT]);
    return 0;
}
