#include "render/raster/contour.h"

#include "base/memory.h"
#include "content/palette.h"
#include "draw/ramp.h"
#include "draw/scatter.h"

#include <stdlib.h>

enum {
    /* Shadows and glows are fainter than this. */
    SOLID_ALPHA = 170
};

/* Two sweeps, in each of which a texel takes its distance from the four neighbours that the sweep has passed. */
static void spread(float *distances, int32_t width, int32_t height)
{
    const float diagonal = 1.4f;
    for (int32_t way = 1; way >= -1; way -= 2) {
        for (int32_t i = 0; i < (width - 2) * (height - 2); i++) {
            int32_t k = way > 0 ? i : (width - 2) * (height - 2) - 1 - i;
            float *at = distances + (1 + k / (width - 2)) * width + 1 + k % (width - 2), *before = at - way * width;
            *at = lesser(*at, lesser(lesser(at[-way], *before) + 1, lesser(before[-1], before[1]) + diagonal));
        }
    }
}

bitmap *contour_of(const bitmap *picture, float thickness, argb colour)
{
    int32_t margin = (int32_t)thickness + 3, width = picture->width + 2 * margin, height = picture->height + 2 * margin;
    float *distances = memory_allocate((size_t)width * (size_t)height, sizeof *distances);
    for (int32_t i = 0; i < width * height; i++)
        distances[i] = (float)margin;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = picture->rows[y].start; x < picture->rows[y].end; x++)
            if (picture->texels[picture->rows[y].offset + x] >> 24 >= SOLID_ALPHA)
                distances[(y + margin) * width + x + margin] = 0;
    spread(distances, width, height);
    bitmap *contour = bitmap_create(width, height);
    contour->anchor = (pixel){picture->anchor.x + margin, picture->anchor.y + margin};
    for (int32_t i = 0; i < width * height; i++) {
        float beyond = distances[i] - thickness;
        if (distances[i] > 0)
            contour->texels[i] = texel_over(texel_of(argb_share(OPAQUE(PALETTE_INK), 0.6f * saturate(2 - beyond))),
                                            texel_of(argb_share(colour, saturate(1 - beyond))));
    }
    free(distances);
    bitmap_finish(contour);
    return contour;
}
