/* A map as compact bytes: the grids as runs of equal values, and the points as steps from the one before. */
#include "base/memory.h"
#include "content/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAP_FORMAT = 1
};

/* Each member of a vertex is a plane of its own, because its runs are longer that way. */
typedef struct {
    size_t offset;
    uint8_t most;
} vertex_plane;

static const vertex_plane planes[] = {
    {offsetof(map_vertex, ground), GROUND_KINDS - 1},
    {offsetof(map_vertex, level), MAP_HIGHEST_LEVEL},
    {offsetof(map_vertex, water), WATER_DEPTHS - 1},
    {offsetof(map_vertex, ramp), true},
};

static size_t vertex_count(const game_map *map)
{
    return (size_t)(map->width + 1) * (size_t)(map->height + 1);
}

static size_t cell_count(const game_map *map)
{
    return (size_t)map_cell_width(map) * (size_t)map_cell_height(map);
}

static void write_runs(byte_writer *writer, const uint8_t *values, size_t count, size_t stride, uint8_t most)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && values[end * stride] == values[start * stride])
            end++;
        write_varint(writer, (end - start - 1) * (most + 1U) + values[start * stride]);
    }
}

static void read_runs(byte_reader *reader, uint8_t *values, size_t count, size_t stride, uint8_t most)
{
    for (size_t at = 0; at < count;) {
        uint64_t run = read_varint(reader);
        if (!reader_require(reader, run / (most + 1U) < count - at))
            return;
        uint8_t value = (uint8_t)(run % (most + 1U));
        for (size_t end = at + (size_t)(run / (most + 1U)) + 1; at < end; at++)
            values[at * stride] = value;
    }
}

/* Most things stand on whole path cells, which takes half the bytes. */
static void write_step(byte_writer *writer, fixed from, fixed to)
{
    int64_t step = (int64_t)to - from;
    write_signed(writer, step % FIXED(CELL_SIZE) ? step * 2 + 1 : step / FIXED(CELL_SIZE) * 2);
}

static fixed read_step(byte_reader *reader, fixed from)
{
    int64_t step = read_between(reader, -INT32_MAX, INT32_MAX);
    int64_t to = from + (step % 2 ? (step - 1) / 2 : step / 2 * FIXED(CELL_SIZE));
    return reader_require(reader, llabs(to) <= FIXED(MAP_REACH)) ? (fixed)to : 0;
}

static void write_place(byte_writer *writer, point *last, point at)
{
    write_step(writer, last->x, at.x);
    write_step(writer, last->y, at.y);
    *last = at;
}

static point read_place(byte_reader *reader, point *last)
{
    last->x = read_step(reader, last->x);
    last->y = read_step(reader, last->y);
    return *last;
}

static void write_things(const game_map *map, byte_writer *writer)
{
    point last = {0};
    write_varint(writer, map->slot_count);
    for (const map_slot *slot = map->slots; slot < map->slots + map->slot_count; slot++) {
        write_text(writer, slot->name);
        write_varint(writer, slot->kind);
        write_varint(writer, slot->team);
        write_place(writer, &last, slot->start);
    }
    write_varint(writer, map->tree_count);
    for (size_t i = 0; i < map->tree_count; i++) {
        write_place(writer, &last, map->trees[i].at);
        write_varint(writer, map->trees[i].kind);
        write_u8(writer, map->trees[i].variant);
    }
    write_varint(writer, map->scenery_count);
    for (size_t i = 0; i < map->scenery_count; i++) {
        write_place(writer, &last, map->scenery[i].at);
        write_varint(writer, map->scenery[i].kind);
        write_u8(writer, map->scenery[i].variant);
    }
}

static void read_things(game_map *map, byte_reader *reader)
{
    point last = {0};
    map->slot_count = (uint8_t)read_at_most(reader, PLAYER_SLOTS);
    for (map_slot *slot = map->slots; slot < map->slots + map->slot_count; slot++) {
        read_text(reader, slot->name, sizeof slot->name);
        slot->kind = (slot_kind)read_at_most(reader, SLOT_KINDS - 1);
        slot->team = (uint8_t)read_at_most(reader, PLAYER_SLOTS - 1);
        slot->start = map_clamp(map, read_place(reader, &last));
    }
    for (uint32_t left = read_count(reader, MAP_MOST_TREES); left && !reader->failed; left--) {
        map_tree tree = {.at = read_place(reader, &last)};
        tree.kind = (uint8_t)read_at_most(reader, TREE_KINDS - 1);
        tree.variant = read_u8(reader);
        reader_require(reader, map_add_tree(map, tree));
    }
    for (uint32_t left = read_count(reader, MAP_MOST_SCENERY); left && !reader->failed; left--) {
        map_scenery scenery = {.at = read_place(reader, &last)};
        scenery.kind = (uint8_t)read_at_most(reader, SCENERY_KINDS - 1);
        scenery.variant = read_u8(reader);
        reader_require(reader, map_add_scenery(map, scenery));
    }
}

void map_encode(const game_map *map, byte_writer *writer)
{
    write_varint(writer, MAP_FORMAT);
    write_signed(writer, map->width);
    write_signed(writer, map->height);
    write_signed(writer, fixed_floor(map->origin.x));
    write_signed(writer, fixed_floor(map->origin.y));
    write_text(writer, map->name);
    write_text(writer, map->author);
    write_text(writer, map->description);
    write_varint(writer, map->melee);
    for (const vertex_plane *plane = planes; plane < planes + COUNT_OF(planes); plane++)
        write_runs(writer, (const uint8_t *)map->vertices + plane->offset, vertex_count(map), sizeof(map_vertex),
                   plane->most);
    write_runs(writer, map->cells, cell_count(map), 1, CELL_CLOSED);
    write_things(map, writer);
}

bool map_decode(game_map *map, byte_reader *reader)
{
    *map = (game_map){0};
    reader_require(reader, read_varint(reader) == MAP_FORMAT);
    int32_t width = read_between(reader, MAP_LEAST_TILES, MAP_MOST_TILES);
    int32_t height = read_between(reader, MAP_LEAST_TILES, MAP_MOST_TILES);
    if (reader->failed)
        return false;
    map_create(map, width, height);
    map->origin.x = FIXED(read_between(reader, -MAP_REACH, MAP_REACH - width * TILE_SIZE));
    map->origin.y = FIXED(read_between(reader, -MAP_REACH, MAP_REACH - height * TILE_SIZE));
    read_text(reader, map->name, sizeof map->name);
    read_text(reader, map->author, sizeof map->author);
    read_text(reader, map->description, sizeof map->description);
    map->melee = read_at_most(reader, true);
    for (const vertex_plane *plane = planes; plane < planes + COUNT_OF(planes); plane++)
        read_runs(reader, (uint8_t *)map->vertices + plane->offset, vertex_count(map), sizeof(map_vertex), plane->most);
    read_runs(reader, map->cells, cell_count(map), 1, CELL_CLOSED);
    read_things(map, reader);
    if (reader->failed)
        map_free(map);
    return !reader->failed;
}
