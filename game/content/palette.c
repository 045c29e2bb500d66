#include "content/palette.h"

uint32_t palette_team(uint8_t player)
{
    static const uint32_t teams[PLAYER_COUNT] = {
        0xc81e1e, 0x1f78f0, 0x66f0c0, 0x561482, 0xfff436, 0xee8612, 0x2a5652,
        0xe092d6, 0x968c8a, 0xa8dcf4, 0x96cc48, 0x643626, 0x3c3842, 0xc8b48c,
    };
    return teams[player < PLAYER_COUNT ? player : PLAYER_NEUTRAL_PASSIVE];
}

palette_ramp palette_ground(ground_kind kind)
{
    static const palette_ramp grounds[GROUND_KINDS] = {
        [GROUND_GRASS] = {0x5c8c3c, 0x74a446, 0x92ba56},  [GROUND_DARK_GRASS] = {0x3e6e3a, 0x52843e, 0x6a9a48},
        [GROUND_DIRT] = {0x8e6c44, 0xab8752, 0xc4a268},   [GROUND_ROAD] = {0x857a68, 0xb0a284, 0xcdc0a0},
        [GROUND_ROCK] = {0x666870, 0x8a8984, 0xaaa69a},   [GROUND_SAND] = {0xc0a468, 0xdac284, 0xecdaa4},
        [GROUND_LEAVES] = {0x6e6232, 0x96783a, 0xc4923e}, [GROUND_SNOW] = {0xb4c6dc, 0xdee8f0, 0xf8faf8},
    };
    return grounds[kind < GROUND_KINDS ? kind : GROUND_GRASS];
}

palette_ramp palette_water(water_depth depth)
{
    return depth == WATER_DEEP ? (palette_ramp){0x1e5284, 0x286c9e, 0x4890ba}
                               : (palette_ramp){0x3c8ea8, 0x54aeb8, 0x8cd2c8};
}

palette_ramp palette_cliff(void)
{
    return (palette_ramp){0x4e4248, 0x857060, 0xb49c7c};
}

uint32_t palette_mix(uint32_t from, uint32_t to, float share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float start = (float)(from >> shift & UINT8_MAX), end = (float)(to >> shift & UINT8_MAX);
        mixed |= (uint32_t)(start + (end - start) * share + 0.5f) << shift;
    }
    return mixed;
}

palette_ramp palette_ramp_of(uint32_t base)
{
    enum {
        DUSK = 0x2c1844,
        SUNLIGHT = 0xfff2c0
    };
    return (palette_ramp){palette_mix(base, DUSK, 0.24f), base, palette_mix(base, SUNLIGHT, 0.24f)};
}
