/* A map as plain data, ours or Warcraft III's: terrain, trees, scenery, units to place and player slots. */
#ifndef CONTENT_MAP_H
#define CONTENT_MAP_H

#include "base/bytes.h"
#include "base/fixed.h"
#include "base/rawcode.h"

enum {
    PLAYER_SLOTS = 12,
    PLAYER_NEUTRAL_AGGRESSIVE = PLAYER_SLOTS,
    PLAYER_NEUTRAL_PASSIVE,
    PLAYER_COUNT
};

/* Bit i stands for player i. */
typedef uint16_t player_mask;

static inline player_mask player_bit(uint32_t player)
{
    return (player_mask)(1U << player);
}

enum {
    MAP_LEAST_TILES = 2,
    MAP_MOST_TILES = 512,
    /* No point of a map is further from zero than this, in whole world units, along either axis. */
    MAP_REACH = 2 * MAP_MOST_TILES * TILE_SIZE,
    MAP_MOST_TREES = 60000,
    MAP_MOST_SCENERY = 60000,
    MAP_MOST_PLACEMENTS = 20000,
    MAP_MOST_DROPS = 200000,
    MAP_MOST_MARKERS = 384,
    MAP_HIGHEST_LEVEL = 15,
    MAP_NAME_SIZE = 64,
    MAP_DESCRIPTION_SIZE = 512,
    /* A standing tree blocks a square of this many path cells, centred on it. */
    TREE_CELLS = 4
};

typedef enum {
    GROUND_GRASS,
    GROUND_DARK_GRASS,
    GROUND_DIRT,
    GROUND_ROAD,
    GROUND_ROCK,
    GROUND_SAND,
    GROUND_LEAVES,
    GROUND_SNOW,
    GROUND_KINDS
} ground_kind;

typedef enum {
    WATER_NONE,
    WATER_SHALLOW,
    WATER_DEEP,
    WATER_DEPTHS
} water_depth;

/*
 * A corner of up to four tiles. A tile whose corners differ in level is a cliff, whose edge runs through the middle of
 * the tile, unless all four are marked as ramp: then it is a slope.
 */
typedef struct {
    uint8_t ground; /* ground_kind */
    uint8_t level;
    uint8_t water; /* water_depth */
    bool ramp;
} map_vertex;

/* What the terrain and scenery forbid in a path cell. Trees and buildings are not included. */
typedef enum {
    CELL_NO_WALK = 1 << 0,
    CELL_NO_BUILD = 1 << 1,
    /* Outside the playable area. */
    CELL_NO_FLY = 1 << 2,
    CELL_CLOSED = CELL_NO_WALK | CELL_NO_BUILD | CELL_NO_FLY
} cell_flag;

typedef enum {
    TREE_BROADLEAF,
    TREE_PINE,
    TREE_AUTUMN,
    TREE_DEAD,
    /* Timber and stones, which workers clear as they do a tree. */
    TREE_BARRICADE,
    TREE_KINDS
} tree_kind;

typedef struct {
    point at;
    uint8_t kind; /* tree_kind */
    /* Any value: it picks among the pictures of the kind. */
    uint8_t variant;
} map_tree;

typedef enum {
    SCENERY_ROCK,
    SCENERY_BUSH,
    SCENERY_FLOWERS,
    SCENERY_REEDS,
    SCENERY_MUSHROOMS,
    SCENERY_LOG,
    SCENERY_RUIN,
    SCENERY_CAMPFIRE,
    SCENERY_KINDS
} scenery_kind;

/* Only a picture: whatever it blocks is in the path cells already. */
typedef struct {
    point at;
    uint8_t kind; /* scenery_kind */
    uint8_t variant;
} map_scenery;

/* One outcome of a draw for an item. A draw is a run of these, whose chances add up to 100 or less. */
typedef struct {
    /* With 0, any item of that class and level. */
    rawcode item;
    uint8_t item_class, level;
    uint8_t percent;
    bool begins_draw;
    /* A Hero has the item from the start, and does not drop it. */
    bool carried;
} map_drop;

typedef struct {
    /* With 0 there is no unit, and what it would drop lies there from the start. */
    rawcode type;
    point at;
    angle facing;
    uint8_t owner;
    /* For a mine; zero is the type's default. */
    int32_t gold;
    /* Zero is full life. */
    uint8_t life_percent;
    /* Of a Hero, or of a creep that is left to chance; zero if none is given. */
    uint8_t level;
    /* A part of the map's drops. */
    uint32_t first_drop, drop_count;
    /* With no unit: a run of the map's trees. The items then appear only when the first of those falls. */
    uint32_t first_tree, tree_count;
    /* For a way gate that leads somewhere. */
    bool has_destination;
    point destination;
} map_placement;

