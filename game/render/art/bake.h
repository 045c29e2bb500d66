/*
 * Bakes the SVG art into surfaces. It caches nothing: each bake draws anew and gives a new ARGB8888 surface with
 * straight alpha, which the caller frees. An unknown id gives a stand-in.
 */
#ifndef RENDER_ART_BAKE_H
#define RENDER_ART_BAKE_H

#include "render/art/compose.h"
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
/* The area of the model's canvas in pixels, which the time of a bake is about in proportion to. */
float art_model_area(const art_library *art, const art_pose *pose);

typedef enum {
    BAKE_COLOUR,
    BAKE_DEPTH,
    BAKE_SHADE,
    BAKE_OUTLINE,
    BAKE_GRAIN,
    BAKE_STEPS
} bake_step;

/* A bake that is made in steps, for a caller that cannot wait for a whole one. */
typedef struct {
    composition plan;
    SDL_Surface *colour, *depth;
} art_baking;

art_baking art_baking_begin(const art_library *art, const art_pose *pose);
/* The steps come in order. */
void art_baking_step(art_baking *baking, bake_step step);
/* Either takes the sprite after the last step, or gives up at any. */
art_sprite art_baking_end(art_baking *baking);
void art_baking_abandon(art_baking *baking);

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
