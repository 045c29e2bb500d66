#include "session/viewer/viewer_bar.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"
#include "ui/form.h"

#include <stdlib.h>

enum {
    TIMELINE_STEPS = 40,
    SKIP_SECONDS = 15,
    MARGIN = 5,
    GAP = 3,
    CONTROL_HEIGHT = 22,
    TIMELINE_HEIGHT = 15,
    CHOICE_WIDTH = 87,
    LEAST_STRIPE = 4,
    MARK_SPACING = 7,
    /* A click on a fallen Hero goes to this long before it fell. */
    LEAD_SECONDS = 10
};

static const form_box bar = {108, 32, 480, 50};

static uint32_t next_player(const match_viewer *viewer)
{
    viewpoint side = viewer_side(viewer);
    for (uint32_t step = side.all ? 0 : 1; step < PLAYER_SLOTS; step++)
        if (viewer_streams(viewer)->players[(side.player + step) % PLAYER_SLOTS])
            return (side.player + step) % PLAYER_SLOTS;
    return side.player;
}

static const char *speed_command(form *page, int32_t percent)
{
    return form_print(page, "speed %d", clamp_i32(percent, SLOWEST_SPEED, FASTEST_SPEED));
}

static void add_buttons(form *page, const match_viewer *viewer, const playback *replay)
{
    viewpoint side = viewer_side(viewer);
    const player_stream *followed = side.all ? NULL : viewer_streams(viewer)->players[side.player];
    const struct {
        int32_t width;
        const char *text, *tooltip, *command;
    } buttons[] = {
        {46, form_print(page, "-%d s", SKIP_SECONDS), "Go back", form_print(page, "seek -%d", SKIP_SECONDS)},
        {56, replay->paused ? "Play" : "Pause", "", "pause"},
        {46, form_print(page, "+%d s", SKIP_SECONDS), "Skip ahead", form_print(page, "seek +%d", SKIP_SECONDS)},
        {24, "-", "Slower", speed_command(page, replay->speed / 2)},
        {54, form_print(page, "%d%%", replay->speed), "Back to normal speed", speed_command(page, NORMAL_SPEED)},
        {24, "+", "Faster", speed_command(page, replay->speed * 2)},
        {139, followed ? followed->feed.view.map.slots[side.player].name : "All Sides",
         "See the match as the next player did", form_print(page, "watch %u", next_player(viewer))},
        {60, "Leave", "", "leave"},
    };
    form_box box = {MARGIN, MARGIN, 0, CONTROL_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(buttons); i++, box.x += box.width + GAP) {
        box.width = buttons[i].width;
        form_button(page, box, buttons[i].command, buttons[i].text);
        form_last(page)->tooltip = buttons[i].tooltip;
    }
}

static int32_t place_of(const recording *tape, form_box box, uint32_t tick)
{
    uint32_t length = tape->last_tick - tape->first_tick;
    return box.x +
           (length && tick > tape->first_tick ? (int32_t)((int64_t)box.width * (tick - tape->first_tick) / length) : 0);
}

/* A fight is a stripe for as long as it lasts, and a fallen Hero is its picture. Each is a button that goes there. */
static void add_mark(form *page, form_box row, const playback *replay, const world_view *view,
                     const timeline_mark *mark)
{
    int32_t from = place_of(&replay->tape, row, mark->from_tick), to = place_of(&replay->tape, row, mark->to_tick);
    uint32_t second = mark->from_tick / TICKS_PER_SECOND;
    const unit_type *hero = rules_type(&view->rules, mark->hero);
    if (mark->kind == TIMELINE_FIGHT) {
        form_box stripe = {from, row.y + 3, max_i32(to - from, LEAST_STRIPE), row.height - 6};
        form_button(page, stripe, form_print(page, "seek %u", second), "");
        form_last(page)->style = STYLE_SWATCH;
        form_last(page)->image = PLAYER_NEUTRAL_PASSIVE;
        form_last(page)->tooltip = form_print(page, "A fight at %s\n%u units fell.",
                                              text_clock(mark->from_tick / TICKS_PER_SECOND).text, mark->losses);
    } else if (hero) {
        form_box square = {clamp_i32(from - row.height / 2, row.x, row.x + row.width - row.height), row.y, row.height,
                           row.height};
        form_button(page, square, form_print(page, "seek %u", second > LEAD_SECONDS ? second - LEAD_SECONDS : 0), "");
        form_last(page)->style = STYLE_PASSIVE;
        form_last(page)->image = icon_id(hero->face.art);
        form_last(page)->color = map_colour_of(&view->map, mark->owner);
        form_last(page)->tooltip = form_print(page, "%s's %s fell at %s", view->map.slots[mark->owner].name,
                                              hero->face.name, text_clock(mark->to_tick / TICKS_PER_SECOND).text);
    }
}

