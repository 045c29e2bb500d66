/*
 * Bakes the SVG art into surfaces. It caches nothing: each bake draws anew and gives a new ARGB8888 surface with
 * straight alpha, which the caller frees. An unknown id gives a stand-in.
 */
#ifndef RENDER_ART_BAKE_H
#define RENDER_ART_BAKE_H

#include "render/art/library.h"

#include <SDL_surface.h>

typedef struct {
    /* Trimmed, and at least one pixel. */
    SDL_Surface *surface;
    /* The pixel that goes on the thing's place: its feet, its footprint's centre, or a cursor's hot spot. */
    int anchor_x, anchor_y;
} art_sprite;

/* Models are units, buildings, trees, scenery, missiles and markers. Those on the ground have shadows. */
art_sprite art_bake_model(const art_library *art, const art_pose *pose);

/* An icon is square, with no border, and opaque unless it is a resource's. A unit's is also its portrait. */
SDL_Surface *art_bake_icon(const art_library *art, uint32_t icon, int size, uint8_t team, bool grey);

/* A cursor is 32 units of art across. */
art_sprite art_bake_cursor(const art_library *art, uint32_t cursor, float scale);

/*
 * A piece of the interface at exactly that size. A frame keeps its corners and edges at `scale` and lengthens
 * between them; a picture, such as the title, keeps its proportions.
 */
SDL_Surface *art_bake_skin(const art_library *art, uint32_t skin, int width, int height, float scale);

#endif
