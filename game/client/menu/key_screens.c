#include "client/menu/key_screens.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/menu/bindables.h"
#include "content/palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 760,
    HEIGHT = 570,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
    CELL_WIDTH = 124,
    PAD_CAPTURE_MS = 5000
};

typedef enum {
    CELL_FIRST,
    CELL_SECOND,
    CELL_PAD,
    CELL_COUNT
} key_cell;

/*
 * A stroke's twins run the same command with Shift, so that orders can be queued, or with Alt, which shows the health
 * bars, or with Ctrl, or with any modifiers at all. They are not listed, and go wherever the stroke goes.
 */
static const muster_modifiers twin_modifiers[] = {
    MUSTER_SHIFT, MUSTER_ALT, MUSTER_ALT | MUSTER_SHIFT, MUSTER_CTRL, MUSTER_CTRL | MUSTER_SHIFT, MUSTER_ANY};

/* Its key is 0 if the stroke has no such twin. */
static muster_stroke twin_of(muster_stroke stroke, size_t index)
{
    muster_modifiers added = twin_modifiers[index];
    bool exists = added == MUSTER_ANY ? !stroke.modifiers : !(stroke.modifiers & (added | MUSTER_ANY));
    return (muster_stroke){exists ? stroke.key : 0, stroke.modifiers | added};
}

static bool is_bound_to(const muster_seat *seat, muster_stroke stroke, const char *command)
{
    const char *bound = stroke.key ? muster_seat_bound(seat, stroke) : NULL;
    return bound && strcasecmp(bound, command) == 0;
}

static bool is_twin(const input_devices *devices, muster_stroke stroke, const char *command)
{
    for (size_t i = 0; i < COUNT_OF(twin_modifiers); i++) {
        muster_stroke plainer = {stroke.key, stroke.modifiers & (muster_modifiers)~twin_modifiers[i]};
        if (plainer.modifiers != stroke.modifiers && is_bound_to(devices->seat, plainer, command))
            return true;
    }
    return false;
}

static void place_strokes(const input_devices *devices, const char *command, bool modified,
                          muster_stroke cells[CELL_COUNT])
{
    muster_stroke stroke;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(devices->seat, i, &stroke)); i++) {
        key_cell cell = key_is_pad(stroke.key) ? CELL_PAD : cells[CELL_FIRST].key ? CELL_SECOND : CELL_FIRST;
        if (!cells[cell].key && (stroke.modifiers != 0) == modified &&
            (key_command_is(text, command) || key_command_is(command, text)) && !is_twin(devices, stroke, text))
            cells[cell] = stroke;
    }
}

/* Plain strokes get the cells first. */
static void find_strokes(const input_devices *devices, const char *command, muster_stroke cells[CELL_COUNT])
{
    place_strokes(devices, command, false, cells);
    place_strokes(devices, command, true, cells);
}

static void add_bindable(form *page, screen_stack *stack, key_editor *editor, form_box box, const bindable *entry,
                         int32_t row)
{
    static const char *const cell_names[CELL_COUNT] = {"first", "second", "pad"};
    form_text(page, (form_box){box.x + 8, box.y, box.width - CELL_COUNT * CELL_WIDTH - 12, box.height}, STYLE_LABEL,
              entry->title);
    form_last(page)->tooltip = form_print(page, "%s\n%s", entry->title, entry->command);
    muster_stroke cells[CELL_COUNT] = {{0}};
    find_strokes(editor->devices, entry->command, cells);
    for (int32_t cell = 0; cell < CELL_COUNT; cell++) {
        form_box place = {box.x + box.width - (CELL_COUNT - cell) * CELL_WIDTH, box.y + 2, CELL_WIDTH - 4,
                          box.height - 4};
        muster_name label =
            cells[cell].key ? muster_seat_stroke_label(editor->devices->seat, cells[cell]) : (muster_name){""};
        bool pressed = form_button(page, place, form_print(page, "%s %d", cell_names[cell], row), label.text);
        form_last(page)->style = STYLE_KEY_CAP;
        if (!pressed)
            continue;
        editor->old = cells[cell];
        editor->for_pad = cell == CELL_PAD;
        editor->until_ms = editor->now_ms + PAD_CAPTURE_MS;
        text_copy(editor->command, sizeof editor->command, entry->command);
        text_copy(editor->title, sizeof editor->title, entry->title);
        stack_open(stack, SCREEN_CAPTURE);
    }
}

