/* A map as a compact record: the grids as runs of equal values, and the points as steps from the one before. */
#include "content/map_encoding.h"

#include "content/fields.h"

#include <stdlib.h>

/* One byte of each item of an array. Each member is a plane of its own: its runs are longer, and it has its own tag. */
typedef struct {
    uint8_t *items;
    size_t count, stride, offset;
    uint8_t most;
} plane;

#define PLANE(type, array, length, member, highest)                                                                    \
    (plane)                                                                                                            \
    {                                                                                                                  \
        (uint8_t *)(array), (length), sizeof(type), offsetof(type, member), (highest)                                  \
    }

static uint8_t *value_at(const plane *values, size_t index)
{
    return values->items + index * values->stride + values->offset;
}

/* The radix is written too, so that a release with more kinds of ground or tree reads the same runs. */
static void write_plane(byte_writer *block, const void *item)
{
    const plane *values = item;
    uint32_t radix = values->most + 1U;
    write_varint(block, radix);
    for (size_t start = 0, end = 0; start < values->count; start = end) {
        while (end < values->count && *value_at(values, end) == *value_at(values, start))
            end++;
        write_varint(block, (end - start - 1) * radix + *value_at(values, start));
    }
}

static void read_plane(byte_reader *block, void *item)
{
    const plane *values = item;
    uint32_t radix = read_at_most(block, UINT8_MAX + 1);
    for (size_t at = 0; at < values->count && reader_require(block, radix > 0);) {
        uint64_t run = read_varint(block);
        if (!reader_require(block, run / radix < values->count - at && run % radix <= values->most))
            return;
        uint8_t value = (uint8_t)(run % radix);
        for (size_t end = at + (size_t)(run / radix) + 1; at < end; at++)
            *value_at(values, at) = value;
    }
}

#define FIELD_PLANE(tag, type, member) FIELD_BLOCK_OF(tag, type, member, write_plane, read_plane)

typedef struct {
    plane ground, level, water, ramp, cells;
} terrain_planes;

static const field terrain_list[] = {
    FIELD_PLANE(1, terrain_planes, ground), FIELD_PLANE(2, terrain_planes, level),
    FIELD_PLANE(3, terrain_planes, water),  FIELD_PLANE(4, terrain_planes, ramp),
    FIELD_PLANE(5, terrain_planes, cells),
};
static const field_table terrain_fields = FIELD_TABLE(terrain_planes, terrain_list);

static terrain_planes terrain_of(const game_map *map)
{
    size_t vertices = (size_t)(map->width + 1) * (size_t)(map->height + 1);
    size_t cells = (size_t)map_cell_width(map) * (size_t)map_cell_height(map);
    return (terrain_planes){
        .ground = PLANE(map_vertex, map->vertices, vertices, ground, GROUND_KINDS - 1),
        .level = PLANE(map_vertex, map->vertices, vertices, level, MAP_HIGHEST_LEVEL),
        .water = PLANE(map_vertex, map->vertices, vertices, water, WATER_DEPTHS - 1),
        .ramp = PLANE(map_vertex, map->vertices, vertices, ramp, true),
        .cells = {map->cells, cells, sizeof *map->cells, 0, CELL_CLOSED},
    };
}

static void write_terrain(byte_writer *block, const void *item)
{
    terrain_planes planes = terrain_of(item);
    fields_write(block, &terrain_fields, &planes);
}

static bool side_is_sound(fixed origin, int32_t tiles)
{
    return tiles >= MAP_LEAST_TILES && origin % FIXED_ONE == 0 && origin >= -FIXED(MAP_REACH) &&
           origin <= FIXED(MAP_REACH - tiles * TILE_SIZE);
}

