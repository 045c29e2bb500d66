#include "client/menu/card_screens.h"

#include "base/text.h"
#include "content/icon.h"
#include "content/palette.h"
#include "content/rules_files.h"
#include "os/file.h"

enum {
    WIDTH = 700,
    HEIGHT = 540,
    LIST_WIDTH = 230,
    BODY_HEIGHT = HEIGHT - FORM_TOP - FORM_FOOT - 6,
    MOST_BUTTONS = 16
};

typedef struct {
    struct {
        char name[CARD_NAME_SIZE];
        const button_face *face;
        char letter;
    } buttons[MOST_BUTTONS];
    int32_t count;
} card_page;

void card_keys_enter(card_editor *editor, screen_stack *stack, const world_view *world)
{
    rules_free(&editor->rules);
    error_message error;
    if (world->active)
        rules_copy(&editor->rules, &world->rules);
    else if (!rules_load(&editor->rules, &disk_files, &error))
        stack_tell(stack, "The rules cannot be read", error.text);
}

static void add_button(const card_editor *editor, card_page *card, const char *name, const button_face *face)
{
    if (card->count == MOST_BUTTONS || face->button.hotkey == HOTKEY_ESCAPE)
        return;
    char own = card_keys_letter(editor->letters, name);
    text_copy(card->buttons[card->count].name, CARD_NAME_SIZE, name);
    card->buttons[card->count].face = face;
    card->buttons[card->count++].letter = (char)(own ? own : face->button.hotkey);
}

static void add_command(const card_editor *editor, card_page *card, card_command command, bool present)
{
    if (present)
        add_button(editor, card, rules_command_section(command), &editor->rules.commands[command]);
}

static void add_codes(const card_editor *editor, card_page *card, const code_list *codes)
{
    const game_rules *rules = &editor->rules;
    for (uint32_t i = 0; i < code_list_count(codes); i++) {
        const unit_type *type = rules_type(rules, codes->codes[i]);
        const ability_type *ability = rules_ability(rules, codes->codes[i]);
        const upgrade_type *upgrade = rules_upgrade(rules, codes->codes[i]);
        const button_face *face = type ? &type->face : ability ? &ability->face : upgrade ? &upgrade->face : NULL;
        if (face)
            add_button(editor, card, rawcode_name(codes->codes[i]).text, face);
    }
}

static void fill_card(const card_editor *editor, const unit_type *type, bool building_menu, card_page *card)
{
    card->count = 0;
    if (building_menu) {
        add_codes(editor, card, &type->builds);
        return;
    }
    add_codes(editor, card, &type->hero_abilities);
    add_codes(editor, card, &type->abilities);
    add_codes(editor, card, &type->trains);
    add_codes(editor, card, &type->researches);
    add_command(editor, card, CARD_LEARN, type_is_hero(type));
    add_command(editor, card, CARD_BUILD, type->builds.codes[0]);
    add_command(editor, card, CARD_LOAD, type->seats);
    add_command(editor, card, CARD_UNLOAD, type->seats);
    add_command(editor, card, CARD_RALLY, type->trains.codes[0]);
    if (!card->count)
        return;
    for (card_command command = CARD_MOVE; command <= CARD_PATROL; command++)
        add_command(editor, card, command, type_moves(type) && (command != CARD_ATTACK || type->weapon.enabled));
}

/* Each type has two places, for its card and its building menu. Gives the place of that row, or the count of rows. */
static int32_t place_of_row(const card_editor *editor, int32_t row, int32_t *count)
{
    const game_rules *rules = &editor->rules;
    int32_t found = -1;
    *count = 0;
    for (uint32_t place = 0; place < 2 * rules->type_count; place++) {
        card_page card;
        fill_card(editor, &rules->types[place / 2], place % 2, &card);
        if (card.count && (*count)++ == row)
            found = (int32_t)place;
    }
    return found;
}

static bool clashes(const card_page *card, int32_t index)
{
    for (int32_t other = 0; other < card->count; other++)
        if (other != index && card->buttons[other].letter && card->buttons[other].letter == card->buttons[index].letter)
            return true;
    return false;
}

static void add_card(form *page, screen_stack *stack, card_editor *editor, const card_page *card)
{
    int32_t x = FORM_MARGIN + LIST_WIDTH + 18, pitch = min_i32(BODY_HEIGHT / max_i32(card->count, 1), 36);
    for (int32_t i = 0; i < card->count; i++) {
        int32_t y = FORM_TOP + i * pitch, side = pitch - 4;
        form_picture(page, (form_box){x, y, side, side}, icon_id(card->buttons[i].face->art));
        form_text(page, (form_box){x + pitch + 6, y, 300, side}, STYLE_LABEL,
                  form_print(page, "%s%s", card->buttons[i].face->name, clashes(card, i) ? "  (shares its key)" : ""));
        form_last(page)->color = clashes(card, i) ? PALETTE_BAD_NEWS : PALETTE_TEXT;
        form_disable_next(page, editor->settings->own[OPTION_CARD_GRID]);
        if (!form_button(page, (form_box){WIDTH - FORM_MARGIN - 60, y + side / 2 - 12, 60, 24},
                         form_print(page, "key %s", card->buttons[i].name), (char[]){card->buttons[i].letter, '\0'}))
            continue;
        text_copy(editor->name, sizeof editor->name, card->buttons[i].name);
        editor->title = card->buttons[i].face->name;
        stack_open(stack, SCREEN_CARD_CAPTURE);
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
    if (chosen >= 0) {
        card_page card;
        fill_card(editor, &types[chosen / 2], chosen % 2, &card);
        add_card(page, stack, editor, &card);
    }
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
