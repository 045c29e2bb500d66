/* Draws a text field's line, slid along so that its caret stays in sight. */
#ifndef CLIENT_HUD_FIELD_VIEW_H
#define CLIENT_HUD_FIELD_VIEW_H

#include "client/hud/theme.h"
#include "client/input/text_field.h"
#include "draw/draw_text.h"

typedef struct {
    text_style style;
    bool focused, masked;
} field_look;

void field_view_draw(const painter *paint, pixel_rect rect, const text_field *field, field_look look);

#endif
