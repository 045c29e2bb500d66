#include "client/menu/map_screens.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/menu/slot_rows.h"
#include "content/palette.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CHOICE "skirmish"

enum {
    WIDTH = 740,
    HEIGHT = 560,
    LIST_WIDTH = 236,
    PICTURE_SIDE = 214,
    LOWER_TOP = FORM_TOP + PICTURE_SIDE + 14,
    LOWER_HEIGHT = HEIGHT - LOWER_TOP - FORM_FOOT - ROW_PITCH - 4,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN
};

static void title_by_file_name(map_choice *choice)
{
    text_copy(choice->title, sizeof choice->title, path_name(choice->name));
    choice->players[0] = '\0';
}

static bool read_map(const client_services *services, map_choice *choice, game_map *map, error_message *error)
{
    title_by_file_name(choice);
    choice->described = true;
    if (!services->preview_map)
        return error_set(error, "maps cannot be shown");
    if (!services->preview_map(services->context, choice->name, map, error))
        return false;
    int players = 0;
    for (size_t i = 0; i < map->slot_count; i++)
        players += map->slots[i].kind == SLOT_PERSON || map->slots[i].kind == SLOT_COMPUTER;
    text_format(choice->players, sizeof choice->players, players == 1 ? "%d player" : "%d players", players);
    if (map->name[0])
        text_format(choice->title, sizeof choice->title, "%s%s", text_ends(choice->name, ".save") ? "Resume: " : "",
                    map->name);
    return true;
}

static void choose_map(map_chooser *chooser, open_screen *screen, int32_t row)
{
    screen->chosen_row = row;
    chooser->owes_frame = true;
    map_free(&chooser->preview);
    chooser->previewed = read_map(chooser->services, &chooser->maps[row], &chooser->preview, &chooser->preview_fault);
    chooser->setup = (match_setup){.slot_count = chooser->preview.slot_count};
    for (size_t i = 0; i < chooser->setup.slot_count; i++) {
        const map_slot *slot = &chooser->preview.slots[i];
        slot_kind kind = slot->kind == SLOT_PERSON ? SLOT_COMPUTER : slot->kind;
        chooser->setup.slots[i] =
            (setup_slot){.kind = (uint8_t)(i ? kind : SLOT_PERSON), .team = slot->team, .colour = slot->colour};
    }
}

void maps_enter(map_chooser *chooser, open_screen *screen)
{
    size_t count = 0;
    listed_file *files =
        services_list(chooser->services, screen->kind == SCREEN_HOST ? LISTING_HOSTED : LISTING_MAPS, &count);
    map_choice *maps = memory_allocate(count + 1, sizeof *maps);
    int32_t first_choice = 0;
    for (size_t i = 0; i < count; i++) {
        text_copy(maps[i].name, PATH_SIZE, files[i].name);
        title_by_file_name(&maps[i]);
        /* Opening a map can take several frames, so what is known of it is kept. The user's own are opened again. */
        for (size_t known = 0; known < chooser->map_count; known++)
            if (strcmp(chooser->maps[known].name, files[i].name) == 0)
                maps[i] = chooser->maps[known];
        maps[i].described &= files[i].shipped;
        first_choice = strcasecmp(files[i].name, FIRST_CHOICE) == 0 ? (int32_t)i : first_choice;
    }
    free(files);
    free(chooser->maps);
    chooser->maps = maps;
    chooser->map_count = count;
    chooser->previewed = false;
    chooser->setup.slot_count = 0;
    error_set(&chooser->preview_fault, "No maps were found.");
    if (chooser->map_count)
        choose_map(chooser, screen, first_choice);
}

void maps_free(map_chooser *chooser)
{
    free(chooser->maps);
    map_free(&chooser->preview);
}

/* At most one map is opened between two frames, so that a folder of large ones never holds the menu up. */
static void add_map_list(form *page, open_screen *screen, map_chooser *chooser)
{
    form_rows rows = form_list(page, (form_box){FORM_MARGIN, FORM_TOP, LIST_WIDTH, PICTURE_SIDE + 2},
                               (int32_t)chooser->map_count, 25, &screen->first_row);
    for (int32_t row = rows.first; row < rows.end; row++) {
        map_choice *choice = &chooser->maps[row];
        if (!choice->described && !chooser->owes_frame) {
            game_map map = {0};
            read_map(chooser->services, choice, &map, NULL);
            map_free(&map);
            chooser->owes_frame = true;
        }
        form_mark_next(page, row == screen->chosen_row);
        if (form_row(page, form_row_box(rows, row), form_print(page, "map %d", row),
                     form_print(page, "%s\t%s", choice->title, choice->players)))
            choose_map(chooser, screen, row);
    }
}

static void add_map_choice(form *page, open_screen *screen, map_chooser *chooser)
{
    const game_map *map = &chooser->preview;
    add_map_list(page, screen, chooser);
    int32_t x = FORM_MARGIN + LIST_WIDTH + 16;
    form_panel(page, (form_box){x, FORM_TOP + 2, PICTURE_SIDE - 2, PICTURE_SIDE - 2}, STYLE_MAP_PREVIEW);
    x += PICTURE_SIDE + 14;
    int32_t width = WIDTH - FORM_MARGIN - x;
    if (!chooser->previewed) {
        form_text(page, (form_box){x, FORM_TOP, width, PICTURE_SIDE}, STYLE_PLAIN, chooser->preview_fault.text);
        form_last(page)->color = PALETTE_BAD_NEWS;
        return;
    }
    form_text(page, (form_box){x, FORM_TOP, width, 22}, STYLE_HEADING, map->name);
    form_text(page, (form_box){x, FORM_TOP + 22, width, 34}, STYLE_DIM,
              form_print(page, "%d \u00d7 %d tiles%s%s", map->width, map->height, map->author[0] ? "\nby " : "",
                         map->author));
    form_text(page, (form_box){x, FORM_TOP + 62, width, PICTURE_SIDE - 62}, STYLE_PLAIN, map->description);
}

