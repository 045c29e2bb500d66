#include "keys/strokes.h"

#include "base/basics.h"
#include "base/text.h"

typedef struct {
    muster_key key;
    const char *name;
    const char *label; /* NULL if it is the name */
} named_key;

/* A key's first row is its name, and later rows are other spellings that are read too. */
static const named_key named_keys[] = {
    {MUSTER_KEY_ENTER, "ENTER", "Enter"},
    {MUSTER_KEY_ESCAPE, "ESCAPE", "Esc"},
    {MUSTER_KEY_BACKSPACE, "BACKSPACE", "Backspace"},
    {MUSTER_KEY_TAB, "TAB", "Tab"},
    {MUSTER_KEY_SPACE, "SPACE", "Space"},
    {MUSTER_KEY_MINUS, "MINUS", "-"},
    {MUSTER_KEY_EQUALS, "EQUALS", "="},
    {MUSTER_KEY_LEFTBRACKET, "LEFTBRACKET", "["},
    {MUSTER_KEY_RIGHTBRACKET, "RIGHTBRACKET", "]"},
    {MUSTER_KEY_BACKSLASH, "BACKSLASH", "\\"},
    {MUSTER_KEY_NONUSHASH, "NONUSHASH", "#"},
    {MUSTER_KEY_SEMICOLON, "SEMICOLON", ";"},
    {MUSTER_KEY_APOSTROPHE, "APOSTROPHE", "'"},
    {MUSTER_KEY_GRAVE, "GRAVE", "`"},
    {MUSTER_KEY_COMMA, "COMMA", ","},
    {MUSTER_KEY_PERIOD, "PERIOD", "."},
    {MUSTER_KEY_SLASH, "SLASH", "/"},
    {MUSTER_KEY_CAPSLOCK, "CAPSLOCK", "Caps Lock"},
    {MUSTER_KEY_PRINTSCREEN, "PRINTSCREEN", "Print"},
    {MUSTER_KEY_SCROLLLOCK, "SCROLLLOCK", "Scroll Lock"},
    {MUSTER_KEY_PAUSE, "PAUSE", "Pause"},
    {MUSTER_KEY_INSERT, "INSERT", "Ins"},
    {MUSTER_KEY_HOME, "HOME", "Home"},
    {MUSTER_KEY_PAGEUP, "PAGEUP", "PgUp"},
    {MUSTER_KEY_DELETE, "DELETE", "Del"},
    {MUSTER_KEY_END, "END", "End"},
    {MUSTER_KEY_PAGEDOWN, "PAGEDOWN", "PgDn"},
    {MUSTER_KEY_RIGHTARROW, "RIGHT", "Right"},
    {MUSTER_KEY_LEFTARROW, "LEFT", "Left"},
    {MUSTER_KEY_DOWNARROW, "DOWN", "Down"},
    {MUSTER_KEY_UPARROW, "UP", "Up"},
    {MUSTER_KEY_NUMLOCK, "NUMLOCK", "Num Lock"},
    {MUSTER_KEY_KP_DIVIDE, "KP_DIVIDE", "Num /"},
    {MUSTER_KEY_KP_MULTIPLY, "KP_MULTIPLY", "Num *"},
    {MUSTER_KEY_KP_MINUS, "KP_MINUS", "Num -"},
    {MUSTER_KEY_KP_PLUS, "KP_PLUS", "Num +"},
    {MUSTER_KEY_KP_ENTER, "KP_ENTER", "Num Enter"},
    {MUSTER_KEY_KP_PERIOD, "KP_PERIOD", "Num ."},
    {MUSTER_KEY_NONUSBACKSLASH, "NONUSBACKSLASH", "<"},
    {MUSTER_KEY_MENU, "MENU", "Menu"},
    {MUSTER_KEY_LCTRL, "LCTRL", "Left Ctrl"},
    {MUSTER_KEY_LSHIFT, "LSHIFT", "Left Shift"},
    {MUSTER_KEY_LALT, "LALT", "Left Alt"},
    {MUSTER_KEY_RCTRL, "RCTRL", "Right Ctrl"},
    {MUSTER_KEY_RSHIFT, "RSHIFT", "Right Shift"},
    {MUSTER_KEY_RALT, "RALT", "Right Alt"},
    {MUSTER_KEY_0, "0", NULL},
    {MUSTER_KEY_WHEEL_UP, "MWHEELUP", "Wheel up"},
    {MUSTER_KEY_WHEEL_DOWN, "MWHEELDOWN", "Wheel down"},
    {MUSTER_KEY_PAD_A, "PAD_A", "Pad A"},
    {MUSTER_KEY_PAD_B, "PAD_B", "Pad B"},
    {MUSTER_KEY_PAD_X, "PAD_X", "Pad X"},
    {MUSTER_KEY_PAD_Y, "PAD_Y", "Pad Y"},
    {MUSTER_KEY_PAD_BACK, "PAD_BACK", "Select"},
    {MUSTER_KEY_PAD_GUIDE, "PAD_GUIDE", "Guide"},
    {MUSTER_KEY_PAD_START, "PAD_START", "Start"},
    {MUSTER_KEY_PAD_LSTICK, "PAD_LSTICK", "L3"},
    {MUSTER_KEY_PAD_RSTICK, "PAD_RSTICK", "R3"},
    {MUSTER_KEY_PAD_LB, "PAD_LB", "LB"},
    {MUSTER_KEY_PAD_RB, "PAD_RB", "RB"},
    {MUSTER_KEY_PAD_UP, "PAD_UP", "Pad up"},
    {MUSTER_KEY_PAD_DOWN, "PAD_DOWN", "Pad down"},
    {MUSTER_KEY_PAD_LEFT, "PAD_LEFT", "Pad left"},
    {MUSTER_KEY_PAD_RIGHT, "PAD_RIGHT", "Pad right"},
    {MUSTER_KEY_PAD_LT, "PAD_LT", "LT"},
    {MUSTER_KEY_PAD_RT, "PAD_RT", "RT"},
    {MUSTER_KEY_ENTER, "RETURN", NULL},
    {MUSTER_KEY_ESCAPE, "ESC", NULL},
    {MUSTER_KEY_GRAVE, "TILDE", NULL},
    {MUSTER_KEY_GRAVE, "BACKQUOTE", NULL},
    {MUSTER_KEY_INSERT, "INS", NULL},
    {MUSTER_KEY_PAGEUP, "PGUP", NULL},
    {MUSTER_KEY_DELETE, "DEL", NULL},
    {MUSTER_KEY_PAGEDOWN, "PGDN", NULL},
    {MUSTER_KEY_RIGHTARROW, "RIGHTARROW", NULL},
    {MUSTER_KEY_LEFTARROW, "LEFTARROW", NULL},
    {MUSTER_KEY_DOWNARROW, "DOWNARROW", NULL},
    {MUSTER_KEY_UPARROW, "UPARROW", NULL},
    {MUSTER_KEY_WHEEL_UP, "WHEELUP", NULL},
    {MUSTER_KEY_WHEEL_DOWN, "WHEELDOWN", NULL},
};

