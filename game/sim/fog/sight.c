#include "sim/fog/sight.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    CENTRE = FOG_LONGEST_SIGHT,
    WORD_BITS = 64
};

static const uint32_t whole_row = (1u << SIGHT_SPAN) - 1;

static void draw_disc(sight_shape *disc, int32_t reach)
{
    int32_t limit = reach + SIGHT_STEPS / 2;
    for (int32_t y = 0; y * SIGHT_STEPS <= limit; y++) {
        uint32_t half = square_root((uint64_t)(fixed_squared(limit) - fixed_squared(y * SIGHT_STEPS))) / SIGHT_STEPS;
        disc->rows[CENTRE + y] = disc->rows[CENTRE - y] = ((2u << 2 * half) - 1) << (CENTRE - half);
    }
}

/* The line from the viewer to the vertex passes through the blocker's square, and the vertex is well behind it. */
static bool hides(int32_t blocker_x, int32_t blocker_y, int32_t x, int32_t y)
{
    return max_i32(x, y) > max_i32(blocker_x, blocker_y) && 2 * abs(blocker_x * y - blocker_y * x) <= max_i32(x, y);
}

static void draw_shadows(sight_terrain *terrain)
{
    for (int32_t blocker = 1; blocker < (CENTRE + 1) * (CENTRE + 1); blocker++) {
        int32_t blocker_x = blocker % (CENTRE + 1), blocker_y = blocker / (CENTRE + 1);
        for (int32_t y = blocker_y; y <= CENTRE; y++)
            for (int32_t x = blocker_x; x <= CENTRE; x++)
                if (hides(blocker_x, blocker_y, x, y))
                    terrain->shadows[blocker_y][blocker_x][y] |= (uint16_t)(1u << x);
    }
}

static void put_bit(const sight_terrain *terrain, uint64_t *bitmap, int32_t column, int32_t row, bool on)
{
    size_t bit = (size_t)column + CENTRE;
    uint64_t *word = &bitmap[(size_t)row * terrain->row_words + bit / WORD_BITS];
    *word = (*word & ~(UINT64_C(1) << bit % WORD_BITS)) | (uint64_t)on << bit % WORD_BITS;
}

void sight_terrain_create(sight_terrain *terrain, const game_map *map)
{
    terrain->columns = map->width + 1;
    terrain->rows = map->height + 1;
    terrain->row_words = (size_t)terrain->columns / WORD_BITS + 2;
    size_t vertices = (size_t)terrain->columns * (size_t)terrain->rows;
    size_t words = terrain->row_words * (size_t)terrain->rows;
    terrain->levels = memory_allocate(vertices, sizeof *terrain->levels);
    terrain->trees = memory_allocate(vertices, sizeof *terrain->trees);
    terrain->wooded = memory_allocate(words, sizeof *terrain->wooded);
    for (int32_t level = 0; level <= MAP_HIGHEST_LEVEL; level++)
        terrain->above[level] = memory_allocate(words, sizeof *terrain->wooded);
    for (int32_t vertex = 0; vertex < (int32_t)vertices; vertex++) {
        terrain->levels[vertex] = (uint8_t)min_i32(map->vertices[vertex].level, MAP_HIGHEST_LEVEL);
        for (int32_t level = 0; level < terrain->levels[vertex]; level++)
            put_bit(terrain, terrain->above[level], vertex % terrain->columns, vertex / terrain->columns, true);
    }
    for (int32_t reach = 0; reach <= LONGEST_REACH; reach++)
        draw_disc(&terrain->discs[reach], reach);
    draw_shadows(terrain);
}

void sight_terrain_free(sight_terrain *terrain)
{
    free(terrain->levels);
    free(terrain->trees);
    free(terrain->wooded);
    for (int32_t level = 0; level <= MAP_HIGHEST_LEVEL; level++)
        free(terrain->above[level]);
}

