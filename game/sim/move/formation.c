#include "sim/move/formation.h"

#include "base/memory.h"
#include "sim/move/settle.h"
#include "sim/move/steer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A group is together while no member is further from its middle than this, plus so much for each root of its size.
     */
    TOGETHER_REACH = FIXED(256),
    TOGETHER_REACH_PER_ROOT = FIXED(96),
    /* Between neighbours in ranks. */
    RANK_GAP = FIXED(44),
    /* Ranks are this many times as wide as they are deep. */
    RANK_ASPECT = 2,
    ELBOW_ROOM = FIXED(14),
    WALL_RETREAT = FIXED(32)
};

typedef struct {
    point middle;
    box bounds;
    fixed widest;
} group_extent;

typedef struct {
    formation_member *member;
    /* How far ahead of the middle it is, and how far to the left. */
    fixed ahead, left;
} marcher;

typedef struct {
    int64_t x, y, count;
} point_sum;

static void sum_add(point_sum *sum, point at)
{
    *sum = (point_sum){sum->x + at.x, sum->y + at.y, sum->count + 1};
}

static point sum_mean(point_sum sum)
{
    assert(sum.count > 0);
    return (point){(fixed)(sum.x / sum.count), (fixed)(sum.y / sum.count)};
}

static group_extent measure(const body_set *set, const marcher *marchers, size_t count)
{
    point first = set->bodies[marchers[0].member->slot].at;
    group_extent group = {.bounds = {first, first}};
    point_sum sum = {0};
    for (size_t i = 0; i < count; i++) {
        const body *self = &set->bodies[marchers[i].member->slot];
        sum_add(&sum, self->at);
        group.bounds = box_including(group.bounds, self->at);
        group.widest = max_i32(group.widest, self->radius);
    }
    group.middle = sum_mean(sum);
    return group;
}

bool formation_is_together(const body_set *bodies, const formation_member *members, size_t count)
{
    if (count < 2)
        return false;
    point_sum sum = {0};
    for (size_t i = 0; i < count; i++)
        sum_add(&sum, bodies->bodies[members[i].slot].at);
    point middle = sum_mean(sum);
    fixed reach = TOGETHER_REACH + TOGETHER_REACH_PER_ROOT * (fixed)square_root(count);
    for (size_t i = 0; i < count; i++)
        if (!point_within(bodies->bodies[members[i].slot].at, middle, reach))
            return false;
    return true;
}

static bool touches_another(const body_set *set, uint32_t slot)
{
    const body *self = &set->bodies[slot];
    for (int32_t side = 0; side < 4; side++)
        if (standing_body_at(set, slot, point_add(self->at, angle_vector((angle)(side * QUARTER_TURN), ELBOW_ROOM))) !=
            NO_BODY)
            return true;
    return false;
}

/* The knot that a fight or a rally point leaves is no shape worth keeping. */
static bool is_huddled(const body_set *set, const marcher *marchers, size_t count)
{
    size_t touching = 0;
    for (size_t i = 0; i < count; i++)
        touching += touches_another(set, marchers[i].member->slot);
    return 2 * touching > count;
}

static int compare_keys(int32_t a, int32_t b, const marcher *first, const marcher *second)
{
    if (a != b)
        return a < b ? -1 : 1;
    return (first->member > second->member) - (first->member < second->member);
}

static int front_first(const void *a, const void *b)
{
    const marcher *first = a, *second = b;
    if (first->member->rank != second->member->rank)
        return first->member->rank - second->member->rank;
    return compare_keys(second->ahead, first->ahead, first, second);
}

static int right_first(const void *a, const void *b)
{
    const marcher *first = a, *second = b;
    return compare_keys(first->left, second->left, first, second);
}

/* Members take their places in the order in which they stand, so that their ways seldom cross. */
static void form_ranks(marcher *marchers, size_t count, fixed widest, point target)
{
    point_sum sum = {0};
    for (size_t i = 0; i < count; i++)
        sum_add(&sum, marchers[i].member->from);
    point start = sum_mean(sum);
    point way = point_equal(target, start) ? (point){0, FIXED_ONE} : point_subtract(target, start);
    way = point_with_length(way, FIXED(TILE_SIZE));
    short_vector ahead = direction_of(way, FIXED(TILE_SIZE)), left = {(int16_t)-ahead.y, ahead.x};
    for (size_t i = 0; i < count; i++) {
        point offset = point_subtract(marchers[i].member->from, start);
        marchers[i].ahead = along(ahead, offset.x).x + along(ahead, offset.y).y;
        marchers[i].left = along(left, offset.x).x + along(left, offset.y).y;
    }
    qsort(marchers, count, sizeof *marchers, front_first);
    int32_t total = (int32_t)count, width = (int32_t)square_root(count * RANK_ASPECT),
            depth = (total + width - 1) / width;
    fixed spacing = 2 * widest + RANK_GAP;
    for (int32_t row = 0; row < depth; row++) {
        int32_t files = min_i32(width, total - row * width);
        marcher *rank = &marchers[row * width];
        qsort(rank, (size_t)files, sizeof *rank, right_first);
        point centre = point_add(target, along(ahead, (depth - 1 - 2 * row) * spacing / 2));
        for (int32_t file = 0; file < files; file++)
            rank[file].member->destination = point_add(centre, along(left, (2 * file + 1 - files) * spacing / 2));
    }
}