typedef enum {
    MAP_MARKER_MINE,
    MAP_MARKER_CAMP,
    MAP_MARKER_KINDS
} map_marker_kind;

/* A place that every player knows of from the start. */
typedef struct {
    point at;
    uint8_t kind; /* map_marker_kind */
    /* The sum of a camp's levels. */
    uint8_t levels;
} map_marker;

typedef enum {
    SLOT_EMPTY,
    SLOT_PERSON,
    SLOT_COMPUTER,
    /* In the match, but with neither a person nor a computer player behind it: the map's script moves its units. */
    SLOT_SCRIPTED,
    SLOT_KINDS
} slot_kind;

/* The map gives the defaults. The server may change name, kind, team and colour before the match starts. */
typedef struct {
    char name[MAP_NAME_SIZE];
    slot_kind kind;
    /* Below PLAYER_SLOTS. Players of one team start as allies who share vision. */
    uint8_t team;
    point start;
    /* 0, or 1 + the number of the player whose usual colour this one has chosen. */
    uint8_t colour;
} map_slot;

/* Starts zeroed. Rows run from south to north, and each row from west to east. */
typedef struct game_map {
    char name[MAP_NAME_SIZE];
    char author[MAP_NAME_SIZE];
    char description[MAP_DESCRIPTION_SIZE];
    /* Each player starts with a hall and workers, and loses with their team's last building. */
    bool melee;
    /* In tiles. */
    int32_t width, height;
    /* The south-west corner, in whole world units as `fixed`. */
    point origin;
    /* (width + 1) x (height + 1). */
    map_vertex *vertices;
    /* cell_flag bits, map_cell_width x map_cell_height. */
    uint8_t *cells;
    map_tree *trees;
    size_t tree_count, tree_capacity;
    map_scenery *scenery;
    size_t scenery_count, scenery_capacity;
    map_placement *placements;
    size_t placement_count, placement_capacity;
    map_drop *drops;
    size_t drop_count, drop_capacity;
    map_marker markers[MAP_MOST_MARKERS];
    uint32_t marker_count;
    /* Slot i is player i. Those from slot_count on are empty. */
    map_slot slots[PLAYER_SLOTS];
    uint8_t slot_count;
} game_map;

/* Flat, open grass with zero at its centre, and nothing else. The size must be within the limits. */
void map_create(game_map *map, int32_t width, int32_t height);
/* Leaves the map zeroed. */
void map_free(game_map *map);

/* Each returns false when the map holds its limit already or the point is outside it. */
bool map_add_tree(game_map *map, map_tree tree);
bool map_add_scenery(game_map *map, map_scenery scenery);
bool map_add_placement(game_map *map, map_placement placement);
/* Adds it to the placement, whose drops must be the map's latest. False when the map holds its limit already. */
bool map_add_drop(game_map *map, map_placement *placement, map_drop drop);

/* Sets every path cell from the cliffs, ramps and water. */
void map_derive_cells(game_map *map);

/* What to give palette_team for that player, who may be a neutral one. */
static inline uint8_t map_colour_of(const game_map *map, uint8_t player)
{
    return player < PLAYER_SLOTS && map->slots[player].colour ? (uint8_t)(map->slots[player].colour - 1) : player;
}

static inline int32_t map_cell_width(const game_map *map)
{
    return map->width * CELLS_PER_TILE;
}

static inline int32_t map_cell_height(const game_map *map)
{
    return map->height * CELLS_PER_TILE;
}

/* The north-east corner, which is just outside the map. */
static inline point map_far_corner(const game_map *map)
{
    return point_add(map->origin, (point){FIXED(map->width * TILE_SIZE), FIXED(map->height * TILE_SIZE)});
}

/* A place outside the map gives the nearest vertex. */
static inline map_vertex *map_vertex_at(const game_map *map, int32_t column, int32_t row)
{
    return &map->vertices[clamp_i32(row, 0, map->height) * (map->width + 1) + clamp_i32(column, 0, map->width)];
}

map_vertex *map_vertex_near(const game_map *map, point at);
bool map_contains(const game_map *map, point at);
point map_clamp(const game_map *map, point at);
/* The cell_flag bits there; CELL_CLOSED outside the map. */
uint8_t map_cell_at(const game_map *map, point at);
/* Of the tile whose south-west corner is that vertex. */
bool map_tile_is_cliff(const game_map *map, int32_t column, int32_t row);
bool map_tile_is_ramp(const game_map *map, int32_t column, int32_t row);
/* The level of the nearest vertex, which decides who can see whom. */
uint8_t map_level_at(const game_map *map, point at);
/* The level as `fixed`, rising evenly along a ramp, which decides where things are drawn. */
fixed map_height_at(const game_map *map, point at);

#endif
