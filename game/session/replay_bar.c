#include "session/replay_bar.h"

#include "base/memory.h"
#include "ui/frames.h"

#include <assert.h>
#include <stdlib.h>

enum {
    TIMELINE_STEPS = 40,
    SKIP_SECONDS = 15,
    SECONDS_PER_MINUTE = 60
};

static const hud_rectangle bar = {0.16f, 0.032f, 0.48f, 0.05f};
static const float margin = 0.005f, gap = 0.003f, row_height = 0.022f, timeline_height = 0.015f;

static uint32_t next_player(playback_status status)
{
    assert(status.players != 0);
    uint32_t next = status.player;
    do
        next = (next + 1) % PLAYER_SLOTS;
    while (!(status.players >> next & 1));
    return next;
}

static const char *speed_command(frame_list *list, int32_t percent)
{
    return frames_format(list, "speed %d", clamp_i32(percent, SLOWEST_SPEED, FASTEST_SPEED));
}

static void add_buttons(frame_list *list, const world_view *view, playback_status status)
{
    const struct {
        float width;
        const char *text, *tooltip, *command;
    } buttons[] = {
        {0.046f, frames_format(list, "-%d s", SKIP_SECONDS), "Go back", frames_format(list, "seek -%d", SKIP_SECONDS)},
        {0.056f, status.paused ? "Play" : "Pause", "", "pause"},
        {0.046f, frames_format(list, "+%d s", SKIP_SECONDS), "Skip ahead",
         frames_format(list, "seek +%d", SKIP_SECONDS)},
        {0.024f, "-", "Slower", speed_command(list, status.speed / 2)},
        {0.054f, frames_format(list, "%d%%", status.speed), "Back to normal speed", speed_command(list, NORMAL_SPEED)},
        {0.024f, "+", "Faster", speed_command(list, status.speed * 2)},
        {0.139f, view->status.players[status.player].name, "See the match as the next player did",
         frames_format(list, "watch %u", next_player(status))},
        {0.06f, "Leave", "", "leave"},
    };
    float x = margin;
    for (size_t i = 0; i < COUNT_OF(buttons); x += buttons[i++].width + gap) {
        hud_rectangle place = within(bar, x, margin, buttons[i].width, row_height);
        frames_add_text_button(list, place, buttons[i].text, buttons[i].command)->tooltip = buttons[i].tooltip;
    }
}

static void add_timeline(frame_list *list, playback_status status)
{
    hud_rectangle place = within(bar, margin, margin + row_height + gap, bar.width - 2 * margin, timeline_height);
    uint32_t length = status.last_tick - status.first_tick;
    float width = place.width / (float)TIMELINE_STEPS;
    for (uint32_t step = 0; step < TIMELINE_STEPS; step++) {
        uint32_t tick = status.first_tick + (uint32_t)((uint64_t)length * step / (TIMELINE_STEPS - 1));
        frames_add_text_button(list, within(place, (float)step * width, 0, width, place.height), "",
                               frames_format(list, "seek %u", tick / TICKS_PER_SECOND));
    }
    /* It covers the buttons, which still take the clicks. */
    muster_frame *gauge = frames_add(list, MUSTER_FRAME_BAR, STYLE_PROGRESS, place);
    uint32_t now = status.tick / TICKS_PER_SECOND;
    uint32_t end = status.last_tick / TICKS_PER_SECOND;
    gauge->fill = length ? (float)(status.tick - status.first_tick) / (float)length : 1;
    gauge->text = frames_format(list, "%u:%02u / %u:%02u", now / SECONDS_PER_MINUTE, now % SECONDS_PER_MINUTE,
                                end / SECONDS_PER_MINUTE, end % SECONDS_PER_MINUTE);
}

void replay_bar_show(game_client *client)
{
    const playback *viewer = playback_of(client_link(client));
    if (!viewer) {
        muster_seat_set_layer(client_seat(client), FIRST_LENT_LAYER, NULL);
        return;
    }
    frame_list *list = memory_allocate(1, sizeof *list);
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, bar);
    add_buttons(list, client_view(client), playback_status_of(viewer));
    add_timeline(list, playback_status_of(viewer));
    muster_layer layer = {.name = "replay",
                          .flags = MUSTER_LAYER_CINEMATIC,
                          .depth = WATCHING_DEPTH + 1,
                          .frames = list->frames,
                          .count = list->count};
    muster_seat_set_layer(client_seat(client), FIRST_LENT_LAYER, &layer);
    free(list);
}