void play_screen(form *page, screen_stack *stack, map_chooser *chooser)
{
    const client_services *services = chooser->services;
    form_window(page, WIDTH, HEIGHT, "Play");
    add_map_choice(page, stack->current, chooser);
    form_heading(page, (form_box){FORM_MARGIN, LOWER_TOP, INNER_WIDTH, ROW_HEIGHT}, "Players");
    slot_choice choice;
    form_box area = {FORM_MARGIN, LOWER_TOP + ROW_PITCH + 4, chooser->setup.slot_count > 4 ? INNER_WIDTH : 400,
                     LOWER_HEIGHT};
    if (slot_rows_add(page, area, &chooser->setup, (slot_rights){.may_arrange = chooser->preview.melee}, &choice))
        slot_rows_apply(&chooser->setup, choice);

    bool unopposed = chooser->previewed && chooser->preview.melee && !setup_has_opponent(&chooser->setup, 0);
    if (unopposed) {
        form_text(page, (form_box){200, HEIGHT - 56, WIDTH - 400, BUTTON_HEIGHT}, STYLE_VALUE,
                  "Put someone on another team.");
        form_last(page)->color = PALETTE_WARNING;
    }
    form_disable_next(page, !chooser->previewed || unopposed || !services->start_match);
    error_message error;
    if (form_foot_button(page, 0, "start", "Start") && services->start_match) {
        const char *map = chooser->maps[stack->current->chosen_row].name;
        stack_await(stack, services->start_match(services->context, map, &chooser->setup, &error),
                    "The match cannot start", &error);
    }
    stack_add_back(stack, page, "Back");
}

void lobby_map_screen(form *page, screen_stack *stack, map_chooser *chooser)
{
    form_window(page, WIDTH, LOWER_TOP + FORM_FOOT, "Change the Map");
    add_map_choice(page, stack->current, chooser);
    form_disable_next(page, !chooser->previewed);
    error_message error;
    if (form_foot_button(page, 0, "use", "Use This Map")) {
        if (services_run(chooser->services, "lobbymap", chooser->maps[stack->current->chosen_row].name, &error))
            stack_back(stack);
        else
            stack_tell(stack, "The map was not changed", error.text);
    }
    stack_add_back(stack, page, "Cancel");
}

static bool start_hosting(const map_chooser *chooser, const screen_stack *stack, client_settings *settings,
                          error_message *error)
{
    const client_services *services = chooser->services;
    const char *map = chooser->maps[stack->current->chosen_row].name;
    int64_t port = 0;
    if (!text_to_integer(stack->fields[FIELD_PORT].text, 0, UINT16_MAX, &port))
        return error_set(error, "the port is a number up to %d", UINT16_MAX);
    hosting_options options = {(uint16_t)port, chooser->hosts_publicly, stack->fields[FIELD_PASSWORD].text};
    return settings_set_name(settings, stack->fields[FIELD_NAME].text, error) &&
           services->host_match(services->context, map, &options, error);
}

void host_screen(form *page, screen_stack *stack, map_chooser *chooser, client_settings *settings)
{
    enum {
        FIELDS_WIDTH = 400
    };
    form_window(page, WIDTH, HEIGHT, "Host a Match");
    add_map_choice(page, stack->current, chooser);
    form_heading(page, (form_box){FORM_MARGIN, LOWER_TOP, INNER_WIDTH, ROW_HEIGHT}, "Server");
    form_box box = {FORM_MARGIN, LOWER_TOP + ROW_PITCH + 6, FIELDS_WIDTH, ROW_PITCH};
    form_labelled_field(page, &box, "name", "Your name", FIELD_NAME);
    form_labelled_field(page, &box, "port", "Port", FIELD_PORT);
    form_labelled_field(page, &box, "password", "Password, if any", FIELD_PASSWORD);
    chooser->hosts_publicly ^= form_checkbox(page, form_within(box, 0, 0, FIELDS_WIDTH / 2, box.height), "public",
                                             "Let other machines join", chooser->hosts_publicly);
    form_last(page)->tooltip = "Let other machines join\nWithout this, the server listens on this machine alone.";
    bool websocket = settings_number(settings, "sv_websocket");
    box.x += FIELDS_WIDTH / 2 + FORM_MARGIN;
    if (form_checkbox(page, box, "websocket", "Admit browsers and Windows", websocket))
        settings_toggle(settings, "sv_websocket", NULL);

    form_disable_next(page, !chooser->previewed || !chooser->services->host_match);
    error_message error;
    if (form_foot_button(page, 0, "start", "Open Lobby") && chooser->services->host_match)
        stack_await(stack, start_hosting(chooser, stack, settings, &error), "The server cannot start", &error);
    stack_add_back(stack, page, "Back");
}
