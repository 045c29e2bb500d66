#include "seat/settings.h"

#include "seat/intents.h"

typedef struct {
    const char *name, *values, *standard;
    uint32_t least, most;     /* a `most` of 0 stands for the config's max_selection */
    const char *const *words; /* the names of its values, or NULL for numbers */
    bool authority_knows;
    const char *summary;
} setting_entry;

static const char *const hero_orders[] = {"priority", "created"};

static const setting_entry entries[SETTING_COUNT] = {
    [CL_SELECTION_LIMIT] = {"cl_selection_limit", "1 or more", "24", 1, 0, NULL, true,
                            "The most units that a click or a box picks; 1 is single-target play"},
    [CL_GROUP_FOCUS] = {"cl_group_focus", "0 to 2", "1", FOCUS_NEVER, FOCUS_ON_CLUSTER, NULL, false,
                        "A double tap centres on: 0 nothing, 1 the group's middle, 2 its largest cluster"},
    [CL_GROUP_BAR] = {"cl_group_bar", "0 or 1", "1", 0, 1, NULL, false, "Show a button for each control group"},
    [CL_GROUP_SAVE] = {"cl_group_save", "0 or 1", "1", 0, 1, NULL, false, "Keep groups and bookmarks in saved games"},
    [CL_HERO_ORDER] = {"cl_hero_order", "priority or created", "priority", 0, 1, hero_orders, true,
                       "The order of the Hero buttons"},
    [CL_IDLE_SHARED] = {"cl_idle_shared", "0 or 1", "1", 0, 1, NULL, true,
                        "Count and visit idle workers under shared control"},
    [CL_QUICK_CAST] = {"cl_quick_cast", "0 or 1", "0", 0, 1, NULL, false,
                       "A card key that needs a target acts at the pointer at once"},
};

static bool read_value(const setting_entry *entry, uint32_t most, const char *text, uint32_t *value)
{
    uint64_t number = 0;
    if (entry->words)
        while (number <= most && !mst_text_same(text, entry->words[number]))
            number++;
    else if (!mst_text_to_number(text, most, &number))
        return false;
    *value = (uint32_t)number;
    return number >= entry->least && number <= most;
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
    while (index < SETTING_COUNT && !mst_text_same(name, entries[index].name))
        index++;
    return index;
}

bool mst_is_setting(const char *name)
{
    return find_setting(name) < SETTING_COUNT;
}

static uint32_t standard_value(size_t index)
{
    uint32_t value = 0;
    read_value(&entries[index], or_default(entries[index].most, UINT32_MAX), entries[index].standard, &value);
    return value;
}

static uint32_t largest_value(const muster_seat *seat, size_t index)
{
    return or_default(entries[index].most, seat->config.max_selection);
}

void mst_settings_reset(muster_seat *seat)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        seat->settings[i] = standard_value(i);
}

static void print_setting(muster_seat *seat, size_t index)
{
    text_builder *text = mst_print(&seat->message);
    mst_text_add(text, "set ");
    mst_text_add(text, entries[index].name);
    mst_text_add(text, " ");
    add_value(text, seat, index);
}

static muster_result change_setting(muster_seat *seat, size_t index, uint32_t value, input from)
{
    uint32_t old_value = seat->settings[index];
    seat->settings[index] = value;
    seat->bar_is_stale = true;
    if (value == old_value || !entries[index].authority_knows)
        return MUSTER_OK;
    bool trims = index == CL_SELECTION_LIMIT && value < old_value;
    muster_result result = mst_send_settings(seat, trims ? value : 0, from.ms);
    if (result != MUSTER_OK)
        seat->settings[index] = old_value;
    return result;
}

static muster_result pass_on_setting(muster_seat *seat, const char *name)
{
    mst_complain(&seat->message, "unknown setting ", name, "");
    return MUSTER_UNKNOWN_COMMAND;
}

muster_result mst_run_toggle(muster_seat *seat, const char *name, input from)
{
    size_t index = find_setting(name);
    if (index == SETTING_COUNT)
        return pass_on_setting(seat, name);
    uint32_t off = entries[index].least;
    uint32_t on = smaller(larger(standard_value(index), off + 1), largest_value(seat, index));
    return change_setting(seat, index, seat->settings[index] == off ? on : off, from);
}

muster_result mst_run_set(muster_seat *seat, const char *const *words, size_t count, input from)
{
    if (count == 0) {
        for (size_t i = 0; i < SETTING_COUNT; i++)
            print_setting(seat, i);
        return MUSTER_OK;
    }
    size_t index = find_setting(words[0]);
    if (index == SETTING_COUNT)
        return pass_on_setting(seat, words[0]);
    if (count == 1) {
        print_setting(seat, index);
        return MUSTER_OK;
    }
    uint32_t value = 0;
    if (count == 2 && read_value(&entries[index], largest_value(seat, index), words[1], &value))
        return change_setting(seat, index, value, from);
    text_builder *text = mst_print(&seat->message);
    mst_text_add(text, entries[index].name);
    mst_text_add(text, " takes ");
    mst_text_add(text, entries[index].most ? entries[index].values : "1 to ");
    if (!entries[index].most)
        mst_text_add_number(text, largest_value(seat, index));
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
        *help = (muster_help){
            entries[index].name, entries[index].values, entries[index].summary, entries[index].standard, {0}};
    return index < SETTING_COUNT;
}
