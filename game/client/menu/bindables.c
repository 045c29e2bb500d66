#include "client/menu/bindables.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/input/key_names.h"
#include "content/face.h"

#include <string.h>

typedef enum {
    SINGLE,
    DIGITS, /* 1 to 9, and 0 */
    HEROES, /* from 0, shown from 1 */
    ITEMS,  /* from 0, shown from 1 */
    SLOTS,  /* 1 to 12, with 0 for 10 */
} numbering;

static const struct {
    bindable_tab tab;
    numbering numbers;
    const char *command, *title;
} families[] = {
    {TAB_ORDERS, SINGLE, "+select", "Select, or drag a box"},
    {TAB_ORDERS, SINGLE, "+order smart", "Move, attack, gather or draw a line"},
    {TAB_ORDERS, SINGLE, "cancel", "Cancel"},
    {TAB_ORDERS, SINGLE, "cmd subgroup next", "Next subgroup"},
    {TAB_ORDERS, SINGLE, "cmd subgroup previous", "Previous subgroup"},
    {TAB_ORDERS, SINGLE, "select", "Select nothing"},
    {TAB_ORDERS, SINGLE, "order ping", "Ping the map"},
    {TAB_ORDERS, SINGLE, "toggle cl_formation", "Formation on or off"},
    {TAB_ORDERS, SINGLE, "toggle cl_quick_cast", "Quick cast on or off"},
    {TAB_ORDERS, SINGLE, "cmd queue skip", "Skip the present order"},
    {TAB_ORDERS, SINGLE, "cmd queue undo", "Undo the last queued order"},
    {TAB_ORDERS, SINGLE, "+pickcard", "Wheel of the command card"},
    {TAB_ORDERS, SINGLE, "+picktools", "Wheel of filters, queue and formation"},
    {TAB_ORDERS, SINGLE, "+pickitem", "Wheel of the inventory"},
    {TAB_ORDERS, ITEMS, "cmd item", "Use the item in slot"},
    {TAB_ORDERS, SLOTS, "cmd action", "Command card, button"},
    {TAB_GROUPS, DIGITS, "group", "Select group"},
    {TAB_GROUPS, DIGITS, "group assign", "Assign group"},
    {TAB_GROUPS, DIGITS, "group add", "Add to group"},
    {TAB_GROUPS, DIGITS, "group steal", "Take from others and assign group"},
    {TAB_GROUPS, DIGITS, "group addsteal", "Take from others and add to group"},
    {TAB_GROUPS, DIGITS, "group remove", "Remove from group"},
    {TAB_GROUPS, DIGITS, "group merge", "Also select group"},
    {TAB_GROUPS, DIGITS, "group auto", "These types always join group"},
    {TAB_GROUPS, DIGITS, "group rally", "Units trained here join group"},
    {TAB_GROUPS, SINGLE, "+pickgroup", "Wheel of groups"},
    {TAB_SHORTCUTS, HEROES, "cmd herokey", "Hero"},
    {TAB_SHORTCUTS, SINGLE, "cmd idleworker", "Next idle worker"},
    {TAB_SHORTCUTS, SINGLE, "cmd idleworker add", "Also select the next idle worker"},
    {TAB_SHORTCUTS, SINGLE, "cmd idleworker all", "All idle workers"},
    {TAB_SHORTCUTS, SINGLE, "cmd idlebuilding", "Next idle building"},
    {TAB_SHORTCUTS, SINGLE, "cmd army", "The whole army"},
    {TAB_SHORTCUTS, SINGLE, "cmd alltype", "All units of the selected types"},
    {TAB_SHORTCUTS, SINGLE, "cmd filter hurt", "Keep only the badly hurt"},
    {TAB_SHORTCUTS, SINGLE, "cmd filter idle", "Keep only the idle"},
    {TAB_SHORTCUTS, SINGLE, "cmd filter half", "Keep every second unit"},
    {TAB_SHORTCUTS, SINGLE, "+pickhero", "Wheel of Heroes"},
    {TAB_SHORTCUTS, HEROES, "cmd herokey add", "Also select Hero"},
    {TAB_CAMERA, SINGLE, "+camnorth", "Scroll north"},
    {TAB_CAMERA, SINGLE, "+camsouth", "Scroll south"},
    {TAB_CAMERA, SINGLE, "+camwest", "Scroll west"},
    {TAB_CAMERA, SINGLE, "+cameast", "Scroll east"},
    {TAB_CAMERA, SINGLE, "+camdrag", "Drag the ground"},
    {TAB_CAMERA, SINGLE, "+zoomin", "Zoom in"},
    {TAB_CAMERA, SINGLE, "+zoomout", "Zoom out"},
    {TAB_CAMERA, SINGLE, "set cl_zoom 100", "Usual zoom"},
    {TAB_CAMERA, SINGLE, "+follow", "Follow the selected unit"},
    {TAB_CAMERA, SINGLE, "cmd nexthall", "Next town hall"},
    {TAB_CAMERA, SINGLE, "cmd lastalert", "Latest alert"},
    {TAB_CAMERA, SINGLE, "+showbars", "Show every health bar"},
    {TAB_CAMERA, DIGITS, "view", "Go to bookmark"},
    {TAB_CAMERA, DIGITS, "view save", "Set bookmark"},
    {TAB_WINDOWS, SINGLE, "cmd quests", "Quests"},
    {TAB_WINDOWS, SINGLE, "cmd menu", "Menu"},
    {TAB_WINDOWS, SINGLE, "cmd allies", "Allies"},
    {TAB_WINDOWS, SINGLE, "cmd log", "Message log"},
    {TAB_WINDOWS, SINGLE, "chat allies", "Chat to allies"},
    {TAB_WINDOWS, SINGLE, "chat all", "Chat to all"},
    {TAB_WINDOWS, SINGLE, "cmd pause", "Pause"},
    {TAB_WINDOWS, SINGLE, "window options", "Options"},
    {TAB_WINDOWS, SINGLE, "window keys", "Key editor"},
    {TAB_WINDOWS, SINGLE, "window save", "Save game"},
    {TAB_WINDOWS, SINGLE, "window load", "Load game"},
    {TAB_WINDOWS, SINGLE, "quicksave", "Quick save"},
    {TAB_WINDOWS, SINGLE, "quickload", "Quick load"},
    {TAB_WINDOWS, SINGLE, "togglefullscreen", "Fill the screen"},
    {TAB_WINDOWS, SINGLE, "toggleconsole", "Console"},
    {TAB_OTHER, SINGLE, "hotkey", "Command card, by letter"},
    {TAB_OTHER, SINGLE, "hotkey; +showbars", "The same, and show every health bar"},
};

