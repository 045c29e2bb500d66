#include "session/replay_bar.h"

#include "base/text.h"
#include "ui/style.h"

enum {
    TIMELINE_STEPS = 40,
    MOST_FRAMES = TIMELINE_STEPS + 16,
    LABEL_SIZE = MAP_NAME_SIZE + 16,
    SKIP_SECONDS = 15,
    SECONDS_PER_MINUTE = 60
};

#define BAR_PLACE ((hud_rectangle){0.16f, 0.032f, 0.48f, 0.05f})
#define MARGIN 0.005f
#define GAP 0.003f
#define ROW_HEIGHT 0.022f
#define TIMELINE_HEIGHT 0.015f

typedef struct {
    muster_frame frames[MOST_FRAMES];
    char texts[MOST_FRAMES][LABEL_SIZE], commands[MOST_FRAMES][LABEL_SIZE];
    size_t count;
    /* Where the next one of the row of buttons goes. */
    float x;
} bar;

/* The caller writes its text and command. */
static size_t add_frame(bar *layout, muster_frame_kind kind, hud_style style, hud_rectangle place)
{
    size_t index = layout->count++;
    layout->frames[index] = (muster_frame){.kind = kind,
                                           .parent = index > 0,
                                           .style = style,
                                           .x = place.x,
                                           .y = place.y,
                                           .width = place.width,
                                           .height = place.height,
                                           .text = layout->texts[index],
                                           .command = layout->commands[index]};
    return index;
}

static void add_button(bar *layout, float width, const char *text, const char *tooltip, const char *command)
{
    size_t index = add_frame(layout, MUSTER_FRAME_BUTTON, STYLE_TEXT_BUTTON,
                             (hud_rectangle){layout->x, MARGIN, width, ROW_HEIGHT});
    layout->frames[index].tooltip = tooltip;
    text_copy(layout->texts[index], LABEL_SIZE, text);
    text_copy(layout->commands[index], LABEL_SIZE, command);
    layout->x += width + GAP;
}

static void add_skip(bar *layout, int32_t seconds, const char *tooltip)
{
    char text[LABEL_SIZE];
    char command[LABEL_SIZE];
    text_format(text, sizeof text, "%+d s", seconds);
    text_format(command, sizeof command, "seek %+d", seconds);
    add_button(layout, 0.046f, text, tooltip, command);
}

static void add_speed(bar *layout, float width, const char *text, const char *tooltip, int32_t percent)
{
    char command[LABEL_SIZE];
    text_format(command, sizeof command, "speed %d", clamp_i32(percent, SLOWEST_SPEED, FASTEST_SPEED));
    add_button(layout, width, text, tooltip, command);
}

static void add_viewpoint(bar *layout, const world_view *view, playback_status status)
{
    uint32_t next = status.player;
    do
        next = (next + 1) % PLAYER_SLOTS;
    while (!(status.players >> next & 1));
    char command[LABEL_SIZE];
    text_format(command, sizeof command, "watch %u", next);
    add_button(layout, 0.139f, view->status.players[status.player].name, "See the match as the next player did",
               command);
}

static void add_timeline(bar *layout, playback_status status)
{
    hud_rectangle place = {MARGIN, MARGIN + ROW_HEIGHT + GAP, BAR_PLACE.width - 2 * MARGIN, TIMELINE_HEIGHT};
    uint32_t length = status.last_tick - status.first_tick;
    uint32_t now = status.tick / TICKS_PER_SECOND;
    uint32_t end = status.last_tick / TICKS_PER_SECOND;
    for (uint32_t step = 0; step < TIMELINE_STEPS; step++) {
        float width = place.width / TIMELINE_STEPS;
        size_t index = add_frame(layout, MUSTER_FRAME_BUTTON, STYLE_TEXT_BUTTON,
                                 (hud_rectangle){place.x + (float)step * width, place.y, width, place.height});
        uint32_t tick = status.first_tick + (uint32_t)((uint64_t)length * step / (TIMELINE_STEPS - 1));
        text_format(layout->commands[index], LABEL_SIZE, "seek %u", tick / TICKS_PER_SECOND);
    }
    /* It covers the buttons, which still take the clicks. */
    size_t index = add_frame(layout, MUSTER_FRAME_BAR, STYLE_PROGRESS, place);
    layout->frames[index].fill = length ? (float)(status.tick - status.first_tick) / (float)length : 1;
    text_format(layout->texts[index], LABEL_SIZE, "%u:%02u / %u:%02u", now / SECONDS_PER_MINUTE,
                now % SECONDS_PER_MINUTE, end / SECONDS_PER_MINUTE, end % SECONDS_PER_MINUTE);
}

void replay_bar_lay_out(game_client *client, playback_status status)
{
    bar layout = {.x = MARGIN};
    char speed[LABEL_SIZE];
    text_format(speed, sizeof speed, "%d%%", status.speed);
    add_frame(&layout, MUSTER_FRAME_PANEL, STYLE_INSET, BAR_PLACE);
    add_skip(&layout, -SKIP_SECONDS, "Go back");
    add_button(&layout, 0.056f, status.paused ? "Play" : "Pause", "", "pause");
    add_skip(&layout, SKIP_SECONDS, "Skip ahead");
    add_speed(&layout, 0.024f, "-", "Slower", status.speed / 2);
    add_speed(&layout, 0.054f, speed, "Back to normal speed", NORMAL_SPEED);
    add_speed(&layout, 0.024f, "+", "Faster", status.speed * 2);
    add_viewpoint(&layout, client_view(client), status);
    add_button(&layout, 0.06f, "Leave", "", "leave");
    add_timeline(&layout, status);
    muster_layer layer = {.name = "replay",
                          .flags = MUSTER_LAYER_CINEMATIC,
                          .depth = WATCHING_DEPTH + 1,
                          .frames = layout.frames,
                          .count = layout.count};
    muster_seat_set_layer(client_seat(client), FIRST_HOST_LAYER, &layer);
}

void replay_bar_remove(game_client *client)
{
    muster_seat_set_layer(client_seat(client), FIRST_HOST_LAYER, NULL);
}
