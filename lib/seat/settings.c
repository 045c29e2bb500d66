/* The seat's settings, and the `set` command. */
#include "seat/seat.h"

typedef struct {
    muster_help help;
    uint32_t least, most;
    const char *const *words; /* the names of its values, or NULL for numbers */
    bool authority_knows;
} setting_entry;

static const char *const hero_orders[] = {"priority", "created"};

static const setting_entry entries[SETTING_COUNT] = {
    [CL_SELECTION_LIMIT] = {{"cl_selection_limit",
                             "1 to 64",
                             "The most units that a click or a box picks; 1 is single-target play",
                             "24",
                             {0}},
                            1,
                            MUSTER_MAX_SELECTION,
                            NULL,
                            true},
    [CL_GROUP_FOCUS] = {{"cl_group_focus",
                         "0 to 2",
                         "A double tap centres on: 0 nothing, 1 the group's middle, 2 its largest cluster",
                         "1",
                         {0}},
                        FOCUS_NEVER,
                        FOCUS_ON_CLUSTER,
                        NULL,
                        false},
    [CL_GROUP_BAR] = {{"cl_group_bar", "0 or 1", "Show a button for each control group", "1", {0}}, 0, 1, NULL, false},
    [CL_GROUP_SAVE] =
        {{"cl_group_save", "0 or 1", "Keep groups and bookmarks in saved games", "1", {0}}, 0, 1, NULL, false},
    [CL_HERO_ORDER] = {{"cl_hero_order", "priority or created", "The order of the Hero buttons", "priority", {0}},
                       0,
                       1,
                       hero_orders,
                       true},
    [CL_IDLE_SHARED] =
        {{"cl_idle_shared", "0 or 1", "Count and visit idle workers under shared control", "1", {0}}, 0, 1, NULL, true},
};

static bool read_value(const setting_entry *entry, const char *text, uint32_t *value)
{
    uint64_t number = 0;
    if (entry->words)
        while (number <= entry->most && !mst_text_same(text, entry->words[number]))
            number++;
    else if (!mst_text_to_number(text, entry->most, &number))
        return false;
    *value = (uint32_t)number;
    return number >= entry->least && number <= entry->most;
}

static void add_value(text_builder *text, const muster_seat *seat, size_t index)
{
    if (entries[index].words)
        mst_text_add(text, entries[index].words[seat->settings[index]]);
    else
        mst_text_add_number(text, seat->settings[index]);
}

static size_t find_setting(const char *name)
{
    size_t index = 0;
    while (index < SETTING_COUNT && !mst_text_same(name, entries[index].help.name))
        index++;
    return index;
}

void mst_settings_reset(muster_seat *seat)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        read_value(&entries[i], entries[i].help.standard, &seat->settings[i]);
}

static void print_setting(muster_seat *seat, size_t index)
{
    text_builder *text = mst_print(seat);
    mst_text_add(text, "set ");
    mst_text_add(text, entries[index].help.name);
    mst_text_add(text, " ");
    add_value(text, seat, index);
}

static muster_result change_setting(muster_seat *seat, size_t index, uint32_t value, input from)
{
    uint32_t old_value = seat->settings[index];
    seat->settings[index] = value;
    if (value == old_value || !entries[index].authority_knows)
        return MUSTER_OK;
    bool trims = index == CL_SELECTION_LIMIT && value < old_value;
    muster_result result = mst_send_settings(seat, trims ? value : 0, from.ms);
    if (result != MUSTER_OK)
        seat->settings[index] = old_value;
    return result;
}

muster_result mst_run_set(muster_seat *seat, const char *const *words, size_t count, input from)
{
    if (count == 0) {
        for (size_t i = 0; i < SETTING_COUNT; i++)
            print_setting(seat, i);
        return MUSTER_OK;
    }
    size_t index = find_setting(words[0]);
    if (index == SETTING_COUNT) {
        mst_complain(seat, "unknown setting ", words[0], "");
        return MUSTER_UNKNOWN_COMMAND;
    }
    if (count == 1) {
        print_setting(seat, index);
        return MUSTER_OK;
    }
    uint32_t value = 0;
    if (count == 2 && read_value(&entries[index], words[1], &value))
        return change_setting(seat, index, value, from);
    text_builder *text = mst_print(seat);
    mst_text_add(text, entries[index].help.name);
    mst_text_add(text, " takes ");
    mst_text_add(text, entries[index].help.arguments);
    mst_text_add(text, count == 2 ? ", not \"" : ", and nothing more such as \"");
    mst_text_add(text, words[count - 1]);
    mst_text_add(text, "\"");
    return MUSTER_BAD_COMMAND;
}

muster_name muster_seat_setting(const muster_seat *seat, const char *name)
{
    muster_name value;
    text_builder text = text_into(value.text, sizeof value.text);
    size_t index = find_setting(name);
    if (index < SETTING_COUNT)
        add_value(&text, seat, index);
    return value;
}

bool mst_setting_help(size_t index, muster_help *help)
{
    if (index < SETTING_COUNT)
        *help = entries[index].help;
    return index < SETTING_COUNT;
}
