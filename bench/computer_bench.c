/* Plays seeded matches between the computer's strengths: computer_bench [MAP [MATCHES [PAIRING]]]. */
#include "base/memory.h"
#include "tests/ai/contest.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    NOBODY = COMPUTER_LEVELS,
    TIME_LIMIT = 45 * TICKS_PER_MINUTE
};

static const char *const names[] = {"easy", "normal", "hard", "idle"};
static const int pairings[][2] = {
    {COMPUTER_NORMAL, NOBODY},
    {COMPUTER_HARD, COMPUTER_EASY},
    {COMPUTER_NORMAL, COMPUTER_EASY},
    {COMPUTER_HARD, COMPUTER_NORMAL},
};

static const char *const noted_types[] = {"hkee", "hkni", "hmpr", "hsor", "hgry", "nzep"};

typedef struct {
    uint32_t events[EVENT_KIND_COUNT], made[COUNT_OF(noted_types)], portals, hired, calls_to_arms;
} deeds;

static void count_deed(void *context, const game_world *world, const world_event *event)
{
    deeds *done = context;
    done->events[event->kind]++;
    for (size_t i = 0; i < COUNT_OF(noted_types); i++)
        done->made[i] +=
            (event->kind == EVENT_TRAINED || event->kind == EVENT_BUILT) && event->code == rawcode_of(noted_types[i]);
    done->portals += event->kind == EVENT_ITEM_USED && event->code == rawcode_of("stwp");
    done->hired += event->kind == EVENT_BOUGHT && rules_type(world->rules, event->code);
    done->calls_to_arms += event->kind == EVENT_CAST && event->code == rawcode_of("Amic");
}

static void print_deeds(const deeds *done)
{
    printf("made");
    for (size_t i = 0; i < COUNT_OF(noted_types); i++)
        printf(" %u %s,", done->made[i], noted_types[i]);
    printf(" hired %u; items: took %u, bought %u, used %u, of which portals %u; calls to arms %u\n", done->hired,
           done->events[EVENT_ITEM_TAKEN], done->events[EVENT_BOUGHT] - done->hired, done->events[EVENT_ITEM_USED],
           done->portals, done->calls_to_arms);
}

/* The favourite takes player 0's team in even matches, and the other teams in odd ones. */
static match_outcome play(const char *map, const int pairing[2], uint32_t seed, uint32_t *ticks, deeds *done)
{
    contest *match = contest_create_drawn(map, seed);
    match->observe = count_deed;
    match->context = done;
    for (uint8_t player = 0; player < match->map.slot_count; player++) {
        int level = pairing[players_are_allied(match->world, 0, player) == (seed % 2 == 1)];
        if (level != NOBODY)
            match->computers[player] = computer_create(player, (computer_level)level, seed);
    }
    match_outcome outcome = contest_run(match, TIME_LIMIT);
    *ticks = match->world->tick;
    contest_destroy(match);
    if (outcome == OUTCOME_NONE)
        return outcome;
    return (outcome == OUTCOME_VICTORY) == (seed % 2 == 0) ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
}

int main(int argc, char **argv)
{
    const char *map = argc > 1 ? argv[1] : "skirmish";
    uint32_t matches = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 10;
    printf("%-18s %4s %5s %11s %16s %18s\n", map, "won", "lost", "unfinished", "longest, minutes", "CPU ms per second");
    deeds done = {0};
    for (size_t i = 0; i < COUNT_OF(pairings) && matches > 0; i++) {
        if (argc > 3 && strtoul(argv[3], NULL, 10) != i)
            continue;
        uint32_t outcomes[OUTCOME_DEFEAT + 1] = {0}, longest = 0, all_ticks = 0;
        clock_t start = clock();
        for (uint32_t seed = 0; seed < matches; seed++) {
            uint32_t ticks;
            outcomes[play(map, pairings[i], seed, &ticks, &done)]++;
            longest = ticks > longest ? ticks : longest;
            all_ticks += ticks;
        }
        printf("%-6s against %-6s %u %5u %11u %16.1f %18.2f\n", names[pairings[i][0]], names[pairings[i][1]],
               outcomes[OUTCOME_VICTORY], outcomes[OUTCOME_DEFEAT], outcomes[OUTCOME_NONE],
               (double)longest / TICKS_PER_MINUTE,
               1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC * TICKS_PER_SECOND / all_ticks);
    }
    print_deeds(&done);
    return 0;
}
