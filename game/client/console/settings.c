#include "client/console/settings.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "client/console/suggestion.h"
#include "client/scene/shown/camera.h"
#include "draw/sound.h"

#include <stdlib.h>
#include <string.h>

static const setting_spec own_settings[OPTION_COUNT] = {
    [OPTION_EDGE_SCROLL] = {"cl_edge_scroll", "Scroll when the pointer is at the window's edge", 0, 1, 1, NULL},
    [OPTION_SCROLL_SPEED] = {"cl_scroll_speed", "How fast the camera scrolls, in percent", 10, 400, 100, NULL},
    [OPTION_DRAG_INVERT] = {"cl_drag_invert", "A drag moves the camera, and not the ground", 0, 1, 0, NULL},
    [OPTION_PAD_SPEED] = {"cl_pad_speed", "How fast the stick moves the pointer, in percent", 10, 400, 100, NULL},
    [OPTION_ZOOM] = {"cl_zoom", "The scale of the view, in percent", CAMERA_LEAST_ZOOM, CAMERA_MOST_ZOOM,
                     CAMERA_USUAL_ZOOM, NULL},
    [OPTION_FORMATION] = {"cl_formation", "A group keeps its shape and the pace of its slowest", 0, 1, 0, NULL},
    [OPTION_HEALTH_BARS] = {"cl_health_bars", "Bars over units: 0 the hurt, 1 all, 2 the selected", 0, 2, 0, NULL},
    [OPTION_KEY_LABELS] = {"cl_key_labels", "Show each button's key on it", 0, 1, 1, NULL},
    [OPTION_CARD_GRID] = {"cl_card_grid", "The command card's keys follow its places: QWER, ASDF, ZXCV", 0, 1, 0, NULL},
    [OPTION_VOLUME] = {"s_volume", "Loudness, in percent", 0, SOUND_FULL_VOLUME, 70, NULL},
    [OPTION_FULLSCREEN] = {"vid_fullscreen", "Fill the screen", 0, 1, 0, NULL},
    [OPTION_GRAB] = {"vid_grab", "Keep the pointer in the window during play", 0, 1, 1, NULL},
};

static const setting_spec *spec_at(const client_settings *settings, size_t index)
{
    if (index < OPTION_COUNT)
        return &own_settings[index];
    index -= OPTION_COUNT;
    return index < settings->services->setting_count ? &settings->services->settings[index] : NULL;
}

void settings_create(client_settings *settings, muster_seat *seat, const client_services *services)
{
    size_t count = OPTION_COUNT + services->setting_count;
    *settings = (client_settings){seat, services, memory_allocate(count, sizeof *settings->own), "Player"};
    for (size_t i = 0; i < count; i++)
        settings->own[i] = spec_at(settings, i)->standard;
    settings_reset(settings);
}

void settings_free(client_settings *settings)
{
    free(settings->own);
}

bool settings_describe(const client_settings *settings, size_t index, help_entry *entry)
{
    if (help_entry_in_library(&index, true, entry))
        return true;
    const setting_spec *spec = spec_at(settings, index);
    if (!spec)
        return false;
    *entry = (help_entry){.name = spec->name, .summary = spec->summary};
    text_format(entry->arguments.text, sizeof entry->arguments.text,
                spec->high - spec->low > 1 ? "%d to %d" : "%d or %d", spec->low, spec->high);
    text_format(entry->standard.text, sizeof entry->standard.text, "%d", spec->standard);
    return true;
}

static const setting_spec *find(const client_settings *settings, const char *name, size_t *index)
{
    const setting_spec *spec;
    for (*index = 0; (spec = spec_at(settings, *index)) && strcasecmp(spec->name, name) != 0;)
        ++*index;
    return spec;
}

muster_name settings_value(const client_settings *settings, const char *name)
{
    size_t index;
    if (!find(settings, name, &index))
        return muster_seat_setting(settings->seat, name);
    muster_name value;
    text_format(value.text, sizeof value.text, "%d", settings->own[index]);
    return value;
}

int32_t settings_number(const client_settings *settings, const char *name)
{
    int64_t value = 0;
    return text_to_integer(settings_value(settings, name).text, INT32_MIN, INT32_MAX, &value) ? (int32_t)value : 0;
}

bool settings_require(const client_settings *settings, const char *name, error_message *error)
{
    if (settings_value(settings, name).text[0])
        return true;
    suggestion search = {.typed = name};
    help_entry entry;
    for (size_t i = 0; settings_describe(settings, i, &entry); i++)
        suggestion_consider(&search, entry.name);
    return suggestion_fail(&search, "setting", error);
}

static bool run_in_library(muster_seat *seat, const char *command, const char *name, const char *value,
                           error_message *error)
{
    muster_statement statement = {.count = value ? 3 : 2, .words = {command, name, value}};
    return muster_seat_run(seat, &statement, 0) == MUSTER_OK || error_set(error, "%s", muster_seat_message(seat));
}

bool settings_set(client_settings *settings, const char *name, const char *value, error_message *error)
{
    size_t index;
    const setting_spec *spec = find(settings, name, &index);
    if (!spec)
        return settings_require(settings, name, error) && run_in_library(settings->seat, "set", name, value, error);
    int64_t number = 0;
    if (!text_to_integer(value, spec->low, spec->high, &number))
        return error_set(error, "%s takes a whole number from %d to %d, not \"%s\"", spec->name, spec->low, spec->high,
                         value);
    if (spec->apply && !spec->apply(settings->services->context, (int32_t)number, error))
        return false;
    settings->own[index] = (int32_t)number;
    return true;
}

bool settings_toggle(client_settings *settings, const char *name, error_message *error)
{
    size_t index;
    const setting_spec *spec = find(settings, name, &index);
    if (!spec)
        return settings_require(settings, name, error) && run_in_library(settings->seat, "toggle", name, NULL, error);
    if (spec->low != 0)
        return error_set(error, "%s cannot be 0, so it cannot be toggled", spec->name);
    muster_name on;
    text_format(on.text, sizeof on.text, "%d", spec->standard ? spec->standard : 1);
    return settings_set(settings, name, settings->own[index] ? "0" : on.text, error);
}

bool settings_set_name(client_settings *settings, const char *name, error_message *error)
{
    char *clean = text_duplicate(name);
    utf8_clean_name(clean);
    bool fits = clean[0] && strlen(clean) < PLAYER_NAME_SIZE;
    if (fits)
        text_copy(settings->player_name, PLAYER_NAME_SIZE, clean);
    free(clean);
    return fits || error_set(error, "a name has from 1 to %d bytes", PLAYER_NAME_SIZE - 1);
}

void settings_reset(client_settings *settings)
{
    help_entry entry;
    for (size_t i = 0; settings_describe(settings, i, &entry); i++)
        if (strcasecmp(settings_value(settings, entry.name).text, entry.standard.text) != 0)
            settings_set(settings, entry.name, entry.standard.text, NULL);
}
