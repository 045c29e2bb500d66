#include "client/menu/progress_strip.h"

#include "base/memory.h"
#include "client/layout/layers.h"
#include "ui/form.h"

#include <stdlib.h>

enum {
    WIDTH = 300,
    HEIGHT = 32,
    TOP = 34,
    UNDER_REPLAY_BAR = 86,
    PADDING = 5,
    CANCEL_WIDTH = 60
};

void progress_strip_lay_out(muster_seat *seat, bool watching, const char *title, uint64_t done, uint64_t total)
{
    if (!title) {
        muster_seat_set_layer(seat, LAYER_PROGRESS, NULL);
        return;
    }
    form page = form_over(memory_allocate(1, sizeof(frame_list)));
    page.window = (form_box){(CANVAS_WIDTH - WIDTH) / 2, watching ? UNDER_REPLAY_BAR : TOP, WIDTH, HEIGHT};
    form_panel(&page, (form_box){0, 0, WIDTH, HEIGHT}, STYLE_INSET);
    form_box box = {PADDING, PADDING, WIDTH - CANCEL_WIDTH - 3 * PADDING, HEIGHT - 2 * PADDING};
    if (total)
        form_gauge(&page, box, done < total ? (float)done / (float)total : 1, title);
    else
        form_text(&page, box, STYLE_VALUE, title);
    form_button(&page, (form_box){WIDTH - CANCEL_WIDTH - PADDING, PADDING, CANCEL_WIDTH, box.height}, "abort",
                "Cancel");
    muster_layer layer = {.name = "progress",
                          .flags = MUSTER_LAYER_CINEMATIC,
                          .depth = PROGRESS_DEPTH,
                          .frames = page.frames->frames,
                          .count = page.frames->count};
    muster_seat_set_layer(seat, LAYER_PROGRESS, &layer);
    free(page.frames);
}
