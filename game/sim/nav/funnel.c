#include "sim/nav/funnel.h"

/* Positive when b lies to the left of the line from the apex through a. */
static int32_t turn(spot apex, spot a, spot b)
{
    return (a.x - apex.x) * (b.y - apex.y) - (a.y - apex.y) * (b.x - apex.x);
}

/* Moves the apex to the next corner, and `next` to the gate after it. False if the end is in view instead. */
static bool advance_apex(const gate *gates, size_t gate_count, spot *apex, size_t *next)
{
    spot left = *apex, right = *apex;
    size_t left_gate = *next, right_gate = *next;
    for (size_t i = *next; i < gate_count; i++) {
        if (turn(*apex, right, gates[i].right) >= 0) {
            if (turn(*apex, left, gates[i].right) > 0) {
                *apex = left;
                *next = left_gate + 1;
                return true;
            }
            right = gates[i].right;
            right_gate = i;
        }
        if (turn(*apex, left, gates[i].left) <= 0) {
            if (turn(*apex, right, gates[i].left) < 0) {
                *apex = right;
                *next = right_gate + 1;
                return true;
            }
            left = gates[i].left;
            left_gate = i;
        }
    }
    return false;
}

/* Rooms also end at sector borders, where there is no wall. The corners that those make can be seen past. */
static size_t drop_needless(const nav_grid *nav, point from, const spot *corners, size_t count, point next)
{
    while (count > 0 && nav_line_is_clear(nav, count > 1 ? spot_centre(nav, corners[count - 2]) : from, next))
        count--;
    return count;
}

size_t funnel_corners(const nav_grid *nav, point from, point to, const gate *gates, size_t gate_count, spot *corners,
                      size_t capacity)
{
    spot apex = spot_at(nav, from);
    size_t count = 0, next = 0;
    /* The funnel starts at the spot's centre, which may see further than the walker does. */
    corners[count++] = apex;
    while (advance_apex(gates, gate_count, &apex, &next)) {
        count = drop_needless(nav, from, corners, count, spot_centre(nav, apex));
        if (count == capacity)
            return count;
        corners[count++] = apex;
    }
    point last_centre = spot_centre(nav, spot_at(nav, to));
    if (count < capacity && !nav_line_is_clear(nav, spot_centre(nav, apex), to)) {
        count = drop_needless(nav, from, corners, count, last_centre);
        corners[count++] = spot_at(nav, to);
    }
    return drop_needless(nav, from, corners, count, to);
}
