/* The fonts that are open, and the choice among them for each character. */
#ifndef RENDER_TEXT_FACES_H
#define RENDER_TEXT_FACES_H

#include "render/text/font_files.h"
#include "render/text/painter.h"

#include <SDL_ttf.h>

enum {
    /* The four of our own, and then fonts for other scripts. */
    MOST_FACES = FONT_KINDS + 28
};

typedef struct {
    /* It has either of these. */
    TTF_Font *font;
    const text_painter *painter;
    int32_t size, percent;
    /* An emoji font, whose pictures bring their own colours and may come in one size only. */
    bool coloured;
} font_face;

/* Starts zeroed. */
typedef struct {
    bool tried, started;
    font_finder *finder;
    /* The first are the font_kinds. */
    font_face faces[MOST_FACES];
    size_t count;
    /* For what no file has, if the system has a painter: letters, and then emoji. */
    font_face painted[2];
} face_set;

/* Opens our own four, the first time. False when the system has no usable font at all. */
bool faces_load(face_set *set);
void faces_free(face_set *set);
/* The face for the `size` bytes that a reader sees as one character: the kind's own, if that can show them. */
font_face *faces_choose(face_set *set, font_kind kind, const char *text, size_t size);
TTF_Font *face_at_size(font_face *face, int32_t size);

#endif
