#include "client/input/key_names.h"

#include "base/text.h"
#include "base/utf8.h"
#include "client/input/keys.h"

#include <string.h>

enum {
    DIGIT_KEYS = 10
};

char key_us_character(muster_key key, bool shifted)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\0;'`,./";
    static const char raised[sizeof plain] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\0\0\0\0 _+{}|\0:\"~<>?";
    size_t index = (size_t)key - MUSTER_KEY_A;
    if (index >= sizeof plain)
        return '\0';
    return (shifted ? raised : plain)[index];
}

static bool layout_has(const keyboard_layout *layout, uint32_t character)
{
    for (size_t key = 0; key < INPUT_KEYBOARD_KEYS; key++)
        if (layout->characters[key] == character)
            return true;
    return false;
}

char key_letter(const input_devices *devices, muster_key key)
{
    uint32_t character = key < INPUT_KEYBOARD_KEYS ? devices->layout.characters[key] : 0;
    unsigned char usual = (unsigned char)key_us_character(key, false);
    bool is_foreign = character > INT8_MAX, is_sign = character && !is_foreign && !isalpha((int)character);
    bool is_elsewhere = isalpha(usual) && layout_has(&devices->layout, usual);
    if (is_foreign && is_elsewhere)
        return (char)(usual - 'a' + 1);
    if (!character || is_foreign || (is_sign && isalpha(usual) && !is_elsewhere))
        character = usual;
    return text_upper((char)character);
}

void key_names_set_layout(input_devices *devices, const keyboard_layout *layout)
{
    devices->layout = *layout;
    for (muster_key key = 0; key < INPUT_KEYBOARD_KEYS; key++) {
        /* Every layout prints digits on the digit row, whatever it types there without Shift. */
        bool digit = key >= MUSTER_KEY_1 && key < MUSTER_KEY_1 + DIGIT_KEYS;
        bool printed = !digit && key < KEY_RIGHT && layout->characters[key] > ' ' && key != KEY_DELETE;
        char label[UTF8_LONGEST + 1] = "";
        /* The capital of the Turkish dotless i would pass for the I, which is another key. */
        uint32_t character = layout->characters[key], capital = utf8_capital(character);
        if (printed)
            utf8_encode(character > INT8_MAX && capital <= INT8_MAX ? character : capital, label);
        muster_seat_set_key_label(devices->seat, key, printed ? label : NULL);
    }
}

bool key_command_is(const char *bound, const char *command)
{
    return strcasecmp(bound + (text_begins(bound, "+order ") && command[0] != '+'), command) == 0;
}

muster_name key_name_for(const input_devices *devices, const char *command)
{
    muster_stroke best = {0}, stroke;
    int best_rank = 0;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(devices->seat, i, &stroke)); i++) {
        int rank = 1 + (key_is_pad(stroke.key) == devices->pad_in_use ? 2 : 0) + !(stroke.modifiers & ~MUSTER_ANY);
        if (rank > best_rank && key_command_is(text, command)) {
            best = stroke;
            best_rank = rank;
        }
    }
    best.modifiers &= (muster_modifiers)~MUSTER_ANY;
    if (!best.modifiers && (best.key == MUSTER_KEY_MOUSE1 || best.key == MUSTER_KEY_MOUSE2))
        return best.key == MUSTER_KEY_MOUSE1 ? (muster_name){"Left click"} : (muster_name){"Right click"};
    return best.key ? muster_seat_stroke_label(devices->seat, best) : (muster_name){0};
}

const char *key_command(const input_devices *devices, muster_stroke stroke)
{
    const char *bound = muster_seat_bound(devices->seat, stroke);
    if (!bound && key_is_mouse(stroke.key))
        bound = muster_seat_bound(devices->seat, (muster_stroke){.key = stroke.key});
    return bound ? bound : muster_seat_bound(devices->seat, (muster_stroke){stroke.key, MUSTER_ANY});
}

bool key_runs(const input_devices *devices, muster_stroke stroke, const char *command)
{
    const char *bound = key_command(devices, stroke);
    return bound && strcasecmp(bound, command) == 0;
}

bool key_presses_card(const input_devices *devices, char letter)
{
    for (muster_key key = MUSTER_KEY_A; key < INPUT_KEYBOARD_KEYS; key++)
        if (key_letter(devices, key) == letter && key_runs(devices, (muster_stroke){.key = key}, "hotkey"))
            return true;
    return false;
}

bool key_is_back(const input_devices *devices, muster_stroke stroke)
{
    return stroke.key == MUSTER_KEY_ESCAPE || (key_is_pad(stroke.key) && key_runs(devices, stroke, "cancel"));
}

bool key_is_paste(const input_devices *devices, muster_stroke stroke)
{
    return (stroke.modifiers == MUSTER_CTRL && key_letter(devices, stroke.key) == 'V') ||
           (stroke.modifiers == MUSTER_SHIFT && stroke.key == KEY_INSERT);
}

void key_names_mark_openers(const input_devices *devices, bool in_menu, bool keys[INPUT_KEYBOARD_KEYS])
{
    keys[MUSTER_KEY_ENTER] = keys[KEY_KEYPAD_ENTER] = keys[KEY_SPACE] = keys[KEY_TAB] = in_menu;
    muster_stroke stroke;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(devices->seat, i, &stroke)); i++)
        if (stroke.key < INPUT_KEYBOARD_KEYS)
            keys[stroke.key] |=
                strcasestr(text, "chat") || strcasestr(text, "toggleconsole") || strcasestr(text, "window");
}
