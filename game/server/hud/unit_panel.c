#include "server/hud/unit_panel.h"

#include "content/icon.h"

#include <math.h>

#define VITALS_HEIGHT 0.016f
#define PANEL_GAP 0.003f
#define PICTURE_SHARE 0.82f

enum {
    MOST_PANEL_BUTTONS = 64
};

static float share_of(int32_t value, int32_t most)
{
    return most > 0 ? (float)clamp_i32(value, 0, most) / (float)most : 0;
}

static void add_vitals_bar(frame_list *list, hud_style style, float y, int32_t value, int32_t most)
{
    muster_frame *bar = frames_add(list, MUSTER_FRAME_BAR, style,
                                   within(HUD_PORTRAIT, 0, y, HUD_PORTRAIT.width, VITALS_HEIGHT - 0.001f));
    bar->fill = share_of(value, most);
    bar->text = frames_format(list, "%d / %d", value, most);
}

void unit_panel_lay_out_portrait(frame_list *list, shown_unit unit)
{
    hud_rectangle picture = HUD_PORTRAIT;
    picture.height -= 2 * VITALS_HEIGHT;
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, picture);
    if (!unit.type)
        return;
    muster_frame *portrait = frames_add(list, MUSTER_FRAME_BUTTON, STYLE_PORTRAIT, picture);
    portrait->flags = MUSTER_FRAME_TARGETS;
    portrait->image = icon_id(unit.type->face.art);
    portrait->color = unit.colour;
    portrait->unit = unit.id;
    portrait->command = "portrait";
    if (!type_is_mine(unit.type))
        add_vitals_bar(list, STYLE_HEALTH, picture.height + 0.001f, unit.life, unit.max_life);
    if (unit.max_mana > 0)
        add_vitals_bar(list, STYLE_MANA, picture.height + 0.001f + VITALS_HEIGHT, unit.mana, unit.max_mana);
}

void unit_panel_show_on(muster_frame *button, shown_unit unit)
{
    button->flags |= MUSTER_FRAME_HEALTH | (unit.max_mana > 0 ? MUSTER_FRAME_MANA : 0);
    button->image = icon_id(unit.type->face.art);
    button->color = unit.colour;
    button->tooltip = unit.type->face.name;
    button->unit = unit.id;
    button->health = share_of(unit.life, unit.max_life);
    button->mana = share_of(unit.mana, unit.max_mana);
}

/* A run of the panel that one button stands for. */
typedef struct {
    size_t first, count;
} panel_run;

/* Each unit has a button while they fit, and else each type has. A Hero keeps its own while those fit too. */
static size_t find_runs(const unit_panel *panel, bool heroes_apart, panel_run runs[MOST_PANEL_BUTTONS])
{
    bool by_type = panel->ids.count > MOST_PANEL_BUTTONS;
    const unit_type *last = NULL;
    size_t count = 0;
    for (size_t i = 0; i < panel->ids.count; i++) {
        const unit_type *type = panel->find(panel->units, panel->ids.ids[i]).type;
        if (count > 0 && (!type || (by_type && type == last && !(heroes_apart && type_is_hero(type)))))
            runs[count - 1].count++;
        else if (type && count == MOST_PANEL_BUTTONS)
            return heroes_apart ? find_runs(panel, false, runs) : count;
        else if (type)
            runs[count++] = (panel_run){i, 1};
        last = type ? type : last;
    }
    return count;
}

static void show_run_on(muster_frame *button, frame_list *list, const unit_panel *panel, panel_run run)
{
    shown_unit first = panel->find(panel->units, panel->ids.ids[run.first]);
    unit_panel_show_on(button, first);
    button->command = frames_format(list, "panel %u", first.id);
    button->badge = first.queued;
    if (first.type == panel->leader.type &&
        (first.id == panel->leader.id || run.count > 1 || !type_is_hero(first.type)))
        button->flags |= MUSTER_FRAME_ACTIVE;
    if (panel->ids.count <= MOST_PANEL_BUTTONS)
        return;
    float health = 0, mana = 0;
    for (size_t i = run.first; i < run.first + run.count; i++) {
        shown_unit unit = panel->find(panel->units, panel->ids.ids[i]);
        health += share_of(unit.life, unit.max_life);
        mana += share_of(unit.mana, unit.max_mana);
    }
    button->health = health / (float)run.count;
    button->mana = mana / (float)run.count;
    button->badge = run.count == 1 && type_is_hero(first.type) ? 0 : (uint32_t)run.count;
    if (run.count > 1)
        button->tooltip = frames_format(list, "%s\n%zu are selected.", button->tooltip, run.count);
}

void unit_panel_lay_out(frame_list *list, const unit_panel *panel)
{
    /* The fewer the units, the larger their buttons. */
    static const struct {
        size_t columns, rows;
    } grids[] = {{6, 2}, {8, 3}, {11, 4}, {13, 5}};
    if (panel->ids.count < 2)
        return;
    panel_run runs[MOST_PANEL_BUTTONS];
    size_t count = find_runs(panel, true, runs), grid = 0;
    while (grids[grid].columns * grids[grid].rows < count)
        grid++;
    hud_rectangle well = within(HUD_INFO, 0, 0, HUD_INFO.width - panel->narrowed_by, HUD_INFO.height);
    hud_rectangle area = within(well, PANEL_GAP, PANEL_GAP, well.width - PANEL_GAP, well.height - PANEL_GAP);
    float across = area.width / (float)grids[grid].columns;
    float down = area.height / (float)grids[grid].rows;
    /* A button is taller than wide, with its bars under the picture. */
    float side = fminf((down - PANEL_GAP) * PICTURE_SHARE, across - PANEL_GAP);
    area.x += (across - PANEL_GAP - side) / 2;
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, well);
    for (size_t i = 0; i < count; i++) {
        size_t row = i / grids[grid].columns;
        hud_rectangle place =
            within(area, (float)(i % grids[grid].columns) * across, (float)row * down, side, side / PICTURE_SHARE);
        muster_frame *button = frames_add(list, MUSTER_FRAME_BUTTON, STYLE_PLAIN, place);
        button->flags = MUSTER_FRAME_TARGETS;
        show_run_on(button, list, panel, runs[i]);
    }
}
