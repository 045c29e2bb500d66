#include "server/hud/card_grid.h"

#include "content/icon.h"

#define BUTTON_SIDE 0.042f
#define BUTTON_PITCH 0.045f

muster_frame *card_grid_show(card_grid *grid, const char *name, const button_face *face, button_role role)
{
    const card_button *button = card_layout_find(&grid->layout, name);
    if (!button || grid->shown[button - grid->layout.buttons])
        button = card_layout_add(&grid->layout, name, face, role);
    if (!button)
        return &grid->frames[MOST_CARD_BUTTONS];
    size_t index = (size_t)(button - grid->layout.buttons);
    grid->shown[index] = true;
    grid->frames[index] = (muster_frame){
        .kind = MUSTER_FRAME_BUTTON, .image = icon_id(face->art), .hotkey = role == BUTTON_PASSIVE ? 0 : button->key};
    return &grid->frames[index];
}

bool card_grid_is_free(const card_grid *grid, const char *name)
{
    const card_button *button = card_layout_find(&grid->layout, name);
    return button && !grid->shown[button - grid->layout.buttons];
}

static void put_in_place(muster_frame *place, const muster_frame *button, size_t index)
{
    muster_frame placed = *button;
    placed.slot = (uint32_t)index + 1;
    placed.x = place->x;
    placed.y = place->y;
    placed.width = placed.height = BUTTON_SIDE;
    *place = placed;
}

void card_grid_finish(const card_grid *grid, frame_list *list)
{
    muster_frame *places[CARD_SLOTS];
    for (size_t place = 0; place < CARD_SLOTS; place++)
        places[place] = frames_add(list, MUSTER_FRAME_PANEL, STYLE_SLOT,
                                   grid_cell(HUD_CARD, CARD_COLUMNS, BUTTON_PITCH, BUTTON_SIDE, place));
    const card_button *buttons = grid->layout.buttons;
    for (size_t i = 0; i < grid->layout.count; i++)
        if (grid->shown[i] && buttons[i].place != NO_CARD_PLACE)
            put_in_place(places[buttons[i].place], &grid->frames[i], buttons[i].place);
    size_t spare = CARD_SLOTS;
    for (size_t i = 0; i < grid->layout.count; i++) {
        if (!grid->shown[i] || buttons[i].place != NO_CARD_PLACE)
            continue;
        while (spare > 0 && places[spare - 1]->kind == MUSTER_FRAME_BUTTON)
            spare--;
        if (spare > 0) {
            put_in_place(places[spare - 1], &grid->frames[i], spare - 1);
        } else {
            muster_frame *unseen = frames_add(list, MUSTER_FRAME_ROOT, STYLE_PLAIN, (hud_rectangle){0});
            *unseen = grid->frames[i];
            unseen->kind = MUSTER_FRAME_ROOT;
        }
    }
}

void show_cooldown(muster_frame *button, const game_world *world, uint32_t ready_tick, int32_t ticks)
{
    if (ready_tick <= world->tick)
        return;
    button->progress_start_ms = (ready_tick > (uint32_t)ticks ? ready_tick - (uint32_t)ticks : 0) * TICK_MS;
    button->progress_end_ms = ready_tick * TICK_MS;
}
