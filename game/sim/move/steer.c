#include "sim/move/steer.h"

#include "sim/move/buckets.h"

#include <stdlib.h>

enum {
    LOOK_AHEAD = FIXED(56),
    /* Covers the rounding of directions, so that bodies never overlap by it. */
    CLEARANCE = FIXED_ONE / 4,
    /* More fit near a walker only if they are piled up already. */
    MOST_CANDIDATES = 256,
    /* A notch is a thirty-second of a turn. */
    MOST_NOTCHES = 8,
    /* A body that is getting nowhere takes only steps that bring it nearer, so that it cannot shuffle for ever. */
    PATIENT_STALL = 12,
    PATIENT_NOTCHES = 6,
    /* How many notches more it will turn in order to keep to its side. */
    SIDE_LOYALTY = 3
};

static const short_vector notches[MOST_NOTCHES + 1] = {
    {4096, 0},    {4017, 799},  {3784, 1567}, {3406, 2276}, {2896, 2896},
    {2276, 3406}, {1567, 3784}, {799, 4017},  {0, 4096},
};

typedef struct {
    /* From the walker. */
    point offset;
    /* The squared distance between the centres, less its value at contact. */
    int64_t slack;
    const body *other;
    /* Only touching it matters, as it is leaving or is the target: there is no need to swerve early. */
    bool yields;
} obstacle;

typedef struct {
    obstacle items[MOST_CANDIDATES];
    size_t count;
} obstacle_list;

static bool collides(const body_set *set, const body *self, const body *other)
{
    if (!body_is_solid(other))
        return false;
    if (other->status == BODY_MOVING)
        return self->squeeze == SQUEEZE_NONE && other->squeeze == SQUEEZE_NONE;
    return self->squeeze != SQUEEZE_FRIENDS || !bodies_are_friends(set, self, other);
}

/* Lists the bodies whose centre is in the area. The test is no branch, as in a crowd it could not be predicted. */
static size_t find_candidates(const body_set *set, box area, const body *found[MOST_CANDIDATES + 1])
{
    const bucket_grid *grid = &set->buckets;
    bucket_range range = buckets_over(grid, area);
    uint32_t width = (uint32_t)(area.high.x - area.low.x), height = (uint32_t)(area.high.y - area.low.y);
    size_t count = 0;
    for (int32_t row = range.south; row <= range.north; row++)
        for (int32_t column = range.west; column <= range.east; column++)
            for (uint32_t slot = grid->first[row * grid->columns + column]; slot != NO_BODY;) {
                const body *other = &set->bodies[slot];
                slot = other->next;
                found[count] = other;
                count += (size_t)((uint32_t)(other->at.x - area.low.x) <= width) &
                         (size_t)((uint32_t)(other->at.y - area.low.y) <= height) & (size_t)(count < MOST_CANDIDATES);
            }
    return count;
}

/* Lists the bodies that the walker might touch with its centre in the area. */
static void gather(const body_set *set, const body *self, box area, obstacle_list *list)
{
    const body *found[MOST_CANDIDATES + 1];
    size_t count = find_candidates(set, box_grown(area, self->radius + set->widest_mobile + CLEARANCE), found);
    list->count = 0;
    for (size_t i = 0; i < count; i++) {
        const body *other = found[i];
        if (other == self || !collides(set, self, other))
            continue;
        fixed contact = self->radius + other->radius + CLEARANCE;
        list->items[list->count++] =
            (obstacle){point_subtract(other->at, self->at),
                       point_distance_squared(other->at, self->at) - fixed_squared(contact), other, false};
    }
}

/* Walking away from a body is always allowed, even from inside it. */
static bool blocks(const obstacle *thing, short_vector direction, fixed length)
{
    int64_t ahead = ((int64_t)thing->offset.x * direction.x + (int64_t)thing->offset.y * direction.y) / DIRECTION_ONE;
    int64_t nearest = ahead < length ? ahead : length;
    return ahead > 0 && thing->slack < nearest * (2 * ahead - nearest);
}

static bool is_free(obstacle_list *list, short_vector direction, fixed length, fixed look)
{
    for (size_t i = 0; i < list->count; i++) {
        obstacle thing = list->items[i];
        if (!blocks(&thing, direction, thing.yields ? length : look))
            continue;
        /* What blocks one direction is likely to block the next. */
        list->items[i] = list->items[0];
        list->items[0] = thing;
        return false;
    }
    return true;
}

static box swept(point from, point way)
{
    return (box){{from.x + min_i32(way.x, 0), from.y + min_i32(way.y, 0)},
                 {from.x + max_i32(way.x, 0), from.y + max_i32(way.y, 0)}};
}

/* Bounds every place that a turn of up to a quarter can take it to. */
static box half_disc(const body *self, fixed radius)
{
    point ahead = along(self->heading, radius);
    fixed across = abs(ahead.y), up = abs(ahead.x);
    return (box){{self->at.x - (ahead.x > 0 ? across : radius), self->at.y - (ahead.y > 0 ? up : radius)},
                 {self->at.x + (ahead.x < 0 ? across : radius), self->at.y + (ahead.y < 0 ? up : radius)}};
}

static bool ground_allows(const nav_grid *nav, point from, point step)
{
    return nav_line_is_clear(nav, from, point_add(from, step));
}

static bool is_leading(const body *self, const body *other)
{
    return other->status == BODY_MOVING && !other->waiting &&
           direction_dot(self->heading, other->heading) > DIRECTION_ONE * DIRECTION_ONE / 2;
}

