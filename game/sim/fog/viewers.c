#include "sim/fog/viewers.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

static void flip_seen(fog_map *fog, uint8_t owner, int32_t column, int32_t row)
{
    size_t word = word_of(fog, column, row);
    fog->seers[row * fog->columns + column] ^= (uint16_t)(1u << owner);
    fog->seen[owner][word] ^= bit_of(column);
    for (uint32_t players = fog->receivers[owner]; players; players &= players - 1)
        fog->explored[__builtin_ctz(players)][word] |= bit_of(column);
}

/* Bit 0 of both sets is the column `west`. */
static inline void count_row(fog_map *fog, uint8_t owner, int32_t west, int32_t row, uint64_t gained, uint64_t lost)
{
    uint16_t *counts = fog->counts[owner];
    int32_t start = row * fog->columns + west;
    for (; gained; gained &= gained - 1)
        if (counts[start + __builtin_ctzll(gained)]++ == 0)
            flip_seen(fog, owner, west + __builtin_ctzll(gained), row);
    for (; lost; lost &= lost - 1)
        if (--counts[start + __builtin_ctzll(lost)] == 0)
            flip_seen(fog, owner, west + __builtin_ctzll(lost), row);
}

static uint64_t shape_row(const sight_shape *shape, int32_t index)
{
    return index >= 0 && index < SIGHT_SPAN ? shape->rows[index] : 0;
}

/* The two places must be less than a shape's span apart, so that a row of both fits in a word. */
static void count_difference(fog_map *fog, uint8_t owner, sight_origin from, const sight_shape *before, sight_origin to,
                             const sight_shape *after)
{
    int32_t west = min_i32(from.column, to.column);
    int32_t radius = min_i32(max_i32(from.reach, to.reach) / SIGHT_STEPS + 1, FOG_LONGEST_SIGHT);
    for (int32_t row = min_i32(from.row, to.row) - radius; row <= max_i32(from.row, to.row) + radius; row++) {
        uint64_t old_bits = shape_row(before, row - from.row + FOG_LONGEST_SIGHT) << (from.column - west);
        uint64_t new_bits = shape_row(after, row - to.row + FOG_LONGEST_SIGHT) << (to.column - west);
        count_row(fog, owner, west - FOG_LONGEST_SIGHT, row, new_bits & ~old_bits, old_bits & ~new_bits);
    }
}

void fog_replace_viewer(fog_map *fog, uint32_t slot, viewer_state viewer)
{
    assert(slot < FOG_SLOT_LIMIT && viewer.owner < PLAYER_COUNT);
    if (slot >= fog->viewer_capacity) {
        fog->viewers = memory_grow(fog->viewers, &fog->viewer_capacity, slot + 1, sizeof *fog->viewers);
        fog->shapes = memory_grow(fog->shapes, &fog->shape_capacity, slot + 1, sizeof *fog->shapes);
    }
    static const sight_shape blind;
    viewer_state old = fog->viewers[slot];
    sight_shape shape = blind;
    if (viewer.present)
        sight_cast(&fog->terrain, viewer.source, &shape);
    if (old.present && viewer.present && old.owner == viewer.owner &&
        abs(old.source.column - viewer.source.column) < SIGHT_SPAN &&
        abs(old.source.row - viewer.source.row) < SIGHT_SPAN) {
        count_difference(fog, viewer.owner, old.source, &fog->shapes[slot], viewer.source, &shape);
    } else {
        if (old.present)
            count_difference(fog, old.owner, old.source, &fog->shapes[slot], old.source, &blind);
        if (viewer.present)
            count_difference(fog, viewer.owner, viewer.source, &blind, viewer.source, &shape);
    }
    fog->version++;
    fog->viewers[slot] = viewer;
    fog->shapes[slot] = shape;
}

bool viewers_are_valid(const fog_map *fog)
{
    size_t vertices = (size_t)fog->columns * (size_t)fog->rows;
    uint16_t *counts = memory_allocate(PLAYER_COUNT * vertices, sizeof *counts);
    for (const viewer_state *viewer = fog->viewers; viewer && viewer < fog->viewers + fog->viewer_capacity; viewer++) {
        sight_shape shape = {0};
        if (viewer->present)
            sight_cast(&fog->terrain, viewer->source, &shape);
        for (int32_t y = 0; y < SIGHT_SPAN; y++) {
            int32_t west =
                (viewer->source.row + y - FOG_LONGEST_SIGHT) * fog->columns + viewer->source.column - FOG_LONGEST_SIGHT;
            for (uint32_t bits = shape.rows[y]; bits; bits &= bits - 1)
                counts[viewer->owner * vertices + (size_t)(west + __builtin_ctz(bits))]++;
        }
    }
    bool same = true;
    for (size_t i = 0; i < PLAYER_COUNT * vertices && same; i++) {
        size_t player = i / vertices, vertex = i % vertices;
        int32_t column = (int32_t)vertex % fog->columns, row = (int32_t)vertex / fog->columns;
        bool is_seen = counts[i] > 0;
        same = counts[i] == fog->counts[player][vertex] && is_seen == (fog->seers[vertex] >> player & 1) &&
               is_seen == ((fog->seen[player][word_of(fog, column, row)] & bit_of(column)) != 0);
    }
    free(counts);
    return same;
}
