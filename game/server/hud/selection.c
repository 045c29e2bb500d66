#include "content/icon.h"
#include "server/hud/layouts.h"

#define VITALS_HEIGHT 0.016f
#define PANEL_GAP 0.003f
#define PICTURE_SHARE 0.82f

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
    portrait->color = unit->colour;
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
    button->color = unit->colour;
    button->tooltip = type->face.name;
    button->unit = unit->id;
    button->health = share_of(unit->life, unit->max_life);
    button->mana = share_of(unit->mana, unit->max_mana);
}

static bool holds(muster_ids units, muster_id unit)
{
    for (size_t i = 0; i < units.count; i++)
        if (units.ids[i] == unit)
            return true;
    return false;
}

void lay_out_panel(const hud_layout *layout)
{
    /* The fewer the units, the larger their buttons. */
    static const struct {
        size_t columns, rows;
    } grids[] = {{6, 2}, {8, 3}, {11, 4}, {13, 5}};
    if (layout->panel.count < 2)
        return;
    size_t grid = 0;
    while (grids[grid].columns * grids[grid].rows < layout->panel.count)
        grid++;
    hud_rectangle area =
        within(HUD_INFO, PANEL_GAP, PANEL_GAP, HUD_INFO.width - PANEL_GAP, HUD_INFO.height - PANEL_GAP);
    float across = area.width / (float)grids[grid].columns;
    float down = area.height / (float)grids[grid].rows;
    /* A button is taller than wide, with its bars under the picture. */
    float side = (down - PANEL_GAP) * PICTURE_SHARE;
    area.x += (across - PANEL_GAP - side) / 2;
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_INSET, HUD_INFO);
    for (size_t i = 0; i < layout->panel.count; i++) {
        const sim_unit *unit = world_unit(layout->world, (unit_id)layout->panel.ids[i]);
        if (!unit)
            continue;
        size_t row = i / grids[grid].columns;
        hud_rectangle place =
            within(area, (float)(i % grids[grid].columns) * across, (float)row * down, side, down - PANEL_GAP);
        muster_frame *button = frames_add(layout->list, MUSTER_FRAME_BUTTON, STYLE_PLAIN, place);
        button->flags = MUSTER_FRAME_TARGETS | (holds(layout->subgroup, unit->id) ? MUSTER_FRAME_ACTIVE : 0);
        button->command = frames_format(layout->list, "panel %u", unit->id);
        button->badge = unit->production.count;
        show_unit_on(button, layout->world, unit);
    }
}
