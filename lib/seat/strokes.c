/* The names of keys and strokes (K2). */
#include "seat/seat.h"

typedef struct {
    muster_key key;
    const char *name;
    const char *label; /* NULL if it is the name */
} named_key;

/* A key's first row is its name, and later rows are other spellings that are read too. */
static const named_key named_keys[] = {
    {40, "ENTER", "Enter"},
    {41, "ESCAPE", "Esc"},
    {42, "BACKSPACE", "Backspace"},
    {43, "TAB", "Tab"},
    {44, "SPACE", "Space"},
    {45, "MINUS", "-"},
    {46, "EQUALS", "="},
    {47, "LEFTBRACKET", "["},
    {48, "RIGHTBRACKET", "]"},
    {49, "BACKSLASH", "\\"},
    {50, "NONUSHASH", "#"},
    {51, "SEMICOLON", ";"},
    {52, "APOSTROPHE", "'"},
    {53, "GRAVE", "`"},
    {54, "COMMA", ","},
    {55, "PERIOD", "."},
    {56, "SLASH", "/"},
    {57, "CAPSLOCK", "Caps Lock"},
    {70, "PRINTSCREEN", "Print"},
    {71, "SCROLLLOCK", "Scroll Lock"},
    {72, "PAUSE", "Pause"},
    {73, "INSERT", "Ins"},
    {74, "HOME", "Home"},
    {75, "PAGEUP", "PgUp"},
    {76, "DELETE", "Del"},
    {77, "END", "End"},
    {78, "PAGEDOWN", "PgDn"},
    {79, "RIGHT", "Right"},
    {80, "LEFT", "Left"},
    {81, "DOWN", "Down"},
    {82, "UP", "Up"},
    {83, "NUMLOCK", "Num Lock"},
    {84, "KP_DIVIDE", "Num /"},
    {85, "KP_MULTIPLY", "Num *"},
    {86, "KP_MINUS", "Num -"},
    {87, "KP_PLUS", "Num +"},
    {88, "KP_ENTER", "Num Enter"},
    {99, "KP_PERIOD", "Num ."},
    {100, "NONUSBACKSLASH", "<"},
    {101, "MENU", "Menu"},
    {224, "LCTRL", "Left Ctrl"},
    {225, "LSHIFT", "Left Shift"},
    {226, "LALT", "Left Alt"},
    {228, "RCTRL", "Right Ctrl"},
    {229, "RSHIFT", "Right Shift"},
    {230, "RALT", "Right Alt"},
    {39, "0", NULL},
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
    {40, "RETURN", NULL},
    {41, "ESC", NULL},
    {53, "TILDE", NULL},
    {53, "BACKQUOTE", NULL},
    {73, "INS", NULL},
    {75, "PGUP", NULL},
    {76, "DEL", NULL},
    {78, "PGDN", NULL},
    {79, "RIGHTARROW", NULL},
    {80, "LEFTARROW", NULL},
    {81, "DOWNARROW", NULL},
    {82, "UPARROW", NULL},
    {MUSTER_KEY_WHEEL_UP, "WHEELUP", NULL},
    {MUSTER_KEY_WHEEL_DOWN, "WHEELDOWN", NULL},
};

typedef struct {
    muster_key first, count;
    uint32_t first_number;
    const char *name, *label;
} numbered_keys;

static const numbered_keys numbered[] = {
    {MUSTER_KEY_1, 9, 1, "", ""}, {MUSTER_KEY_F1, 12, 1, "F", "F"}, {104, 12, 13, "F", "F"},
    {89, 9, 1, "KP_", "Num "},    {98, 1, 0, "KP_", "Num "},        {MUSTER_KEY_MOUSE1, 5, 1, "MOUSE", "Mouse "},
};

typedef struct {
    uint16_t bit;
    const char *name;
} named_modifier;

enum {
    LETTER_COUNT = 26,
    MODIFIER_COUNT = 3,
    MOST_EDITS = 2
};

static const named_modifier modifiers[] = {
    {MUSTER_CTRL, "CTRL"}, {MUSTER_ALT, "ALT"}, {MUSTER_SHIFT, "SHIFT"}, {MUSTER_CTRL, "CONTROL"}};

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
    enum {
        LEFT_CTRL = 224
    };
    static const uint16_t bits[] = {MUSTER_CTRL, MUSTER_SHIFT, MUSTER_ALT, 0, MUSTER_CTRL, MUSTER_SHIFT, MUSTER_ALT};
    return key >= LEFT_CTRL && key < LEFT_CTRL + COUNT_OF(bits) ? bits[key - LEFT_CTRL] : 0;
}

static uint16_t modifier_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (mst_text_same(name, modifiers[i].name))
            return modifiers[i].bit;
    return 0;
}

/* Insertions, deletions, changes and swaps of neighbours, counted up to one more than `budget`. */
static uint32_t edit_distance(const char *a, const char *b, uint32_t budget)
{
    for (; *a && ascii_upper(*a) == *b; a++)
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
    if (*a && *b && ascii_upper(*a) == b[1] && ascii_upper(a[1]) == *b)
        best = smaller(best, edit_distance(a + 2, b + 2, budget - 1));
    return best + 1;
}

/* A short word is near too many names for any of them to be a good guess. */
static uint32_t edits_allowed(const char *word)
{
    return smaller(MOST_EDITS, (uint32_t)strlen(word) / 2);
}

static uint16_t nearest_modifier(const char *word)
{
    uint16_t nearest = 0;
    uint32_t best = edits_allowed(word) + 1;
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        uint32_t distance = edit_distance(word, modifiers[i].name, MOST_EDITS);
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
    uint32_t best = edits_allowed(word) + 1;
    for (muster_key key = 1; key < MUSTER_KEY_LIMIT; key++) {
        muster_name name = mst_key_name(key);
        uint32_t distance = strlen(name.text) > 1 ? edit_distance(word, name.text, MOST_EDITS) : best;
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
            return stroke->key != 0;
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
