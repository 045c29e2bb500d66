/* Flat shapes with smooth edges, drawn straight onto a canvas. */
#ifndef RENDER_RASTER_SHAPES_H
#define RENDER_RASTER_SHAPES_H

#include "render/raster/canvas.h"

void shape_rect(const canvas *canvas, pixel_rect rect, argb colour);
void shape_gradient(const canvas *canvas, pixel_rect rect, argb top, argb bottom);
/* `bounds` holds the whole shape. */
void shape_line(const canvas *canvas, pixel_rect bounds, const pixel ends[2], int32_t thickness, argb colour);
void shape_triangle(const canvas *canvas, pixel_rect bounds, const pixel corners[3], argb colour);
/* Filled when the thickness is 0. */
void shape_ellipse(const canvas *canvas, pixel_rect rect, int32_t thickness, argb colour);
/* An ellipse that fades from its middle. It covers what is below, or else brightens it. */
void shape_blur(const canvas *canvas, pixel_rect rect, argb colour, bool brightens);
/* The last `share` of a clockwise turn from twelve o'clock. */
void shape_sweep(const canvas *canvas, pixel_rect rect, float share, argb colour);
/* `corners` has an opacity up to 255 for each corner of the square cells that fill the rectangle. */
void shape_mist(const canvas *canvas, pixel_rect rect, int32_t cell, const uint32_t *corners, argb colour);

#endif