bool sight_set_trees(sight_terrain *terrain, int32_t column, int32_t row, uint16_t trees)
{
    uint16_t *count = &terrain->trees[row * terrain->columns + column];
    bool changed = (*count > 0) != (trees > 0);
    *count = trees;
    put_bit(terrain, terrain->wooded, column, row, trees > 0);
    return changed;
}

/* The bits of one row of a shape around that column. */
static uint32_t window(const sight_terrain *terrain, const uint64_t *bitmap, int32_t column, int32_t row)
{
    const uint64_t *words = &bitmap[(size_t)row * terrain->row_words + (size_t)column / WORD_BITS];
    uint32_t shift = (uint32_t)column % WORD_BITS;
    return (uint32_t)(words[0] >> shift | words[1] << 1 << (WORD_BITS - 1 - shift)) & whole_row;
}

static uint32_t mirror(uint32_t bits)
{
    bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
    bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
    bits = (bits & 0x0f0f) << 4 | (bits >> 4 & 0x0f0f);
    return (bits & 0x00ff) << 8 | (bits >> 8 & 0x00ff);
}

/* Rows count away from the viewer, and so do the bits of each. */
typedef struct {
    uint16_t rows[CENTRE + 1];
} quarter;

static void add_shadows(const sight_terrain *terrain, quarter *hidden, int32_t distance, uint32_t blockers)
{
    for (; blockers; blockers &= blockers - 1) {
        const uint16_t *shadow = terrain->shadows[distance][__builtin_ctz(blockers)];
        for (int32_t row = 0; row <= CENTRE; row++)
            hidden->rows[row] |= shadow[row];
    }
}

/* Trees on lower ground are looked over. */
static uint32_t trees_in_the_way(const sight_terrain *terrain, sight_origin source, int32_t row, uint8_t level)
{
    uint32_t trees = window(terrain, terrain->wooded, source.column, row);
    return level == 0 || trees == 0 ? trees : trees & window(terrain, terrain->above[level - 1], source.column, row);
}

/* Clears what is hidden in the northern half, or with a direction of -1 the southern. */
static void shade_half(const sight_terrain *terrain, sight_origin source, int32_t direction, sight_shape *shape)
{
    uint8_t level = terrain->levels[source.row * terrain->columns + source.column];
    quarter east = {0}, west = {0};
    bool shaded = false;
    for (int32_t distance = 0; distance <= CENTRE; distance++) {
        int32_t row = source.row + direction * distance;
        uint32_t disc = terrain->discs[source.reach].rows[CENTRE + distance];
        if (disc == 0 || row < 0 || row >= terrain->rows)
            return;
        uint32_t higher = window(terrain, terrain->above[level], source.column, row);
        uint32_t blockers = (higher | trees_in_the_way(terrain, source, row, level)) & disc;
        shaded |= blockers != 0;
        if (!shaded)
            continue;
        add_shadows(terrain, &east, distance, blockers >> CENTRE);
        add_shadows(terrain, &west, distance, mirror(blockers));
        uint32_t hidden = (uint32_t)east.rows[distance] << CENTRE | mirror(west.rows[distance]);
        shape->rows[CENTRE + direction * distance] &= ~(hidden | higher);
    }
}

void sight_cast(const sight_terrain *terrain, sight_origin source, sight_shape *shape)
{
    *shape = terrain->discs[source.reach];
    if (min_i32(source.column, source.row) < CENTRE || source.column + CENTRE >= terrain->columns ||
        source.row + CENTRE >= terrain->rows) {
        uint32_t inside = whole_row << max_i32(0, CENTRE - source.column) &
                          whole_row >> max_i32(0, source.column + CENTRE + 1 - terrain->columns);
        for (int32_t y = -CENTRE; y <= CENTRE; y++)
            shape->rows[CENTRE + y] &= source.row + y >= 0 && source.row + y < terrain->rows ? inside : 0;
    }
    if (source.flying)
        return;
    shade_half(terrain, source, 1, shape);
    shade_half(terrain, source, -1, shape);
}
