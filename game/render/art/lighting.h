/* Finishes a flat drawing, so that every picture has one light and one outline. Surfaces are ARGB8888. */
#ifndef RENDER_ART_LIGHTING_H
#define RENDER_ART_LIGHTING_H

#include <SDL_surface.h>

enum {
    /* In pixels. */
    WIDEST_OUTLINE = 6
};

/*
 * Lights each shape from the upper left: a bright rim on that side, shade on the other, and a shadow on what lies
 * under it. `depth` is the drawing's LAYER_DEPTH, and `reach` is in pixels.
 */
void lighting_shade(SDL_Surface *colour, const SDL_Surface *depth, float reach);
/* Lays ink under the drawing, `width` pixels beyond its solid shapes. */
void lighting_outline(SDL_Surface *colour, const SDL_Surface *depth, float width);
/* Mottles the colours, as paint on a rough ground. `size` is that of a speck, in pixels. */
void lighting_grain(SDL_Surface *colour, float strength, float size);
void lighting_grey(SDL_Surface *colour);

static inline uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / (int)sizeof(uint32_t));
}

#endif
