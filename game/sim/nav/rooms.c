#include "sim/nav/rooms.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A chequerboard has the most. */
    MOST_SECTOR_ROOMS = SECTOR_SPOTS * SECTOR_SPOTS / 2,
    /* How far beyond its outer spots a room offers places. Half a spot would be its very edge. */
    ROOM_MARGIN = SPOT_SPAN * 3 / 8,
    ANY_ISLAND = 0
};

/* Bit x of element y is set for each open spot of the sector. */
static void read_sector(const nav_grid *nav, spot corner, uint32_t open[SECTOR_SPOTS])
{
    for (int32_t y = 0; y < SECTOR_SPOTS; y++) {
        open[y] = 0;
        for (int32_t x = 0; x < SECTOR_SPOTS; x++)
            open[y] |= (uint32_t)spot_is_open(nav, spot_of(corner.x + x, corner.y + y)) << x;
    }
}

/* Takes the first run of open spots, grows it northwards as far as it goes, and repeats. */
static uint8_t carve_sector(nav_grid *nav, spot corner, room *rooms)
{
    uint32_t open[SECTOR_SPOTS];
    read_sector(nav, corner, open);
    uint8_t count = 0;
    for (int32_t y = 0; y < SECTOR_SPOTS; y++)
        while (open[y]) {
            int32_t x = __builtin_ctz(open[y]), width = __builtin_ctz(~(open[y] >> x)), top = y;
            uint32_t run = ((1u << width) - 1) << x;
            for (; top < SECTOR_SPOTS && (open[top] & run) == run; top++) {
                open[top] &= ~run;
                memset(&nav->spots[(corner.y + top) * nav->stride + corner.x + x], count + 1, (size_t)width);
            }
            rooms[count++] = (room){.low = spot_of(corner.x + x, corner.y + y),
                                    .high = spot_of(corner.x + x + width - 1, corner.y + top - 1)};
        }
    return count;
}

static void rebuild_rooms(nav_grid *nav)
{
    size_t capacity = 0;
    room *rooms = memory_grow(NULL, &capacity, nav->room_count + MOST_SECTOR_ROOMS, sizeof *rooms);
    uint32_t count = 0;
    for (int32_t index = 0; index < nav->sector_columns * nav->sector_rows; index++) {
        sector *part = &nav->sectors[index];
        spot corner = spot_of(index % nav->sector_columns * SECTOR_SPOTS, index / nav->sector_columns * SECTOR_SPOTS);
        rooms = memory_grow(rooms, &capacity, count + MOST_SECTOR_ROOMS, sizeof *rooms);
        if (part->stale)
            part->room_count = carve_sector(nav, corner, &rooms[count]);
        else if (part->room_count > 0)
            memcpy(&rooms[count], &nav->rooms[part->first_room], part->room_count * sizeof *rooms);
        part->first_room = count;
        part->stale = false;
        count += part->room_count;
    }
    free(nav->rooms);
    nav->rooms = rooms;
    nav->room_count = count;
}

static void number_islands(nav_grid *nav)
{
    uint32_t *pending = memory_allocate(nav->room_count + 1, sizeof *pending);
    for (uint32_t index = 0; index < nav->room_count; index++)
        nav->rooms[index].island = ANY_ISLAND;
    for (uint32_t seed = 0; seed < nav->room_count; seed++) {
        if (nav->rooms[seed].island != ANY_ISLAND)
            continue;
        nav->rooms[seed].island = seed + 1;
        pending[0] = seed;
        for (size_t waiting = 1; waiting > 0;) {
            uint32_t neighbours[MOST_DOORS];
            size_t count = room_neighbours(nav, pending[--waiting], neighbours);
            for (size_t i = 0; i < count; i++)
                if (nav->rooms[neighbours[i]].island == ANY_ISLAND) {
                    nav->rooms[neighbours[i]].island = seed + 1;
                    pending[waiting++] = neighbours[i];
                }
        }
    }
    free(pending);
}

void rooms_refresh(nav_grid *nav)
{
    if (!nav->stale)
        return;
    rebuild_rooms(nav);
    nav->stale = false;
    number_islands(nav);
}

/* Lists the rooms along one row or column of spots. */
static size_t rooms_along(const nav_grid *nav, spot at, spot last, uint32_t *found)
{
    bool is_row = at.y == last.y;
    size_t count = 0;
    while (at.x <= last.x && at.y <= last.y) {
        spot end = at;
        if (spot_is_open(nav, at)) {
            found[count] = room_at(nav, at);
            end = nav->rooms[found[count++]].high;
        }
        at = is_row ? spot_of(end.x + 1, at.y) : spot_of(at.x, end.y + 1);
    }
    return count;
}

