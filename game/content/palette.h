/* The colours that the art shares with the terrain and the interface, each as 0xRRGGBB. */
#ifndef CONTENT_PALETTE_H
#define CONTENT_PALETTE_H

#include "content/map.h"

/* A surface in shade, in plain daylight and in full sun. */
typedef struct {
    uint32_t shade, base, light;
} palette_ramp;

enum {
    PALETTE_INK = 0x2a1a1c,
    /* Shadows on the ground are this colour, at about a third of full opacity. */
    PALETTE_SHADOW = 0x14202c,
    PALETTE_FOG = 0x0b0e18,
    PALETTE_FOAM = 0xe4f6ee,
    PALETTE_TEXT = 0xf4ead2,
    PALETTE_TEXT_DIM = 0xa89c88,
    PALETTE_GOLD = 0xf2c14e,
    PALETTE_HEALTH = 0x62c846,
    PALETTE_WARNING = 0xf0b02e,
    PALETTE_DANGER = 0xe2402e,
    /* The danger colour is too dark to read as small text. */
    PALETTE_BAD_NEWS = 0xff8068,
    PALETTE_MANA = 0x4a90f0
};

/* For any player, the neutral ones too. The first eight stay apart under each kind of colour blindness. */
uint32_t palette_team(uint8_t player);
palette_ramp palette_ground(ground_kind kind);
palette_ramp palette_water(water_depth depth);
palette_ramp palette_cliff(void);

/* `share` of the way from one colour to the other, from 0 to 1. */
uint32_t palette_mix(uint32_t from, uint32_t to, float share);
/* Any colour under the game's light: shade is cool and sunlight warm. */
palette_ramp palette_ramp_of(uint32_t base);

#endif