typedef struct {
    muster_key first, count;
    uint32_t first_number;
    const char *name, *label;
} numbered_keys;

static const numbered_keys numbered[] = {
    {MUSTER_KEY_1, 9, 1, "", ""},           {MUSTER_KEY_F1, 12, 1, "F", "F"},
    {MUSTER_KEY_F13, 12, 13, "F", "F"},     {MUSTER_KEY_KP_1, 9, 1, "KP_", "Num "},
    {MUSTER_KEY_KP_0, 1, 0, "KP_", "Num "}, {MUSTER_KEY_MOUSE1, 5, 1, "MOUSE", "Mouse "},
};

typedef struct {
    uint16_t bit;
    const char *name;
} named_modifier;

enum {
    LETTER_COUNT = 26,
    MODIFIER_COUNT = 4,
    MOST_EDITS = 2
};

static const named_modifier modifiers[] = {
    {MUSTER_CTRL, "CTRL"}, {MUSTER_ALT, "ALT"}, {MUSTER_SHIFT, "SHIFT"}, {MUSTER_ANY, "ANY"}, {MUSTER_CTRL, "CONTROL"}};

static muster_name describe_key(muster_key key, bool as_label)
{
    muster_name name;
    text_builder text = text_into(name.text, sizeof name.text);
    if (key >= MUSTER_KEY_A && key < MUSTER_KEY_A + LETTER_COUNT) {
        mst_text_add_bytes(&text, &(char){(char)('A' + key - MUSTER_KEY_A)}, 1);
        return name;
    }
    for (const numbered_keys *keys = numbered; keys < numbered + COUNT_OF(numbered); keys++) {
        if (key >= keys->first && key < keys->first + keys->count) {
            mst_text_add(&text, as_label ? keys->label : keys->name);
            mst_text_add_number(&text, keys->first_number + key - keys->first);
            return name;
        }
    }
    for (const named_key *row = named_keys; row < named_keys + COUNT_OF(named_keys) && !text.length; row++)
        if (row->key == key)
            mst_text_add(&text, as_label && row->label ? row->label : row->name);
    return name;
}

muster_name mst_key_name(muster_key key)
{
    return describe_key(key, false);
}

muster_name mst_key_standard_label(muster_key key)
{
    return describe_key(key, true);
}

