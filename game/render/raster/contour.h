/* The line round a sprite, which shows its shape through whatever hides it. */
#ifndef RENDER_RASTER_CONTOUR_H
#define RENDER_RASTER_CONTOUR_H

#include "render/raster/bitmap.h"

/* A line of the colour just outside the solid part, with a dark edge, and with the same anchor. */
bitmap *contour_of(const bitmap *picture, float thickness, argb colour);

#endif
