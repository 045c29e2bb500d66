#include "content/warcraft/map/terrain.h"

#include "base/text.h"
#include "content/warcraft/formats/binary.h"

#include <inttypes.h>
#include <string.h>

enum {
    OLDEST_VERSION = 11,
    /* It has room for 64 kinds of ground instead of 16. */
    WIDE_VERSION = 12,
    MOST_GROUNDS = 64,

    /* Heights are in quarters of a world unit. */
    LEVEL_HEIGHT = 4 * TILE_SIZE,
    ZERO_LEVEL = 2,
    WATER_HEIGHT_MASK = 0x3fff,
    /* The surface lies this far below the height that is stored for it. */
    SURFACE_DROP = 358,
    WADING_DEPTH = 4 * 48,

    VERTEX_RAMP = 1,
    VERTEX_WATER = 4,
    PATH_NO_WALK = 2,
    PATH_NO_FLY = 4,
    PATH_NO_BUILD = 8
};

/* A ground's code is its tileset's letter and three letters that mostly mean the same in every tileset. */
static ground_kind ground_of(rawcode code)
{
    static const char *const endings[GROUND_KINDS] = {
        [GROUND_GRASS] = "grs grr gsb hdg lgb",
        [GROUND_DARK_GRASS] = "grd grt vin dgb pos crp",
        [GROUND_ROAD] = "cbp stp btl rtl brk sqd bmb wmb blm tlb trb til smb tst dtr bks bkl",
        [GROUND_ROCK] = "rok rck flr pbl dkr rds gys lvc lav aby lrg",
        [GROUND_SAND] = "san dsr dsd",
        [GROUND_LEAVES] = "lvd",
        [GROUND_SNOW] = "snw sng snr ice dki rbk",
    };
    rawcode_text name = rawcode_name(code);
    for (size_t i = 1; name.text[i]; i++)
        name.text[i] = text_lower(name.text[i]);
    for (ground_kind kind = 0; kind < GROUND_KINDS; kind++) {
        if (endings[kind] && !strchr(name.text, ' ') && strstr(endings[kind], name.text + 1))
            return kind;
    }
    return GROUND_DIRT;
}

static map_vertex read_vertex(byte_reader *reader, bool wide, const uint8_t grounds[MOST_GROUNDS])
{
    int32_t ground_height = (int16_t)read_u16(reader);
    int32_t water_height = read_u16(reader) & WATER_HEIGHT_MASK;
    uint32_t packed = wide ? read_u16(reader) : read_u8(reader), ground_bits = wide ? 6 : 4;
    uint32_t flags = packed >> ground_bits;
    read_u8(reader);
    map_vertex vertex = {.ground = grounds[packed & ((1U << ground_bits) - 1)], .ramp = flags & VERTEX_RAMP};
    vertex.level = read_u8(reader) & MAP_HIGHEST_LEVEL;
    int32_t depth = water_height - SURFACE_DROP - ground_height - (vertex.level - ZERO_LEVEL) * LEVEL_HEIGHT;
    if ((flags & VERTEX_WATER) && depth > 0)
        vertex.water = depth > WADING_DEPTH ? WATER_DEEP : WATER_SHALLOW;
    return vertex;
}

static bool check_extent(int64_t width, int64_t height, point origin, error_message *error)
{
    if (width < MAP_LEAST_TILES || height < MAP_LEAST_TILES || width > MAP_MOST_TILES || height > MAP_MOST_TILES)
        return error_set(error, "%" PRId64 " x %" PRId64 " tiles is too %s; each side must have %d to %d", width,
                         height, width > MAP_MOST_TILES || height > MAP_MOST_TILES ? "large" : "small", MAP_LEAST_TILES,
                         MAP_MOST_TILES);
    int32_t x = fixed_round(origin.x), y = fixed_round(origin.y);
    if (x < -MAP_REACH || y < -MAP_REACH || x + width * TILE_SIZE > MAP_REACH || y + height * TILE_SIZE > MAP_REACH)
        return error_set(error, "the terrain lies more than %d from the origin", MAP_REACH);
    return true;
}