static void mark_yielding(const body_set *set, uint32_t slot, fixed length, obstacle_list *list)
{
    const body *self = &set->bodies[slot];
    const body_goal *goal = &set->journeys[slot].goal;
    for (size_t i = 0; i < list->count; i++) {
        const body *other = list->items[i].other;
        bool keeps_ahead =
            is_leading(self, other) && direction_dot(self->heading, other->step) / DIRECTION_ONE > length * 3 / 4;
        list->items[i].yields = keeps_ahead || (goal->kind == GOAL_BODY && other == &set->bodies[goal->target]);
    }
}

/* Notes what is in the way, and returns the side on which the nearest of it leaves more room. */
static int32_t survey(const body *self, const obstacle_list *list, fixed look, steer_result *result)
{
    const obstacle *nearest = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const obstacle *thing = &list->items[i];
        if (!blocks(thing, self->heading, look))
            continue;
        if (thing->other->status != BODY_MOVING)
            result->by_standing = true;
        if (thing->other->status == BODY_MOVING && direction_dot(self->heading, thing->other->heading) < 0)
            result->by_oncoming = true;
        if (!nearest || thing->slack < nearest->slack)
            nearest = thing;
    }
    bool is_to_the_right =
        nearest && (int64_t)self->heading.x * nearest->offset.y < (int64_t)self->heading.y * nearest->offset.x;
    return is_to_the_right ? 1 : -1;
}

static short_vector turned(short_vector direction, int32_t notch, int32_t side)
{
    int32_t cosine = notches[notch].x, sine = notches[notch].y * side;
    return (short_vector){(int16_t)((direction.x * cosine - direction.y * sine) / DIRECTION_ONE),
                          (int16_t)((direction.x * sine + direction.y * cosine) / DIRECTION_ONE)};
}

typedef struct {
    const nav_grid *nav;
    const body *self;
    obstacle_list *obstacles;
    fixed length, look;
    int32_t side, loyalty, most_notches;
} swerve;

static bool try_turn(const swerve *options, int32_t notch, int32_t side, point *step)
{
    if (notch < 0 || notch > options->most_notches)
        return false;
    short_vector direction = turned(options->self->heading, notch, side);
    /* Turning right round between two steps is what reads as jitter: it must stand for a moment first. */
    if (notch > 0 && direction_dot(direction, options->self->step) < 0)
        return false;
    if (!is_free(options->obstacles, direction, options->length, options->look) ||
        !ground_allows(options->nav, options->self->at, along(direction, options->length)))
        return false;
    *step = along(direction, options->length);
    return true;
}

/* Returns the side that it took, or 0 if neither is free. */
static int32_t find_turn(const swerve *options, point *step)
{
    for (int32_t notch = 0; notch <= options->most_notches + options->loyalty; notch++) {
        if (try_turn(options, notch, options->side, step))
            return options->side;
        if (notch > options->loyalty && try_turn(options, notch - options->loyalty, -options->side, step))
            return -options->side;
    }
    return 0;
}

static steer_result steer_round(body_set *set, uint32_t slot, steer_wish wish, fixed look, obstacle_list *list)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    steer_result result = {.hindered = true, .by_wall = !ground_allows(set->nav, self->at, wish.step)};
    int32_t roomier = survey(self, list, look, &result);
    swerve options = {.nav = set->nav,
                      .self = self,
                      .obstacles = list,
                      .length = wish.length,
                      .look = look,
                      .side = trip->side ? trip->side : roomier,
                      .loyalty = trip->side ? SIDE_LOYALTY : 0,
                      .most_notches = trip->stall < PATIENT_STALL ? MOST_NOTCHES : PATIENT_NOTCHES};
    int32_t side = find_turn(&options, &result.step);
    if (side == 0) {
        options.look = options.length = wish.length * 2 / 3;
        side = find_turn(&options, &result.step);
    }
    if (side != 0)
        trip->side = (int8_t)side;
    return result;
}

static void look_over(const body_set *set, uint32_t slot, box area, fixed length, obstacle_list *list)
{
    list->count = 0;
    if (body_is_solid(&set->bodies[slot]))
        gather(set, &set->bodies[slot], area, list);
    mark_yielding(set, slot, length, list);
}

steer_result steer(body_set *set, uint32_t slot, steer_wish wish)
{
    const body *self = &set->bodies[slot];
    journey *trip = &set->journeys[slot];
    fixed look = max_i32(wish.length, min_i32(wish.remaining, LOOK_AHEAD));
    /* A look straight ahead is cheaper, and is enough for one that was not hindered last time either. */
    bool looks_round = trip->side != 0 || trip->stall > 0;
    obstacle_list list;
    look_over(set, slot, looks_round ? half_disc(self, look) : swept(self->at, along(self->heading, look)), wish.length,
              &list);
    if (is_free(&list, self->heading, wish.length, look) && ground_allows(set->nav, self->at, wish.step)) {
        trip->side = 0;
        return (steer_result){.step = wish.step};
    }
    if (!looks_round)
        look_over(set, slot, half_disc(self, look), wish.length, &list);
    return steer_round(set, slot, wish, look, &list);
}

bool steer_way_is_free(const body_set *set, const body *self, point to)
{
    point way = point_subtract(to, self->at);
    fixed length = max_i32(point_length(way), 1);
    obstacle_list list;
    gather(set, self, swept(self->at, way), &list);
    for (size_t i = 0; i < list.count; i++)
        if (body_is_still(list.items[i].other) && blocks(&list.items[i], direction_of(way, length), length))
            return false;
    return ground_allows(set->nav, self->at, way);
}
