#include "sim/fog/fog.h"

#include "base/memory.h"
#include "sim/fog/viewers.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVERY_PLAYER = (1 << PLAYER_COUNT) - 1,
    TILE_SPAN = FIXED(TILE_SIZE)
};

static size_t bitmap_words(const fog_map *fog)
{
    return fog->row_words * (size_t)fog->rows;
}

fog_map *fog_create(const game_map *map)
{
    fog_map *fog = memory_allocate(1, sizeof *fog);
    fog->origin = map->origin;
    fog->columns = map->width + 1;
    fog->rows = map->height + 1;
    fog->row_words = ((size_t)fog->columns + FOG_WORD_BITS - 1) / FOG_WORD_BITS;
    sight_terrain_create(&fog->terrain, map);
    size_t vertices = (size_t)fog->columns * (size_t)fog->rows;
    fog->seers = memory_allocate(vertices, sizeof *fog->seers);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        fog->receivers[player] = (uint16_t)(1u << player);
        fog->counts[player] = memory_allocate(vertices, sizeof *fog->counts[player]);
        fog->seen[player] = memory_allocate(bitmap_words(fog), sizeof *fog->seen[player]);
        fog->explored[player] = memory_allocate(bitmap_words(fog), sizeof *fog->explored[player]);
    }
    return fog;
}

void fog_destroy(fog_map *fog)
{
    if (!fog)
        return;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        free(fog->counts[player]);
        free(fog->seen[player]);
        free(fog->explored[player]);
    }
    sight_terrain_free(&fog->terrain);
    free(fog->seers);
    free(fog->viewers);
    free(fog->shapes);
    free(fog);
}

static int16_t column_at(const fog_map *fog, fixed x)
{
    return (int16_t)clamp_i32((x - fog->origin.x + TILE_SPAN / 2) / TILE_SPAN, 0, fog->columns - 1);
}

static int16_t row_at(const fog_map *fog, fixed y)
{
    return (int16_t)clamp_i32((y - fog->origin.y + TILE_SPAN / 2) / TILE_SPAN, 0, fog->rows - 1);
}

bool fog_has_viewer(const fog_map *fog, uint32_t slot)
{
    return slot < fog->viewer_capacity && fog->viewers[slot].present;
}

void fog_set_viewer(fog_map *fog, uint32_t slot, fog_viewer viewer)
{
    uint8_t reach = (uint8_t)clamp_i32(viewer.sight / (TILE_SPAN / SIGHT_STEPS), 0, LONGEST_REACH);
    if (fog_has_viewer(fog, slot) && fog->viewers[slot].owner == viewer.owner &&
        fog->viewers[slot].source.reach == reach && fog->viewers[slot].source.flying == viewer.flying) {
        fog_move_viewer(fog, slot, viewer.at);
        return;
    }
    sight_origin source = {column_at(fog, viewer.at.x), row_at(fog, viewer.at.y), reach, viewer.flying};
    fog_replace_viewer(fog, slot, (viewer_state){source, viewer.owner, true});
}

void fog_move_viewer(fog_map *fog, uint32_t slot, point to)
{
    if (!fog_has_viewer(fog, slot))
        return;
    viewer_state viewer = fog->viewers[slot];
    int16_t column = column_at(fog, to.x), row = row_at(fog, to.y);
    if (column == viewer.source.column && row == viewer.source.row)
        return;
    viewer.source.column = column;
    viewer.source.row = row;
    fog_replace_viewer(fog, slot, viewer);
}

void fog_remove_viewer(fog_map *fog, uint32_t slot)
{
    if (fog_has_viewer(fog, slot))
        fog_replace_viewer(fog, slot, (viewer_state){0});
}

