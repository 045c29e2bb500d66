#include "sim/nav/search.h"

#include "base/memory.h"
#include "sim/nav/funnel.h"

#include <stdlib.h>

enum {
    /* A longer way is cut, and the walker asks again from there. */
    MOST_GATES = 512,
    GATES_PER_EFFORT = 8
};

void search_free(path_search *search)
{
    free(search->nodes);
    frontier_free(&search->open);
    *search = (path_search){0};
}

static uint32_t spot_distance(spot a, spot b)
{
    return square_root((uint64_t)(fixed_squared((a.x - b.x) * CELL_SIZE) + fixed_squared((a.y - b.y) * CELL_SIZE)));
}

void search_begin(path_search *search, nav_grid *nav, point destination)
{
    rooms_refresh(nav);
    search->nodes = memory_grow(search->nodes, &search->capacity, nav->room_count, sizeof *search->nodes);
    spot entry = spot_at(nav, destination);
    search->goal_room = room_at(nav, entry);
    search->nodes[search->goal_room] = (search_node){.serial = ++search->serial, .entry = entry};
    search->open.count = 0;
    frontier_push(&search->open, 0, search->goal_room);
}

/* Where a line from (along, across) to the aim crosses `line`, or just `along` if the aim is not beyond it. */
static int32_t crossing(int32_t along, int32_t across, int32_t aim_along, int32_t aim_across, int32_t line)
{
    int32_t near = line - across, far = aim_across - across;
    if (near == 0 || (near > 0 ? far < near : far > near))
        return along;
    return along + (aim_along - along) * near / far;
}

static spot choose_entry(room threshold, spot from, spot aim)
{
    spot low = threshold.low, high = threshold.high;
    if (low.y == high.y)
        return spot_of(clamp_i32(crossing(from.x, from.y, aim.x, aim.y, low.y), low.x, high.x), low.y);
    return spot_of(low.x, clamp_i32(crossing(from.y, from.x, aim.y, aim.x, low.x), low.y, high.y));
}

static void expand(path_search *search, const nav_grid *nav, uint32_t index, spot aim)
{
    search_node *node = &search->nodes[index];
    node->closed = true;
    search->effort++;
    uint32_t neighbours[MOST_DOORS];
    size_t count = room_neighbours(nav, index, neighbours);
    for (size_t i = 0; i < count; i++) {
        search_node *next = &search->nodes[neighbours[i]];
        bool known = next->serial == search->serial;
        if (known && next->closed)
            continue;
        spot entry = choose_entry(room_threshold(&nav->rooms[index], &nav->rooms[neighbours[i]]), node->entry, aim);
        uint32_t cost = node->cost + spot_distance(node->entry, entry);
        uint32_t estimate = cost + spot_distance(entry, aim);
        if (known && estimate >= next->cost + spot_distance(next->entry, aim))
            continue;
        *next = (search_node){.serial = search->serial, .cost = cost, .towards_goal = index, .entry = entry};
        frontier_push(&search->open, estimate, neighbours[i]);
    }
}

/* Sorts the open list for a new walker. A push never writes beyond the entry that was just read. */
static void aim_frontier(path_search *search, spot aim)
{
    size_t count = search->open.count;
    search->open.count = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = frontier_node(&search->open, i);
        const search_node *node = &search->nodes[index];
        if (!node->closed)
            frontier_push(&search->open, node->cost + spot_distance(node->entry, aim), index);
    }
    search->effort += (uint32_t)count / GATES_PER_EFFORT;
}

static bool is_closed(const path_search *search, uint32_t index)
{
    return search->nodes[index].serial == search->serial && search->nodes[index].closed;
}

static bool extend_to(path_search *search, const nav_grid *nav, spot start)
{
    uint32_t wanted = room_at(nav, start);
    if (!is_closed(search, wanted))
        aim_frontier(search, start);
    while (!is_closed(search, wanted)) {
        if (search->open.count == 0)
            return false;
        uint32_t index = frontier_pop(&search->open);
        if (!search->nodes[index].closed)
            expand(search, nav, index, start);
    }
    return true;
}

uint32_t search_length(path_search *search, const nav_grid *nav, point from)
{
    spot start = spot_at(nav, from);
    extend_to(search, nav, start);
    assert(is_closed(search, room_at(nav, start)));
    const search_node *node = &search->nodes[room_at(nav, start)];
    return node->cost + spot_distance(node->entry, start);
}

/* A door is two gates, one on each side, which keeps the way off the walls that rooms end at. */
static void add_door(const room *from, const room *into, gate gates[2])
{
    room near = room_threshold(into, from), far = room_threshold(from, into);
    bool low_is_left = far.low.y > near.low.y || far.low.x < near.low.x;
    gates[0] = low_is_left ? (gate){near.low, near.high} : (gate){near.high, near.low};
    gates[1] = low_is_left ? (gate){far.low, far.high} : (gate){far.high, far.low};
}

size_t search_corners(path_search *search, const nav_grid *nav, point from, point to, spot *corners, size_t capacity)
{
    spot start = spot_at(nav, from);
    if (!extend_to(search, nav, start))
        return 0;
    gate gates[MOST_GATES + 1];
    size_t count = 0;
    uint32_t index = room_at(nav, start);
    for (; index != search->goal_room && count < MOST_GATES; index = search->nodes[index].towards_goal, count += 2)
        add_door(&nav->rooms[index], &nav->rooms[search->nodes[index].towards_goal], &gates[count]);
    search->effort += 1 + (uint32_t)count / GATES_PER_EFFORT;
    point end = index == search->goal_room ? to : spot_centre(nav, search->nodes[index].entry);
    gates[count++] = (gate){spot_at(nav, end), spot_at(nav, end)};
    size_t found = funnel_corners(nav, from, end, gates, count, corners, capacity);
    if (index != search->goal_room && found < capacity)
        corners[found++] = spot_at(nav, end);
    return found;
}
