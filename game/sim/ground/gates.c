#include "sim/ground/gates.h"

#include "base/memory.h"
#include "sim/ground/knowledge.h"
#include "sim/ground/presence.h"
#include "sim/nav/search.h"

#include <stdlib.h>

enum {
    /* Any more are taken only by order. */
    MOST_PLANNED_GATES = 64,
    /* A gate must save this much, and a part of the walk, or the search's own error could send a unit to and fro. */
    GATE_TOLL = 2 * TILE_SIZE,
    LEAST_SAVING_PERCENT = 10,
    /* A goal that is out of reach either way is worth another island only if it lies this much nearer to that. */
    OTHER_SHORE_MARGIN = FIXED(2 * TILE_SIZE),
    /* In rooms expanded in a tick, as the budget for routes is. */
    CHOICE_BUDGET = 10000,
    CHOICE_EFFORT = 32,
    KEPT_CHOICES = 32,
    COMPANY_REACH = FIXED(6 * TILE_SIZE)
};

#define NO_WAY (INT64_MAX / 2)

typedef struct {
    uint8_t player;
    planned_walk walk;
    known_gate first;
} gate_choice;

/* None of it is saved, and what it keeps from one tick has no bearing on the next. */
struct gate_network {
    /* A bit for each slot that may hold an open gate. */
    uint64_t slots[UNIT_LIMIT / 64 + 1];
    path_search search;
    uint32_t tick, choice_count;
    gate_choice choices[KEPT_CHOICES];
};

static struct gate_network *network_of(game_world *world)
{
    return world->gates ? world->gates : (world->gates = memory_allocate(1, sizeof *world->gates));
}

static void enrol(game_world *world, const sim_unit *way_gate)
{
    network_of(world)->slots[slot_of(world, way_gate) / 64] |= UINT64_C(1) << slot_of(world, way_gate) % 64;
}

void gates_restore(game_world *world)
{
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->destination.kind != TARGET_NONE || unit->task.gate)
            enrol(world, unit);
    size_t count = 0;
    const unseen_change *changes = knowledge_unseen(world, &count);
    for (size_t i = 0; i < count; i++)
        if (changes[i].destination.kind != TARGET_NONE)
            network_of(world);
}

void gates_free(game_world *world)
{
    if (world->gates)
        search_free(&world->gates->search);
    free(world->gates);
}

void gate_link(game_world *world, sim_unit *way_gate, point destination)
{
    if (!type_is_gate(unit_type_of(world, way_gate)))
        return;
    presence_lift_building(world, way_gate);
    way_gate->destination = target_point(map_clamp(world->map, destination));
    presence_update(world, way_gate);
    enrol(world, way_gate);
}

bool gate_is_open(const game_world *world, const sim_unit *way_gate)
{
    return way_gate && unit_is_present(way_gate) && type_is_gate(unit_type_of(world, way_gate)) &&
           way_gate->destination.kind == TARGET_POINT;
}

void gate_pass(game_world *world, const sim_unit *way_gate, sim_unit *unit)
{
    world_tell(world, EVENT_EFFECT, unit, 0, EFFECT_SUMMON);
    presence_place(world, unit, way_gate->destination.at, unit_facing(world, unit));
    body_set_passing(world->bodies, slot_of(world, unit), order_is_gathering(unit->order.kind));
}

typedef struct {
    known_gate gates[MOST_PLANNED_GATES];
    size_t count;
} gate_list;

static void list_gate(gate_list *list, nav_grid *chart, unit_id id, footprint area, point exit)
{
    if (list->count < MOST_PLANNED_GATES && rooms_nearest_open(chart, exit, &exit))
        list->gates[list->count++] = (known_gate){id, area, exit};
}

static bool is_news_of_a_gate(const unseen_change *change, uint8_t player, bool appeared)
{
    return change->destination.kind != TARGET_NONE && change->appeared == appeared &&
           (change->unaware & player_bit(player));
}

/* The open gates, without those that the player has yet to see, and with those whose end they have not seen. */
static void list_known_gates(const game_world *world, uint8_t player, gate_list *list)
{
    nav_grid *chart = chart_of(world, player);
    size_t count = 0;
    const unseen_change *changes = knowledge_unseen(world, &count);
    list->count = 0;
    for (uint32_t word = 0; word * 64 < world->slot_count; word++) {
        for (uint64_t bits = world->gates->slots[word]; bits; bits &= bits - 1) {
            const sim_unit *unit = &world->units[word * 64 + (uint32_t)__builtin_ctzll(bits)];
            bool known = unit->id && gate_is_open(world, unit) && unit_type_of(world, unit)->building;
            for (size_t i = 0; known && i < count; i++)
                known = changes[i].building != unit->id || !is_news_of_a_gate(&changes[i], player, true);
            if (known)
                list_gate(list, chart, unit->id, building_footprint(world, unit), unit->destination.at);
        }
    }
    for (const unseen_change *change = changes; change < changes + count; change++)
        if (is_news_of_a_gate(change, player, false))
            list_gate(list, chart, change->building, unseen_change_area(world, change), change->destination.at);
}

/* Where a walk starts, or comes out of a gate. Lengths are in whole world units. */
typedef struct {
    point at;
    int64_t length;
    /* NULL for the start. */
    const known_gate *first;
    bool settled;
} way_stop;

typedef struct {
    nav_grid *chart;
    /* With NULL, only whether there is a way is sought, and every way has the length 0. */
    path_search *search;
    planned_walk walk;
    const gate_list *known;
    /* The exit of each known gate, and last the start. */
    way_stop stops[MOST_PLANNED_GATES + 1];
    /* No way by a gate has less than this to go after its last. */
    int64_t least_tail;
    /* The best so far. Its cost is its length, plus far more for each step by which it falls short. */
    int64_t cost;
    const known_gate *first;
} way_search;

