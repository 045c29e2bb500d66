#include "server/hud/inventory.h"

#include "content/icon.h"
#include "server/hud/card_grid.h"
#include "server/hud/tooltips.h"
#include "sim/orders/check.h"
#include "sim/state/items.h"
#include "sim/state/skills.h"

#define SLOT_SIDE 0.037f
#define SLOT_PITCH 0.04f
#define WELL_WIDTH (INVENTORY_ROOM - 0.003f)

enum {
    SLOT_COLUMNS = 2
};

static void show_use(muster_frame *button, const game_world *world, const sim_unit *holder, const sim_item *item)
{
    unit_skill skill = item_skill(world, holder, item);
    button->flags |= MUSTER_FRAME_ALTERNATE;
    if (!skill.type || ability_use_of(skill.type) == USE_PASSIVE) {
        button->style = STYLE_PASSIVE;
        return;
    }
    if (ability_is_aimed(skill.type) && order_available(world, holder, ORDER_USE_ITEM, item->id) == REFUSAL_NONE)
        button->flags |= MUSTER_FRAME_AIMS;
    show_cooldown(button, world, item_ready_tick(world, holder, item), skill.type->cooldown_ticks[skill.rank]);
}

void lay_out_inventory(const hud_layout *layout)
{
    const sim_unit *holder = layout->holder;
    if (!holder)
        return;
    bool controlled = player_controls(layout->world, layout->player, holder);
    hud_rectangle well = within(HUD_INFO, HUD_INFO.width - WELL_WIDTH, 0, WELL_WIDTH, HUD_INFO.height);
    hud_rectangle area =
        within(well, (well.width - SLOT_PITCH - SLOT_SIDE) / 2, (well.height - 2 * SLOT_PITCH - SLOT_SIDE) / 2, 0, 0);
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_INSET, well);
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        const sim_item *item = unit_item(layout->world, holder, slot);
        muster_frame *frame =
            frames_add(layout->list, item ? MUSTER_FRAME_IMAGE : MUSTER_FRAME_PANEL, item ? STYLE_PASSIVE : STYLE_SLOT,
                       grid_cell(area, SLOT_COLUMNS, SLOT_PITCH, SLOT_SIDE, slot));
        if (item) {
            frame->image = icon_id(item_type_of(layout->world, item)->face.art);
            frame->tooltip = tooltip_for_item(layout, item, controlled);
        }
        if (!controlled)
            continue;
        frame->kind = MUSTER_FRAME_BUTTON;
        frame->command = frames_format(layout->list, "item %u", slot);
        frame->flags = MUSTER_FRAME_TARGETS;
        frame->unit = SLOT_TARGET_BIT | slot;
        if (!item)
            continue;
        frame->style = STYLE_PLAIN;
        frame->alias = frames_format(layout->list, "item %u %u", slot, item->id);
        frame->badge = (uint32_t)item->charges;
        show_use(frame, layout->world, holder, item);
    }
}
