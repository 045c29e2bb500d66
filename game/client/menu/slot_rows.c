#include "client/menu/slot_rows.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "content/palette.h"

enum {
    ONE_COLUMN_SLOTS = 4,
    COLUMN_GAP = 16,
    TEAM_WIDTH = 76,
    REMOVE_WIDTH = 30,
    SWATCH_WIDTH = 26,
    LATENCY_WIDTH = 52,
    SLOW_LINK_MS = 250
};

/* What a press turns a slot into, in turn. Only a lobby has the last. */
static const struct {
    const char *label;
    slot_kind kind;
    computer_strength strength;
} occupants[] = {
    {"Computer: easy", SLOT_COMPUTER, STRENGTH_EASY}, {"Computer: normal", SLOT_COMPUTER, STRENGTH_NORMAL},
    {"Computer: hard", SLOT_COMPUTER, STRENGTH_HARD}, {"Closed", SLOT_EMPTY, STRENGTH_NORMAL},
    {"Open", SLOT_PERSON, STRENGTH_NORMAL},
};

static size_t occupant_of(const setup_slot *slot)
{
    size_t index = 0;
    while (index + 1 < COUNT_OF(occupants) &&
           (occupants[index].kind != slot->kind ||
            (slot->kind == SLOT_COMPUTER && occupants[index].strength != slot->strength)))
        index++;
    return index;
}

/* Takes its room from the right of the box. Closing the slot keeps the guest from taking it again at once. */
static bool add_removal(form *page, form_box *box, bool absent, slot_choice *choice)
{
    box->width -= REMOVE_WIDTH;
    bool pressed = form_button(page, (form_box){box->x + box->width, box->y, REMOVE_WIDTH, box->height},
                               form_print(page, "remove %d", choice->index), "X");
    form_last(page)->tooltip = absent ? "Remove\nOpens this player's slot to whoever joins next."
                                      : "Remove\nSends this guest away, and closes the slot.";
    if (pressed)
        choice->slot = (setup_slot){.kind = SLOT_EMPTY, .team = choice->slot.team, .strength = STRENGTH_NORMAL};
    return pressed;
}

static const char *standing_of(const setup_slot *slot, slot_rights rights)
{
    if (!rights.in_lobby || slot->kind != SLOT_PERSON)
        return "";
    if (rights.fixed)
        return slot->ready ? "" : "  (not back yet)";
    return slot->ready ? "  \u2713 ready" : "  (not ready)";
}

static bool add_occupant(form *page, form_box box, slot_rights rights, slot_choice *choice)
{
    setup_slot *slot = &choice->slot;
    bool own = choice->index == rights.own_slot;
    if (own || slot->kind == SLOT_SCRIPTED || (slot->kind == SLOT_PERSON && slot->name[0])) {
        bool removable = !own && slot->kind == SLOT_PERSON && rights.in_lobby && rights.may_arrange &&
                         !(rights.fixed && slot->ready);
        if (removable && add_removal(page, &box, rights.fixed, choice))
            return true;
        const char *name = own && !rights.in_lobby ? "You" : slot->name[0] ? slot->name : "Led by the map";
        if (slot->latency_ms) {
            box.width -= LATENCY_WIDTH;
            form_text(page, form_within(box, box.width, 0, LATENCY_WIDTH, box.height), STYLE_VALUE,
                      form_print(page, "%u ms", slot->latency_ms));
            form_last(page)->color = slot->latency_ms > SLOW_LINK_MS ? PALETTE_WARNING : PALETTE_TEXT_DIM;
        }
        box.x += 8;
        box.width -= 8;
        form_text(page, box, STYLE_LABEL, form_print(page, "%s%s", utf8_isolate(name).text, standing_of(slot, rights)));
        form_last(page)->color = own ? PALETTE_GOLD : PALETTE_TEXT;
        return false;
    }
    size_t occupant = occupant_of(slot);
    form_disable_next(page, !rights.may_arrange || rights.fixed);
    if (!form_button(page, box, form_print(page, "player %d", choice->index), occupants[occupant].label))
        return false;
    occupant = (occupant + 1) % (COUNT_OF(occupants) - !rights.in_lobby);
    *slot = (setup_slot){.kind = (uint8_t)occupants[occupant].kind,
                         .team = slot->team,
                         .strength = (uint8_t)occupants[occupant].strength};
    return true;
}

