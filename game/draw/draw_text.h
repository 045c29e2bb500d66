/* Breaks text into lines, aligns them, and adds them to a draw list as runs and inline icons. */
#ifndef DRAW_DRAW_TEXT_H
#define DRAW_DRAW_TEXT_H

#include "draw/draw.h"

typedef enum {
    FONT_BODY,
    FONT_BOLD,
    /* A serif face, for headings and names. */
    FONT_TITLE,
    FONT_MONO,
    FONT_KINDS
} font_kind;

typedef enum {
    ALIGN_START,
    ALIGN_CENTRE,
    ALIGN_END
} alignment;

/* Zero is plain body text at the top left. '\n' always begins a new line. */
typedef struct {
    font_kind font;
    /* The height of an em in pixels. Lines are text_line_height apart. */
    int32_t size;
    argb colour;
    alignment across, down;
    /* Breaks lines at the rectangle's width. Without it, a line that is too long ends in an ellipsis. */
    bool wrap;
    /* Takes a smaller size, down to two thirds, where that makes the text fit its rectangle. */
    bool shrink;
    /* A dark edge, for text over pictures. */
    bool outline;
} text_style;

/* How the platform measures text for a list. With no function, a character is taken as 0.6 em wide. */
struct text_meter {
    int32_t (*advance)(const struct text_meter *meter, font_kind font, int32_t size, uint32_t character);
};

/* The list copies the text. A rectangle of no width or height sets no bound, and aligns about its x or y. */
void draw_text(draw_list *list, pixel_rect rect, const char *text, text_style style);
/* The room that the text needs, wrapped at `width` if the style wraps. */
pixel measure_text(const draw_list *list, const char *text, text_style style, int32_t width);
int32_t text_line_height(text_style style);

#endif
