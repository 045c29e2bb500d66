#include "sim/move/nearby.h"

#include "sim/move/buckets.h"
#include "sim/move/goal.h"

static box search_area(const body_set *set, nearby_query query)
{
    return box_around(query.centre, min_i32(query.range, MOST_RANGE) + set->widest);
}

static bucket_range blocks_over(const bucket_grid *grid, box area)
{
    bucket_range range = buckets_over(grid, area);
    return (bucket_range){range.west / BLOCK_BUCKETS, range.south / BLOCK_BUCKETS, range.east / BLOCK_BUCKETS,
                          range.north / BLOCK_BUCKETS};
}

bool nearby_may_exist(const body_set *bodies, nearby_query query)
{
    bucket_range blocks = blocks_over(&bodies->buckets, search_area(bodies, query));
    uint16_t owners = 0;
    for (int32_t row = blocks.south; row <= blocks.north; row++)
        for (int32_t column = blocks.west; column <= blocks.east; column++)
            owners |= *block_owners_at(&bodies->buckets, column, row);
    return (owners & query.owners) != 0;
}

/* The body belongs to one of the owners, and its centre is near enough that its edge may be within `range`. */
static bool may_match(const body *other, nearby_query query, fixed range)
{
    return query.owners >> other->owner & 1 && point_within(query.centre, other->at, range + other->radius);
}

const uint32_t *nearby_find(body_set *bodies, nearby_query query, size_t *count)
{
    const bucket_grid *grid = &bodies->buckets;
    query.range = min_i32(query.range, MOST_RANGE);
    bucket_range range = buckets_over(grid, search_area(bodies, query));
    bodies->found.count = 0;
    for (int32_t row = range.south; row <= range.north; row++)
        for (int32_t bucket = row * grid->columns + range.west; bucket <= row * grid->columns + range.east; bucket++) {
            if (!(grid->owners[bucket] & query.owners))
                continue;
            for (uint32_t slot = grid->first[bucket]; slot != NO_BODY; slot = bodies->bodies[slot].next)
                if (may_match(&bodies->bodies[slot], query, query.range) &&
                    (bodies->bodies[slot].kind != BODY_STRUCTURE ||
                     body_gap_to_point(bodies, slot, query.centre) <= query.range))
                    slot_list_add(&bodies->found, slot);
        }
    *count = bodies->found.count;
    return bodies->found.slots;
}

typedef struct {
    const body_set *set;
    nearby_query query;
    nearby_penalty *penalty;
    const void *context;
    uint32_t slot;
    int64_t score;
    /* Nothing further away could win. */
    fixed range;
} contest;

static void judge_bucket(contest *best, int32_t bucket)
{
    const body_set *set = best->set;
    for (uint32_t slot = set->buckets.first[bucket]; slot != NO_BODY; slot = set->bodies[slot].next) {
        if (!may_match(&set->bodies[slot], best->query, best->range))
            continue;
        fixed distance = body_gap_to_point(set, slot, best->query.centre);
        fixed penalty = distance > best->range ? NEARBY_REFUSED
                        : best->penalty        ? best->penalty(best->context, slot)
                                               : 0;
        int64_t score = (int64_t)distance + penalty;
        if (penalty < 0 || score >= best->score)
            continue;
        best->slot = slot;
        best->score = score;
        best->range = score < best->range ? (fixed)score : best->range;
    }
}

static void judge_block(contest *best, int32_t block_column, int32_t block_row)
{
    const bucket_grid *grid = &best->set->buckets;
    if (!(*block_owners_at(grid, block_column, block_row) & best->query.owners))
        return;
    for (int32_t row = block_row * BLOCK_BUCKETS; row < (block_row + 1) * BLOCK_BUCKETS; row++)
        for (int32_t column = block_column * BLOCK_BUCKETS; column < (block_column + 1) * BLOCK_BUCKETS; column++) {
            if (!(grid->owners[row * grid->columns + column] & best->query.owners))
                continue;
            point low = point_add(grid->origin, (point){column * BUCKET_SPAN, row * BUCKET_SPAN});
            point nearest = box_clamp((box){low, {low.x + BUCKET_SPAN, low.y + BUCKET_SPAN}}, best->query.centre);
            if (point_within(nearest, best->query.centre, best->range + best->set->widest))
                judge_bucket(best, row * grid->columns + column);
        }
}

uint32_t nearby_best(const body_set *bodies, nearby_query query, nearby_penalty *penalty, const void *context)
{
    if (!nearby_may_exist(bodies, query))
        return NO_BODY;
    const bucket_grid *grid = &bodies->buckets;
    contest best = {bodies, query, penalty, context, NO_BODY, INT64_MAX, min_i32(query.range, MOST_RANGE)};
    bucket_range limit = blocks_over(grid, search_area(bodies, query));
    bucket_range centre = blocks_over(grid, box_around(query.centre, 0));
    for (int32_t ring = 0; (ring - 1) * BLOCK_BUCKETS * BUCKET_SPAN <= best.range + bodies->widest; ring++) {
        int32_t west = centre.west - ring, east = centre.east + ring;
        int32_t south = centre.south - ring, north = centre.north + ring;
        for (int32_t row = max_i32(south, limit.south); row <= min_i32(north, limit.north); row++)
            for (int32_t column = west; column <= east; column += row == south || row == north ? 1 : east - west)
                if (column >= limit.west && column <= limit.east)
                    judge_block(&best, column, row);
    }
    return best.slot;
}

const uint32_t *nearby_in_footprint(body_set *bodies, footprint area, size_t *count)
{
    box site = footprint_box(bodies->nav, area);
    slot_list *found = &bodies->found;
    buckets_gather(bodies, box_grown(site, bodies->widest_mobile), found);
    *count = 0;
    for (size_t i = 0; i < found->count; i++) {
        const body *other = &bodies->bodies[found->slots[i]];
        if (other->kind == BODY_WALKER && point_within(other->at, box_clamp(site, other->at), other->radius - 1))
            found->slots[(*count)++] = found->slots[i];
    }
    return found->slots;
}
