#include "client/menu/card_screens.h"

#include "base/text.h"
#include "content/icon.h"
#include "content/palette.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "protocol/card_layout.h"

enum {
    WIDTH = 700,
    HEIGHT = 540,
    LIST_WIDTH = 230,
    BODY_HEIGHT = HEIGHT - FORM_TOP - FORM_FOOT - 6
};

void card_keys_enter(card_editor *editor, screen_stack *stack, const world_view *world)
{
    rules_free(&editor->rules);
    error_message error;
    if (world->active)
        rules_copy(&editor->rules, &world->rules);
    else if (!rules_load(&editor->rules, &disk_files, &error))
        stack_tell(stack, "The rules cannot be read", error.text);
}

/* A type that has only the common orders is left out. */
static bool is_listed(const unit_type *type, card_page page)
{
    if (page == PAGE_BUILD || type->builds.codes[0])
        return type->builds.codes[0];
    bool shells = type->weapon.enabled && type->weapon.splash_radius > 0;
    return type->hero_abilities.codes[0] || (type->abilities.codes[0] && !type->building) || type->trains.codes[0] ||
           type->researches.codes[0] || (type->sells.codes[0] && !type->chance_wares) || type->seats || shells;
}

/* Each type has two places, for its card and its building menu. Gives the place of that row, and the count of rows. */
static int32_t place_of_row(const card_editor *editor, int32_t row, int32_t *count)
{
    int32_t found = -1;
    *count = 0;
    for (uint32_t place = 0; place < 2 * editor->rules.type_count; place++)
        if (is_listed(&editor->rules.types[place / 2], place % 2 ? PAGE_BUILD : PAGE_ORDERS) && (*count)++ == row)
            found = (int32_t)place;
    return found;
}

/* On some layouts the grid has keys that go by their place, as muster_frame describes. */
static muster_name label_of(const muster_seat *seat, uint8_t key)
{
    if (key == HOTKEY_ESCAPE)
        return (muster_name){"Esc"};
    if (key > 0 && key < HOTKEY_ESCAPE)
        return muster_seat_stroke_label(seat, (muster_stroke){.key = (muster_key)(MUSTER_KEY_A + key - 1)});
    return (muster_name){{(char)key}};
}

static void add_button(form *page, screen_stack *stack, card_editor *editor, form_box box, const card_button *button)
{
    bool displaced = button->chosen.letter && (uint8_t)button->chosen.letter != button->key &&
                     !editor->settings->own[OPTION_CARD_GRID];
    int32_t side = box.height;
    form_picture(page, (form_box){box.x, box.y, side, side}, icon_id(button->face->art));
    form_text(page, (form_box){box.x + side + 10, box.y, 300, side}, STYLE_LABEL,
              displaced ? form_print(page, "%s  (%c is taken)", button->face->name, button->chosen.letter)
                        : button->face->name);
    form_last(page)->color = displaced ? PALETTE_BAD_NEWS : PALETTE_TEXT;
    form_disable_next(page, editor->settings->own[OPTION_CARD_GRID]);
    int32_t height = min_i32(side, ROW_HEIGHT);
    if (!form_button(page, (form_box){box.x + box.width - 60, box.y + (side - height) / 2, 60, height},
                     form_print(page, "key %s", button->name), label_of(editor->devices->seat, button->key).text))
        return;
    text_copy(editor->name, sizeof editor->name, button->name);
    editor->title = button->face->name;
    stack_open(stack, SCREEN_CARD_CAPTURE);
}

/* The keys are those that the server will settle on. */
static void add_card(form *page, screen_stack *stack, card_editor *editor, const unit_type *type, card_page shown)
{
    card_keys keys = {0};
    card_layout card;
    card_keys_describe(editor->letters, editor->devices, editor->settings->own[OPTION_CARD_GRID], &keys);
    card_layout_settle(&card, &editor->rules, type, shown, &keys);
    int32_t count = 0;
    for (size_t i = 0; i < card.count; i++)
        count += card.buttons[i].role != BUTTON_CANCEL;
    int32_t x = FORM_MARGIN + LIST_WIDTH + 18, pitch = min_i32(BODY_HEIGHT / max_i32(count, 1), 36);
    form_box box = {x, FORM_TOP, WIDTH - FORM_MARGIN - x, pitch - 4};
    for (size_t i = 0; i < card.count; i++) {
        if (card.buttons[i].role == BUTTON_CANCEL)
            continue;
        add_button(page, stack, editor, box, &card.buttons[i]);
        box.y += pitch;
    }
}

void card_keys_screen(form *page, screen_stack *stack, card_editor *editor)
{
    const unit_type *types = editor->rules.types;
    form_window(page, WIDTH, HEIGHT, "Card Keys");
    int32_t count, chosen = place_of_row(editor, stack->current->chosen_row, &count);
    form_rows rows = form_list(page, (form_box){FORM_MARGIN, FORM_TOP, LIST_WIDTH, BODY_HEIGHT}, count, 26,
                               &stack->current->first_row);
    for (int32_t row = rows.first; row < rows.end; row++) {
        int32_t place = place_of_row(editor, row, &count);
        form_mark_next(page, place == chosen);
        if (form_row(page, form_row_box(rows, row), form_print(page, "card %d", row),
                     form_print(page, "%s%s", types[place / 2].face.name, place % 2 ? "\tbuildings" : "")))
            stack->current->chosen_row = row;
    }
    if (chosen >= 0)
        add_card(page, stack, editor, &types[chosen / 2], chosen % 2 ? PAGE_BUILD : PAGE_ORDERS);
    bool grid = editor->settings->own[OPTION_CARD_GRID];
    if (form_checkbox(page, (form_box){FORM_MARGIN + LIST_WIDTH + 18, HEIGHT - 52, 380, ROW_HEIGHT}, "grid",
                      "Grid: a button's place decides its key", grid))
        settings_set(editor->settings, "cl_card_grid", grid ? "0" : "1", NULL);
    stack_add_back(stack, page, "Done");
}

static void give_letter(card_editor *editor, screen_stack *stack, char letter)
{
    error_message error;
    bool given = card_keys_set(editor->letters, editor->name, (char[]){letter, '\0'}, &error);
    stack_back(stack);
    if (!given)
        stack_tell(stack, "The key was not changed", error.text);
}

bool card_capture_key(card_editor *editor, screen_stack *stack, char letter)
{
    if (letter < 'A' || letter > 'Z')
        return false;
    give_letter(editor, stack, letter);
    return true;
}

void card_capture_screen(form *page, screen_stack *stack, card_editor *editor)
{
    enum {
        SMALL_WIDTH = 400
    };
    form_window(page, SMALL_WIDTH, 180, editor->title ? editor->title : "");
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, SMALL_WIDTH - 2 * FORM_MARGIN, 36}, STYLE_CENTRED,
              "Press a letter.");
    stack_add_back(stack, page, "Cancel");
    if (form_foot_button(page, 0, "usual", "Usual Key"))
        give_letter(editor, stack, '\0');
}
