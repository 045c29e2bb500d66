#include "content/icon.h"
#include "server/hud/layouts.h"

#define VITALS_HEIGHT 0.016f
#define PANEL_GAP 0.003f
#define PICTURE_SHARE 0.82f

enum {
    MOST_PANEL_BUTTONS = 64
};

static float share_of(fixed value, fixed most)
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

void lay_out_portrait(const hud_layout *layout)
{
    hud_rectangle picture = HUD_PORTRAIT;
    picture.height -= 2 * VITALS_HEIGHT;
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_INSET, picture);
    const sim_unit *unit = layout->leader;
    if (!unit)
        return;
    muster_frame *portrait = frames_add(layout->list, MUSTER_FRAME_BUTTON, STYLE_PORTRAIT, picture);
    portrait->flags = MUSTER_FRAME_TARGETS;
    portrait->image = icon_id(layout->type->face.art);
    portrait->color = map_colour_of(layout->world->map, unit->colour);
    portrait->unit = unit->id;
    portrait->command = "portrait";
    if (!type_is_mine(layout->type))
        add_vitals_bar(layout->list, STYLE_HEALTH, picture.height + 0.001f, fixed_ceil(unit->life),
                       fixed_ceil(unit->max_life));
    if (unit->max_mana > 0)
        add_vitals_bar(layout->list, STYLE_MANA, picture.height + 0.001f + VITALS_HEIGHT, fixed_floor(unit->mana),
                       fixed_floor(unit->max_mana));
}

void show_unit_on(muster_frame *button, const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    button->flags |= MUSTER_FRAME_HEALTH | (unit->max_mana > 0 ? MUSTER_FRAME_MANA : 0);
    button->image = icon_id(type->face.art);
    button->color = map_colour_of(world->map, unit->colour);
    button->tooltip = type->face.name;
    button->unit = unit->id;
    button->health = share_of(unit->life, unit->max_life);
    button->mana = share_of(unit->mana, unit->max_mana);
}

/* A run of the panel that one button stands for. */
typedef struct {
    size_t first, count;
} panel_run;

static const sim_unit *panel_unit(const hud_layout *layout, size_t index)
{
    return world_unit(layout->world, (unit_id)layout->panel.ids[index]);
}

/* Each unit has a button while they fit, and else each type has. A Hero keeps its own while those fit too. */
static size_t find_runs(const hud_layout *layout, bool heroes_apart, panel_run runs[MOST_PANEL_BUTTONS])
{
    bool by_type = layout->panel.count > MOST_PANEL_BUTTONS;
    const unit_type *last = NULL;
    size_t count = 0;
    for (size_t i = 0; i < layout->panel.count; i++) {
        const sim_unit *unit = panel_unit(layout, i);
        const unit_type *type = unit ? unit_type_of(layout->world, unit) : last;
        if (count > 0 && (!unit || (by_type && type == last && !(heroes_apart && type_is_hero(type)))))
            runs[count - 1].count++;
        else if (unit && count == MOST_PANEL_BUTTONS)
            return heroes_apart ? find_runs(layout, false, runs) : count;
        else if (unit)
            runs[count++] = (panel_run){i, 1};
        last = type;
    }
    return count;
}

static void show_run_on(muster_frame *button, const hud_layout *layout, panel_run run)
{
    const sim_unit *first = panel_unit(layout, run.first);
    show_unit_on(button, layout->world, first);
    button->command = frames_format(layout->list, "panel %u", first->id);
    button->badge = first->production.count;
    if (layout->leader && unit_type_of(layout->world, first) == layout->type &&
        (first == layout->leader || run.count > 1 || !type_is_hero(layout->type)))
        button->flags |= MUSTER_FRAME_ACTIVE;
    if (layout->panel.count <= MOST_PANEL_BUTTONS)
        return;
    float health = 0, mana = 0;
    for (size_t i = run.first; i < run.first + run.count; i++) {
        const sim_unit *unit = panel_unit(layout, i);
        health += unit ? share_of(unit->life, unit->max_life) : 0;
        mana += unit ? share_of(unit->mana, unit->max_mana) : 0;
    }
    button->health = health / (float)run.count;
    button->mana = mana / (float)run.count;
    button->badge = run.count == 1 && unit_is_hero(layout->world, first) ? 0 : (uint32_t)run.count;
    if (run.count > 1)
        button->tooltip = frames_format(layout->list, "%s\n%zu are selected.", button->tooltip, run.count);
}

void lay_out_panel(const hud_layout *layout)
{
    /* The fewer the units, the larger their buttons. */
    static const struct {
        size_t columns, rows;
    } grids[] = {{6, 2}, {8, 3}, {11, 4}, {13, 5}};
    if (layout->panel.count < 2)
        return;
    panel_run runs[MOST_PANEL_BUTTONS];
    size_t count = find_runs(layout, true, runs), grid = 0;
    while (grids[grid].columns * grids[grid].rows < count)
        grid++;
    hud_rectangle area =
        within(HUD_INFO, PANEL_GAP, PANEL_GAP, HUD_INFO.width - PANEL_GAP, HUD_INFO.height - PANEL_GAP);
    float across = area.width / (float)grids[grid].columns;
    float down = area.height / (float)grids[grid].rows;
    /* A button is taller than wide, with its bars under the picture. */
    float side = (down - PANEL_GAP) * PICTURE_SHARE;
    area.x += (across - PANEL_GAP - side) / 2;
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_INSET, HUD_INFO);
    for (size_t i = 0; i < count; i++) {
        size_t row = i / grids[grid].columns;
        hud_rectangle place =
            within(area, (float)(i % grids[grid].columns) * across, (float)row * down, side, down - PANEL_GAP);
        muster_frame *button = frames_add(layout->list, MUSTER_FRAME_BUTTON, STYLE_PLAIN, place);
        button->flags = MUSTER_FRAME_TARGETS;
        show_run_on(button, layout, runs[i]);
    }
}
