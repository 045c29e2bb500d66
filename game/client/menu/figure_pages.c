#include "client/menu/figure_pages.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/match/notices.h"
#include "client/menu/advice.h"
#include "client/menu/series.h"
#include "content/icon.h"
#include "content/palette.h"

enum {
    SIDE_WIDTH = 150,
    GAP = 14
};

void figure_add_name(form *page, form_box box, const world_view *world, uint8_t player)
{
    const view_player *who = &world->status.players[player];
    form_panel(page, form_within(box, 0, (box.height - 14) / 2, 14, 14), STYLE_SWATCH);
    form_last(page)->image = map_colour_of(&world->map, player);
    form_text(page, form_within(box, 22, 0, box.width - 24, box.height), STYLE_LABEL, who->name);
    form_last(page)->color = who->outcome == VIEW_DEFEAT ? PALETTE_TEXT_DIM : PALETTE_TEXT;
}

static void add_remark(form *page, form_box area, const char *text)
{
    form_text(page, area, STYLE_VALUE, text);
    form_last(page)->color = PALETTE_TEXT_DIM;
}

void graphs_page(form *page, form_box area, open_screen *screen, const world_view *world)
{
    static const struct {
        const char *name, *label, *meaning;
    } kinds[SERIES_COUNT] = {[SERIES_INCOME] = {"income", "Income", "Gold and lumber brought in, a minute"},
                             [SERIES_ARMY] = {"army", "Army", "What the living fighters cost, in gold and lumber"},
                             [SERIES_ACTIONS] = {"actions", "Actions", "Actions a minute"}};
    form_box box = {area.x, area.y, SIDE_WIDTH, ROW_HEIGHT};
    for (int32_t kind = 0; kind < SERIES_COUNT; kind++, box.y += ROW_PITCH) {
        form_mark_next(page, kind == screen->chosen_row);
        if (form_row(page, box, form_print(page, "graph %s", kinds[kind].name), kinds[kind].label))
            screen->chosen_row = kind;
    }
    bool drawn = false;
    box.height = 20;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!world->figures[player].present)
            continue;
        drawn |= world->figures[player].sample_count > 0;
        figure_add_name(page, form_within(box, 6, 6, box.width - 6, box.height), world, player);
        box.y += box.height;
    }
    box = form_within(area, SIDE_WIDTH + GAP, 0, area.width - SIDE_WIDTH - GAP, area.height);
    if (!drawn) {
        add_remark(page, box, "The match was too short for a graph.");
        return;
    }
    add_remark(page, form_within(box, 0, 0, box.width, 20), kinds[screen->chosen_row % SERIES_COUNT].meaning);
    form_panel(page, form_within(box, 0, 22, box.width, box.height - 22), STYLE_GRAPH);
    form_last(page)->image = (uint32_t)screen->chosen_row;
}

/* Lists those who have figures, from the viewer on. Gives the chosen one's, or NULL, and leaves the rest of the area.
 */
static const player_figures *add_players(form *page, form_box *area, open_screen *screen, const world_view *world,
                                         bool people_only)
{
    const player_figures *chosen = NULL;
    form_box box = {area->x, area->y, SIDE_WIDTH, ROW_HEIGHT};
    int32_t row = 0;
    for (size_t i = 0; i < PLAYER_SLOTS; i++) {
        uint8_t player = (uint8_t)((world->player + i) % PLAYER_SLOTS);
        const player_figures *figures = &world->figures[player];
        if (!figures->present || (people_only && !figures->by_person))
            continue;
        chosen = row == screen->chosen_row ? figures : chosen;
        form_mark_next(page, row == screen->chosen_row);
        if (form_row(page, box, form_print(page, "player %d", player), ""))
            screen->chosen_row = row;
        figure_add_name(page, form_within(box, 8, 0, box.width - 8, box.height), world, player);
        box.y += ROW_HEIGHT + 2;
        row++;
    }
    *area = form_within(*area, SIDE_WIDTH + GAP, 0, area->width - SIDE_WIDTH - GAP, area->height);
    return chosen;
}

void builds_page(form *page, form_box area, open_screen *screen, const world_view *world)
{
    enum {
        COLUMNS = 3,
        PITCH = 23
    };
    const player_figures *figures = add_players(page, &area, screen, world, false);
    int32_t count = figures ? (int32_t)figures->step_count : 0, row_count = (count + COLUMNS - 1) / COLUMNS;
    form_rows rows = form_list(page, area, row_count, PITCH, &screen->first_row);
    if (!count)
        add_remark(page, area, "Nothing was built or trained.");
    /* It reads down each column, and a column is at least as long as the well is tall. */
    int32_t length = max_i32(row_count, min_i32(count, area.height / PITCH - 1));
    for (int32_t i = 0; i < count; i++) {
        int32_t row = i % length, width = rows.first_row.width / COLUMNS;
        const button_face *face = rules_face(&world->rules, figures->steps[i].code);
        if (length == row_count && (row < rows.first || row >= rows.end))
            continue;
        form_box box = form_within(form_row_box(rows, row), i / length * width, 0, width, PITCH);
        add_remark(page, form_within(box, 0, 0, 42, PITCH), text_clock(figures->steps[i].tick / TICKS_PER_SECOND).text);
        form_picture(page, form_within(box, 42, 1, PITCH - 2, PITCH - 2), icon_id(face->art));
        form_text(page, form_within(box, 46 + PITCH, 0, width - 46 - PITCH, PITCH), STYLE_LABEL, face->name);
    }
}

