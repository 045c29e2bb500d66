#include "session/replay_bar.h"

#include "base/memory.h"
#include "ui/form.h"

#include <assert.h>
#include <stdlib.h>

enum {
    TIMELINE_STEPS = 40,
    SKIP_SECONDS = 15,
    SECONDS_PER_MINUTE = 60,
    MARGIN = 5,
    GAP = 3,
    CONTROL_HEIGHT = 22,
    TIMELINE_HEIGHT = 15
};

static const form_box bar = {160, 32, 480, 50};

static uint32_t next_player(playback_status status)
{
    assert(status.players != 0);
    uint32_t next = status.player;
    do
        next = (next + 1) % PLAYER_SLOTS;
    while (!(status.players >> next & 1));
    return next;
}

static const char *speed_command(form *page, int32_t percent)
{
    return form_print(page, "speed %d", clamp_i32(percent, SLOWEST_SPEED, FASTEST_SPEED));
}

static void add_buttons(form *page, const world_view *view, playback_status status)
{
    const struct {
        int32_t width;
        const char *text, *tooltip, *command;
    } buttons[] = {
        {46, form_print(page, "-%d s", SKIP_SECONDS), "Go back", form_print(page, "seek -%d", SKIP_SECONDS)},
        {56, status.paused ? "Play" : "Pause", "", "pause"},
        {46, form_print(page, "+%d s", SKIP_SECONDS), "Skip ahead", form_print(page, "seek +%d", SKIP_SECONDS)},
        {24, "-", "Slower", speed_command(page, status.speed / 2)},
        {54, form_print(page, "%d%%", status.speed), "Back to normal speed", speed_command(page, NORMAL_SPEED)},
        {24, "+", "Faster", speed_command(page, status.speed * 2)},
        {139, view->status.players[status.player].name, "See the match as the next player did",
         form_print(page, "watch %u", next_player(status))},
        {60, "Leave", "", "leave"},
    };
    form_box box = {MARGIN, MARGIN, 0, CONTROL_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(buttons); i++, box.x += box.width + GAP) {
        box.width = buttons[i].width;
        form_button(page, box, buttons[i].command, buttons[i].text);
        form_last(page)->tooltip = buttons[i].tooltip;
    }
}

static void add_timeline(form *page, playback_status status)
{
    form_box box = {MARGIN, MARGIN + CONTROL_HEIGHT + GAP, bar.width - 2 * MARGIN, TIMELINE_HEIGHT};
    uint32_t length = status.last_tick - status.first_tick;
    for (int32_t step = 0; step < TIMELINE_STEPS; step++) {
        uint32_t tick = status.first_tick + (uint32_t)((int64_t)length * step / (TIMELINE_STEPS - 1));
        int32_t from = box.width * step / TIMELINE_STEPS, to = box.width * (step + 1) / TIMELINE_STEPS;
        form_button(page, (form_box){box.x + from, box.y, to - from, box.height},
                    form_print(page, "seek %u", tick / TICKS_PER_SECOND), "");
    }
    uint32_t now = status.tick / TICKS_PER_SECOND;
    uint32_t end = status.last_tick / TICKS_PER_SECOND;
    /* It covers the buttons, which still take the clicks. */
    form_gauge(page, box, length ? (float)(status.tick - status.first_tick) / (float)length : 1,
               form_print(page, "%u:%02u / %u:%02u", now / SECONDS_PER_MINUTE, now % SECONDS_PER_MINUTE,
                          end / SECONDS_PER_MINUTE, end % SECONDS_PER_MINUTE));
}

void replay_bar_show(game_client *client)
{
    const playback *viewer = playback_of(client_link(client));
    if (!viewer) {
        muster_seat_set_layer(client_seat(client), FIRST_LENT_LAYER, NULL);
        return;
    }
    form page = form_over(memory_allocate(1, sizeof(frame_list)));
    form_panel(&page, bar, STYLE_INSET);
    page.window = bar;
    add_buttons(&page, client_view(client), playback_status_of(viewer));
    add_timeline(&page, playback_status_of(viewer));
    muster_layer layer = {.name = "replay",
                          .flags = MUSTER_LAYER_CINEMATIC,
                          .depth = WATCHING_DEPTH + 1,
                          .frames = page.frames->frames,
                          .count = page.frames->count};
    muster_seat_set_layer(client_seat(client), FIRST_LENT_LAYER, &layer);
    free(page.frames);
}