/* A place beyond a wall might be a long walk from the rest of the group, so it is drawn in to this side. */
static point keep_in_view(const nav_grid *nav, point target, point destination)
{
    fixed clear = 0, blocked = point_distance(target, destination);
    while (blocked - clear > WALL_RETREAT) {
        fixed middle = (clear + blocked) / 2;
        *(nav_line_is_clear(nav, target, point_towards(target, destination, middle)) ? &clear : &blocked) = middle;
    }
    return point_towards(target, destination, clear);
}

/* A place just behind a lone tree or farm is fine as it is: some way bends round to it at once. */
static bool is_round_the_corner(const nav_grid *nav, point target, point destination)
{
    point half = {(destination.x - target.x) / 2, (destination.y - target.y) / 2};
    for (int32_t side = -1; side <= 1; side += 2) {
        point bend = {target.x + half.x - side * half.y, target.y + half.y + side * half.x};
        if (nav_line_is_clear(nav, target, bend) && nav_line_is_clear(nav, bend, destination))
            return true;
    }
    return false;
}

/* One look at all the ground that a group will stand on is cheaper than a line to each place. */
static bool ground_is_open(const body_set *set, const marcher *marchers, size_t count, point target)
{
    box area = {target, target};
    for (size_t i = 0; i < count; i++)
        area = box_including(area, marchers[i].member->destination);
    const nav_grid *chart = body_chart(set, marchers[0].member->slot);
    spot low = spot_at(chart, area.low), high = spot_at(chart, area.high);
    for (int32_t y = low.y; y <= high.y; y++)
        if (memchr(&chart->spots[y * chart->stride + low.x], SPOT_CLOSED, (size_t)(high.x - low.x) + 1))
            return false;
    return true;
}

static void fit_to_ground(const body_set *set, const marcher *marchers, size_t count, point target)
{
    nav_grid *chart = body_chart(set, marchers[0].member->slot);
    bool has_centre = false;
    point centre = target;
    for (size_t i = 0; i < count; i++) {
        formation_member *member = marchers[i].member;
        const body *self = &set->bodies[member->slot];
        member->destination = box_clamp(nav_bounds(chart), member->destination);
        if (self->kind != BODY_WALKER || !nav_can_stand(chart, self->at))
            continue;
        if (!has_centre)
            centre = rooms_approach(chart, self->at, (box){target, target}, 0);
        has_centre = true;
        point wanted = point_add(member->destination, point_subtract(centre, target));
        if (nav_can_stand(chart, target) && !point_equal(centre, target))
            continue;
        bool is_near = nav_line_is_clear(chart, centre, wanted) || is_round_the_corner(chart, centre, wanted);
        member->destination = is_near ? wanted : keep_in_view(chart, centre, wanted);
    }
}

static void arrange(const body_set *set, marcher *marchers, size_t count, point target, bool keeps_shape)
{
    group_extent group = measure(set, marchers, count);
    if (keeps_shape && !point_equal(target, box_clamp(group.bounds, target)) && !is_huddled(set, marchers, count)) {
        for (size_t i = 0; i < count; i++)
            marchers[i].member->destination =
                point_add(target, point_subtract(set->bodies[marchers[i].member->slot].at, group.middle));
    } else {
        form_ranks(marchers, count, group.widest, target);
    }
    if (!ground_is_open(set, marchers, count, target))
        fit_to_ground(set, marchers, count, target);
}

void formation_plan(const body_set *bodies, formation_member *members, size_t count, point target, bool keeps_shape)
{
    target = box_clamp(nav_bounds(bodies->nav), target);
    marcher *marchers = memory_allocate(count + 1, sizeof *marchers);
    size_t marching = 0;
    for (size_t i = 0; i < count; i++) {
        members[i].destination = target;
        if (body_is_placed(bodies, members[i].slot) && bodies->bodies[members[i].slot].kind != BODY_STRUCTURE)
            marchers[marching++].member = &members[i];
    }
    if (marching > 1)
        arrange(bodies, marchers, marching, target, keeps_shape);
    free(marchers);
}
