/* From a key event to the text that is bound to it (K3 to K7). */
#include "seat/seat.h"

static bool is_mouse(muster_key key)
{
    return key >= MUSTER_KEY_MOUSE1 && key < MUSTER_KEY_PAD_A;
}

static uint16_t pad_modifier(muster_key key)
{
    return key == MUSTER_KEY_PAD_LB ? MUSTER_CTRL : key == MUSTER_KEY_PAD_RB ? MUSTER_SHIFT : 0;
}

static held_key *find_held(muster_seat *seat, muster_key key)
{
    for (held_key *held = seat->held; held < seat->held + MAX_HELD_KEYS; held++)
        if (held->key == key)
            return held;
    return NULL;
}

static void release_key(muster_seat *seat, held_key *held, input from)
{
    if (!held || !held->key)
        return;
    held->key = 0;
    seat->held_count--;
    mst_run_bound(seat, held->on_release, from);
}

/* Writes "-name" for each "+name" of the line, and returns whether there was one. */
static bool write_release(const char *line, char on_release[MUSTER_COMMAND_SIZE])
{
    if (!strchr(line, '+'))
        return false;
    text_builder text = text_into(on_release, MUSTER_COMMAND_SIZE);
    muster_script script = {.text = line, .size = strlen(line)};
    muster_statement statement;
    while (muster_script_next(&script, &statement)) {
        if (statement.error || statement.words[0][0] != '+')
            continue;
        if (text.length)
            mst_text_add(&text, ";");
        size_t start = text.length;
        mst_text_add_bytes(&text, line + statement.start, statement.end - statement.start);
        on_release[start + strcspn(on_release + start, "+")] = '-';
    }
    return text.length > 0;
}

static bool modal_takes(muster_seat *seat, input from)
{
    uint32_t modal = mst_top_modal(seat);
    if (modal == NO_LAYER || seat->typing)
        return false;
    bool cancels = from.stroke.key == MUSTER_KEY_ESCAPE;
    uint32_t letter = cancels ? MUSTER_HOTKEY_CANCEL : mst_key_letter(seat, from.stroke.key);
    if (!letter || (!cancels && (from.stroke.modifiers & (MUSTER_CTRL | MUSTER_ALT))))
        return false;
    const stored_frame *button = mst_layer_find_button(&seat->layers[modal], FIELD_HOTKEY, letter);
    if (button)
        mst_press_frame(seat, modal, button, 0, from);
    return button != NULL;
}

static void press(muster_seat *seat, input from)
{
    if (modal_takes(seat, from))
        return;
    const key_bind *bound = mst_find_bind(seat, from.stroke);
    if (!bound && is_mouse(from.stroke.key))
        bound = mst_find_bind(seat, (muster_stroke){.key = from.stroke.key});
    if (!bound)
        return;
    if (bound->command) {
        mst_run_prepared(seat, bound, from);
        return;
    }
    held_key pressed;
    pressed.key = from.stroke.key;
    if (write_release(bound->text, pressed.on_release)) {
        held_key *place = find_held(seat, 0);
        if (!place)
            return; /* With no room to remember its release, the command would stay on for ever. */
        *place = pressed;
        seat->held_count++;
    }
    mst_run_bound(seat, bound->text, from);
}

void muster_seat_key(muster_seat *seat, muster_stroke stroke, muster_key_action action, uint32_t input_ms)
{
    if (action == MUSTER_KEY_REPEAT || stroke.key == 0)
        return;
    bool down = action == MUSTER_KEY_DOWN;
    seat->pad_modifiers &= (uint16_t)~pad_modifier(stroke.key);
    stroke.modifiers = (stroke.modifiers | seat->pad_modifiers) & (MUSTER_CTRL | MUSTER_ALT | MUSTER_SHIFT);
    stroke.modifiers &= (uint16_t)~mst_key_modifier(stroke.key);
    if (down)
        seat->pad_modifiers |= pad_modifier(stroke.key);
    input from = {.stroke = stroke, .ms = input_ms};
    if (!(stroke.modifiers & MUSTER_SHIFT) && !(down && mst_key_modifier(stroke.key) == MUSTER_SHIFT))
        mst_shift_released(seat, from);
    /* A second press means that the release was missed. */
    if (seat->held_count)
        release_key(seat, find_held(seat, stroke.key), from);
    if (down)
        press(seat, from);
}

void muster_seat_release_keys(muster_seat *seat, uint32_t input_ms)
{
    input from = {.ms = input_ms};
    seat->gesture.kind = GESTURE_NONE;
    seat->pad_modifiers = 0;
    mst_shift_released(seat, from);
    for (held_key *held = seat->held; held < seat->held + MAX_HELD_KEYS; held++)
        release_key(seat, held, from);
}
