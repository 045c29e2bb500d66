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

/* Whole characters of one line, in one font. It has no control characters, and is part of a terminated text. */
typedef struct {
    const char *text;
    size_t length;
    font_kind font;
    int32_t size;
} text_span;

/* How the renderer measures text. In a list that has none, a character is taken as 0.6 em wide. */
struct text_meter {
    int32_t (*width)(const text_meter *meter, text_span line);
    int32_t (*caret_x)(const text_meter *meter, text_span line, size_t before);
};

/* The list copies the text. A rectangle of no width or height sets no bound, and aligns about its x or y. */
void draw_text(draw_list *list, pixel_rect rect, const char *text, text_style style);
/* The room that the text needs, wrapped at `width` if the style wraps. */
pixel measure_text(const draw_list *list, const char *text, text_style style, int32_t width);
/* How far from the left of one plain line the caret stands after `before` bytes. Some scripts run leftwards. */
int32_t measure_caret(const draw_list *list, const char *text, text_style style, size_t before);
int32_t text_line_height(text_style style);

#endif