static fixed gap_to(box area, point at)
{
    return point_distance(at, box_clamp(area, at));
}

static int64_t least_length(const way_search *ways, point from, box area, fixed range)
{
    return ways->search ? fixed_floor(max_i32(0, gap_to(area, from) - range)) : 0;
}

static int64_t length_to(const way_search *ways, point to)
{
    return ways->search ? search_length(ways->search, ways->chart, to) : 0;
}

static void try_goal(way_search *ways, const way_stop *stop)
{
    point end = rooms_approach(ways->chart, stop->at, ways->walk.goal, 0);
    fixed miss = max_i32(0, gap_to(ways->walk.goal, end) - ways->walk.range);
    if (miss > 0 && island_at(ways->chart, end) != island_at(ways->chart, ways->stops[ways->known->count].at))
        miss += OTHER_SHORE_MARGIN;
    int64_t cost = (int64_t)miss * INT32_MAX + stop->length;
    if (cost >= ways->cost)
        return;
    cost += length_to(ways, end) * (PERCENT - (stop->first ? 0 : LEAST_SAVING_PERCENT)) / PERCENT;
    if (cost < ways->cost) {
        ways->cost = cost;
        ways->first = stop->first;
    }
}

static void try_gate(way_search *ways, const way_stop *stop, size_t index)
{
    const known_gate *way_gate = &ways->known->gates[index];
    way_stop *beyond = &ways->stops[index];
    box area = footprint_box(ways->chart, way_gate->area);
    int64_t paid = stop->length + (ways->search ? GATE_TOLL : 0);
    int64_t least = paid + least_length(ways, stop->at, area, GATE_REACH);
    if (least >= beyond->length || least + ways->least_tail >= ways->cost)
        return;
    point door = rooms_approach(ways->chart, stop->at, area, 0);
    int64_t length = gap_to(area, door) <= GATE_REACH ? paid + length_to(ways, door) : NO_WAY;
    if (length < beyond->length)
        *beyond = (way_stop){.at = beyond->at, .length = length, .first = stop->first ? stop->first : way_gate};
}

static way_stop *next_stop(way_search *ways)
{
    way_stop *next = NULL;
    for (way_stop *stop = ways->stops; stop < ways->stops + ways->known->count; stop++)
        if (!stop->settled && stop->length + ways->least_tail < ways->cost && (!next || stop->length < next->length))
            next = stop;
    return next;
}

/* Dijkstra's search over the gates. Straight lines rule most legs out, so that few need a search of the ground. */
static void find_way(way_search *ways)
{
    size_t count = ways->known->count;
    ways->cost = NO_WAY;
    ways->least_tail = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        ways->stops[i] = (way_stop){.at = ways->known->gates[i].exit, .length = NO_WAY};
        int64_t tail = least_length(ways, ways->stops[i].at, ways->walk.goal, 0);
        ways->least_tail = tail < ways->least_tail ? tail : ways->least_tail;
    }
    if (!rooms_nearest_open(ways->chart, ways->walk.from, &ways->stops[count].at))
        return;
    for (way_stop *stop = &ways->stops[count]; stop; stop = next_stop(ways)) {
        stop->settled = true;
        if (ways->search)
            search_begin(ways->search, ways->chart, stop->at);
        try_goal(ways, stop);
        for (size_t i = 0; i < count; i++)
            try_gate(ways, stop, i);
    }
}

bool player_can_walk(const game_world *world, uint8_t player, point from, point to, fixed range)
{
    bool on_foot = nav_can_reach(chart_of(world, player), from, to, range);
    if (on_foot || !world->gates || player >= PLAYER_SLOTS)
        return on_foot;
    gate_list known;
    list_known_gates(world, player, &known);
    way_search ways = {.chart = chart_of(world, player), .walk = {from, {to, to}, range}, .known = &known};
    find_way(&ways);
    return ways.cost == 0;
}

static bool are_side_by_side(const nav_grid *chart, point one, point other)
{
    return point_equal(one, other) || (point_within(one, other, COMPANY_REACH) && nav_line_is_clear(chart, one, other));
}

static const gate_choice *choice_of_company(const game_world *world, uint8_t player, planned_walk walk)
{
    const struct gate_network *network = world->gates;
    const nav_grid *chart = chart_of(world, player);
    for (uint32_t i = 0; i < network->choice_count && i < KEPT_CHOICES; i++) {
        const gate_choice *choice = &network->choices[i];
        if (choice->player == player && abs(choice->walk.range - walk.range) <= GATE_REACH &&
            are_side_by_side(chart, choice->walk.goal.low, walk.goal.low) &&
            are_side_by_side(chart, choice->walk.from, walk.from))
            return choice;
    }
    return NULL;
}

bool gates_choose(game_world *world, uint8_t player, planned_walk walk, known_gate *first)
{
    struct gate_network *network = world->gates;
    if (network->tick != world->tick)
        network->choice_count = network->search.effort = 0;
    network->tick = world->tick;
    const gate_choice *shared = choice_of_company(world, player, walk);
    *first = shared ? shared->first : (known_gate){0};
    if (shared)
        return true;
    gate_list known;
    list_known_gates(world, player, &known);
    if (known.count == 0 || network->search.effort >= CHOICE_BUDGET)
        return known.count == 0;
    way_search ways = {.chart = chart_of(world, player), .search = &network->search, .walk = walk, .known = &known};
    find_way(&ways);
    *first = ways.first ? *ways.first : *first;
    network->search.effort += CHOICE_EFFORT;
    network->choices[network->choice_count++ % KEPT_CHOICES] = (gate_choice){player, walk, *first};
    return true;
}
