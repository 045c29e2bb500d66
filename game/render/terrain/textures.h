/* Seamless sheets of grass, earth, stone and water, painted at the window's scale when first needed. */
#ifndef RENDER_TERRAIN_TEXTURES_H
#define RENDER_TERRAIN_TEXTURES_H

#include "content/map.h"
#include "render/raster/canvas.h"

enum {
    SHEET_TILES = 8,
    SHEET_STEPS = 48
};

/* The first are the ground_kinds. */
typedef enum {
    SHEET_CLIFF = GROUND_KINDS,
    SHEET_WATER,
    SHEET_KINDS
} sheet_kind;

/*
 * Starts zeroed, but for the tile's size. A texel's top byte is not alpha but a height, by which one ground pokes
 * through another and edges turn ragged. Of the water, the lowest byte is the glitter.
 */
typedef struct {
    pixel tile;
    texel *sheets[SHEET_KINDS];
} texture_set;

void textures_free(texture_set *textures);
/* Paints a sheet in SHEET_STEPS short steps, which come in order. It cannot be used before the last. */
void textures_paint_step(texture_set *textures, int32_t kind, int32_t step);
/* SHEET_TILES tiles wide and high. */
const texel *textures_sheet(texture_set *textures, int32_t kind);

static inline int32_t sheet_width(const texture_set *textures)
{
    return SHEET_TILES * textures->tile.x;
}

static inline int32_t sheet_height(const texture_set *textures)
{
    return SHEET_TILES * textures->tile.y;
}

/* From -0.5 to 0.5. */
static inline float texel_height(texel value)
{
    return (float)(int32_t)(value >> 24) * (1.0f / 255) - 0.5f;
}

#endif