static void change_trees(fog_map *fog, point at, int32_t change)
{
    int32_t column = column_at(fog, at.x), row = row_at(fog, at.y);
    int32_t trees = clamp_i32(fog->terrain.trees[row * fog->columns + column] + change, 0, UINT16_MAX);
    if (!sight_set_trees(&fog->terrain, column, row, (uint16_t)trees))
        return;
    for (uint32_t slot = 0; slot < fog->viewer_capacity; slot++) {
        viewer_state viewer = fog->viewers[slot];
        if (viewer.present && abs(viewer.source.column - column) <= FOG_LONGEST_SIGHT &&
            abs(viewer.source.row - row) <= FOG_LONGEST_SIGHT)
            fog_replace_viewer(fog, slot, viewer);
    }
}

void fog_add_tree(fog_map *fog, point at)
{
    change_trees(fog, at, 1);
}

void fog_remove_tree(fog_map *fog, point at)
{
    change_trees(fog, at, -1);
}

void fog_share(fog_map *fog, uint8_t giver, uint8_t receiver, bool shared)
{
    if (giver == receiver)
        return;
    fog->receivers[giver] = (uint16_t)((fog->receivers[giver] & ~(1u << receiver)) | (uint32_t)shared << receiver);
    fog->any_shared |= shared;
    fog->version++;
    for (size_t word = 0; shared && word < bitmap_words(fog); word++)
        fog->explored[receiver][word] |= fog->seen[giver][word];
}

void fog_enable(fog_map *fog, bool enabled)
{
    fog->disabled = !enabled;
    fog->version++;
}

uint32_t fog_version(const fog_map *fog)
{
    return fog->version;
}

static uint16_t with_receivers(const fog_map *fog, uint16_t seers)
{
    if (fog->disabled)
        return EVERY_PLAYER;
    uint16_t watchers = seers;
    for (uint32_t rest = fog->any_shared ? seers : 0; rest; rest &= rest - 1)
        watchers |= fog->receivers[__builtin_ctz(rest)];
    return watchers;
}

player_mask fog_watchers(const fog_map *fog, point at)
{
    return with_receivers(fog, fog->seers[row_at(fog, at.y) * fog->columns + column_at(fog, at.x)]);
}

player_mask fog_area_watchers(const fog_map *fog, point centre, fixed extent)
{
    uint16_t seers = 0;
    int32_t west = column_at(fog, centre.x - extent), east = column_at(fog, centre.x + extent);
    for (int32_t row = row_at(fog, centre.y - extent); row <= row_at(fog, centre.y + extent); row++)
        for (int32_t column = west; column <= east; column++)
            seers |= fog->seers[row * fog->columns + column];
    return with_receivers(fog, seers);
}

bool fog_is_visible(const fog_map *fog, uint8_t player, point at)
{
    return fog_watchers(fog, at) >> player & 1;
}

bool fog_is_explored(const fog_map *fog, uint8_t player, point at)
{
    int32_t column = column_at(fog, at.x);
    return fog->disabled || fog->explored[player][word_of(fog, column, row_at(fog, at.y))] & bit_of(column);
}

int32_t fog_rows(const fog_map *fog)
{
    return fog->rows;
}

size_t fog_row_words(const fog_map *fog)
{
    return fog->row_words;
}

static void fill_bitmap(const fog_map *fog, uint64_t *bitmap)
{
    memset(bitmap, UINT8_MAX, bitmap_words(fog) * sizeof *bitmap);
    for (int32_t row = 0; row < fog->rows; row++)
        bitmap[word_of(fog, fog->columns - 1, row)] = (bit_of(fog->columns - 1) << 1) - 1;
}

void fog_copy_bitmaps(const fog_map *fog, uint8_t player, uint64_t *visible, uint64_t *explored)
{
    if (fog->disabled) {
        fill_bitmap(fog, visible);
        fill_bitmap(fog, explored);
        return;
    }
    size_t words = bitmap_words(fog);
    memcpy(explored, fog->explored[player], words * sizeof *explored);
    memcpy(visible, fog->seen[player], words * sizeof *visible);
    for (int giver = 0; giver < PLAYER_COUNT; giver++)
        if (giver != player && fog->receivers[giver] >> player & 1)
            for (size_t word = 0; word < words; word++)
                visible[word] |= fog->seen[giver][word];
}
