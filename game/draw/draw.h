/* One frame as a list of things to draw, back to front, in window pixels. The platform turns it into an image. */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "draw/pixel.h"

#include <stddef.h>

/* Nine-slice frames that stretch to any rectangle. Their borders scale with the window's height. */
typedef enum {
    SKIN_CONSOLE,
    SKIN_BAR,
    SKIN_WINDOW,
    SKIN_INSET,
    SKIN_TOOLTIP,
    SKIN_BUTTON,
    SKIN_BUTTON_HOVER,
    SKIN_BUTTON_PRESSED,
    SKIN_BUTTON_DISABLED,
    /* These two are a border alone, to lay over an icon, a portrait or the minimap. */
    SKIN_FRAME,
    SKIN_FRAME_ACTIVE,
    SKIN_SLOT,
    SKIN_FIELD,
    SKIN_BADGE,
    /* Pictures, which keep their proportions. */
    SKIN_LOGO,
    SKIN_EMBLEM,
    SKIN_KINDS
} skin_kind;

typedef enum {
    CURSOR_ARROW,
    CURSOR_SELECT,
    CURSOR_ATTACK,
    CURSOR_TARGET,
    CURSOR_INVALID,
    CURSOR_SCROLL_NORTH,
    CURSOR_SCROLL_NORTH_EAST,
    CURSOR_SCROLL_EAST,
    CURSOR_SCROLL_SOUTH_EAST,
    CURSOR_SCROLL_SOUTH,
    CURSOR_SCROLL_SOUTH_WEST,
    CURSOR_SCROLL_WEST,
    CURSOR_SCROLL_NORTH_WEST,
    CURSOR_HIDDEN,
    CURSOR_KINDS
} cursor_kind;

/* Zero is the plain icon. */
typedef struct {
    /* The player whose colour the icon's team parts take. */
    uint8_t player;
    bool grey;
    /* Laid over the icon by its own alpha: translucent black dims it, and red is an alert. */
    argb tint;
} icon_style;

typedef struct text_meter text_meter;

/* Starts zeroed, and keeps its memory from frame to frame. */
typedef struct {
    pixel size;
    const text_meter *meter;
    cursor_kind cursor;
    /* Set both when the client moves the pointer itself, as with a pad: the cursor is then drawn into the frame. */
    bool cursor_drawn;
    pixel cursor_at;
    /* Of the text field that has the keyboard, or empty. */
    pixel_rect caret;

    struct draw_item *items;
    size_t count, capacity;
    /* The items' text and pixels. */
    uint32_t *words;
    size_t word_count, word_capacity;
} draw_list;

/* Empties the list for a new frame, which starts black. `meter` may be NULL. */
void draw_begin(draw_list *list, pixel size, const text_meter *meter);
void draw_list_free(draw_list *list);
void draw_list_copy(draw_list *to, const draw_list *from);
/* Whether both give the same image. */
bool draw_lists_equal(const draw_list *a, const draw_list *b);

/* What follows is cut to the rectangle, until the next call of either. */
void draw_clip(draw_list *list, pixel_rect rect);
void draw_unclip(draw_list *list);

void draw_rect(draw_list *list, pixel_rect rect, argb colour);
void draw_gradient(draw_list *list, pixel_rect rect, argb top, argb bottom);
/* The border lies inside the rectangle. */
void draw_outline(draw_list *list, pixel_rect rect, int32_t thickness, argb colour);
void draw_line(draw_list *list, pixel from, pixel to, int32_t thickness, argb colour);
/* The ellipse within the rectangle, filled when the thickness is 0. */
void draw_ellipse(draw_list *list, pixel_rect rect, int32_t thickness, argb colour);
/* A shaded bar in a dark trough, filled by value / most. */
void draw_bar(draw_list *list, pixel_rect rect, int32_t value, int32_t most, argb colour);
/* Covers the last value / most of a clockwise turn from twelve o'clock, as a cooldown does. */
void draw_sweep(draw_list *list, pixel_rect rect, int32_t value, int32_t most, argb colour);
void draw_skin(draw_list *list, pixel_rect rect, skin_kind skin);
/* `icon` is an icon_id, and 0 draws nothing. */
void draw_icon(draw_list *list, pixel_rect rect, uint32_t icon, icon_style style);
/* The title picture, which covers the rectangle. */
void draw_backdrop(draw_list *list, pixel_rect rect);

/* Green, yellow or red, for a health bar. */
argb health_colour(int32_t value, int32_t most);

#endif