/* Of a long match's many marks, those of a kind that would lie on top of each other give way to the first. */
static void add_marks(form *page, form_box row, const playback *replay, const world_view *view)
{
    for (timeline_mark_kind kind = TIMELINE_FIGHT; kind <= TIMELINE_HERO_DEATH; kind++) {
        int32_t free_from = 0;
        for (size_t i = 0; i < replay->index.mark_count; i++) {
            const timeline_mark *mark = &replay->index.marks[i];
            if (mark->kind != kind || place_of(&replay->tape, row, mark->to_tick) < free_from)
                continue;
            add_mark(page, row, replay, view, mark);
            free_from = place_of(&replay->tape, row, mark->to_tick) + MARK_SPACING;
        }
    }
}

static void add_timeline(form *page, const playback *replay, const world_view *view)
{
    const recording *tape = &replay->tape;
    form_box box = {MARGIN, MARGIN + CONTROL_HEIGHT + GAP, bar.width - 2 * MARGIN, TIMELINE_HEIGHT};
    uint32_t length = tape->last_tick - tape->first_tick;
    for (int32_t step = 0; step < TIMELINE_STEPS; step++) {
        uint32_t tick = tape->first_tick + (uint32_t)((int64_t)length * step / (TIMELINE_STEPS - 1));
        int32_t from = box.width * step / TIMELINE_STEPS, to = box.width * (step + 1) / TIMELINE_STEPS;
        form_button(page, (form_box){box.x + from, box.y, to - from, box.height},
                    form_print(page, "seek %u", tick / TICKS_PER_SECOND), "");
    }
    /* It covers the buttons, which still take the clicks. */
    form_gauge(page, box, length ? (float)(replay->tick - tape->first_tick) / (float)length : 1,
               form_print(page, "%s / %s", text_clock(replay->tick / TICKS_PER_SECOND).text,
                          text_clock(tape->last_tick / TICKS_PER_SECOND).text));
    box.y += TIMELINE_HEIGHT + 1;
    if (view)
        add_marks(page, box, replay, view);
}

static void add_replay_bar(form *page, const match_viewer *viewer, const playback *replay)
{
    const player_stream *stream = viewer_streams(viewer)->players[viewer_side(viewer).player];
    form_box well = bar;
    well.height += replay->index.mark_count ? TIMELINE_HEIGHT - 2 : 0;
    form_panel(page, well, STYLE_INSET);
    page->window = well;
    add_buttons(page, viewer, replay);
    add_timeline(page, replay, stream ? &stream->feed.view : NULL);
}

/* They stand where a player has the upper menu. */
static void add_choices(form *page, viewpoint side, viewer_wishes wishes)
{
    const struct {
        const char *text, *tooltip, *command;
        bool active;
    } buttons[] = {
        {"Menu", "", "cmd menu", false},
        {"All Sides", "All Sides\nShow all that any player sees, or follow one player again.",
         side.all ? form_print(page, "watch %u", side.player) : "watch all", side.all},
        {"Overlay", "Overlay\nShow each player's resources, army, Heroes, production and presses.",
         "toggle " OVERLAY_SETTING, wishes.shows_overlay},
        {"Camera", "Camera\nLook where the followed player looked.", "toggle " FOLLOW_CAMERA_SETTING,
         wishes.follows_camera},
    };
    form_box box = {4, 3, CHOICE_WIDTH, CONTROL_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(buttons); i++, box.x += CHOICE_WIDTH + GAP) {
        form_mark_next(page, buttons[i].active);
        form_button(page, box, buttons[i].command, buttons[i].text);
        form_last(page)->tooltip = buttons[i].tooltip;
    }
}

static void set_layer(muster_seat *seat, uint32_t index, const char *name, frame_list *list)
{
    muster_layer layer = {
        .name = name, .flags = MUSTER_LAYER_CINEMATIC, .depth = 1, .frames = list->frames, .count = list->count};
    muster_seat_set_layer(seat, index, list->count ? &layer : NULL);
    frames_clear(list);
}

void viewer_bar_show(muster_seat *seat, uint32_t first_layer, const match_viewer *viewer, viewer_wishes wishes)
{
    if (!viewer) {
        muster_seat_set_layer(seat, first_layer, NULL);
        muster_seat_set_layer(seat, first_layer + 1, NULL);
        return;
    }
    frame_list *list = memory_allocate(1, sizeof *list);
    form page = form_over(list);
    add_choices(&page, viewer_side(viewer), wishes);
    set_layer(seat, first_layer, "menu", list);
    if (viewer_playback(viewer))
        add_replay_bar(&page, viewer, viewer_playback(viewer));
    set_layer(seat, first_layer + 1, "replay", list);
    free(list);
}
