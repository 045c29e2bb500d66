#include "client/hud/backdrop.h"

#include "base/memory.h"
#include "client/layout/layers.h"
#include "content/icon.h"
#include "ui/style.h"

enum {
    RESOURCE_KINDS = 3
};

static muster_frame panel_at(hud_rectangle place, uint32_t style, uint32_t flags)
{
    return (muster_frame){.kind = MUSTER_FRAME_PANEL,
                          .flags = flags,
                          .style = style,
                          .x = place.x,
                          .y = place.y,
                          .width = place.width,
                          .height = place.height};
}

static muster_frame resource_at(int place, const char *icon, const char *tooltip)
{
    hud_rectangle cell = HUD_RESOURCES;
    cell.width /= RESOURCE_KINDS + 1;
    cell.x += cell.width * (float)place;
    muster_frame frame = panel_at(cell, STYLE_RESOURCE, 0);
    frame.image = icon_id(icon);
    frame.tooltip = tooltip;
    return frame;
}

static muster_frame formation_button(bool on)
{
    muster_frame frame = panel_at(HUD_FORMATION, STYLE_PLAIN, on ? MUSTER_FRAME_ACTIVE : 0);
    frame.kind = MUSTER_FRAME_BUTTON;
    frame.image = icon_id("formation");
    frame.command = "toggle cl_formation";
    frame.tooltip = on ? "Formation is on\nA group keeps its shape, at the pace of its slowest unit."
                       : "Formation is off\nEach unit of a group goes at its own speed.";
    return frame;
}

void backdrop_lay_out(muster_seat *seat, backdrop_state state)
{
    const muster_frame frames[] = {
        panel_at(HUD_TOP_BAR, STYLE_TOP_BAR, MUSTER_FRAME_WIDE),
        panel_at(HUD_CONSOLE, STYLE_CONSOLE, MUSTER_FRAME_WIDE),
        panel_at(HUD_MINIMAP, STYLE_MINIMAP, MUSTER_FRAME_MINIMAP),
        resource_at(0, "", "Time\nHow long the match has lasted."),
        resource_at(1, "gold", "Gold\nWorkers carry it from a gold mine to a town hall."),
        resource_at(2, "lumber", "Lumber\nWorkers cut it from trees."),
        resource_at(3, "food", "Food\nWhat the units eat, and what farms and halls provide."),
        formation_button(state.formation),
    };
    muster_layer layer = {
        .name = "backdrop", .depth = BACKDROP_DEPTH, .frames = frames, .count = COUNT_OF(frames) - state.watching};
    muster_seat_set_layer(seat, LAYER_BACKDROP, state.in_match ? &layer : NULL);
}
