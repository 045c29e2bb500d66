#include "client/console/console.h"

#include "base/text.h"
#include "client/console/completion.h"
#include "client/hud/console_view.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The host gets every line whole. The screen has no use for more than this. */
    KEPT_LINE_SIZE = TEXT_FIELD_SIZE + 8,
    PAGE_LINES = 10,
    WHEEL_LINES = 3
};

static void ring_add(line_ring *ring, const char *line)
{
    char kept[KEPT_LINE_SIZE];
    text_copy(kept, sizeof kept, line);
    char **place = &ring->lines[ring->added++ % RING_LINES];
    free(*place);
    *place = text_duplicate(kept);
}

static void ring_free(line_ring *ring)
{
    for (size_t i = 0; i < RING_LINES; i++)
        free(ring->lines[i]);
    *ring = (line_ring){0};
}

const char *ring_line(const line_ring *ring, size_t age)
{
    return age < ring->added && age < RING_LINES ? ring->lines[(ring->added - 1 - age) % RING_LINES] : NULL;
}

void console_clear(console_state *console)
{
    ring_free(&console->output);
    console->scrolled = 0;
}

void console_free(console_state *console)
{
    ring_free(&console->output);
    ring_free(&console->history);
}

static void scroll(console_state *console, int32_t lines)
{
    size_t kept = console->output.added < RING_LINES ? console->output.added : RING_LINES;
    console->scrolled = (size_t)clamp_i32((int32_t)console->scrolled + lines, 0, max_i32((int32_t)kept - 1, 0));
}

void client_print(game_client *client, const char *text)
{
    char *copy = text_duplicate(text), *rest = copy;
    for (const char *line; (line = strsep(&rest, "\n")) && (line[0] || rest || line == copy);) {
        ring_add(&client->console.output, line);
        if (client->console.scrolled)
            scroll(&client->console, 1);
        if (client->host.print)
            client->host.print(client->host.context, line);
    }
    free(copy);
}

void console_print(game_client *client, const char *format, ...)
{
    char text[MUSTER_STATEMENT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    client_print(client, text);
}

void client_print_error(game_client *client, const char *text)
{
    char line[KEPT_LINE_SIZE];
    text_format(line, sizeof line, "error: %s", text);
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ' || *at == INT8_MAX)
            *at = ' ';
    client->console.error_count++;
    client_print(client, line);
}

uint32_t client_error_count(const game_client *client)
{
    return client->console.error_count;
}

void console_show(game_client *client, bool open)
{
    console_state *console = &client->console;
    if (console->open == open)
        return;
    console->open = open;
    console->toggled_ms = client->now_ms;
    input_focus_changed(client);
    if (!open)
        config_autosave(client);
}

static void submit(game_client *client)
{
    console_state *console = &client->console;
    text_field typed = console->line;
    const char *line = text_trim(typed.text), *latest = ring_line(&console->history, 0);
    if (line[0] && (!latest || strcmp(latest, line) != 0))
        ring_add(&console->history, line);
    char echoed[KEPT_LINE_SIZE];
    text_format(echoed, sizeof echoed, CONSOLE_PROMPT "%s", line);
    ring_add(&console->output, echoed);
    field_set(&console->line, "");
    console->scrolled = console->recalled = 0;
    client_run(client, line);
}

static void recall(console_state *console, size_t steps_back)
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

bool console_key(game_client *client, muster_stroke stroke)
{
    console_state *console = &client->console;
    if (input_is_back(client, stroke) || key_runs(client, stroke, "toggleconsole"))
        console_show(client, false);
    else if (lines_scrolled_by(stroke))
        scroll(console, lines_scrolled_by(stroke));
    else if (key_is_enter(stroke.key))
        submit(client);
    else if (stroke.key == KEY_TAB)
        completion_complete(client, &console->line);
    else if (stroke.key == KEY_UP)
        recall(console, console->recalled + 1);
    else if (stroke.key == KEY_DOWN && console->recalled)
        recall(console, console->recalled - 1);
    else if (key_is_for_typing(stroke.key))
        field_edit(&console->line, stroke, key_letter(client, stroke.key));
    else
        return key_is_mouse(stroke.key) && rect_contains(console_view_rect(client->size), client->input.pointer);
    return true;
}
