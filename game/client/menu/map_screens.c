/* Choosing a map, to play against the computer or to host. */
#include "client/menu/screens.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/menu/slot_rows.h"
#include "client/parts.h"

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

static bool read_map(game_client *client, map_choice *choice, game_map *map, error_message *error)
{
    choice->described = true;
    if (!client->host.preview_map)
        return error_set(error, "maps cannot be shown");
    if (!client->host.preview_map(client->host.context, choice->name, map, error))
        return false;
    int players = 0;
    for (size_t i = 0; i < map->slot_count; i++)
        players += map->slots[i].kind == SLOT_PERSON || map->slots[i].kind == SLOT_COMPUTER;
    text_format(choice->players, sizeof choice->players, players == 1 ? "%d player" : "%d players", players);
    if (map->name[0])
        text_copy(choice->title, sizeof choice->title, map->name);
    return true;
}

static void choose_map(game_client *client, open_screen *screen, int32_t row)
{
    menu_state *menus = &client->menus;
    screen->chosen_row = row;
    map_free(&menus->preview);
    menus->previewed = read_map(client, &menus->maps[row], &menus->preview, &menus->preview_fault);
    menus->setup = (match_setup){.slot_count = menus->preview.slot_count};
    for (size_t i = 0; i < menus->setup.slot_count; i++) {
        const map_slot *slot = &menus->preview.slots[i];
        slot_kind kind = slot->kind == SLOT_PERSON ? SLOT_COMPUTER : slot->kind;
        menus->setup.slots[i] = (setup_slot){.kind = (uint8_t)(i ? kind : SLOT_PERSON), .team = slot->team};
    }
}

void maps_enter(game_client *client, open_screen *screen)
{
    menu_state *menus = &client->menus;
    size_t count = 0;
    listed_file *files = client->host.list ? client->host.list(client->host.context, LISTING_MAPS, &count) : NULL;
    free(menus->maps);
    menus->maps = memory_allocate(count + 1, sizeof *menus->maps);
    menus->map_count = files ? count : 0;
    int32_t first_choice = 0;
    for (size_t i = 0; i < menus->map_count; i++) {
        text_copy(menus->maps[i].name, PATH_SIZE, files[i].name);
        text_copy(menus->maps[i].title, MAP_NAME_SIZE, path_name(files[i].name));
        first_choice = strcasecmp(files[i].name, FIRST_CHOICE) == 0 ? (int32_t)i : first_choice;
    }
    free(files);
    menus->previewed = false;
    menus->setup.slot_count = 0;
    error_set(&menus->preview_fault, "No maps were found.");
    if (menus->map_count)
        choose_map(client, screen, first_choice);
}

/* One map is opened for each frame, so that a folder of large ones never holds the menu up. */
static void add_map_list(form *page)
{
    menu_state *menus = &page->client->menus;
    form_rows rows =
        form_list(page, (form_box){FORM_MARGIN, FORM_TOP, LIST_WIDTH, PICTURE_SIDE + 2}, (int32_t)menus->map_count, 25);
    bool opened_one = false;
    for (int32_t row = rows.first; row < rows.end; row++) {
        map_choice *choice = &menus->maps[row];
        if (!choice->described && !opened_one) {
            game_map map = {0};
            read_map(page->client, choice, &map, NULL);
            map_free(&map);
            opened_one = true;
        }
        form_mark_next(page, row == page->screen->chosen_row);
        if (form_row(page, form_row_box(rows, row), form_print(page, "map %d", row),
                     form_print(page, "%s\t%s", choice->title, choice->players)))
            choose_map(page->client, page->screen, row);
    }
}

