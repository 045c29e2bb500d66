/* Counting, bits and hashing. */
#ifndef MUSTER_BASE_BASICS_H
#define MUSTER_BASE_BASICS_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* One bit for each player. */
typedef uint64_t player_set;

static inline player_set player_bit(uint32_t player)
{
    return (player_set)1 << player;
}

static inline bool has_player(player_set players, uint32_t player)
{
    return players >> player & 1;
}

/* Clears the lowest of the bits, which are not all 0, and returns its number. */
static inline uint32_t take_bit(uint64_t *bits)
{
    assert(*bits);
#if defined(__GNUC__)
    uint32_t lowest = (uint32_t)__builtin_ctzll(*bits);
#else
    uint32_t lowest = 0;
    while (!(*bits >> lowest & 1))
        lowest++;
#endif
    *bits &= *bits - 1;
    return lowest;
}

static inline uint32_t take_player(player_set *players)
{
    return take_bit(players);
}

static inline uint32_t or_default(uint32_t value, uint32_t standard)
{
    return value ? value : standard;
}

static inline uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static inline uint32_t at_most(size_t count, uint32_t most)
{
    return count < most ? (uint32_t)count : most;
}

/* Clocks and counters wrap, so "later" means less than half the range ahead. */
static inline bool is_later(uint32_t a, uint32_t b)
{
    return a != b && a - b <= INT32_MAX;
}

/* By words, since WebAssembly's memcmp goes by bytes, and every report comes through here. */
static inline bool words_are_zero(const void *words, size_t size)
{
    uint32_t seen = 0;
    for (size_t at = 0; at < size; at += sizeof seen) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        seen |= word;
    }
    return seen == 0;
}

/* A later version may give the reserved room a meaning, which it can do only if no host puts anything there now. */
#define RESERVED_IS_ZERO(object) words_are_zero((object)->reserved, sizeof(object)->reserved)

static inline uint32_t scatter(uint64_t value)
{
    value = (value ^ value >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((value ^ value >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 32);
}

/* WebAssembly has no instruction for it, so working out what to prefetch would be wasted there. */
#if defined(__GNUC__) && !defined(__wasm__)
#define CAN_PREFETCH 1
#else
#define CAN_PREFETCH 0
#endif

static inline void prefetch(const void *memory)
{
#if CAN_PREFETCH
    __builtin_prefetch(memory);
    __asm__ volatile(""); /* Else gcc finds that a function of nothing but prefetches has no effect, and drops it. */
#else
    (void)memory;
#endif
}

/* A power of two that leaves a hash table of that many entries at least half empty. */
static inline uint32_t table_size_for(uint32_t entries)
{
    uint32_t size = 2;
    while (size < entries * 2)
        size *= 2;
    return size;
}

#endif
