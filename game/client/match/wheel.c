#include "client/match/wheel.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/face.h"
#include "content/icon.h"

#include <assert.h>
#include <string.h>

static wheel_place *add_place(wheel *wheel)
{
    assert(wheel->count < WHEEL_MOST_PLACES);
    wheel_place *place = &wheel->places[wheel->count++];
    *place = (wheel_place){.item = {.frame = {.kind = MUSTER_FRAME_BUTTON, .text = "", .tooltip = "", .command = ""},
                                    .layer = "",
                                    .progress = -1}};
    return place;
}

static void copy_button(wheel_place *place, const muster_item *item)
{
    place->item = *item;
    place->item.key = (muster_name){0};
    const char *tooltip = item->frame.tooltip;
    text_format(place->caption, sizeof place->caption, "%.*s", (int)strcspn(tooltip, "\n"), tooltip);
}

static void fill_groups(hud_items items, wheel *wheel)
{
    static const char digits[MUSTER_GROUP_COUNT][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    while (wheel->count < MUSTER_GROUP_COUNT) {
        int32_t digit = wheel_digit(wheel->count);
        wheel_place *place = add_place(wheel);
        char command[MUSTER_BUTTON_COMMAND_SIZE];
        text_format(command, sizeof command, "group %d", digit);
        for (size_t i = 0; i < items.count; i++)
            if (item_is_button_of(&items.items[i], "groups") && strcasecmp(items.items[i].frame.command, command) == 0)
                copy_button(place, &items.items[i]);
        text_format(place->caption, sizeof place->caption, "Group %d", digit);
        place->item.layer = "groups";
        place->item.frame.text = digits[digit];
    }
}

typedef struct {
    const char *order, *icon, *caption;
} fixed_place;

static void add_fixed(wheel *wheel, const fixed_place *places, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        wheel_place *place = add_place(wheel);
        place->item.frame.image = icon_id(places[i].icon);
        text_copy(place->order, sizeof place->order, places[i].order);
        text_copy(place->caption, sizeof place->caption, places[i].caption);
    }
}

static void fill_tools(hud_items items, wheel *wheel)
{
    static const fixed_place tools[] = {
        {"toggle cl_formation", "formation", "Formation"}, {"cmd queue skip", "skip", "Skip this order"},
        {"cmd queue undo", "undo", "Undo the last order"}, {"cmd alltype", "alltype", "All of these types"},
        {"cmd filter half", "half", "Keep every second"},  {"cmd filter idle", "idle", "Keep the idle"},
        {"cmd filter hurt", "hurt", "Keep the hurt"},      {"toggle cl_quick_cast", "quickcast", "Quick cast"},
    };
    (void)items;
    add_fixed(wheel, tools, COUNT_OF(tools));
}

static void fill_heroes(hud_items items, wheel *wheel)
{
    static const fixed_place extras[] = {{"cmd army", "hfoo", "The whole army"},
                                         {"cmd nexthall", "htow", "Next hall"},
                                         {"cmd idlebuilding", "hbar", "Idle building"}};
    for (size_t i = 0; i < items.count && (size_t)wheel->count + COUNT_OF(extras) < WHEEL_MOST_PLACES; i++) {
        if (!item_is_button_of(&items.items[i], "shortcuts"))
            continue;
        wheel_place *place = add_place(wheel);
        copy_button(place, &items.items[i]);
        text_format(place->order, sizeof place->order, "cmd %s", items.items[i].frame.command);
    }
    add_fixed(wheel, extras, COUNT_OF(extras));
}

/* Each slot of the card has its hour on the clock face, whatever else the card holds. */
static void fill_card(hud_items items, wheel *wheel)
{
    while (wheel->count < CARD_SLOTS)
        add_place(wheel);
    for (size_t i = 0; i < items.count; i++) {
        uint32_t slot = items.items[i].frame.slot;
        if (!item_is_button_of(&items.items[i], "card") || slot < 1 || slot > CARD_SLOTS)
            continue;
        wheel_place *place = &wheel->places[slot - 1];
        copy_button(place, &items.items[i]);
        text_format(place->order, sizeof place->order, "cmd action %u", slot);
    }
}

static void fill_items(hud_items items, wheel *wheel)
{
    for (size_t i = 0; i < items.count && wheel->count < WHEEL_MOST_PLACES; i++) {
        if (!item_is_button_of(&items.items[i], "inventory"))
            continue;
        wheel_place *place = add_place(wheel);
        copy_button(place, &items.items[i]);
        if (place->item.frame.image)
            text_format(place->order, sizeof place->order, "cmd %s", place->item.frame.command);
    }
    if (!wheel->count)
        text_copy(add_place(wheel)->caption, MUSTER_BUTTON_COMMAND_SIZE, "Select a Hero first");
}

void wheel_fill(hud_items items, wheel_kind kind, wheel *filled)
{
    static void (*const fillers[WHEEL_KINDS])(hud_items, wheel *) = {[WHEEL_GROUPS] = fill_groups,
                                                                     [WHEEL_HEROES] = fill_heroes,
                                                                     [WHEEL_CARD] = fill_card,
                                                                     [WHEEL_ITEMS] = fill_items,
                                                                     [WHEEL_TOOLS] = fill_tools};
    filled->count = 0;
    fillers[kind](items, filled);
}
