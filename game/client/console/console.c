#include "client/console/console.h"

#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"

#include <string.h>

enum {
    HEIGHT_PERCENT = 55,
    PAGE_LINES = 10,
    WHEEL_LINES = 3
};

pixel_rect console_rect(pixel window)
{
    return (pixel_rect){0, 0, window.x, window.y * HEIGHT_PERCENT / 100};
}

void console_clear(console_window *console)
{
    ring_clear(console->output);
    console->scrolled_to = 0;
}

size_t console_scrolled(const console_window *console)
{
    size_t age = console->scrolled_to ? console->output->added - console->scrolled_to : 0;
    return age < RING_LINES ? age : RING_LINES - 1;
}

static void scroll(console_window *console, int32_t lines)
{
    size_t added = console->output->added, kept = added < RING_LINES ? added : RING_LINES;
    int32_t age = clamp_i32((int32_t)console_scrolled(console) + lines, 0, max_i32((int32_t)kept - 1, 0));
    console->scrolled_to = age ? added - (size_t)age : 0;
}

text_field console_submit(console_window *console)
{
    text_field typed = console->line;
    const char *line = text_trim(typed.text), *latest = ring_line(&console->history, 0);
    if (line[0] && (!latest || strcmp(latest, line) != 0))
        ring_add(&console->history, line);
    char echoed[sizeof CONSOLE_PROMPT + TEXT_FIELD_SIZE];
    text_format(echoed, sizeof echoed, CONSOLE_PROMPT "%s", line);
    ring_add(console->output, echoed);
    field_set(&console->line, "");
    console->scrolled_to = console->recalled = 0;
    return typed;
}

static void recall(console_window *console, size_t steps_back)
{
    const char *line = steps_back ? ring_line(&console->history, steps_back - 1) : console->draft.text;
    if (!line)
        return;
    if (!console->recalled)
        console->draft = console->line;
    console->recalled = steps_back;
    field_set(&console->line, line);
}

static int32_t lines_scrolled_by(muster_stroke stroke)
{
    switch (stroke.key) {
    case KEY_PAGE_UP:
        return PAGE_LINES;
    case KEY_PAGE_DOWN:
        return -PAGE_LINES;
    case MUSTER_KEY_WHEEL_UP:
        return WHEEL_LINES;
    case MUSTER_KEY_WHEEL_DOWN:
        return -WHEEL_LINES;
    case KEY_HOME:
        return stroke.modifiers & MUSTER_CTRL ? RING_LINES : 0;
    case KEY_END:
        return stroke.modifiers & MUSTER_CTRL ? -RING_LINES : 0;
    default:
        return 0;
    }
}

console_answer console_key(console_window *console, const input_devices *devices, muster_stroke stroke)
{
    if (key_is_back(devices, stroke) || key_runs(devices, stroke, "toggleconsole"))
        return CONSOLE_CLOSES;
    if (key_is_enter(stroke.key))
        return CONSOLE_SUBMITS;
    if (stroke.key == KEY_TAB)
        return CONSOLE_COMPLETES;
    if (lines_scrolled_by(stroke))
        scroll(console, lines_scrolled_by(stroke));
    else if (stroke.key == KEY_UP)
        recall(console, console->recalled + 1);
    else if (stroke.key == KEY_DOWN && console->recalled)
        recall(console, console->recalled - 1);
    else if (key_is_for_typing(stroke.key))
        field_edit(&console->line, stroke, key_letter(devices, stroke.key));
    else if (!key_is_mouse(stroke.key) || !rect_contains(console_rect(devices->window), devices->pointer))
        return CONSOLE_IGNORES;
    return CONSOLE_TAKES;
}
