#include "keys/bind_table.h"

#include "base/basics.h"
#include "base/text.h"
#include "keys/strokes.h"

static uint32_t stroke_order(muster_stroke stroke)
{
    return (uint32_t)stroke.key << 16 | stroke.modifiers;
}

/* Where the stroke's bind is, or where it would go. */
static uint32_t bind_place(const bind_table *table, muster_stroke stroke)
{
    uint32_t low = 0;
    for (uint32_t high = table->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (stroke_order(table->binds[middle].stroke) < stroke_order(stroke))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const key_bind *mst_find_bind(const bind_table *table, muster_stroke stroke)
{
    uint32_t place = bind_place(table, stroke);
    bool found = place < table->count && stroke_order(table->binds[place].stroke) == stroke_order(stroke);
    return found ? &table->binds[place] : NULL;
}

const key_bind *mst_bind_for_press(const bind_table *table, muster_stroke stroke)
{
    const key_bind *bound = mst_find_bind(table, stroke);
    if (!bound && stroke.key >= MUSTER_KEY_MOUSE1 && stroke.key < MUSTER_KEY_PAD_A)
        bound = mst_find_bind(table, (muster_stroke){.key = stroke.key});
    return bound ? bound : mst_find_bind(table, (muster_stroke){stroke.key, MUSTER_ANY});
}

/* It ignores letter case, and goes on from the hash of what came before. */
static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash * 31 + (unsigned char)ascii_upper(*text);
    return hash;
}

bool mst_put_bind(bind_table *table, const key_bind *added)
{
    uint32_t place = bind_place(table, added->stroke);
    uint32_t old_count = mst_find_bind(table, added->stroke) != NULL;
    uint32_t new_count = added->text[0] != '\0';
    if (table->count - old_count + new_count > MAX_BINDS)
        return false;
    memmove(&table->binds[place + new_count], &table->binds[place + old_count],
            (table->count - place - old_count) * sizeof *added);
    table->count = table->count - old_count + new_count;
    if (new_count) {
        table->binds[place] = *added;
        table->binds[place].hash = hash_text(0, added->text);
    }
    return true;
}

/* The keyboard and mouse come before the pad, and then fewer modifiers before more. */
static uint32_t awkwardness(muster_stroke stroke)
{
    uint32_t bits = stroke.modifiers;
    return (stroke.key >= MUSTER_KEY_PAD_A ? 4U : 0U) + (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1);
}

muster_stroke mst_simpler_stroke(muster_stroke a, muster_stroke b)
{
    return b.key && (!a.key || awkwardness(b) < awkwardness(a)) ? b : a;
}

/* A bind for any modifiers is shown as the bare key, so it is of no use if that has another bind. */
static muster_stroke consider_bind(const bind_table *table, muster_stroke best, const key_bind *bound)
{
    bool is_covered =
        bound->stroke.modifiers == MUSTER_ANY && mst_find_bind(table, (muster_stroke){bound->stroke.key, 0});
    return is_covered ? best : mst_simpler_stroke(best, bound->stroke);
}

muster_stroke mst_stroke_for(const bind_table *table, const char *prefix, const char *text)
{
    muster_stroke best = {0};
    uint32_t hash = hash_text(hash_text(0, prefix), text);
    for (uint32_t i = 0; text[0] && i < table->count; i++) {
        const char *rest = table->binds[i].hash == hash ? mst_text_after(table->binds[i].text, prefix) : NULL;
        if (rest && mst_text_same(rest, text))
            best = consider_bind(table, best, &table->binds[i]);
    }
    return best;
}

static bool is_capital(uint32_t letter)
{
    return letter >= 'A' && letter <= 'Z';
}

static uint32_t sole_character(const char *text)
{
    return text[0] && !text[1] ? (unsigned char)text[0] : 0;
}

static uint32_t standard_letter(uint32_t key)
{
    return key >= MUSTER_KEY_A && key <= MUSTER_KEY_Z ? 'A' + key - MUSTER_KEY_A : 0;
}

bool mst_set_key_label(bind_table *table, muster_key key, const char *label)
{
    if (key >= COUNT_OF(table->labels) || strlen(label) >= KEY_LABEL_SIZE || !mst_text_is_plain(label))
        return false;
    mst_text_copy(table->labels[key], KEY_LABEL_SIZE, label);
    if (sole_character(label))
        table->labels[key][0] = ascii_upper(label[0]);
    table->missing_letters = UINT32_MAX;
    for (uint32_t other = 0; other < COUNT_OF(table->labels); other++) {
        uint32_t letter = table->labels[other][0] ? sole_character(table->labels[other]) : standard_letter(other);
        table->missing_letters &= is_capital(letter) ? ~(1U << (letter - 'A')) : UINT32_MAX;
    }
    return true;
}

static muster_name key_label(const bind_table *table, muster_key key)
{
    if (key >= COUNT_OF(table->labels) || !table->labels[key][0])
        return mst_key_standard_label(key);
    muster_name label;
    mst_text_copy(label.text, sizeof label.text, table->labels[key]);
    return label;
}

uint32_t mst_key_letter(const bind_table *table, muster_key key)
{
    uint32_t printed = sole_character(key_label(table, key).text);
    uint32_t standard = standard_letter(key);
    /* K11: a letter that the layout lacks is where the US layout has it, even if a sign is printed there. */
    if (!is_capital(printed) && standard && (table->missing_letters >> (standard - 'A') & 1))
        return standard;
    /* A letter that the layout has elsewhere is not also here, so this key goes by its place. */
    if (!printed && standard)
        return standard - 'A' + 1;
    return printed ? printed : sole_character(mst_key_name(key).text);
}

muster_name mst_stroke_label(const bind_table *table, muster_stroke stroke)
{
    bool pad = stroke.key >= MUSTER_KEY_PAD_A;
    muster_name key = key_label(table, stroke.key);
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

/* Other commands may follow it, as on a key that is a letter on few layouts and has another job on the rest. */
static bool runs_hotkey(const key_bind *bound)
{
    const char *rest = ascii_lower(bound->text[0]) == 'h' ? mst_text_after(bound->text, "hotkey") : NULL;
    return rest && (!*rest || *rest == ';');
}

muster_stroke mst_stroke_for_hotkey(const bind_table *table, uint32_t letter)
{
    if (letter == MUSTER_HOTKEY_CANCEL)
        return mst_stroke_for(table, "", "cancel");
    muster_stroke best = mst_stroke_for(table, "hotkey ", (const char[]){(char)letter, '\0'});
    for (uint32_t i = 0; i < table->count; i++) {
        const key_bind *bound = &table->binds[i];
        if (runs_hotkey(bound) && mst_key_letter(table, bound->stroke.key) == letter)
            best = consider_bind(table, best, bound);
    }
    return best;
}
