/* Collects the frames of one layer, and the texts that they point to. */
#ifndef UI_FRAMES_H
#define UI_FRAMES_H

#include "base/error.h"
#include "ui/style.h"

#include <muster/muster.h>
#include <stdarg.h>

enum {
    MOST_FRAMES = 256,
    FRAME_TEXT_ROOM = 32768
};

/* The height of a line of body text. */
#define LINE_HEIGHT 0.0155f
#define TITLE_HEIGHT 0.028f

typedef struct {
    /* The last takes what is added to a full list, and is never shown. */
    muster_frame frames[MOST_FRAMES + 1];
    size_t count;
    char texts[FRAME_TEXT_ROOM];
    size_t text_size;
} frame_list;

void frames_clear(frame_list *list);
/* Places are on the canvas. */
muster_frame *frames_add(frame_list *list, muster_frame_kind kind, hud_style style, hud_rectangle place);
muster_frame *frames_add_text(frame_list *list, hud_style style, hud_rectangle place, const char *text);
muster_frame *frames_add_text_button(frame_list *list, hud_rectangle place, const char *text, const char *command);
/* The text lasts until the list is cleared. It is "" when there is no room left. */
const char *frames_format(frame_list *list, const char *format, ...) PRINTF_LIKE(2, 3);
const char *frames_format_list(frame_list *list, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* A rectangle at an offset from another's top left. */
static inline hud_rectangle within(hud_rectangle outer, float x, float y, float width, float height)
{
    return (hud_rectangle){outer.x + x, outer.y + y, width, height};
}

/* The square with that index in rows of `columns`, from the area's top left. */
static inline hud_rectangle grid_cell(hud_rectangle area, size_t columns, float pitch, float side, size_t index)
{
    size_t row = index / columns;
    return within(area, (float)(index % columns) * pitch, (float)row * pitch, side, side);
}

#endif
