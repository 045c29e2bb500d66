#include "session/progress.h"

#include "base/memory.h"
#include "server/archive/playback.h"
#include "ui/frames.h"

#include <stdlib.h>

enum {
    /* The short waits between the steps of a bind would only flicker. */
    SHORTEST_SHOWN_WAIT_MS = 2000,
    PROGRESS_LAYER = FIRST_LENT_LAYER + 1,
    ABOVE_EVERY_WINDOW = 2000
};

static const hud_rectangle at_the_top = {0.25f, 0.034f, 0.3f, 0.032f}, under_replay_bar = {0.25f, 0.086f, 0.3f, 0.032f};
static const float margin = 0.005f, row_height = 0.022f, button_width = 0.06f;

static void show_strip(game_client *client, frame_list *list, const char *text, float share)
{
    hud_rectangle strip = playback_of(client_link(client)) ? under_replay_bar : at_the_top;
    float bar_width = strip.width - button_width - 3 * margin;
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, strip);
    muster_frame *bar =
        frames_add(list, MUSTER_FRAME_BAR, STYLE_PROGRESS, within(strip, margin, margin, bar_width, row_height));
    bar->text = text;
    bar->fill = share;
    frames_add_text_button(list, within(strip, bar_width + 2 * margin, margin, button_width, row_height), "Cancel",
                           "abort");
    muster_layer layer = {.name = "progress",
                          .flags = MUSTER_LAYER_CINEMATIC,
                          .depth = ABOVE_EVERY_WINDOW,
                          .frames = list->frames,
                          .count = list->count};
    muster_seat_set_layer(client_seat(client), PROGRESS_LAYER, &layer);
}

void progress_show(const session_agenda *agenda, const current_match *current)
{
    game_client *client = current->client;
    const match_request *request = &agenda->opening.request;
    const operation *wait = operations_last_wait(&agenda->operations);
    bool loads = agenda->opening.step == OPENING_LOOKS_UP || agenda->opening.step == OPENING_READS;
    if (!loads && (!wait || wait->duration_ms < SHORTEST_SHOWN_WAIT_MS)) {
        muster_seat_set_layer(client_seat(client), PROGRESS_LAYER, NULL);
        return;
    }
    frame_list *list = memory_allocate(1, sizeof *list);
    if (loads) {
        const char *verb = request->kind == REQUEST_SERVER ? "Calling" : "Loading";
        show_strip(client, list, frames_format(list, "%s %s", verb, path_name(request->name)), 0);
    } else {
        uint32_t passed_ms = (uint32_t)(current->now_ms - wait->begun_ms);
        show_strip(client, list, frames_format(list, "Waiting %u s", (wait->duration_ms - passed_ms + 999) / 1000),
                   (float)passed_ms / (float)wait->duration_ms);
    }
    free(list);
}
