#include "content/warcraft/map/obstacles.h"

#include "base/memory.h"
#include "content/warcraft/formats/code_pattern.h"
#include "content/warcraft/map/strip.h"

typedef enum {
    OBSTACLE_UNSEEN,
    /* It stays, and shows as a row of ruins. */
    OBSTACLE_WALL,
    /* Barricades stand in for it. */
    OBSTACLE_BREAKABLE,
    /* The same, on whichever diagonal closes a way. */
    OBSTACLE_DIAGONAL_GATE
} obstacle_kind;

typedef struct {
    const char *codes;
    obstacle_kind kind;
    /* In path cells, and the direction of its length when it faces south. */
    int32_t length, width;
    angle direction;
} obstacle;

/* The first match counts. */
static const obstacle obstacles[] = {
    {"YTpb YTfb", OBSTACLE_UNSEEN, 2, 2, 0},
    {"YTpc YTfc", OBSTACLE_UNSEEN, 4, 4, 0},
    {"?Tw0", OBSTACLE_WALL, 10, 2, 0},
    {"?Tw1", OBSTACLE_WALL, 14, 2, QUARTER_TURN + EIGHTH_TURN},
    {"?Tw2", OBSTACLE_WALL, 10, 2, QUARTER_TURN},
    {"?Tw3", OBSTACLE_WALL, 14, 2, EIGHTH_TURN},
    {"?Tg2 ?Tg4 ?Tg6 ?Tg8 LTe2 LTe4 ITx2 ITx4 ?Td2 ?Td4 ?Td6 ?Td8", OBSTACLE_DIAGONAL_GATE, 20, 4, EIGHTH_TURN},
    {"?Tg1 ?Tg3 ?Tg5 ?Tg7 LTe1 LTe3 ITx1 ITx3 ?Td1 ?Td3 ?Td5 ?Td7", OBSTACLE_BREAKABLE, 20, 4, 0},
    {"DTrc LTrc LTrt", OBSTACLE_BREAKABLE, 6, 6, 0},
    {"LTba LTcr LOcg ITcr", OBSTACLE_BREAKABLE, 4, 4, 0},
};

/* Whatever its facing, an obstacle turns by whole quarters only. */
static angle turn_from_south(angle facing)
{
    return (angle)((facing + QUARTER_TURN + EIGHTH_TURN) / QUARTER_TURN * QUARTER_TURN);
}

static int32_t closed_ends(const game_map *map, map_strip gate)
{
    int32_t count = 0;
    for (fixed reach = gate.ahead; reach <= gate.ahead + FIXED(TILE_SIZE); reach += FIXED(CELL_SIZE)) {
        count += (map_cell_at(map, strip_point(&gate, reach, 0)) & CELL_NO_WALK) != 0;
        count += (map_cell_at(map, strip_point(&gate, -reach, 0)) & CELL_NO_WALK) != 0;
    }
    return count;
}

static map_strip across_the_way(const game_map *map, map_strip gate)
{
    map_strip turned = gate;
    turned.direction = (angle)(gate.direction + QUARTER_TURN);
    return closed_ends(map, turned) > closed_ends(map, gate) ? turned : gate;
}

/* The fewest pieces of a tree's size that cover from -reach to reach. */
static int32_t piece_count(fixed reach)
{
    const fixed piece = FIXED(TREE_CELLS * CELL_SIZE);
    return (2 * reach + piece - 1) / piece;
}

static fixed piece_offset(fixed reach, int32_t index)
{
    int32_t gaps = piece_count(reach) - 1;
    return gaps ? scale_i32(reach - FIXED(TREE_CELLS * CELL_SIZE / 2), 2 * index - gaps, gaps) : 0;
}

static void add_pieces(game_map *map, const map_strip *area, obstacle_kind kind, uint8_t variant)
{
    for (int32_t along = 0; along < piece_count(area->ahead); along++) {
        for (int32_t across = 0; across < piece_count(area->aside); across++) {
            point at = strip_point(area, piece_offset(area->ahead, along), piece_offset(area->aside, across));
            if (kind == OBSTACLE_WALL)
                map_add_scenery(map, (map_scenery){at, SCENERY_RUIN, variant++});
            else
                map_add_tree(map, (map_tree){at, TREE_BARRICADE, variant++});
        }
    }
}

static void place(game_map *map, obstacle shape, destructible_type type, placed_object object)
{
    if (type.pathing != PATHING_OF_BASE) {
        shape.kind = shape.kind == OBSTACLE_DIAGONAL_GATE ? OBSTACLE_BREAKABLE : shape.kind;
        shape = (obstacle){shape.codes, shape.kind, type.length, type.width, 0};
    }
    angle direction = (angle)(shape.direction + turn_from_south(object.facing));
    map_strip area = strip_around(map, object.at, direction, shape.length, shape.width);
    if (shape.kind == OBSTACLE_DIAGONAL_GATE)
        area = across_the_way(map, area);
    if (type.pathing == PATHING_UNBUILDABLE) {
        strip_forbid(&area, map, CELL_NO_BUILD);
        return;
    }
    if (shape.kind == OBSTACLE_UNSEEN || shape.kind == OBSTACLE_WALL)
        strip_forbid(&area, map, CELL_NO_WALK | CELL_NO_BUILD);
    if (shape.kind != OBSTACLE_UNSEEN)
        add_pieces(map, &area, shape.kind, (uint8_t)object.variation);
}

bool obstacle_place(game_map *map, destructible_type type, placed_object object)
{
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        if (code_matches(type.base, obstacles[i].codes)) {
            place(map, obstacles[i], type, object);
            return true;
        }
    }
    return false;
}
