#include "client/menu/options_screen.h"

#include "base/memory.h"

#include <string.h>

enum {
    WIDTH = 700,
    HEIGHT = 520,
    COLUMN_WIDTH = 306,
    STEPPER_WIDTH = 156,
    /* A step that goes through the usual sizes of a selection. */
    LIMIT_STEPS = -1
};

typedef struct {
    const char *value, *label;
} option_choice;

/* With no setting it is a heading. With a step it is a percentage, with choices one of them, and else on or off. */
typedef struct {
    const char *label, *setting;
    int32_t step;
    const option_choice *choices;
} option_row;

static const option_choice bar_choices[] = {{"0", "When hurt"}, {"1", "Always"}, {"2", "When selected"}, {0}};
static const option_choice focus_choices[] = {
    {"0", "Only selects"}, {"1", "Centres on all"}, {"2", "Centres on most"}, {0}};
static const option_choice order_choices[] = {{"priority", "By rank"}, {"created", "By arrival"}, {0}};

static const option_row left_rows[] = {
    {"Camera", NULL, 0, NULL},
    {"Scroll speed", "cl_scroll_speed", 10, NULL},
    {"Scroll at the window's edges", "cl_edge_scroll", 0, NULL},
    {"Invert dragging of the ground", "cl_drag_invert", 0, NULL},
    {"Zoom", "cl_zoom", 10, NULL},
    {"Pad pointer speed", "cl_pad_speed", 10, NULL},
    {"Picture and sound", NULL, 0, NULL},
    {"Volume", "s_volume", 10, NULL},
    {"Health bars", "cl_health_bars", 0, bar_choices},
    {"Fill the screen", "vid_fullscreen", 0, NULL},
    {"Keep the pointer in the window", "vid_grab", 0, NULL},
    {"Show keys on buttons", "cl_key_labels", 0, NULL},
};

static const option_row right_rows[] = {
    {"Selection and groups", NULL, 0, NULL},
    {"Units in a box", "cl_selection_limit", LIMIT_STEPS, NULL},
    {"Units in a selection", "wc3_selection_limit", LIMIT_STEPS, NULL},
    {"A double tap", "cl_group_focus", 0, focus_choices},
    {"Show the group bar and numbers", "cl_group_bar", 0, NULL},
    {"Keep groups in saved games", "cl_group_save", 0, NULL},
    {"Heroes and workers", NULL, 0, NULL},
    {"Order of Heroes", "cl_hero_order", 0, order_choices},
    {"Count allies' idle workers", "cl_idle_shared", 0, NULL},
    {"Orders", NULL, 0, NULL},
    {"Keep formation", "cl_formation", 0, NULL},
    {"Quick cast at the pointer", "cl_quick_cast", 0, NULL},
    {"Keys follow the card's grid", "cl_card_grid", 0, NULL},
};

static const char *summary_of(const client_settings *settings, const char *setting)
{
    help_entry entry;
    for (size_t i = 0; settings_describe(settings, i, &entry); i++)
        if (strcasecmp(entry.name, setting) == 0)
            return entry.summary;
    return "";
}

/* This and the next two give the value that was asked for, or NULL. */
static const char *add_choices(form *page, form_box box, const option_row *row, const char *value)
{
    int32_t count = 0, current = 0;
    for (; row->choices[count].value; count++)
        current = strcasecmp(row->choices[count].value, value) == 0 ? count : current;
    int32_t step = form_stepper(page, box, row->setting, row->choices[current].label);
    return step && count ? row->choices[(current + step + count) % count].value : NULL;
}

static const char *add_percentage(form *page, const client_settings *settings, form_box box, const option_row *row)
{
    int32_t percent = settings_number(settings, row->setting);
    int32_t step = form_stepper(page, box, row->setting, form_print(page, "%d%%", percent));
    return step ? form_print(page, "%d",
                             (percent + (step < 0 ? row->step - 1 : 0)) / row->step * row->step + step * row->step)
                : NULL;
}

int32_t options_step_limit(int32_t limit, int32_t way)
{
    static const int32_t limits[] = {1, 12, 24, 36, 48, 64, 100, 200, 500, 1000, 2000, 5000, 10000, MOST_SELECTED};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        int32_t next = limits[way > 0 ? i : COUNT_OF(limits) - 1 - i];
        if ((next - limit) * way > 0)
            return next;
    }
    return limit;
}

const char *options_limit_label(form *page, int32_t limit)
{
    return limit >= MOST_SELECTED ? "No limit" : form_print(page, "%d", limit);
}

static const char *add_limit(form *page, const client_settings *settings, form_box box, const option_row *row)
{
    int32_t limit = settings_number(settings, row->setting);
    int32_t step = form_stepper(page, box, row->setting, options_limit_label(page, limit));
    return step ? form_print(page, "%d", options_step_limit(limit, step)) : NULL;
}

static const char *add_control(form *page, const client_settings *settings, form_box box, const option_row *row)
{
    muster_name value = settings_value(settings, row->setting);
    if (!row->step && !row->choices) {
        bool on = strcasecmp(value.text, "0") != 0;
        return form_checkbox(page, box, row->setting, row->label, on) ? (on ? "0" : "1") : NULL;
    }
    form_box stepper = {box.x + box.width - STEPPER_WIDTH, box.y, STEPPER_WIDTH, box.height};
    const char *asked = row->step == LIMIT_STEPS ? add_limit(page, settings, stepper, row)
                        : row->step              ? add_percentage(page, settings, stepper, row)
                                                 : add_choices(page, stepper, row, value.text);
    form_text(page, (form_box){box.x, box.y, box.width - STEPPER_WIDTH, box.height}, STYLE_LABEL, row->label);
    return asked;
}

static void add_column(form *page, client_settings *settings, int32_t x, const option_row *rows, size_t count)
{
    form_box box = {x, FORM_TOP - 10, COLUMN_WIDTH, ROW_HEIGHT};
    for (size_t i = 0; i < count; i++, box.y += ROW_PITCH + 1) {
        if (!rows[i].setting) {
            box.y += 10;
            form_heading(page, box, rows[i].label);
            continue;
        }
        const char *asked = add_control(page, settings, box, &rows[i]);
        form_last(page)->tooltip =
            form_print(page, "%s\n%s (%s)", rows[i].label, summary_of(settings, rows[i].setting), rows[i].setting);
        /* A step past the end of the range is refused, and leaves the value there. */
        if (asked)
            settings_set(settings, rows[i].setting, asked, NULL);
    }
}

void options_screen(form *page, screen_stack *stack, client_settings *settings)
{
    form_window(page, WIDTH, HEIGHT, "Options");
    add_column(page, settings, FORM_MARGIN, left_rows, COUNT_OF(left_rows));
    add_column(page, settings, WIDTH - FORM_MARGIN - COLUMN_WIDTH, right_rows, COUNT_OF(right_rows));
    if (form_foot_button(page, 1, "keys", "Keys"))
        stack_open(stack, SCREEN_KEYS);
    if (form_foot_button(page, 0, "cardkeys", "Card Keys"))
        stack_open(stack, SCREEN_CARD_KEYS);
    stack_add_back(stack, page, "Done");
}
