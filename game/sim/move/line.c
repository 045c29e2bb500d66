#include "sim/move/line.h"

#include "base/memory.h"
#include "sim/move/state.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LINE_GAP = FIXED(12),
    /* In pairs looked at, each a few nanoseconds. A larger group than this allows is left in sorted order. */
    UNCROSSING_BUDGET = 1 << 20
};

typedef struct {
    formation_member *member;
    point from;
    int64_t key;
} liner;

static int by_key(const void *a, const void *b)
{
    const liner *first = a, *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return (first->member > second->member) - (first->member < second->member);
}

static int64_t dot(point a, point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* 1 if the place is to the left of the way, -1 if it is to the right, and 0 if it is on it. */
static int side_of(point from, point to, point place)
{
    point way = point_subtract(to, from);
    int64_t side = dot((point){-way.y, way.x}, point_subtract(place, from));
    return (side > 0) - (side < 0);
}

static bool ways_cross(const liner *a, const liner *b)
{
    point a_to = a->member->destination, b_to = b->member->destination;
    return side_of(a->from, a_to, b->from) * side_of(a->from, a_to, b_to) < 0 &&
           side_of(b->from, b_to, a->from) * side_of(b->from, b_to, a_to) < 0;
}

/* Two who cross have less to walk if they swap, so this comes to an end. */
static void uncross(liner *liners, size_t count)
{
    size_t pairs = count * count / 2;
    bool swapped = true;
    for (size_t spent = pairs; swapped && spent <= UNCROSSING_BUDGET; spent += pairs) {
        swapped = false;
        for (size_t i = 0; i < count; i++) {
            for (size_t j = i + 1; j < count; j++) {
                if (!ways_cross(&liners[i], &liners[j]))
                    continue;
                point destination = liners[i].member->destination;
                liners[i].member->destination = liners[j].member->destination;
                liners[j].member->destination = destination;
                swapped = true;
            }
        }
    }
}

static point point_along(const point *line, size_t count, int64_t distance)
{
    for (size_t i = 1; i < count; i++) {
        fixed length = point_distance(line[i - 1], line[i]);
        if (distance < length)
            return point_towards(line[i - 1], line[i], (fixed)distance);
        distance -= length;
    }
    return line[count - 1];
}

/* One file stands at one place of the line, with its nearest member on it and the others behind. */
static void form_file(liner *file, size_t count, point place, point behind, fixed spacing)
{
    for (size_t i = 0; i < count; i++)
        file[i].key = dot(file[i].from, behind);
    qsort(file, count, sizeof *file, by_key);
    for (size_t i = 0; i < count; i++)
        file[i].member->destination =
            point_add(place, point_with_length(behind, spacing * min_i32((int32_t)i, MOST_RANGE / spacing)));
}

void line_plan(const body_set *bodies, formation_member *members, size_t count, const point *line, size_t point_count)
{
    assert(point_count >= 2);
    point chord = point_subtract(line[point_count - 1], line[0]);
    chord = point_equal(chord, (point){0}) ? (point){FIXED_ONE, 0} : chord;
    liner *liners = memory_allocate(count, sizeof *liners);
    fixed spacing = LINE_GAP;
    int64_t length = 0, side = 0;
    for (size_t i = 0; i < count; i++) {
        point from = members[i].from;
        liners[i] = (liner){&members[i], from, dot(from, chord)};
        spacing = max_i32(spacing, 2 * bodies->bodies[members[i].slot].radius + LINE_GAP);
        side += side_of(line[0], point_add(line[0], chord), from);
    }
    for (size_t i = 1; i < point_count; i++)
        length += point_distance(line[i - 1], line[i]);
    qsort(liners, count, sizeof *liners, by_key);

    size_t most_files = 1 + (size_t)(length / spacing), files = count < most_files ? count : most_files;
    point behind = side < 0 ? (point){chord.y, -chord.x} : (point){-chord.y, chord.x};
    for (size_t file = 0; file < files; file++) {
        size_t first = file * count / files, end = (file + 1) * count / files;
        int64_t distance = files > 1 ? length * (int64_t)file / (int64_t)(files - 1) : length;
        form_file(&liners[first], end - first, point_along(line, point_count, distance), behind, spacing);
    }
    for (size_t i = 0; i < count; i++)
        members[i].destination = box_clamp(nav_bounds(bodies->nav), members[i].destination);
    uncross(liners, count);
    free(liners);
}