bool terrain_read(game_map *map, byte_reader reader, error_message *error)
{
    uint32_t version = 0;
    if (!expect_signature(&reader, "W3E!", error) ||
        !expect_version(&reader, OLDEST_VERSION, WIDE_VERSION, &version, error))
        return false;
    read_bytes(&reader, 1 + WORD_SIZE);
    uint8_t grounds[MOST_GROUNDS] = {0};
    for (uint32_t i = 0, count = read_record_count(&reader, WORD_SIZE); i < count; i++) {
        rawcode code = read_rawcode(&reader);
        if (i < MOST_GROUNDS)
            grounds[i] = (uint8_t)ground_of(code);
    }
    skip_words(&reader, read_record_count(&reader, WORD_SIZE));
    int64_t columns = read_u32(&reader), rows = read_u32(&reader);
    point origin = read_point(&reader);
    if (!expect_whole(&reader, error) || !check_extent(columns - 1, rows - 1, origin, error))
        return false;
    size_t count = (size_t)(columns * rows), vertex_size = version == WIDE_VERSION ? 8 : 7;
    if (!reader_require(&reader, count <= reader_left(&reader) / vertex_size))
        return expect_whole(&reader, error);
    map_create(map, (int32_t)columns - 1, (int32_t)rows - 1);
    map->origin = (point){FIXED(fixed_round(origin.x)), FIXED(fixed_round(origin.y))};
    for (size_t i = 0; i < count; i++)
        map->vertices[i] = read_vertex(&reader, version == WIDE_VERSION, grounds);
    map_derive_cells(map);
    return true;
}

/* Of the square of cells of one tile's size whose south-west cell is given. Those outside the map do not count. */
static int32_t walkable_cells(const game_map *map, int32_t west, int32_t south)
{
    int32_t count = 0;
    for (int32_t y = max_i32(south, 0); y < min_i32(south + CELLS_PER_TILE, map_cell_height(map)); y++) {
        for (int32_t x = max_i32(west, 0); x < min_i32(west + CELLS_PER_TILE, map_cell_width(map)); x++)
            count += !(map->cells[y * map_cell_width(map) + x] & CELL_NO_WALK);
    }
    return count;
}

/* Map makers build slopes and fords in many ways, so the picture follows where one can really walk. */
static void follow_paths(game_map *map)
{
    const int32_t half = CELLS_PER_TILE * CELLS_PER_TILE / 2;
    for (int32_t row = 0; row <= map->height; row++) {
        for (int32_t column = 0; column <= map->width; column++) {
            map_vertex *vertex = map_vertex_at(map, column, row);
            int32_t x = column * CELLS_PER_TILE, y = row * CELLS_PER_TILE;
            int32_t around = walkable_cells(map, x - CELLS_PER_TILE / 2, y - CELLS_PER_TILE / 2);
            if (vertex->water == WATER_DEEP && around > half)
                vertex->water = WATER_SHALLOW;
            if (!map_tile_is_cliff(map, column, row) || walkable_cells(map, x, y) <= half)
                continue;
            for (int32_t corner = 0; corner < 4; corner++)
                map_vertex_at(map, column + corner % 2, row + corner / 2)->ramp = true;
        }
    }
}

bool terrain_read_paths(game_map *map, byte_reader reader, error_message *error)
{
    if (!expect_signature(&reader, "MP3W", error))
        return false;
    skip_words(&reader, 1);
    int64_t width = read_u32(&reader), height = read_u32(&reader);
    if (!reader.failed && (width != map_cell_width(map) || height != map_cell_height(map)))
        return error_set(error, "its %" PRId64 " x %" PRId64 " cells do not fit the terrain", width, height);
    const uint8_t *cells = read_bytes(&reader, (size_t)(width * height));
    if (!expect_whole(&reader, error))
        return false;
    for (int64_t i = 0; i < width * height; i++) {
        map->cells[i] =
            (uint8_t)((cells[i] & PATH_NO_WALK ? CELL_NO_WALK | CELL_NO_BUILD : 0) |
                      (cells[i] & PATH_NO_BUILD ? CELL_NO_BUILD : 0) | (cells[i] & PATH_NO_FLY ? CELL_NO_FLY : 0));
    }
    follow_paths(map);
    return true;
}
