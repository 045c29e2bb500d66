#include "tests/client/desk.h"

#include "base/memory.h"
#include "base/text.h"
#include "tests/base/testing.h"

#include <stdlib.h>
#include <string.h>

static void print(void *context, const char *line)
{
    desk *d = context;
    text_append(d->printed, sizeof d->printed, "%s\n", line);
}

static bool keep_word(void *context, const command_call *call, error_message *error)
{
    desk *d = context;
    text_copy(d->given, sizeof d->given, call->words[0]);
    return strcasecmp(d->given, "locked") != 0 || error_set(error, "the disk is full");
}

static listed_file *list(void *context, listing_kind kind, size_t *count)
{
    static const char *const names[][3] = {[LISTING_MAPS] = {"broken", "skirmish", "skerry"},
                                           [LISTING_SAVES] = {"game-1", "old town", "quick"},
                                           [LISTING_REPLAYS] = {"one", "two", "three"},
                                           [LISTING_HOSTED] = {"stopped.save", "skirmish", "skerry"}};
    (void)context;
    *count = kind < COUNT_OF(names) ? COUNT_OF(names[0]) : 0;
    listed_file *files = memory_allocate(*count + 1, sizeof *files);
    for (size_t i = 0; i < *count; i++)
        text_copy(files[i].name, sizeof files[i].name, names[kind][i]);
    return files;
}

static bool save_exists(void *context, const char *name)
{
    size_t count = 0;
    listed_file *files = list(context, LISTING_SAVES, &count);
    bool exists = false;
    for (size_t i = 0; i < count; i++)
        exists |= strcmp(files[i].name, name) == 0;
    free(files);
    return exists;
}

static bool preview_map(void *context, const char *name, game_map *map, error_message *error)
{
    (void)context;
    if (strcasecmp(name, "broken") == 0)
        return error_set(error, "broken.lua:3: no size");
    map_create(map, MAP_LEAST_TILES, MAP_LEAST_TILES);
    map->melee = true;
    for (map->slot_count = 0; map->slot_count < 3; map->slot_count++)
        map->slots[map->slot_count] = (map_slot){.kind = SLOT_PERSON, .team = map->slot_count};
    return true;
}

static bool start_match(void *context, const char *map, const match_setup *setup, error_message *error)
{
    desk *d = context;
    (void)error;
    d->setup = *setup;
    return text_copy(d->given, sizeof d->given, map);
}

void desk_restart(desk *d, const char *profile)
{
    static const lent_command commands[] = {
        {"lua", "CODE", "Run code", 1, ANY_WORD_COUNT, COMMAND_TAKES_LINE, keep_word},
        {"load", "NAME", "Load a game", 1, 1, COMMAND_NAMES_SAVE, keep_word},
    };
    static const setting_spec settings[] = {{"wc3_selection_limit", "The cap", 1, 64, 24, NULL}};
    client_destroy(d->client);
    d->printed[0] = '\0';
    client_options options = {.config_folder = d->folder->folder,
                              .profile = profile,
                              .size = {1280, 720},
                              .services = {.context = d,
                                           .print = print,
                                           .commands = commands,
                                           .command_count = COUNT_OF(commands),
                                           .settings = settings,
                                           .setting_count = COUNT_OF(settings),
                                           .list = list,
                                           .save_exists = save_exists,
                                           .preview_map = preview_map,
                                           .start_match = start_match}};
    error_message error;
    d->client = client_create(&options, &error);
    if (!d->client)
        print(d, error.text);
}

int desk_create(void **state)
{
    desk *d = memory_allocate(1, sizeof *d);
    void *folder = NULL;
    int result = scratch_create(&folder);
    d->folder = folder;
    desk_restart(d, NULL);
    *state = d;
    return result;
}

int desk_remove(void **state)
{
    desk *d = *state;
    void *folder = d->folder;
    if (d->client)
        assert_null(muster_seat_check(d->client->seat));
    client_destroy(d->client);
    free(d->config);
    free(d);
    return scratch_remove(&folder);
}

void desk_configure(desk *d, const char *text)
{
    client_destroy(d->client);
    d->client = NULL;
    scratch_write(d->folder, "config.cfg", text);
    desk_restart(d, NULL);
}

const char *desk_try(desk *d, const char *line)
{
    d->printed[0] = '\0';
    client_run(d->client, line);
    return d->printed;
}

const char *desk_run(desk *d, const char *line)
{
    if (strstr(desk_try(d, line), "error: "))
        fail_msg("%s: %s", line, d->printed);
    return d->printed;
}

const char *desk_bound(const desk *d, const char *stroke)
{
    muster_stroke parsed;
    assert_true(muster_stroke_parse(stroke, &parsed, NULL));
    const char *text = muster_seat_bound(d->client->seat, parsed);
    return text ? text : "";
}

const char *desk_config(desk *d)
{
    free(d->config);
    d->config = file_read_text(scratch_path(d->folder, "config.cfg"), MOST_CONFIG_BYTES, NULL);
    return d->config ? d->config : "";
}

const char *desk_window(const desk *d)
{
    return d->client->console.open ? "console" : muster_seat_get_status(d->client->seat).modal;
}
