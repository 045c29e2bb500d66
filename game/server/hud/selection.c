#include "server/hud/selection.h"

#include "server/hud/unit_panel.h"

static shown_unit shown_unit_of(const game_world *world, const sim_unit *unit)
{
    if (!unit)
        return (shown_unit){0};
    return (shown_unit){.type = unit_type_of(world, unit),
                        .id = unit->id,
                        .colour = map_colour_of(world->map, unit->colour),
                        .queued = unit->production.count,
                        .life = fixed_ceil(unit->life),
                        .max_life = fixed_ceil(unit->max_life),
                        .mana = fixed_floor(unit->mana),
                        .max_mana = fixed_floor(unit->max_mana)};
}

static shown_unit find_unit(const void *world, muster_id id)
{
    return shown_unit_of(world, world_unit(world, (unit_id)id));
}

void show_unit_on(muster_frame *button, const game_world *world, const sim_unit *unit)
{
    unit_panel_show_on(button, shown_unit_of(world, unit));
}

void lay_out_portrait(const hud_layout *layout)
{
    unit_panel_lay_out_portrait(layout->list, shown_unit_of(layout->world, layout->leader));
}

void lay_out_panel(const hud_layout *layout)
{
    unit_panel panel = {find_unit, layout->world, layout->panel, shown_unit_of(layout->world, layout->leader),
                        HUD_INFO.width - layout->info.width};
    unit_panel_lay_out(layout->list, &panel);
}
