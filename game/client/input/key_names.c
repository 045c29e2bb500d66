#include "client/input/key_names.h"

#include "base/text.h"
#include "base/utf8.h"
#include "client/input/keys.h"
#include "client/parts.h"

#include <string.h>

enum {
    DIGIT_KEYS = 10,
    FIRST_CYRILLIC = 0x430,
    LAST_CYRILLIC = 0x44f,
    FIRST_ACCENTED = 0xe0,
    LAST_ACCENTED = 0xfe,
    CASE_DISTANCE = 0x20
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

static bool is_small_latin(uint32_t character)
{
    return character >= 'a' && character <= 'z';
}

char key_letter(const game_client *client, muster_key key)
{
    uint32_t character = key < INPUT_KEYBOARD_KEYS ? client->input.layout.characters[key] : 0;
    if (!character || character > INT8_MAX)
        character = (unsigned char)key_us_character(key, false);
    return text_upper((char)character);
}

static uint32_t capital_of(uint32_t character)
{
    bool small = is_small_latin(character) || (character >= FIRST_ACCENTED && character <= LAST_ACCENTED) ||
                 (character >= FIRST_CYRILLIC && character <= LAST_CYRILLIC);
    return small ? character - CASE_DISTANCE : character;
}

void client_set_layout(game_client *client, const keyboard_layout *layout)
{
    client->input.layout = *layout;
    for (muster_key key = 0; key < INPUT_KEYBOARD_KEYS; key++) {
        /* Every layout prints digits on the digit row, whatever it types there without Shift. */
        bool digit = key >= MUSTER_KEY_1 && key < MUSTER_KEY_1 + DIGIT_KEYS;
        bool printed = !digit && key < KEY_RIGHT && layout->characters[key] > ' ' && key != KEY_DELETE;
        char label[UTF8_LONGEST + 1] = "";
        if (printed)
            utf8_encode(capital_of(layout->characters[key]), label);
        muster_seat_set_key_label(client->seat, key, printed ? label : NULL);
    }
    card_keys_send(client);
}

muster_name key_name_for(const game_client *client, const char *command)
{
    muster_stroke best = {0}, stroke;
    int best_rank = 0;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(client->seat, i, &stroke)); i++) {
        int rank = 1 + (key_is_pad(stroke.key) == client->input.pad_in_use ? 2 : 0) + !stroke.modifiers;
        if (rank > best_rank && strcasecmp(text, command) == 0) {
            best = stroke;
            best_rank = rank;
        }
    }
    if (!best.modifiers && (best.key == MUSTER_KEY_MOUSE1 || best.key == MUSTER_KEY_MOUSE2))
        return best.key == MUSTER_KEY_MOUSE1 ? (muster_name){"Left click"} : (muster_name){"Right click"};
    return best.key ? muster_seat_stroke_label(client->seat, best) : (muster_name){0};
}

bool key_runs(const game_client *client, muster_stroke stroke, const char *command)
{
    const char *bound = muster_seat_bound(client->seat, stroke);
    return bound && strcasecmp(bound, command) == 0;
}