static muster_key key_named(const char *name)
{
    char letter = ascii_upper(name[0]);
    if (letter >= 'A' && letter <= 'Z' && !name[1])
        return (muster_key)(MUSTER_KEY_A + letter - 'A');
    for (const numbered_keys *keys = numbered; keys < numbered + COUNT_OF(numbered); keys++) {
        const char *digits = mst_text_after(name, keys->name);
        uint64_t number = 0;
        if (digits && mst_text_to_number(digits, keys->first_number + keys->count - 1, &number) &&
            number >= keys->first_number)
            return (muster_key)(keys->first + number - keys->first_number);
    }
    for (const named_key *row = named_keys; row < named_keys + COUNT_OF(named_keys); row++)
        if (mst_text_same(name, row->name) || (row->label && !row->label[1] && strcmp(name, row->label) == 0))
            return row->key;
    return 0;
}

uint16_t mst_key_modifier(muster_key key)
{
    static const uint16_t bits[] = {MUSTER_CTRL, MUSTER_SHIFT, MUSTER_ALT, 0, MUSTER_CTRL, MUSTER_SHIFT, MUSTER_ALT};
    return key >= MUSTER_KEY_LCTRL && key < MUSTER_KEY_LCTRL + COUNT_OF(bits) ? bits[key - MUSTER_KEY_LCTRL] : 0;
}

static uint16_t modifier_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (mst_text_same(name, modifiers[i].name))
            return modifiers[i].bit;
    return 0;
}

static bool same_letter(char a, char b)
{
    return ascii_upper(a) == ascii_upper(b);
}

/* Insertions, deletions, changes and swaps of neighbours, counted up to one more than `budget`. */
static uint32_t edit_distance(const char *a, const char *b, uint32_t budget)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    if (!*a && !*b)
        return 0;
    if (budget == 0)
        return 1;
    uint32_t best = budget;
    if (*a)
        best = smaller(best, edit_distance(a + 1, b, budget - 1));
    if (*b)
        best = smaller(best, edit_distance(a, b + 1, budget - 1));
    if (*a && *b)
        best = smaller(best, edit_distance(a + 1, b + 1, budget - 1));
    if (*a && *b && same_letter(*a, b[1]) && same_letter(a[1], *b))
        best = smaller(best, edit_distance(a + 2, b + 2, budget - 1));
    return best + 1;
}

uint32_t muster_typo_distance(const char *typed, const char *name)
{
    /* A short word is near too many names for any of them to be a good guess. */
    uint32_t allowed = at_most(strlen(typed) / 2, MOST_EDITS);
    uint32_t distance = edit_distance(typed, name, allowed);
    return distance <= allowed ? distance : UINT32_MAX;
}

static uint16_t nearest_modifier(const char *word)
{
    uint16_t nearest = 0;
    uint32_t best = UINT32_MAX;
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        uint32_t distance = muster_typo_distance(word, modifiers[i].name);
        if (distance < best) {
            best = distance;
            nearest = modifiers[i].bit;
        }
    }
    return nearest;
}

static muster_key nearest_key(const char *word)
{
    muster_key nearest = 0;
    uint32_t best = UINT32_MAX;
    for (muster_key key = 1; key < MUSTER_KEY_LIMIT; key++) {
        muster_name name = mst_key_name(key);
        uint32_t distance = strlen(name.text) > 1 ? muster_typo_distance(word, name.text) : best;
        if (distance < best) {
            best = distance;
            nearest = key;
        }
    }
    return nearest;
}

/* With `guessing`, a misspelt word stands for the nearest name. */
static bool read_stroke(const char *text, muster_stroke *stroke, bool guessing)
{
    *stroke = (muster_stroke){0};
    for (;;) {
        muster_name word;
        text_builder builder = text_into(word.text, sizeof word.text);
        size_t length = strcspn(text, "+");
        mst_text_add_bytes(&builder, text, length);
        if (builder.cut)
            return false;
        if (!text[length]) {
            stroke->key = key_named(word.text);
            stroke->key = !stroke->key && guessing ? nearest_key(word.text) : stroke->key;
            stroke->modifiers &= (uint16_t)~mst_key_modifier(stroke->key);
            return stroke->key != 0 && are_modifiers(stroke->modifiers);
        }
        uint16_t bit = guessing ? nearest_modifier(word.text) : modifier_named(word.text);
        if (!bit)
            return false;
        stroke->modifiers |= bit;
        text += length + 1;
    }
}

bool muster_stroke_parse(const char *text, muster_stroke *stroke, muster_name *suggestion)
{
    muster_stroke read;
    bool good = read_stroke(text, &read, false);
    if (good)
        *stroke = read;
    if (suggestion)
        *suggestion = !good && read_stroke(text, &read, true) ? muster_stroke_name(read) : (muster_name){{0}};
    return good;
}

muster_name muster_stroke_name(muster_stroke stroke)
{
    muster_name key = mst_key_name(stroke.key);
    muster_name name;
    text_builder text = text_into(name.text, sizeof name.text);
    for (size_t i = 0; key.text[0] && i < MODIFIER_COUNT; i++) {
        if (stroke.modifiers & modifiers[i].bit) {
            mst_text_add(&text, modifiers[i].name);
            mst_text_add(&text, "+");
        }
    }
    mst_text_add(&text, key.text);
    return name;
}
