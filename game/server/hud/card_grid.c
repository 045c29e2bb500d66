#include "server/hud/card_grid.h"

#include "base/text.h"

#include <string.h>

#define BUTTON_SIDE 0.042f
#define BUTTON_PITCH 0.045f

static card_key key_named(const card_keys *keys, const char *name, bool learning)
{
    for (size_t i = keys && name ? keys->count : 0; i-- > 0;)
        if (keys->keys[i].learning == learning && strcasecmp(keys->keys[i].name, name) == 0)
            return keys->keys[i];
    return (card_key){0};
}

static card_key key_for(const card_keys *keys, const card_claim *claim)
{
    card_key key = key_named(keys, claim->name, claim->learning);
    card_key closer = key_named(keys, claim->closer_name, claim->learning);
    if (closer.letter)
        key.letter = closer.letter;
    if (closer.place)
        key.place = closer.place;
    return key;
}

static card_button *waiting_place(card_grid *grid)
{
    return grid->displaced_count < CARD_SLOTS ? &grid->displaced[grid->displaced_count++] : &grid->buttons[CARD_SLOTS];
}

static card_button *take_place(card_grid *grid, size_t place, bool own_place)
{
    if (place >= CARD_SLOTS)
        return waiting_place(grid);
    card_button *holder = &grid->buttons[place];
    if (!holder->frame.tooltip)
        return holder;
    if (!own_place || holder->own_place)
        return waiting_place(grid);
    *waiting_place(grid) = *holder;
    return holder;
}

muster_frame *card_grid_claim(card_grid *grid, card_claim claim)
{
    card_key chosen = key_for(grid->keys, &claim);
    size_t place = chosen.place ? chosen.place - 1U : (size_t)claim.usual.row * CARD_COLUMNS + claim.usual.column;
    uint32_t hotkey = chosen.letter ? (uint8_t)text_upper(chosen.letter) : claim.usual.hotkey;
    if (hotkey <= ' ' && hotkey != HOTKEY_ESCAPE)
        hotkey = 0;
    card_button *button = take_place(grid, place, chosen.place);
    *button = (card_button){.frame = {.kind = MUSTER_FRAME_BUTTON, .hotkey = hotkey, .tooltip = claim.tooltip},
                            .turn = grid->turns++,
                            .own_key = chosen.letter,
                            .own_place = chosen.place};
    return &button->frame;
}

static bool keeps_key(const card_grid *grid, const card_button *button)
{
    for (const card_button *rival = grid->buttons; rival < grid->buttons + CARD_SLOTS; rival++) {
        bool comes_first = rival->own_key == button->own_key ? rival->turn < button->turn : rival->own_key;
        if (comes_first && rival->frame.hotkey == button->frame.hotkey)
            return false;
    }
    return true;
}

void card_grid_finish(card_grid *grid, frame_list *list)
{
    size_t placed = 0;
    for (size_t place = CARD_SLOTS; place-- > 0 && placed < grid->displaced_count;)
        if (!grid->buttons[place].frame.tooltip)
            grid->buttons[place] = grid->displaced[placed++];
    for (size_t place = 0; place < CARD_SLOTS; place++) {
        muster_frame *frame = frames_add(list, MUSTER_FRAME_PANEL, STYLE_SLOT,
                                         grid_cell(HUD_CARD, CARD_COLUMNS, BUTTON_PITCH, BUTTON_SIDE, place));
        muster_frame button = grid->buttons[place].frame;
        if (!button.tooltip)
            continue;
        if (!keeps_key(grid, &grid->buttons[place]))
            button.hotkey = 0;
        if (grid->keys && grid->keys->grid[place] > ' ' && button.command && button.hotkey != HOTKEY_ESCAPE)
            button.hotkey = (uint8_t)text_upper(grid->keys->grid[place]);
        button.slot = (uint32_t)place + 1;
        button.x = frame->x;
        button.y = frame->y;
        button.width = button.height = BUTTON_SIDE;
        *frame = button;
    }
}
