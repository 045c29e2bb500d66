#include "server/hud/card_grid.h"

#include "base/text.h"

#define BUTTON_SIDE 0.042f
#define BUTTON_PITCH 0.045f

static card_key key_for(const card_keys *keys, const card_claim *claim)
{
    for (size_t i = keys ? keys->count : 0; i-- > 0;)
        if (keys->keys[i].learning == claim->learning && text_same(keys->keys[i].name, claim->name))
            return keys->keys[i];
    return (card_key){0};
}

static bool key_is_taken(const card_grid *grid, uint32_t hotkey)
{
    for (size_t i = 0; i < CARD_SLOTS; i++)
        if (grid->buttons[i].hotkey == hotkey || grid->displaced[i].hotkey == hotkey)
            return true;
    return false;
}

muster_frame *card_grid_claim(card_grid *grid, card_claim claim)
{
    card_key chosen = key_for(grid->keys, &claim);
    size_t place = chosen.place ? chosen.place - 1U : (size_t)claim.usual.row * CARD_COLUMNS + claim.usual.column;
    uint32_t hotkey = chosen.letter ? (uint8_t)text_upper(chosen.letter) : claim.usual.hotkey;
    if (key_is_taken(grid, hotkey) || (hotkey <= ' ' && hotkey != HOTKEY_ESCAPE))
        hotkey = 0;
    muster_frame *button = &grid->buttons[CARD_SLOTS];
    if (place < CARD_SLOTS && !grid->buttons[place].tooltip)
        button = &grid->buttons[place];
    else if (grid->displaced_count < CARD_SLOTS)
        button = &grid->displaced[grid->displaced_count++];
    *button = (muster_frame){.kind = MUSTER_FRAME_BUTTON, .hotkey = hotkey, .tooltip = claim.tooltip};
    return button;
}

void card_grid_finish(card_grid *grid, frame_list *list)
{
    size_t placed = 0;
    for (size_t place = CARD_SLOTS; place-- > 0 && placed < grid->displaced_count;)
        if (!grid->buttons[place].tooltip)
            grid->buttons[place] = grid->displaced[placed++];
    for (size_t place = 0; place < CARD_SLOTS; place++) {
        muster_frame *frame = frames_add(list, MUSTER_FRAME_PANEL, STYLE_SLOT,
                                         grid_cell(HUD_CARD, CARD_COLUMNS, BUTTON_PITCH, BUTTON_SIDE, place));
        muster_frame button = grid->buttons[place];
        if (!button.tooltip)
            continue;
        if (grid->keys && grid->keys->grid[place] > ' ' && button.command && button.hotkey != HOTKEY_ESCAPE)
            button.hotkey = (uint8_t)text_upper(grid->keys->grid[place]);
        button.slot = (uint32_t)place + 1;
        button.x = frame->x;
        button.y = frame->y;
        button.width = button.height = BUTTON_SIDE;
        *frame = button;
    }
}
