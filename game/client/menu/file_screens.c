/* Saving a match, and choosing a saved one or a replay. */
#include "client/menu/screens.h"

#include "base/text.h"
#include "client/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 620,
    HEIGHT = 480,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
    LIST_HEIGHT = HEIGHT - FORM_TOP - FORM_FOOT
};

static bool is_taken(const game_client *client, const char *name)
{
    return client->host.save_exists && client->host.save_exists(client->host.context, name);
}

void files_enter(game_client *client, open_screen *screen)
{
    menu_state *menus = &client->menus;
    listing_kind kind = screen->kind == SCREEN_REPLAYS ? LISTING_REPLAYS : LISTING_SAVES;
    free(menus->files);
    menus->file_count = 0;
    menus->files = client->host.list ? client->host.list(client->host.context, kind, &menus->file_count) : NULL;
    char name[MAP_NAME_SIZE];
    size_t number = 1;
    do
        text_format(name, sizeof name, "game-%zu", number++);
    while (is_taken(client, name));
    field_set(&menus->fields[FIELD_SAVE], name);
    menus->fields[FIELD_SAVE].offered = true;
}

/* Gives the row that was pressed, or -1. */
static int32_t add_file_list(form *page, int32_t height, const char *marked)
{
    const menu_state *menus = &page->client->menus;
    form_box box = {FORM_MARGIN, FORM_TOP, INNER_WIDTH, height};
    form_rows rows = form_list(page, box, (int32_t)menus->file_count, ROW_PITCH);
    if (!menus->file_count) {
        form_text(page, box, STYLE_VALUE,
                  page->screen->kind == SCREEN_REPLAYS ? "No match has been recorded yet."
                                                       : "No game has been saved yet.");
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    int32_t pressed = -1;
    for (int32_t row = rows.first; row < rows.end; row++) {
        const listed_file *file = &menus->files[row];
        form_mark_next(page, strcmp(file->name, marked) == 0);
        if (form_row(page, form_row_box(rows, row), form_print(page, "file %d", row),
                     form_print(page, "%s\t%s", path_name(file->name), file->detail)))
            pressed = row;
    }
    return pressed;
}

static void save(game_client *client)
{
    text_field name = client->menus.fields[FIELD_SAVE];
    error_message error;
    if (!interpreter_ask_host(client, "save", text_trim(name.text), &error)) {
        menus_tell(client, "The game was not saved", error.text);
        return;
    }
    menus_close_all(client);
    notices_post(client, &(notice){.kind = NOTICE_COMPLETE, .text = "The game is saved."});
}

void save_screen(form *page)
{
    game_client *client = page->client;
    text_field *name = &client->menus.fields[FIELD_SAVE];
    form_window(page, WIDTH, HEIGHT, "Save Game");
    int32_t pressed = add_file_list(page, LIST_HEIGHT - ROW_PITCH - 10, name->text);
    if (pressed >= 0)
        field_set(name, client->menus.files[pressed].name);
    form_box box = {FORM_MARGIN, FORM_TOP + LIST_HEIGHT - ROW_PITCH, INNER_WIDTH, ROW_PITCH};
    form_labelled_field(page, &box, "name", "Save as", FIELD_SAVE);
    form_disable_next(page, !name->text[0]);
    if (form_foot_button(page, 0, "save", "Save")) {
        text_field typed = *name;
        if (is_taken(client, text_trim(typed.text)))
            menus_open(client, SCREEN_OVERWRITE);
        else
            save(client);
    }
    if (form_back(page, "Cancel"))
        menus_back(client);
}

void overwrite_screen(form *page)
{
    const char *name = page->client->menus.fields[FIELD_SAVE].text;
    if (form_question(page, "Replace the saved game?", form_print(page, "There is a game called \"%s\" already.", name),
                      "Replace"))
        save(page->client);
}

void load_screen(form *page)
{
    game_client *client = page->client;
    const menu_state *menus = &client->menus;
    bool replays = page->screen->kind == SCREEN_REPLAYS;
    const char *chosen = menus->file_count ? menus->files[page->screen->chosen_row].name : "";
    form_window(page, WIDTH, HEIGHT, replays ? "Replays" : "Load Game");
    int32_t pressed = add_file_list(page, LIST_HEIGHT, chosen);
    if (pressed >= 0)
        page->screen->chosen_row = pressed;
    form_disable_next(page, !menus->file_count);
    error_message error;
    if (form_foot_button(page, 0, "open", replays ? "Watch" : "Load"))
        menus_await(client, interpreter_ask_host(client, replays ? "replay" : "load", chosen, &error),
                    "The file cannot be opened", &error);
    if (form_back(page, "Back"))
        menus_back(client);
}