size_t room_neighbours(const nav_grid *nav, uint32_t index, uint32_t neighbours[MOST_DOORS])
{
    spot low = nav->rooms[index].low, high = nav->rooms[index].high;
    size_t count = rooms_along(nav, spot_of(low.x, low.y - 1), spot_of(high.x, low.y - 1), neighbours);
    count += rooms_along(nav, spot_of(low.x, high.y + 1), spot_of(high.x, high.y + 1), neighbours + count);
    count += rooms_along(nav, spot_of(low.x - 1, low.y), spot_of(low.x - 1, high.y), neighbours + count);
    return count + rooms_along(nav, spot_of(high.x + 1, low.y), spot_of(high.x + 1, high.y), neighbours + count);
}

static spot clamp_to_room(const room *area, spot at)
{
    return spot_of(clamp_i32(at.x, area->low.x, area->high.x), clamp_i32(at.y, area->low.y, area->high.y));
}

room room_threshold(const room *from, const room *into)
{
    return (room){.low = clamp_to_room(into, from->low), .high = clamp_to_room(into, from->high)};
}

typedef struct {
    point from;
    box target;
    fixed reach;
    uint32_t island;
    /* The best so far: by how much it misses, and then how far it is. */
    point place;
    fixed miss;
    int64_t distance_squared;
} approach;

static void consider_sector(const nav_grid *nav, const sector *part, approach *best)
{
    point wanted = box_clamp(best->target, best->from);
    for (uint32_t index = part->first_room; index < part->first_room + part->room_count; index++) {
        const room *area = &nav->rooms[index];
        if (best->island != ANY_ISLAND && area->island != best->island)
            continue;
        box floor = box_grown((box){spot_centre(nav, area->low), spot_centre(nav, area->high)}, ROOM_MARGIN);
        point place = box_clamp(floor, wanted);
        fixed miss = max_i32(0, point_distance(place, box_clamp(best->target, place)) - best->reach);
        int64_t distance_squared = point_distance_squared(place, best->from);
        if (miss < best->miss || (miss == best->miss && distance_squared < best->distance_squared)) {
            best->place = place;
            best->miss = miss;
            best->distance_squared = distance_squared;
        }
    }
}

/* Looks through rings of sectors around the target, until no further one could hold a better place. */
static void find_approach(const nav_grid *nav, approach *best)
{
    spot low = spot_at(nav, best->target.low), high = spot_at(nav, best->target.high);
    best->miss = INT32_MAX;
    for (int32_t ring = 0; ring < max_i32(nav->sector_columns, nav->sector_rows); ring++) {
        if ((ring - 1) * SECTOR_SPOTS * SPOT_SPAN > best->miss)
            return;
        int32_t west = low.x / SECTOR_SPOTS - ring, east = high.x / SECTOR_SPOTS + ring;
        int32_t south = low.y / SECTOR_SPOTS - ring, north = high.y / SECTOR_SPOTS + ring;
        for (int32_t y = max_i32(south, 0); y <= min_i32(north, nav->sector_rows - 1); y++) {
            int32_t stride = ring == 0 || y == south || y == north ? 1 : east - west;
            for (int32_t x = west; x <= east; x += stride)
                if (x >= 0 && x < nav->sector_columns)
                    consider_sector(nav, &nav->sectors[y * nav->sector_columns + x], best);
        }
    }
}

point rooms_approach(nav_grid *nav, point from, box target, fixed reach)
{
    rooms_refresh(nav);
    uint32_t island = island_at(nav, from);
    point wanted = box_clamp(target, from);
    spot there = spot_at(nav, wanted);
    if (spot_is_open(nav, there) && nav->rooms[room_at(nav, there)].island == island)
        return wanted;
    approach best = {.from = from, .target = target, .reach = reach, .island = island, .place = from};
    find_approach(nav, &best);
    return best.place;
}

bool rooms_nearest_open(nav_grid *nav, point at, point *found)
{
    *found = at;
    if (nav_can_stand(nav, at))
        return true;
    rooms_refresh(nav);
    approach best = {.from = at, .target = {at, at}, .island = ANY_ISLAND, .place = at};
    find_approach(nav, &best);
    *found = best.place;
    return nav->room_count > 0;
}

bool nav_can_reach(nav_grid *nav, point from, point to, fixed range)
{
    return rooms_nearest_open(nav, from, &from) &&
           point_within(rooms_approach(nav, from, (box){to, to}, range), to, range);
}

bool rooms_are_equal(nav_grid *one, nav_grid *other)
{
    rooms_refresh(one);
    rooms_refresh(other);
    size_t spots = (size_t)one->stride * (size_t)one->sector_rows * SECTOR_SPOTS;
    return memcmp(one->stamps, other->stamps, (size_t)one->width * (size_t)one->height * sizeof *one->stamps) == 0 &&
           memcmp(one->spots, other->spots, spots) == 0 && one->room_count == other->room_count &&
           (!one->room_count || memcmp(one->rooms, other->rooms, one->room_count * sizeof *one->rooms) == 0);
}