const bindable *bindables_find(const bindable_list *list, const char *command)
{
    for (size_t i = 0; i < list->count; i++)
        if (key_command_is(list->items[i].command, command))
            return &list->items[i];
    return NULL;
}

static bindable *add(bindable_list *list, bindable_tab tab, const char *command, const char *title)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    bindable *added = &list->items[list->count++];
    added->tab = tab;
    text_copy(added->command, sizeof added->command, command);
    text_copy(added->title, sizeof added->title, title);
    return added;
}

static void add_families(bindable_list *list)
{
    static const int counts[] = {
        [SINGLE] = 1, [DIGITS] = MUSTER_GROUP_COUNT, [HEROES] = 7, [ITEMS] = 6, [SLOTS] = CARD_SLOTS};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        numbering numbers = families[i].numbers;
        for (int place = 1; place <= counts[numbers]; place++) {
            bindable *added = add(list, families[i].tab, families[i].command, families[i].title);
            if (numbers == SINGLE)
                break;
            int digit = place == MUSTER_GROUP_COUNT ? 0 : place;
            text_append(added->command, sizeof added->command, " %d",
                        numbers == HEROES || numbers == ITEMS ? place - 1 : digit);
            text_append(added->title, sizeof added->title, " %d", numbers == DIGITS ? digit : place);
        }
    }
}

bindable_list bindables_list(const command_catalogue *catalogue)
{
    bindable_list list = {0};
    add_families(&list);
    muster_stroke stroke;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(catalogue->settings->seat, i, &stroke)); i++)
        if (!bindables_find(&list, text))
            add(&list, TAB_OTHER, text, text);
    help_entry entry;
    for (size_t i = 0; catalogue_command_at(catalogue, i, &entry); i++)
        if (!entry.arguments.text[0] && entry.name[0] != '-' && !bindables_find(&list, entry.name))
            add(&list, TAB_OTHER, entry.name, entry.summary);
    return list;
}