static void add_recalls(form *page, form_box area, const control_figures *controls)
{
    uint32_t most = 1;
    for (size_t digit = 0; digit < COUNTED_GROUPS; digit++)
        most = controls->recalls[digit] > most ? controls->recalls[digit] : most;
    form_heading(page, form_within(area, 0, 0, area.width, ROW_HEIGHT), "Recalls of each group");
    int32_t pitch = (area.height - ROW_PITCH) / COUNTED_GROUPS;
    for (int32_t place = 0; place < COUNTED_GROUPS; place++) {
        int32_t digit = (place + 1) % COUNTED_GROUPS;
        form_box box = form_within(area, 0, ROW_PITCH + place * pitch, 20, pitch - 3);
        form_text(page, box, STYLE_LABEL, form_print(page, "%d", digit));
        form_gauge(page, form_within(box, 20, 0, area.width - 20, box.height),
                   (float)controls->recalls[digit] / (float)most, form_print(page, "%u", controls->recalls[digit]));
    }
}

static void add_costs(form *page, form_box area, const control_figures *controls, uint32_t match_ticks)
{
    const struct {
        const char *label, *value, *meaning;
    } rows[] = {
        {"Actions a minute", form_print(page, "%u", figure_per_minute(controls->actions, match_ticks)),
         "Picks, orders, card keys, and group and Hero presses."},
        {"Workers stood idle", form_print(page, "%u s", controls->idle_worker_seconds), "Added up over all workers."},
        {"Production stood idle", form_print(page, "%u s", controls->idle_building_seconds),
         "Added up over the buildings that could have trained."},
        {"Hero alerts answered", form_print(page, "%u of %u", controls->answers, controls->alerts),
         "An alert is the red pulse on a Hero's button."},
        {"Time to answer",
         controls->answers ? form_print(page, "%.1f s", controls->answer_ms / 1000.0 / controls->answers) : "-",
         "The mean of the alerts that were answered."},
        {"Skill points lay unspent", form_print(page, "%u s", controls->unspent_skill_seconds),
         "Added up over the living Heroes who had any."},
        {"Out of food", form_print(page, "%u s", controls->out_of_food_seconds),
         "The time with all food used, or too little left for a building to train."},
    };
    form_heading(page, form_within(area, 0, 0, area.width, ROW_HEIGHT), "Tempo");
    int32_t pitch = (area.height - ROW_PITCH) / (int32_t)COUNT_OF(rows);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        form_box box = form_within(area, 0, ROW_PITCH + 2 + (int32_t)i * pitch, area.width, pitch);
        form_text(page, box, STYLE_RIGHT, rows[i].value);
        form_last(page)->color = PALETTE_GOLD;
        form_text(page, box, STYLE_PLAIN, rows[i].label);
        form_last(page)->tooltip = form_print(page, "%s\n%s", rows[i].label, rows[i].meaning);
    }
}

static void add_advice(form *page, form_box area, const control_figures *controls, uint32_t match_ticks,
                       const input_devices *devices)
{
    play_habit chosen[ADVISED_HABITS];
    advice_choose(controls, match_ticks / TICKS_PER_SECOND, chosen);
    form_heading(page, form_within(area, 0, 0, area.width, ROW_HEIGHT), "Most worth practising");
    int32_t width = (area.width - GAP) / ADVISED_HABITS;
    for (int32_t i = 0; i < ADVISED_HABITS; i++) {
        form_box box = form_within(area, i * (width + GAP), ROW_PITCH, width, area.height - ROW_PITCH);
        char text[NOTICE_SIZE];
        notice_put_keys(devices, advice_text(chosen[i]), text);
        form_panel(page, box, STYLE_INSET);
        form_text(page, form_within(box, 8, 6, width - 16, 20), STYLE_HEADING, advice_title(chosen[i]));
        form_text(page, form_within(box, 8, 27, width - 16, box.height - 31), STYLE_PLAIN, text);
    }
}

void controls_page(form *page, form_box area, open_screen *screen, const world_view *world, uint32_t match_ticks,
                   const input_devices *devices)
{
    enum {
        ADVICE_HEIGHT = 122
    };
    const player_figures *figures = add_players(page, &area, screen, world, true);
    if (!figures) {
        add_remark(page, area, "No person's controls were counted.");
        return;
    }
    int32_t width = (area.width - GAP) / 2, height = area.height - ADVICE_HEIGHT;
    add_recalls(page, form_within(area, 0, 0, width, height), &figures->controls);
    add_costs(page, form_within(area, width + GAP, 0, width, height), &figures->controls, match_ticks);
    add_advice(page, form_within(area, 0, height, area.width, ADVICE_HEIGHT), &figures->controls, match_ticks, devices);
}
