#include "client/menu/file_screens.h"

#include "base/text.h"
#include "content/palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 620,
    HEIGHT = 480,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
    LIST_HEIGHT = HEIGHT - FORM_TOP - FORM_FOOT
};

static bool is_taken(const client_services *services, const char *name)
{
    return services->save_exists && services->save_exists(services->context, name);
}

void files_enter(file_chooser *chooser, screen_stack *stack, const client_services *services)
{
    listing_kind kind = stack->current->kind == SCREEN_REPLAYS ? LISTING_REPLAYS : LISTING_SAVES;
    free(chooser->files);
    chooser->files = services_list(services, kind, &chooser->count);
    char name[MAP_NAME_SIZE];
    size_t number = 1;
    do
        text_format(name, sizeof name, "game-%zu", number++);
    while (is_taken(services, name));
    field_set(&stack->fields[FIELD_SAVE], name);
    stack->fields[FIELD_SAVE].offered = true;
}

/* Gives the row that was pressed, or -1. */
static int32_t add_file_list(form *page, open_screen *screen, const file_chooser *chooser, int32_t height,
                             const char *marked)
{
    form_box box = {FORM_MARGIN, FORM_TOP, INNER_WIDTH, height};
    form_rows rows = form_list(page, box, (int32_t)chooser->count, ROW_PITCH, &screen->first_row);
    if (!chooser->count) {
        form_text(page, box, STYLE_VALUE,
                  screen->kind == SCREEN_REPLAYS ? "No match has been recorded yet." : "No game has been saved yet.");
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    int32_t pressed = -1;
    for (int32_t row = rows.first; row < rows.end; row++) {
        const listed_file *file = &chooser->files[row];
        form_mark_next(page, strcmp(file->name, marked) == 0);
        if (form_row(page, form_row_box(rows, row), form_print(page, "file %d", row),
                     form_print(page, "%s\t%s", path_name(file->name), file->detail)))
            pressed = row;
    }
    return pressed;
}

static void save(screen_stack *stack, const client_services *services, notice_board *notices)
{
    text_field name = stack->fields[FIELD_SAVE];
    error_message error;
    bool begun = services_run(services, "save", text_trim(name.text), &error);
    stack_await(stack, begun, "The game was not saved", &error);
    if (!begun)
        return;
    stack_close_all(stack);
    notices_tell(notices, NOTICE_COMPLETE, "The game is saved.");
}

void save_screen(form *page, screen_stack *stack, const file_chooser *chooser, const client_services *services,
                 notice_board *notices)
{
    text_field *name = &stack->fields[FIELD_SAVE];
    form_window(page, WIDTH, HEIGHT, "Save Game");
    int32_t pressed = add_file_list(page, stack->current, chooser, LIST_HEIGHT - ROW_PITCH - 10, name->text);
    if (pressed >= 0)
        field_set(name, chooser->files[pressed].name);
    form_box box = {FORM_MARGIN, FORM_TOP + LIST_HEIGHT - ROW_PITCH, INNER_WIDTH, ROW_PITCH};
    form_labelled_field(page, &box, "name", "Save as", FIELD_SAVE);
    form_disable_next(page, !name->text[0]);
    if (form_foot_button(page, 0, "save", "Save")) {
        text_field typed = *name;
        if (is_taken(services, text_trim(typed.text)))
            stack_open(stack, SCREEN_OVERWRITE);
        else
            save(stack, services, notices);
    }
    stack_add_back(stack, page, "Cancel");
}

void overwrite_screen(form *page, screen_stack *stack, const client_services *services, notice_board *notices)
{
    const char *name = stack->fields[FIELD_SAVE].text;
    if (stack_ask(stack, page, "Replace the saved game?",
                  form_print(page, "There is a game called \"%s\" already.", name), "Replace"))
        save(stack, services, notices);
}

void load_screen(form *page, screen_stack *stack, const file_chooser *chooser, const client_services *services)
{
    bool replays = stack->current->kind == SCREEN_REPLAYS;
    const char *chosen = chooser->count ? chooser->files[stack->current->chosen_row].name : "";
    form_window(page, WIDTH, HEIGHT, replays ? "Replays" : "Load Game");
    int32_t pressed = add_file_list(page, stack->current, chooser, LIST_HEIGHT, chosen);
    if (pressed >= 0)
        stack->current->chosen_row = pressed;
    form_disable_next(page, !chooser->count);
    error_message error;
    if (form_foot_button(page, 0, "open", replays ? "Watch" : "Load"))
        stack_await(stack, services_run(services, replays ? "replay" : "load", chosen, &error),
                    "The file cannot be opened", &error);
    stack_add_back(stack, page, "Back");
}
