/*
 * Builds a window's frames. A screen's function says once what it shows and what its buttons do: it is run to lay the
 * window out, and run again with the name of a pressed button, for which that button's call then gives true.
 */
#ifndef CLIENT_MENU_FORM_H
#define CLIENT_MENU_FORM_H

#include "client/hud/theme.h"
#include "client/menu/menus.h"

enum {
    FORM_MOST_FRAMES = 256,
    FORM_TEXT_SIZE = 32768,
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

typedef struct {
    game_client *client;
    open_screen *screen;
    const char *pressed;
    bool found;
    form_box window;
    /* The next widget alone gets these, and is disabled or marked active by them. */
    uint32_t next_flags;
    /* A bit for each menu_field on it. */
    uint32_t fields;
    /* The last takes whatever does not fit. */
    muster_frame frames[FORM_MOST_FRAMES + 1];
    size_t count;
    char text[FORM_TEXT_SIZE];
    size_t text_size;
} form;

/* For the caller to free. `pressed` may be NULL. */
form *form_create(game_client *client, open_screen *screen, const char *pressed);
/* Text that lasts as long as the form. */
const char *form_print(form *page, const char *format, ...) PRINTF_LIKE(2, 3);
/* The latest widget's frame, for a tooltip, a colour or a picture. */
muster_frame *form_last(form *page);
void form_disable_next(form *page, bool disabled);
void form_mark_next(form *page, bool active);

/* A framed window in the middle of the screen. */
void form_window(form *page, int32_t width, int32_t height, const char *title);
void form_panel(form *page, form_box box, uint32_t style);
void form_text(form *page, form_box box, uint32_t style, const char *text);
void form_picture(form *page, form_box box, uint32_t icon);
void form_gauge(form *page, form_box box, float fill, const char *text);
/* A heading over a line. */
void form_heading(form *page, form_box box, const char *text);

bool form_button(form *page, form_box box, const char *name, const char *label);
bool form_row(form *page, form_box box, const char *name, const char *label);
bool form_checkbox(form *page, form_box box, const char *name, const char *label, bool ticked);
/* A value between the buttons "NAME less" and "NAME more". Gives -1, 0 or 1. */
int32_t form_stepper(form *page, form_box box, const char *name, const char *value);
void form_field(form *page, form_box box, const char *name, menu_field field);
/* Moves the box down to the next row. */
void form_labelled_field(form *page, form_box *box, const char *name, const char *label, menu_field field);
/* Along the window's foot: place 0 is at the right, and the next ones are to its left. */
bool form_foot_button(form *page, int32_t place, const char *name, const char *label);
/* At the left of the foot. Escape presses it. */
bool form_back(form *page, const char *label);
/* A small window with "yes" and "back". Either closes it; true for yes. */
bool form_question(form *page, const char *title, const char *text, const char *yes);

typedef struct {
    int32_t first, end;
    form_box first_row;
} form_rows;

/* A well with a scroll bar where it needs one. It gives the rows that show, for the caller to fill. */
form_rows form_list(form *page, form_box box, int32_t count, int32_t pitch);

static inline form_box form_row_box(form_rows rows, int32_t row)
{
    form_box box = rows.first_row;
    box.y += (row - rows.first) * box.height;
    return box;
}

#endif
