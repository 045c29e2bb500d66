/*
 * Builds windows and their widgets out of frames, for the server, the client and the replay bar alike.
 *
 * A button's name is its command, after the form's prefix. A form whose buttons act where it is built is filled twice:
 * once to lay it out, and again with the name of a pressed button, for which that button's call gives true.
 */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "ui/frames.h"

enum {
    FORM_MARGIN = 28,
    /* Where a window's contents begin, under its title. */
    FORM_TOP = 64,
    ROW_HEIGHT = 24,
    ROW_PITCH = 28,
    BUTTON_WIDTH = 130,
    BUTTON_HEIGHT = 32,
    /* What a window's last row of buttons takes. */
    FORM_FOOT = 68
};

/* In the canvas's units, from the window's top left. */
typedef struct {
    int32_t x, y, width, height;
} form_box;

/* A held press of the pointer, in the canvas's units. */
typedef struct {
    bool held;
    int32_t from_x, from_y, to_y;
} form_drag;

/* Start one with form_over, and then set what is needed of `prefix`, `pressed`, `focus` and `drag`. */
typedef struct {
    frame_list *frames;
    const char *prefix, *pressed;
    /* The text field that has the keyboard, or 0. */
    uint32_t focus;
    form_drag drag;

    /* What the widgets are placed in, and what form_window centres itself on. */
    form_box window;
    uint32_t next_flags;
    muster_frame *last;

    /* Whether the pressed button is on the form, which text field it was if any, and a bit for each text field. */
    bool found;
    uint32_t pressed_field, fields;
} form;

/* A form that covers the canvas and adds to the list. */
form form_over(frame_list *frames);
/* Text that lasts as long as the frames. */
const char *form_print(form *page, const char *format, ...) PRINTF_LIKE(2, 3);
/* The latest widget's frame, for a tooltip, a colour or a picture. */
muster_frame *form_last(form *page);
/* These apply to the next widget alone. */
void form_disable_next(form *page, bool disabled);
void form_mark_next(form *page, bool active);

/* Makes the next window keep to the part of the canvas that shows the world. */
void form_over_world(form *page);
/* A framed window over a shade. The widgets that follow are placed in it. */
void form_window(form *page, int32_t width, int32_t height, const char *title);
void form_panel(form *page, form_box box, hud_style style);
void form_text(form *page, form_box box, hud_style style, const char *text);
void form_picture(form *page, form_box box, uint32_t icon);
void form_gauge(form *page, form_box box, float fill, const char *text);
/* A heading over a line. */
void form_heading(form *page, form_box box, const char *text);

bool form_button(form *page, form_box box, const char *name, const char *label);
bool form_row(form *page, form_box box, const char *name, const char *label);
bool form_checkbox(form *page, form_box box, const char *name, const char *label, bool ticked);
/* A value between the buttons "NAME less" and "NAME more". Gives -1, 0 or 1. */
int32_t form_stepper(form *page, form_box box, const char *name, const char *value);
/* A row of buttons named "tab LABEL", of which `*open` is marked. Gives true when a press has changed that. */
bool form_tabs(form *page, form_box box, const char *const *labels, int32_t count, int32_t *open);
/* `field` is from 1 to 31, and tells whoever draws the frame which text to show. */
void form_field(form *page, form_box box, const char *name, uint32_t field);
/* Moves the box down to the next row. */
void form_labelled_field(form *page, form_box *box, const char *name, const char *label, uint32_t field);
/* Along the window's foot: place 0 is at the right, and the next ones are to its left. */
bool form_foot_button(form *page, int32_t place, const char *name, const char *label);
/* The button at the left of the foot that leaves the window. Escape presses it. */
bool form_exit(form *page, const char *name, const char *label);

typedef struct {
    int32_t first, end;
    form_box first_row;
} form_rows;

/* A well with a scroll bar where it needs one, which moves `first_row`. It gives the rows for the caller to fill. */
form_rows form_list(form *page, form_box box, int32_t count, int32_t pitch, int32_t *first_row);

/* A box at an offset from another's top left. */
static inline form_box form_within(form_box outer, int32_t x, int32_t y, int32_t width, int32_t height)
{
    return (form_box){outer.x + x, outer.y + y, width, height};
}

static inline form_box form_row_box(form_rows rows, int32_t row)
{
    form_box box = rows.first_row;
    box.y += (row - rows.first) * box.height;
    return box;
}

#endif