static void add_tabs(form *page, screen_stack *stack)
{
    static const char *const labels[TAB_COUNT] = {"Orders", "Groups", "Shortcuts", "Camera", "Windows", "Other"};
    if (form_tabs(page, (form_box){FORM_MARGIN, FORM_TOP, INNER_WIDTH, 26}, labels, TAB_COUNT, &stack->current->tab))
        stack->current->first_row = 0;
}

static void add_table(form *page, screen_stack *stack, key_editor *editor)
{
    static const char *const headings[CELL_COUNT] = {"Key", "Second key", "Pad"};
    enum {
        TOP = FORM_TOP + 54
    };
    bindable_list list = bindables_list(editor->catalogue);
    int32_t first = 0, count = 0;
    for (size_t i = 0; i < list.count; i++) {
        first += (int32_t)list.items[i].tab < stack->current->tab;
        count += (int32_t)list.items[i].tab == stack->current->tab;
    }
    form_rows rows = form_list(page, (form_box){FORM_MARGIN, TOP, INNER_WIDTH, HEIGHT - TOP - FORM_FOOT - 8}, count, 28,
                               &stack->current->first_row);
    for (int32_t cell = 0; cell < CELL_COUNT; cell++) {
        int32_t x = rows.first_row.x + rows.first_row.width - (CELL_COUNT - cell) * CELL_WIDTH;
        form_text(page, (form_box){x, TOP - 20, CELL_WIDTH - 4, 20}, STYLE_VALUE, headings[cell]);
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    for (int32_t row = rows.first; row < rows.end; row++)
        add_bindable(page, stack, editor, form_row_box(rows, row), &list.items[first + row], row);
    free(list.items);
}

static void step_profile(user_config *config, screen_stack *stack, int32_t step)
{
    folder_listing profiles = config_profiles();
    error_message error;
    for (size_t i = 0; i < profiles.count; i++) {
        if (strcasecmp(profiles.names[i], config->profile) != 0)
            continue;
        if (!config_use_profile(config, profiles.names[(i + (step < 0 ? profiles.count - 1 : 1)) % profiles.count],
                                &error))
            stack_tell(stack, "The profile cannot be used", error.text);
        break;
    }
    folder_listing_free(&profiles);
}

void keys_screen(form *page, screen_stack *stack, key_editor *editor)
{
    form_window(page, WIDTH, HEIGHT, "Keys");
    add_tabs(page, stack);
    add_table(page, stack, editor);
    int32_t step = form_stepper(page, (form_box){190, HEIGHT - 53, 220, 26}, "profile",
                                form_print(page, "Profile: %s", editor->config->profile));
    if (step)
        step_profile(editor->config, stack, step);
    if (form_foot_button(page, 1, "cardkeys", "Card Keys"))
        stack_open(stack, SCREEN_CARD_KEYS);
    if (form_foot_button(page, 0, "reset", "Reset"))
        stack_open(stack, SCREEN_RESET_KEYS);
    stack_add_back(stack, page, "Done");
}

void reset_keys_screen(form *page, screen_stack *stack, key_editor *editor)
{
    const char *text =
        form_print(page, "Every key goes back to what it does in the %s profile.", editor->config->profile);
    if (!stack_ask(stack, page, "Reset the keys?", text, "Reset"))
        return;
    config_reset_binds(editor->config);
}

/* Gives a bit for each twin that it had. */
static uint32_t unbind_with_twin(const input_devices *devices, muster_stroke stroke)
{
    const char *bound = stroke.key ? muster_seat_bound(devices->seat, stroke) : NULL;
    if (!bound)
        return 0;
    char command[MUSTER_COMMAND_SIZE];
    text_copy(command, sizeof command, bound);
    uint32_t twins = 0;
    for (size_t i = 0; i < COUNT_OF(twin_modifiers); i++) {
        if (!is_bound_to(devices->seat, twin_of(stroke, i), command))
            continue;
        muster_seat_bind(devices->seat, twin_of(stroke, i), NULL);
        twins |= 1U << i;
    }
    muster_seat_bind(devices->seat, stroke, NULL);
    return twins;
}

static void bind_captured(key_editor *editor, screen_stack *stack)
{
    muster_seat *seat = editor->devices->seat;
    muster_stroke stroke = editor->captured;
    uint32_t twins = unbind_with_twin(editor->devices, editor->old);
    unbind_with_twin(editor->devices, stroke);
    if (muster_seat_bind(seat, stroke, editor->command) != MUSTER_OK) {
        stack_tell(stack, "The key was not bound", "There is no room for more binds.");
        return;
    }
    bool used_with_shift = editor->command[0] == '+' || text_begins(editor->command, "cmd action");
    /* A digit's modifiers belong to its group. */
    bool is_digit = isdigit((unsigned char)key_us_character(stroke.key, false));
    for (size_t i = 0; i < COUNT_OF(twin_modifiers) && !key_is_mouse(stroke.key); i++) {
        muster_stroke twin = twin_of(stroke, i);
        bool wanted = twins >> i & 1 || (twin_modifiers[i] == MUSTER_SHIFT && used_with_shift);
        if (wanted && twin.key && !(is_digit && twin.modifiers == MUSTER_ANY) && !muster_seat_bound(seat, twin))
            muster_seat_bind(seat, twin, editor->command);
    }
}

void key_editor_advance(key_editor *editor, screen_stack *stack, uint64_t now_ms)
{
    editor->now_ms = now_ms;
    if (stack_top(stack) == SCREEN_CAPTURE && editor->for_pad && now_ms >= editor->until_ms)
        stack_back(stack);
}

/* With one modifier, a stroke that has no bind of its own still has a use: it queues, learns or casts on the caster. */
static bool is_in_use(const input_devices *devices, muster_stroke stroke)
{
    return __builtin_popcount(stroke.modifiers) == 1 ? key_command(devices, stroke)
                                                     : muster_seat_bound(devices->seat, stroke);
}

bool capture_key(key_editor *editor, screen_stack *stack, muster_stroke stroke, const muster_item *hovered)
{
    bool cancels = stroke.key == MUSTER_KEY_ESCAPE && !stroke.modifiers && strcasecmp(editor->command, "cancel") != 0;
    bool clicks = stroke.key == MUSTER_KEY_MOUSE1 && hovered && hovered->frame.kind == MUSTER_FRAME_BUTTON;
    if (cancels || clicks || key_is_pad(stroke.key) != editor->for_pad || !muster_stroke_name(stroke).text[0])
        return false;
    editor->captured = stroke;
    stack_back(stack);
    if (is_in_use(editor->devices, stroke) && !key_runs(editor->devices, stroke, editor->command))
        stack_open(stack, SCREEN_CONFLICT);
    else
        bind_captured(editor, stack);
    return true;
}

void capture_screen(form *page, screen_stack *stack, key_editor *editor)
{
    enum {
        SMALL_WIDTH = 440
    };
    form_window(page, SMALL_WIDTH, 200, editor->title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, SMALL_WIDTH - 2 * FORM_MARGIN, 56}, STYLE_CENTRED,
              editor->for_pad
                  ? "Press a button of the pad, with LB or RB if you like.\nWait a moment to leave it as it is."
                  : "Press a key or a mouse button,\nwith Ctrl, Alt or Shift if you like.");
    stack_add_back(stack, page, "Cancel");
    form_disable_next(page, !editor->old.key);
    if (form_foot_button(page, 0, "unbind", "No Key")) {
        unbind_with_twin(editor->devices, editor->old);
        stack_back(stack);
    }
}

void conflict_screen(form *page, screen_stack *stack, key_editor *editor)
{
    const char *rival = key_command(editor->devices, editor->captured);
    bindable_list list = bindables_list(editor->catalogue);
    const bindable *known = rival ? bindables_find(&list, rival) : NULL;
    muster_name key = muster_seat_stroke_label(editor->devices->seat, editor->captured);
    const char *text = form_print(page, "It is the key for \"%s\".\nUse it for \"%s\" instead?",
                                  known ? known->title : "", editor->title);
    free(list.items);
    if (stack_ask(stack, page, form_print(page, "%s is taken", key.text), text, "Replace"))
        bind_captured(editor, stack);
}
