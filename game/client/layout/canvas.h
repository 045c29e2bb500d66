/* Turns places on the HUD's canvas into window pixels, as the library does. A unit is a thousandth of the canvas's. */
#ifndef CLIENT_LAYOUT_CANVAS_H
#define CLIENT_LAYOUT_CANVAS_H

#include "draw/pixel.h"
#include "ui/style.h"

#include <muster/controls.h>

/* By the smaller of the two scales, in a window so narrow that they differ. */
int32_t canvas_length(pixel window, int32_t units);
pixel_rect canvas_rect(pixel window, hud_rectangle place);
/* The reverse, for one pixel, in units. */
pixel canvas_place_of(pixel window, pixel at);
/* What the top bar and the console leave open. */
pixel_rect canvas_world(pixel window);

static inline pixel_rect rect_of_item(muster_rect rect)
{
    return (pixel_rect){rect.x, rect.y, rect.width, rect.height};
}

#endif
