#include "client/console/settings.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/console/catalogue.h"
#include "client/console/suggestion.h"
#include "client/parts.h"

#include <stdlib.h>
#include <string.h>

static const host_setting own_settings[OPTION_COUNT] = {
    [OPTION_EDGE_SCROLL] = {"cl_edge_scroll", "Scroll when the pointer is at the window's edge", 0, 1, 1, NULL},
    [OPTION_SCROLL_SPEED] = {"cl_scroll_speed", "How fast the camera scrolls, in percent", 10, 400, 100, NULL},
    [OPTION_DRAG_INVERT] = {"cl_drag_invert", "A drag moves the camera, and not the ground", 0, 1, 0, NULL},
    [OPTION_PAD_SPEED] = {"cl_pad_speed", "How fast the stick moves the pointer, in percent", 10, 400, 100, NULL},
    [OPTION_HEALTH_BARS] = {"cl_health_bars", "Bars over units: 0 the hurt, 1 all, 2 the selected", 0, 2, 0, NULL},
    [OPTION_KEY_LABELS] = {"cl_key_labels", "Show each button's key on it", 0, 1, 1, NULL},
    [OPTION_CARD_GRID] = {"cl_card_grid", "The command card's keys follow its places: QWER, ASDF, ZXCV", 0, 1, 0, NULL},
    [OPTION_VOLUME] = {"s_volume", "Loudness, in percent", 0, SOUND_FULL_VOLUME, 70, NULL},
    [OPTION_FULLSCREEN] = {"vid_fullscreen", "Fill the screen", 0, 1, 0, NULL},
    [OPTION_GRAB] = {"vid_grab", "Keep the pointer in the window during play", 0, 1, 1, NULL},
};

const host_setting *settings_at(const game_client *client, size_t index)
{
    if (index < OPTION_COUNT)
        return &own_settings[index];
    return index - OPTION_COUNT < client->host.setting_count ? &client->host.settings[index - OPTION_COUNT] : NULL;
}

void settings_create(game_client *client)
{
    size_t count = OPTION_COUNT + client->host.setting_count;
    client->settings.own = memory_allocate(count, sizeof *client->settings.own);
    for (size_t i = 0; i < count; i++)
        client->settings.own[i] = settings_at(client, i)->standard;
    text_copy(client->settings.player_name, PLAYER_NAME_SIZE, "Player");
}

void settings_free(client_settings *settings)
{
    free(settings->own);
}

static const host_setting *find(const game_client *client, const char *name, size_t *index)
{
    const host_setting *setting;
    for (*index = 0; (setting = settings_at(client, *index)) && strcasecmp(setting->name, name) != 0;)
        ++*index;
    return setting;
}

int32_t client_setting(const game_client *client, const char *name)
{
    int64_t value = 0;
    return text_to_integer(settings_value(client, name).text, INT32_MIN, INT32_MAX, &value) ? (int32_t)value : 0;
}

muster_name settings_value(const game_client *client, const char *name)
{
    size_t index;
    if (!find(client, name, &index))
        return muster_seat_setting(client->seat, name);
    muster_name value;
    text_format(value.text, sizeof value.text, "%d", client->settings.own[index]);
    return value;
}

static bool unknown_setting(const game_client *client, const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    catalogue_entry entry;
    for (size_t i = 0; catalogue_setting_at(client, i, &entry); i++)
        suggestion_consider(&search, entry.name);
    return suggestion_fail(&search, "setting", error);
}

static bool set_in_library(game_client *client, const char *name, const char *value, error_message *error)
{
    if (!muster_seat_setting(client->seat, name).text[0])
        return unknown_setting(client, name, error);
    muster_statement statement = {.count = 3, .words = {"set", name, value}};
    return interpreter_run_in_seat(client, &statement, error);
}

bool settings_set(game_client *client, const char *name, const char *value, error_message *error)
{
    size_t index;
    const host_setting *setting = find(client, name, &index);
    if (!setting)
        return set_in_library(client, name, value, error);
    int64_t number = 0;
    if (!text_to_integer(value, setting->low, setting->high, &number))
        return error_set(error, "%s takes a whole number from %d to %d, not \"%s\"", setting->name, setting->low,
                         setting->high, value);
    if (setting->apply && !setting->apply(client->host.context, (int32_t)number, error))
        return false;
    client->settings.own[index] = (int32_t)number;
    if (index == OPTION_CARD_GRID)
        card_keys_send(client);
    return true;
}

bool settings_set_name(game_client *client, const char *name, error_message *error)
{
    text_field clean = {0};
    field_set(&clean, name);
    const char *trimmed = text_trim(clean.text);
    if (!trimmed[0] || strlen(trimmed) >= PLAYER_NAME_SIZE)
        return error_set(error, "a name has from 1 to %d bytes", PLAYER_NAME_SIZE - 1);
    return text_copy(client->settings.player_name, PLAYER_NAME_SIZE, trimmed);
}

void settings_reset(game_client *client)
{
    catalogue_entry entry;
    for (size_t i = 0; catalogue_setting_at(client, i, &entry); i++)
        if (strcasecmp(settings_value(client, entry.name).text, entry.standard.text) != 0)
            settings_set(client, entry.name, entry.standard.text, NULL);
}

bool settings_run(game_client *client, const command_call *call, error_message *error)
{
    if (call->count == 2)
        return settings_set(client, call->words[0], call->words[1], error);
    if (call->count && !settings_value(client, call->words[0]).text[0])
        return unknown_setting(client, call->words[0], error);
    catalogue_entry entry;
    for (size_t i = 0; catalogue_setting_at(client, i, &entry); i++)
        if (!call->count || strcasecmp(entry.name, call->words[0]) == 0)
            console_print(client, "set %s %s", entry.name, settings_value(client, entry.name).text);
    return true;
}
