#include "tests/sim/yard.h"
#include "sim/move/place.h"
#include "sim/move/save.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "sim/move/nearby.h"
#include "sim/move/state.h"

#include <stdlib.h>
#include <string.h>

yard *yard_create(int32_t tiles)
{
    yard *place = memory_allocate(1, sizeof *place);
    map_create(&place->map, tiles, tiles);
    place->nav = nav_create(&place->map);
    place->bodies = bodies_create(place->nav);
    return place;
}

void yard_destroy(yard *place)
{
    bodies_destroy(place->bodies);
    nav_destroy(place->nav);
    map_free(&place->map);
    free(place);
}

static byte_writer yard_bytes(const yard *place)
{
    byte_writer writer = {0};
    bodies_write(place->bodies, &writer);
    return writer;
}

static void copy_walls(const nav_grid *nav, nav_grid *copy)
{
    for (int32_t cell = 0; cell < nav->width * nav->height; cell++)
        while (copy->stamps[cell] < nav->stamps[cell])
            nav_stamp(copy, (footprint){(int16_t)(cell % nav->width), (int16_t)(cell / nav->width), 1, 1});
}

yard *yard_copy(const yard *place)
{
    yard *copy = yard_create(place->map.width);
    byte_writer writer = yard_bytes(place);
    byte_reader reader = reader_of(&writer);
    if (!bodies_read(copy->bodies, &reader) || !reader_finished(&reader))
        abort();
    copy_walls(place->nav, copy->nav);
    memcpy(copy->bodies->friends, place->bodies->friends, sizeof copy->bodies->friends);
    writer_free(&writer);
    copy->count = place->count;
    memcpy(copy->radii, place->radii, sizeof copy->radii);
    return copy;
}

uint64_t yard_hash(const yard *place)
{
    byte_writer writer = yard_bytes(place);
    uint64_t hash = hash_bytes(HASH_START, writer.data, writer.size);
    writer_free(&writer);
    return hash;
}

void yard_wall(yard *place, int32_t west, int32_t south, int32_t east, int32_t north)
{
    nav_stamp(place->nav, nav_footprint(place->nav, yard_point((west + east) / 2, (south + north) / 2),
                                        (east - west) / CELL_SIZE, (north - south) / CELL_SIZE));
}

static footprint tile_footprint(int32_t column, int32_t row, int32_t width, int32_t height)
{
    return (footprint){(int16_t)(column * CELLS_PER_TILE), (int16_t)(row * CELLS_PER_TILE),
                       (int16_t)(width * CELLS_PER_TILE), (int16_t)(height * CELLS_PER_TILE)};
}

static int32_t root_of(int32_t *parents, int32_t room)
{
    while (parents[room] != room)
        room = parents[room] = parents[parents[room]];
    return room;
}

/* Kruskal's method: in random order, a wall falls if the rooms on its two sides are not yet joined. */
size_t maze_walls(int32_t tiles, int32_t pitch, uint64_t seed, footprint *walls)
{
    int32_t side = tiles / pitch, rooms = side * side;
    int32_t *parents = memory_allocate((size_t)rooms, sizeof *parents);
    int32_t *order = memory_allocate(2 * (size_t)rooms, sizeof *order);
    random_state random = {seed};
    for (int32_t i = 0; i < 2 * rooms; i++) {
        int32_t other = random_between(&random, 0, i);
        order[i] = order[other];
        order[other] = i;
        parents[i / 2] = i / 2;
    }
    size_t count = 0;
    for (int32_t i = 0; i < 2 * rooms; i++) {
        int32_t room = order[i] / 2, column = room % side, row = room / side;
        bool is_west = order[i] % 2;
        if ((is_west ? column : row) == 0)
            continue;
        int32_t here = root_of(parents, room), there = root_of(parents, room - (is_west ? 1 : side));
        parents[here] = there;
        if (here == there)
            walls[count++] =
                tile_footprint(column * pitch, row * pitch, is_west ? 1 : pitch + 1, is_west ? pitch + 1 : 1);
    }
    free(parents);
    free(order);
    return count;
}

uint32_t yard_add(yard *place, int32_t x, int32_t y, int32_t radius)
{
    place->radii[place->count] = FIXED(radius);
    body_place(place->bodies, place->count, (body_shape){.radius = FIXED(radius), .speed = FIXED(YARD_SPEED)},
               yard_point(x, y), 0);
    return place->count++;
}

uint32_t yard_add_block(yard *place, int32_t x, int32_t y, int32_t columns, int32_t rows, int32_t spacing,
                        int32_t radius)
{
    uint32_t first = place->count;
    for (int32_t i = 0; i < columns * rows; i++)
        yard_add(place, x + i % columns * spacing, y + i / columns * spacing, radius);
    return first;
}

uint32_t yard_count_status(const yard *place, body_status status)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < place->count; slot++)
        count += body_is_placed(place->bodies, slot) && body_status_of(place->bodies, slot) == status;
    return count;
}

fixed yard_worst_overlap(yard *place)
{
    fixed worst = 0;
    for (uint32_t slot = 0; slot < place->count; slot++) {
        point at = body_position(place->bodies, slot);
        size_t count;
        const uint32_t *near = nearby_find(place->bodies, (nearby_query){at, place->radii[slot], EVERY_OWNER}, &count);
        for (size_t i = 0; i < count; i++)
            if (near[i] < slot && place->radii[slot] > 0 && place->radii[near[i]] > 0)
                worst = max_i32(worst, place->radii[slot] + place->radii[near[i]] -
                                           point_distance(at, body_position(place->bodies, near[i])));
    }
    return worst;
}

yard_report yard_run(yard *place, int32_t most_ticks)
{
    yard_report report = {0};
    point *before = memory_allocate(place->count, sizeof *before),
          *steps = memory_allocate(place->count, sizeof *steps);
    for (size_t changed = 1; report.ticks < most_ticks && (changed > 0 || yard_count_status(place, BODY_MOVING) > 0);
         report.ticks++) {
        for (uint32_t slot = 0; slot < place->count; slot++)
            before[slot] = body_position(place->bodies, slot);
        bodies_tick(place->bodies);
        const uint32_t *slots = bodies_changed(place->bodies, &changed);
        for (size_t i = 0; i < changed; i++) {
            point at = body_position(place->bodies, slots[i]), step = point_subtract(at, before[slots[i]]);
            report.reversals += (int64_t)step.x * steps[slots[i]].x + (int64_t)step.y * steps[slots[i]].y < 0;
            report.steps += step.x != 0 || step.y != 0;
            report.left_the_ground |= !nav_can_stand(place->nav, at);
            steps[slots[i]] = step;
        }
        report.worst_overlap = max_i32(report.worst_overlap, yard_worst_overlap(place));
    }
    free(before);
    free(steps);
    return report;
}
