#include "ui/frames.h"

#include "base/text.h"

#include <string.h>

void frames_clear(frame_list *list)
{
    list->count = 0;
    list->text_size = 0;
}

muster_frame *frames_add(frame_list *list, muster_frame_kind kind, hud_style style, hud_rectangle place)
{
    muster_frame *frame = &list->frames[list->count];
    list->count += list->count < MOST_FRAMES;
    *frame = (muster_frame){
        .kind = kind, .style = style, .x = place.x, .y = place.y, .width = place.width, .height = place.height};
    return frame;
}

muster_frame *frames_add_text(frame_list *list, hud_style style, hud_rectangle place, const char *text)
{
    muster_frame *frame = frames_add(list, MUSTER_FRAME_TEXT, style, place);
    frame->text = text;
    return frame;
}

muster_frame *frames_add_text_button(frame_list *list, hud_rectangle place, const char *text, const char *command)
{
    muster_frame *button = frames_add(list, MUSTER_FRAME_BUTTON, STYLE_TEXT_BUTTON, place);
    button->text = text;
    button->command = command;
    return button;
}

const char *frames_format_list(frame_list *list, const char *format, va_list arguments)
{
    if (FRAME_TEXT_ROOM - list->text_size < MUSTER_TEXT_SIZE)
        return "";
    char *text = list->texts + list->text_size;
    text_format_list(text, MUSTER_TEXT_SIZE, format, arguments);
    list->text_size += strlen(text) + 1;
    return text;
}

const char *frames_format(frame_list *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = frames_format_list(list, format, arguments);
    va_end(arguments);
    return text;
}