static uint8_t colour_of(const match_setup *setup, size_t slot)
{
    return setup->slots[slot].colour ? (uint8_t)(setup->slots[slot].colour - 1) : (uint8_t)slot;
}

static bool is_worn_by_another_person(const match_setup *setup, size_t own, uint8_t colour)
{
    for (size_t slot = 0; slot < setup->slot_count; slot++)
        if (slot != own && setup->slots[slot].kind == SLOT_PERSON && setup->slots[slot].name[0] &&
            colour_of(setup, slot) == colour)
            return true;
    return false;
}

/* A press takes the next colour. A computer or an empty place that had it gets this one in exchange. */
static bool add_colour(form *page, form_box box, const match_setup *setup, slot_rights rights, slot_choice *choice)
{
    bool is_guest = choice->slot.kind == SLOT_PERSON && choice->slot.name[0];
    uint8_t colour = colour_of(setup, choice->index);
    bool pressed = false;
    if (!rights.resumed && (choice->index == rights.own_slot || (rights.may_arrange && !is_guest))) {
        pressed = form_button(page, box, form_print(page, "colour %d", choice->index), "");
        form_last(page)->style = STYLE_SWATCH;
        form_last(page)->tooltip = "Colour\nPress for the next one.";
    } else {
        form_panel(page, box, STYLE_SWATCH);
    }
    form_last(page)->image = colour;
    if (!pressed)
        return false;
    do
        colour = (uint8_t)((colour + 1) % PLAYER_SLOTS);
    while (is_worn_by_another_person(setup, choice->index, colour) && colour != colour_of(setup, choice->index));
    choice->slot.colour = (uint8_t)(colour + 1);
    return true;
}

void slot_rows_apply(match_setup *setup, slot_choice choice)
{
    uint8_t had = (uint8_t)(colour_of(setup, choice.index) + 1);
    if (!choice.slot.colour)
        choice.slot.colour = had;
    for (size_t slot = 0; slot < setup->slot_count; slot++)
        if (colour_of(setup, slot) + 1 == choice.slot.colour)
            setup->slots[slot].colour = had;
    setup->slots[choice.index] = choice.slot;
}

static bool add_row(form *page, form_box box, const match_setup *setup, slot_rights rights, slot_choice *choice)
{
    int32_t side = min_i32(box.height - 2, SWATCH_WIDTH - 4);
    if (add_colour(page, form_within(box, 0, (box.height - side) / 2, side, side), setup, rights, choice))
        return true;
    form_box occupant = {box.x + SWATCH_WIDTH, box.y, box.width - SWATCH_WIDTH - TEAM_WIDTH - 6, box.height};
    if (add_occupant(page, occupant, rights, choice))
        return true;
    setup_slot *slot = &choice->slot;
    if (slot->kind == SLOT_EMPTY || slot->kind == SLOT_SCRIPTED)
        return false;
    form_disable_next(page, rights.fixed || (!rights.may_arrange && choice->index != rights.own_slot));
    if (!form_button(page, (form_box){box.x + box.width - TEAM_WIDTH, box.y, TEAM_WIDTH, box.height},
                     form_print(page, "team %d", choice->index), form_print(page, "Team %d", slot->team + 1)))
        return false;
    slot->team = (uint8_t)((slot->team + 1) % setup->slot_count);
    return true;
}

static int32_t columns_of(const match_setup *setup)
{
    return setup->slot_count > ONE_COLUMN_SLOTS ? 2 : 1;
}

static int32_t rows_of(const match_setup *setup)
{
    return max_i32((setup->slot_count + columns_of(setup) - 1) / columns_of(setup), 1);
}

int32_t slot_rows_height(const match_setup *setup)
{
    return rows_of(setup) * (ROW_PITCH + 2);
}

bool slot_rows_add(form *page, form_box area, const match_setup *setup, slot_rights rights, slot_choice *choice)
{
    int32_t columns = columns_of(setup), rows = rows_of(setup);
    int32_t width = (area.width - COLUMN_GAP * (columns - 1)) / columns,
            pitch = min_i32(area.height / rows, ROW_PITCH + 2);
    for (uint8_t i = 0; i < setup->slot_count; i++) {
        form_box box = {area.x + i / rows * (width + COLUMN_GAP), area.y + i % rows * pitch, width, pitch - 4};
        *choice = (slot_choice){i, setup->slots[i]};
        if (add_row(page, box, setup, rights, choice))
            return true;
    }
    return false;
}
