#include "client/layout/canvas.h"

#include <math.h>

static double scale_down(pixel window)
{
    return (double)window.y * (double)CANVAS_UNITS / (double)CANVAS_HEIGHT;
}

static double scale_across(pixel window)
{
    return fmin(scale_down(window), (double)window.x * (double)CANVAS_UNITS / (double)CANVAS_WIDTH);
}

int32_t canvas_length(pixel window, int32_t units)
{
    return (int32_t)lround(units * scale_across(window) / (double)CANVAS_UNITS);
}

pixel_rect canvas_rect(pixel window, hud_rectangle place)
{
    double across = scale_across(window), down = scale_down(window);
    double margin = (window.x - across * (double)CANVAS_WIDTH / (double)CANVAS_UNITS) / 2;
    pixel near = {(int32_t)lround(margin + place.x * across), (int32_t)lround(place.y * down)};
    pixel far = {(int32_t)lround(margin + (place.x + place.width) * across),
                 (int32_t)lround((place.y + place.height) * down)};
    return (pixel_rect){near.x, near.y, far.x - near.x, far.y - near.y};
}

pixel canvas_place_of(pixel window, pixel at)
{
    pixel_rect whole = canvas_rect(window, HUD_CANVAS);
    return (pixel){scale_i32(at.x - whole.x, CANVAS_WIDTH, max_i32(whole.width, 1)),
                   scale_i32(at.y, CANVAS_HEIGHT, whole.height)};
}

pixel_rect canvas_world(pixel window)
{
    int32_t top = canvas_rect(window, HUD_TOP_BAR).height;
    return (pixel_rect){0, top, window.x, canvas_rect(window, HUD_CONSOLE).y - top};
}