static void read_terrain(byte_reader *block, void *item)
{
    game_map *map = item, flat = {0};
    if (!reader_require(block, side_is_sound(map->origin.x, map->width) && side_is_sound(map->origin.y, map->height)))
        return;
    map_create(&flat, map->width, map->height);
    map->vertices = flat.vertices;
    map->cells = flat.cells;
    terrain_planes planes = terrain_of(map);
    fields_read(block, &terrain_fields, &planes);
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

/* Trees or scenery. Reading the places adds the things to the map, and so comes first. */
typedef struct {
    game_map *map;
    plane kind, variant;
} thing_planes;

static thing_planes trees_of(const game_map *map)
{
    return (thing_planes){(game_map *)map, PLANE(map_tree, map->trees, map->tree_count, kind, TREE_KINDS - 1),
                          PLANE(map_tree, map->trees, map->tree_count, variant, UINT8_MAX)};
}

static void write_tree_places(byte_writer *block, const void *item)
{
    const game_map *map = ((const thing_planes *)item)->map;
    point last = {0};
    for (size_t i = 0; i < map->tree_count; i++)
        write_place(block, &last, map->trees[i].at);
}

static void read_tree_places(byte_reader *block, void *item)
{
    thing_planes *things = item;
    for (point last = {0}; reader_left(block);)
        reader_require(block, map_add_tree(things->map, (map_tree){.at = read_place(block, &last)}));
    *things = trees_of(things->map);
}

static const field tree_list[] = {
    FIELD_BLOCK(1, write_tree_places, read_tree_places),
    FIELD_PLANE(2, thing_planes, kind),
    FIELD_PLANE(3, thing_planes, variant),
};
static const field_table tree_fields = FIELD_TABLE(thing_planes, tree_list);

static void write_trees(byte_writer *block, const void *item)
{
    thing_planes things = trees_of(item);
    fields_write(block, &tree_fields, &things);
}

static void read_trees(byte_reader *block, void *item)
{
    game_map *map = item;
    if (reader_require(block, map->vertices != NULL))
        fields_read(block, &tree_fields, &(thing_planes){.map = map});
}

static thing_planes scenery_of(const game_map *map)
{
    return (thing_planes){(game_map *)map,
                          PLANE(map_scenery, map->scenery, map->scenery_count, kind, SCENERY_KINDS - 1),
                          PLANE(map_scenery, map->scenery, map->scenery_count, variant, UINT8_MAX)};
}

static void write_scenery_places(byte_writer *block, const void *item)
{
    const game_map *map = ((const thing_planes *)item)->map;
    point last = {0};
    for (size_t i = 0; i < map->scenery_count; i++)
        write_place(block, &last, map->scenery[i].at);
}

static void read_scenery_places(byte_reader *block, void *item)
{
    thing_planes *things = item;
    for (point last = {0}; reader_left(block);)
        reader_require(block, map_add_scenery(things->map, (map_scenery){.at = read_place(block, &last)}));
    *things = scenery_of(things->map);
}

static const field scenery_list[] = {
    FIELD_BLOCK(1, write_scenery_places, read_scenery_places),
    FIELD_PLANE(2, thing_planes, kind),
    FIELD_PLANE(3, thing_planes, variant),
};
static const field_table scenery_fields = FIELD_TABLE(thing_planes, scenery_list);

static void write_scenery(byte_writer *block, const void *item)
{
    thing_planes things = scenery_of(item);
    fields_write(block, &scenery_fields, &things);
}

static void read_scenery(byte_reader *block, void *item)
{
    game_map *map = item;
    if (reader_require(block, map->vertices != NULL))
        fields_read(block, &scenery_fields, &(thing_planes){.map = map});
}

static const field slot_list[] = {
    FIELD_TEXT(1, map_slot, name),
    FIELD_NUMBER(2, map_slot, kind, 0, SLOT_KINDS - 1),
    FIELD_NUMBER(3, map_slot, team, 0, PLAYER_SLOTS - 1),
    FIELD_POINT(4, map_slot, start),
    FIELD_NUMBER(5, map_slot, colour, 0, PLAYER_SLOTS),
};
static const field_table slot_fields = FIELD_TABLE(map_slot, slot_list);

static void write_slots(byte_writer *block, const void *item)
{
    const game_map *map = item;
    fields_write_list(block, &slot_fields, map->slots, map->slot_count);
}

static void read_slots(byte_reader *block, void *item)
{
    game_map *map = item;
    map->slot_count = (uint8_t)fields_read_into(block, &slot_fields, map->slots, PLAYER_SLOTS);
}

static const field marker_list[] = {
    FIELD_POINT(1, map_marker, at),
    FIELD_NUMBER(2, map_marker, kind, 0, MAP_MARKER_KINDS - 1),
    FIELD_NUMBER(3, map_marker, levels, 0, UINT8_MAX),
};
static const field_table marker_fields = FIELD_TABLE(map_marker, marker_list);

static const field map_list[] = {
    FIELD_NUMBER(1, game_map, width, MAP_LEAST_TILES, MAP_MOST_TILES),
    FIELD_NUMBER(2, game_map, height, MAP_LEAST_TILES, MAP_MOST_TILES),
    FIELD_POINT(3, game_map, origin),
    FIELD_TEXT(4, game_map, name),
    FIELD_TEXT(5, game_map, author),
    FIELD_TEXT(6, game_map, description),
    FIELD_BOOL(7, game_map, melee),
    FIELD_BLOCK(8, write_terrain, read_terrain),
    FIELD_BLOCK(9, write_trees, read_trees),
    FIELD_BLOCK(10, write_scenery, read_scenery),
    FIELD_BLOCK(11, write_slots, read_slots),
    FIELD_NUMBER(12, game_map, marker_count, 0, MAP_MOST_MARKERS),
    FIELD_RECORDS(13, game_map, markers, marker_fields),
};
static const field_table map_fields = FIELD_TABLE(game_map, map_list);

void map_encode(const game_map *map, byte_writer *writer)
{
    fields_write(writer, &map_fields, map);
}

bool map_decode(game_map *map, byte_reader *reader)
{
    *map = (game_map){0};
    fields_read(reader, &map_fields, map);
    if (!reader_require(reader, map->vertices != NULL)) {
        map_free(map);
        return false;
    }
    for (map_slot *slot = map->slots; slot < map->slots + map->slot_count; slot++)
        slot->start = map_clamp(map, slot->start);
    for (map_marker *marker = map->markers; marker < map->markers + map->marker_count; marker++)
        marker->at = map_clamp(map, marker->at);
    return true;
}
