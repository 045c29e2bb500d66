/* Cuts a line into runs of one font, script and direction, which SDL_ttf shapes whole, and sets them side by side. */
#ifndef RENDER_TEXT_RUNS_H
#define RENDER_TEXT_RUNS_H

#include "render/raster/bitmap.h"
#include "render/text/faces.h"

typedef struct {
    /* Bytes of the line. */
    uint32_t start, size;
    font_face *face;
    /* Its ISO 15924 tag, such as "Arab". */
    char script[5];
    /* Unicode's embedding level, which is odd from right to left. */
    uint8_t level;
    int32_t x, width;
} text_run;

/* One allocation, released with free(). */
typedef struct {
    int32_t width;
    size_t count;
    /* From left to right. */
    text_run runs[];
} run_list;

/* The faces are loaded. */
run_list *runs_create(face_set *faces, text_span line);
/* Where the caret stands when `before` bytes of the line come before it in reading order. */
int32_t runs_caret_x(const run_list *list, text_span line, size_t before);
/* White, unless the face is coloured. Its anchor is the left end of the baseline. */
bitmap *run_bake(const text_run *run, text_span line);

#endif