static void add_map_choice(form *page)
{
    const menu_state *menus = &page->client->menus;
    const game_map *map = &menus->preview;
    add_map_list(page);
    int32_t x = FORM_MARGIN + LIST_WIDTH + 16;
    form_panel(page, (form_box){x, FORM_TOP + 2, PICTURE_SIDE - 2, PICTURE_SIDE - 2}, STYLE_MAP_PREVIEW);
    x += PICTURE_SIDE + 14;
    int32_t width = WIDTH - FORM_MARGIN - x;
    if (!menus->previewed) {
        form_text(page, (form_box){x, FORM_TOP, width, PICTURE_SIDE}, STYLE_PLAIN, menus->preview_fault.text);
        form_last(page)->color = COLOUR_BAD_NEWS;
        return;
    }
    form_text(page, (form_box){x, FORM_TOP, width, 22}, STYLE_HEADING, map->name);
    form_text(page, (form_box){x, FORM_TOP + 22, width, 34}, STYLE_DIM,
              form_print(page, "%d \u00d7 %d tiles%s%s", map->width, map->height, map->author[0] ? "\nby " : "",
                         map->author));
    form_text(page, (form_box){x, FORM_TOP + 62, width, PICTURE_SIDE - 62}, STYLE_PLAIN, map->description);
}

void play_screen(form *page)
{
    game_client *client = page->client;
    menu_state *menus = &client->menus;
    form_window(page, WIDTH, HEIGHT, "Play");
    add_map_choice(page);
    form_heading(page, (form_box){FORM_MARGIN, LOWER_TOP, INNER_WIDTH, ROW_HEIGHT}, "Players");
    slot_choice choice;
    form_box area = {FORM_MARGIN, LOWER_TOP + ROW_PITCH + 4, menus->setup.slot_count > 4 ? INNER_WIDTH : 400,
                     LOWER_HEIGHT};
    if (slot_rows_add(page, area, &menus->setup, (slot_rights){.may_arrange = menus->preview.melee}, &choice))
        menus->setup.slots[choice.index] = choice.slot;

    bool unopposed = menus->previewed && menus->preview.melee && !setup_has_opponent(&menus->setup, 0);
    if (unopposed) {
        form_text(page, (form_box){200, HEIGHT - 56, WIDTH - 400, BUTTON_HEIGHT}, STYLE_VALUE,
                  "Put someone on another team.");
        form_last(page)->color = PALETTE_WARNING;
    }
    form_disable_next(page, !menus->previewed || unopposed || !client->host.start_match);
    error_message error;
    if (form_foot_button(page, 0, "start", "Start") && client->host.start_match) {
        const char *map = menus->maps[page->screen->chosen_row].name;
        menus_await(client, client->host.start_match(client->host.context, map, &menus->setup, &error),
                    "The match cannot start", &error);
    }
    if (form_back(page, "Back"))
        menus_back(client);
}

static bool start_hosting(game_client *client, const char *map, error_message *error)
{
    const menu_state *menus = &client->menus;
    int64_t port = 0;
    if (!text_to_integer(menus->fields[FIELD_PORT].text, 0, UINT16_MAX, &port))
        return error_set(error, "the port is a number up to %d", UINT16_MAX);
    hosting_options options = {(uint16_t)port, menus->hosts_publicly, menus->fields[FIELD_PASSWORD].text};
    return menus_take_name(client, error) && client->host.host_match(client->host.context, map, &options, error);
}

void host_screen(form *page)
{
    enum {
        FIELDS_WIDTH = 400
    };
    game_client *client = page->client;
    menu_state *menus = &client->menus;
    form_window(page, WIDTH, HEIGHT, "Host a Match");
    add_map_choice(page);
    form_heading(page, (form_box){FORM_MARGIN, LOWER_TOP, INNER_WIDTH, ROW_HEIGHT}, "Server");
    form_box box = {FORM_MARGIN, LOWER_TOP + ROW_PITCH + 6, FIELDS_WIDTH, ROW_PITCH};
    form_labelled_field(page, &box, "name", "Your name", FIELD_NAME);
    form_labelled_field(page, &box, "port", "UDP port", FIELD_PORT);
    form_labelled_field(page, &box, "password", "Password, if any", FIELD_PASSWORD);
    menus->hosts_publicly ^= form_checkbox(page, box, "public", "Let other machines join", menus->hosts_publicly);
    form_last(page)->tooltip = "Let other machines join\nWithout this, the server listens on this machine alone.";

    form_disable_next(page, !menus->previewed || !client->host.host_match);
    error_message error;
    if (form_foot_button(page, 0, "start", "Open Lobby"))
        menus_await(client, start_hosting(client, menus->maps[page->screen->chosen_row].name, &error),
                    "The server cannot start", &error);
    if (form_back(page, "Back"))
        menus_back(client);
}
