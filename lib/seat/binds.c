/* The bind table, and the labels that the HUD takes from it (K1, K8). */
#include "seat/seat.h"

enum {
    ALL_MODIFIERS = MUSTER_CTRL | MUSTER_ALT | MUSTER_SHIFT
};

static uint32_t stroke_order(muster_stroke stroke)
{
    return (uint32_t)stroke.key << 16 | stroke.modifiers;
}

/* Where the stroke's bind is, or where it would go. */
static uint32_t bind_place(const muster_seat *seat, muster_stroke stroke)
{
    uint32_t low = 0;
    for (uint32_t high = seat->bind_count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (stroke_order(seat->binds[middle].stroke) < stroke_order(stroke))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const key_bind *mst_find_bind(const muster_seat *seat, muster_stroke stroke)
{
    uint32_t place = bind_place(seat, stroke);
    bool found = place < seat->bind_count && stroke_order(seat->binds[place].stroke) == stroke_order(stroke);
    return found ? &seat->binds[place] : NULL;
}

const char *muster_seat_bound(const muster_seat *seat, muster_stroke stroke)
{
    const key_bind *bound = mst_find_bind(seat, stroke);
    return bound ? bound->text : NULL;
}

/* It ignores letter case, and goes on from the hash of what came before. */
static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash * 31 + (unsigned char)ascii_upper(*text);
    return hash;
}

muster_result muster_seat_bind(muster_seat *seat, muster_stroke stroke, const char *text)
{
    key_bind added = {.stroke = stroke}; /* The text may be another bind's, which is about to move. */
    if (stroke.modifiers > ALL_MODIFIERS || !mst_key_name(stroke.key).text[0] ||
        !mst_text_copy(added.text, sizeof added.text, text ? text : "") || strpbrk(added.text, "\r\n"))
        return MUSTER_BAD_ARGUMENT;
    added.hash = hash_text(0, added.text);
    mst_prepare_bind(&added);
    uint32_t place = bind_place(seat, stroke);
    uint32_t old_count = muster_seat_bound(seat, stroke) != NULL;
    uint32_t new_count = added.text[0] != '\0';
    if (seat->bind_count - old_count + new_count > MAX_BINDS)
        return MUSTER_FULL;
    memmove(&seat->binds[place + new_count], &seat->binds[place + old_count],
            (seat->bind_count - place - old_count) * sizeof added);
    seat->bind_count = seat->bind_count - old_count + new_count;
    if (new_count)
        seat->binds[place] = added;
    return MUSTER_OK;
}

const char *muster_seat_bind_at(const muster_seat *seat, size_t index, muster_stroke *stroke)
{
    if (index >= seat->bind_count)
        return NULL;
    *stroke = seat->binds[index].stroke;
    return seat->binds[index].text;
}

/* The keyboard and mouse come before the pad, and then fewer modifiers before more. */
static uint32_t awkwardness(muster_stroke stroke)
{
    uint32_t bits = stroke.modifiers;
    return (stroke.key >= MUSTER_KEY_PAD_A ? 4U : 0U) + (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1);
}

static muster_stroke simpler(muster_stroke a, muster_stroke b)
{
    return b.key && (!a.key || awkwardness(b) < awkwardness(a)) ? b : a;
}

static muster_stroke stroke_for(const muster_seat *seat, const char *prefix, const char *text)
{
    muster_stroke best = {0};
    uint32_t hash = hash_text(hash_text(0, prefix), text);
    for (uint32_t i = 0; text[0] && i < seat->bind_count; i++) {
        const char *rest = seat->binds[i].hash == hash ? mst_text_after(seat->binds[i].text, prefix) : NULL;
        if (rest && mst_text_same(rest, text))
            best = simpler(best, seat->binds[i].stroke);
    }
    return best;
}

muster_stroke muster_seat_stroke_for(const muster_seat *seat, const char *text)
{
    return stroke_for(seat, "", text);
}

muster_result muster_seat_set_key_label(muster_seat *seat, muster_key key, const char *label)
{
    if (key >= COUNT_OF(seat->key_labels) || (label && (strlen(label) >= KEY_LABEL_SIZE || !mst_text_is_plain(label))))
        return MUSTER_BAD_ARGUMENT;
    char *stored = seat->key_labels[key];
    mst_text_copy(stored, KEY_LABEL_SIZE, label ? label : "");
    if (stored[0] && !stored[1])
        stored[0] = ascii_upper(stored[0]);
    return MUSTER_OK;
}

static muster_name key_label(const muster_seat *seat, muster_key key)
{
    if (key >= COUNT_OF(seat->key_labels) || !seat->key_labels[key][0])
        return mst_key_standard_label(key);
    muster_name label;
    mst_text_copy(label.text, sizeof label.text, seat->key_labels[key]);
    return label;
}

uint32_t mst_key_letter(const muster_seat *seat, muster_key key)
{
    muster_name label = key_label(seat, key);
    if (label.text[0] && !label.text[1])
        return (uint32_t)label.text[0];
    /* A layout with another alphabet has the Latin letters where the US one has them. */
    label = mst_key_name(key);
    return label.text[0] && !label.text[1] ? (uint32_t)label.text[0] : 0;
}

muster_name muster_seat_stroke_label(const muster_seat *seat, muster_stroke stroke)
{
    bool pad = stroke.key >= MUSTER_KEY_PAD_A;
    muster_name key = key_label(seat, stroke.key);
    muster_name label;
    text_builder text = text_into(label.text, sizeof label.text);
    if (!key.text[0])
        return label;
    if (stroke.modifiers & MUSTER_CTRL)
        mst_text_add(&text, pad ? "LB+" : "Ctrl+");
    if (stroke.modifiers & MUSTER_ALT)
        mst_text_add(&text, "Alt+");
    if (stroke.modifiers & MUSTER_SHIFT)
        mst_text_add(&text, pad ? "RB+" : "Shift+");
    mst_text_add(&text, key.text);
    return label;
}

static muster_stroke stroke_for_hotkey(const muster_seat *seat, uint32_t letter)
{
    if (letter == MUSTER_HOTKEY_CANCEL)
        return stroke_for(seat, "", "cancel");
    muster_stroke best = stroke_for(seat, "hotkey ", (const char[]){(char)letter, '\0'});
    uint32_t hash = hash_text(0, "hotkey");
    for (uint32_t i = 0; i < seat->bind_count; i++) {
        const key_bind *bound = &seat->binds[i];
        if (bound->hash == hash && mst_text_same(bound->text, "hotkey") &&
            mst_key_letter(seat, bound->stroke.key) == letter)
            best = simpler(best, bound->stroke);
    }
    return best;
}

static muster_stroke stroke_for_slot(const muster_seat *seat, uint64_t slot)
{
    char action[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_numbered(action, sizeof action, "action", slot);
    muster_stroke best = stroke_for(seat, "cmd ", action);
    return slot == SLOT_OF_ZERO ? simpler(best, stroke_for(seat, "cmd ", "action 0")) : best;
}

muster_name mst_button_key_label(const muster_seat *seat, uint32_t layer, const stored_frame *button)
{
    uint32_t letter = (uint32_t)button->numbers[FIELD_HOTKEY];
    if (letter && (seat->layers[layer].flags & MUSTER_LAYER_MODAL))
        return letter == MUSTER_HOTKEY_CANCEL ? key_label(seat, MUSTER_KEY_ESCAPE) : (muster_name){{(char)letter}};
    const char *prefix = is_local_layer(layer) ? "" : "cmd ";
    muster_stroke best = simpler(stroke_for(seat, prefix, button->alias), stroke_for(seat, prefix, button->command));
    if (button->numbers[FIELD_SLOT] && !is_local_layer(layer))
        best = simpler(best, stroke_for_slot(seat, button->numbers[FIELD_SLOT]));
    if (letter && !is_local_layer(layer))
        best = simpler(best, stroke_for_hotkey(seat, letter));
    return muster_seat_stroke_label(seat, best);
}
