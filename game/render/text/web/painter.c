#include "render/text/painter.h"

#include <SDL_surface.h>

/* In ports/web/imports.js. The second draws from `x` on the baseline `y`, as 0xAARRGGBB with straight alpha. */
int32_t page_measure_text(const char *text, size_t length, int32_t size, bool bold, bool right_to_left);
void page_paint_measured_text(int32_t x, int32_t y, void *pixels, int32_t width, int32_t height);

static int32_t measure(text_span run, bool right_to_left)
{
    return page_measure_text(run.text, run.length, run.size, run.font == FONT_BOLD || run.font == FONT_TITLE,
                             right_to_left);
}

/* Half of the size is left free on every side, for what sticks out. */
static bitmap *bake(text_span run, bool right_to_left)
{
    pixel anchor = {run.size / 2, run.size * 3 / 2};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, measure(run, right_to_left) + run.size, 2 * run.size, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (surface)
        page_paint_measured_text(anchor.x, anchor.y, surface->pixels, surface->w, surface->h);
    return bitmap_from_surface(surface, anchor);
}

const text_painter *system_painter(void)
{
    static const text_painter painter = {measure, bake};
    return &painter;
}
