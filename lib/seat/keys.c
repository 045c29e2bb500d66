/* From a key event to the text that is bound to it (K3 to K7). */
#include "common/buttons.h"
#include "keys/strokes.h"
#include "seat/intents.h"
#include "seat/lines.h"
#include "seat/pointer.h"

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
    uint32_t modal = mst_top_modal(&seat->hud);
    if (modal == NO_LAYER || seat->typing)
        return false;
    bool is_escape = from.stroke.key == MUSTER_KEY_ESCAPE;
    uint32_t letter = is_escape ? MUSTER_HOTKEY_CANCEL : mst_key_letter(&seat->keys, from.stroke.key);
    if (!letter || (!is_escape && (from.stroke.modifiers & (MUSTER_CTRL | MUSTER_ALT))))
        return false;
    const stored_frame *button = mst_find_button(&seat->hud.layers[modal], &(button_query){.hotkey = letter});
    if (button)
        mst_press_frame(seat, modal, button, 0, from);
    return button != NULL;
}

static void press(muster_seat *seat, input from)
{
    if (modal_takes(seat, from))
        return;
    const key_bind *bound = mst_bind_for_press(&seat->keys, from.stroke);
    if (!bound)
        return;
    from.bound_modifiers = bound->stroke.modifiers;
    held_key pressed;
    pressed.key = from.stroke.key;
    if (!bound->command && write_release(bound->text, pressed.on_release)) {
        held_key *place = find_held(seat, 0);
        if (!place)
            return; /* With no room to remember its release, the command would stay on for ever. */
        *place = pressed;
        seat->held_count++;
    }
    mst_run_bind(seat, bound, from);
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
    /* A second press means that the release was missed. */
    if (seat->held_count)
        release_key(seat, find_held(seat, stroke.key), from);
    /* X20. A press that is held may be the aim's last target, so the aim waits for it. */
    bool has_shift = (stroke.modifiers & MUSTER_SHIFT) || (down && mst_key_modifier(stroke.key) == MUSTER_SHIFT);
    if (!has_shift && !is_pressed_in_world(&seat->gesture))
        mst_shift_released(seat);
    if (down)
        press(seat, from);
}

void muster_seat_release_keys(muster_seat *seat, uint32_t input_ms)
{
    input from = {.ms = input_ms};
    mst_drop_drags(seat, from);
    seat->pad_modifiers = 0;
    mst_shift_released(seat);
    for (held_key *held = seat->held; held < seat->held + MAX_HELD_KEYS; held++)
        release_key(seat, held, from);
}

muster_result muster_seat_set_key_label(muster_seat *seat, muster_key key, const char *label)
{
    return mst_set_key_label(&seat->keys, key, label ? label : "") ? MUSTER_OK : MUSTER_BAD_ARGUMENT;
}

muster_name muster_seat_stroke_label(const muster_seat *seat, muster_stroke stroke)
{
    return mst_stroke_label(&seat->keys, stroke);
}

const char *muster_seat_bound(const muster_seat *seat, muster_stroke stroke)
{
    return bound_text(&seat->keys, stroke);
}

const char *muster_seat_bind_at(const muster_seat *seat, size_t index, muster_stroke *stroke)
{
    if (index >= seat->keys.count)
        return NULL;
    *stroke = seat->keys.binds[index].stroke;
    return seat->keys.binds[index].text;
}

muster_stroke muster_seat_stroke_for(const muster_seat *seat, const char *text)
{
    return mst_stroke_for(&seat->keys, "", text);
}
