#include "protocol/card_layout.h"

#include "base/memory.h"
#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LETTER_COUNT = 'Z' - 'A' + 1,
    /* So many of the player's keys must agree on the letter of a place before it counts as their grid's. */
    LEAST_AGREEMENT = 2,
    MOST_REPORTED = 24
};

static card_key key_named(const card_keys *keys, const char *name, bool learning)
{
    for (size_t i = keys ? keys->count : 0; i-- > 0;)
        if (keys->keys[i].learning == learning && strcasecmp(keys->keys[i].name, name) == 0)
            return keys->keys[i];
    return (card_key){0};
}

static uint8_t usable_key(int character)
{
    return character > ' ' || character == HOTKEY_ESCAPE ? (uint8_t)toupper(character) : 0;
}

uint8_t card_cancel_key(const card_keys *keys)
{
    return usable_key(key_named(keys, rules_command_section(CARD_CANCEL), false).letter);
}

static card_button *append(card_layout *layout, const char *name, const button_face *face, button_role role)
{
    assert(layout->count < MOST_CARD_BUTTONS);
    card_button *button = &layout->buttons[layout->count++];
    *button = (card_button){.face = face, .role = role, .place = NO_CARD_PLACE, .usual = face->button};
    text_copy(button->name, sizeof button->name, name);
    button->chosen = key_named(layout->keys, name, layout->learning);
    card_key general = role == BUTTON_CANCEL    ? key_named(layout->keys, rules_command_section(CARD_CANCEL), false)
                       : role == BUTTON_PASSIVE ? (card_key){.letter = key_named(layout->keys, name, true).letter}
                                                : (card_key){0};
    if (!button->chosen.letter)
        button->chosen.letter = general.letter;
    if (!button->chosen.place)
        button->chosen.place = general.place;
    button->chosen.letter = (char)usable_key(button->chosen.letter);
    return button;
}

static bool compete(const card_button *one, const card_button *other)
{
    return one != other && (one->role != BUTTON_CANCEL || other->role != BUTTON_CANCEL);
}

static bool try_place(const card_layout *layout, card_button *button, size_t place)
{
    if (button->place != NO_CARD_PLACE || place >= CARD_SLOTS)
        return false;
    for (const card_button *rival = layout->buttons; rival < layout->buttons + layout->count; rival++)
        if (compete(button, rival) && rival->place == place)
            return false;
    button->place = (uint8_t)place;
    return true;
}

static size_t usual_place(const card_button *button)
{
    return (size_t)button->usual.row * CARD_COLUMNS + button->usual.column;
}

static void set_usual_place(card_button *button, size_t place)
{
    button->usual.row = (uint8_t)(place / CARD_COLUMNS);
    button->usual.column = (uint8_t)(place % CARD_COLUMNS);
}

static size_t wished_place(const card_button *button)
{
    return button->chosen.place ? button->chosen.place - 1U : usual_place(button);
}

static void take_nearest_place(const card_layout *layout, card_button *button)
{
    int wish = (int)(wished_place(button) < CARD_SLOTS ? wished_place(button) : CARD_SLOTS - 1);
    for (int steps = 0; steps < CARD_COLUMNS + CARD_ROWS; steps++)
        for (int place = CARD_SLOTS; place-- > 0;)
            if (abs(place / CARD_COLUMNS - wish / CARD_COLUMNS) + abs(place % CARD_COLUMNS - wish % CARD_COLUMNS) ==
                steps)
                try_place(layout, button, (size_t)place);
}

static void settle_places(card_layout *layout, size_t first)
{
    card_button *begin = layout->buttons + first, *end = layout->buttons + layout->count;
    for (card_button *button = begin; button < end; button++)
        if (button->chosen.place)
            try_place(layout, button, wished_place(button));
    for (card_button *button = begin; button < end; button++)
        try_place(layout, button, wished_place(button));
    for (card_button *button = begin; button < end; button++)
        if (button->place == NO_CARD_PLACE)
            take_nearest_place(layout, button);
}

/* Escape presses Cancel whatever its key. */
static void try_key(const card_layout *layout, card_button *button, uint8_t key)
{
    for (const card_button *rival = layout->buttons; rival < layout->buttons + layout->count; rival++)
        if (compete(button, rival) && (rival->key == key || (key == HOTKEY_ESCAPE && rival->role == BUTTON_CANCEL)))
            return;
    button->key = button->key ? button->key : key;
}

/* In a key file that follows the keyboard, the letter that belongs to the place. */
static uint8_t customary_key(const card_keys *keys, size_t place)
{
    uint32_t votes[LETTER_COUNT] = {0}, total = 0;
    for (size_t i = 0; keys && i < keys->count; i++) {
        uint8_t key = usable_key(keys->keys[i].letter);
        if (keys->keys[i].place == place + 1 && isupper(key)) {
            votes[key - 'A']++;
            total++;
        }
    }
    for (uint8_t letter = 0; letter < LETTER_COUNT; letter++)
        if (votes[letter] >= LEAST_AGREEMENT && 2 * votes[letter] > total)
            return 'A' + letter;
    return 0;
}

/* A digit from a map's rules would be the key of a group. */
static uint8_t usual_key(const card_button *button)
{
    uint8_t key = button->usual.hotkey;
    return isupper(key) || key == HOTKEY_ESCAPE ? key : 0;
}

static uint8_t wished_key(const card_button *button)
{
    return button->chosen.letter ? (uint8_t)button->chosen.letter : usual_key(button);
}

static uint8_t grid_key(const card_layout *layout, const card_button *button)
{
    bool follows_grid = layout->keys && button->place != NO_CARD_PLACE && wished_key(button) != HOTKEY_ESCAPE;
    return follows_grid ? (uint8_t)layout->keys->grid[button->place] : 0;
}

static void take_any_key(const card_layout *layout, card_button *button)
{
    try_key(layout, button, usual_key(button));
    for (const char *letter = button->face->name; *letter && !button->key; letter++)
        if (isalpha((unsigned char)*letter))
            try_key(layout, button, usable_key(*letter));
    for (uint8_t key = 'A'; key <= 'Z' && !button->key; key++)
        try_key(layout, button, key);
}

typedef enum {
    KEY_OF_GRID,
    KEY_CHOSEN_IN_PLACE,
    KEY_CHOSEN,
    KEY_USUAL,
    KEY_CUSTOMARY,
    KEY_ANY,
    KEY_ROUNDS
} key_round;

static void offer_key(const card_layout *layout, card_button *button, key_round round)
{
    if (round == KEY_OF_GRID)
        try_key(layout, button, grid_key(layout, button));
    else if (round == KEY_CHOSEN || (round == KEY_CHOSEN_IN_PLACE && button->place == wished_place(button)))
        try_key(layout, button, (uint8_t)button->chosen.letter);
    else if (round == KEY_USUAL)
        try_key(layout, button, wished_key(button));
    else if (round == KEY_CUSTOMARY)
        try_key(layout, button, customary_key(layout->keys, button->place));
    else if (round == KEY_ANY)
        take_any_key(layout, button);
}

static void settle_keys(card_layout *layout, size_t first, bool passive)
{
    for (key_round round = 0; round < KEY_ROUNDS; round++)
        for (card_button *button = layout->buttons + first; button < layout->buttons + layout->count; button++)
            if (!button->key && (button->role == BUTTON_PASSIVE) == passive)
                offer_key(layout, button, round);
}

static void settle_from(card_layout *layout, size_t first)
{
    settle_places(layout, first);
    settle_keys(layout, first, false);
    settle_keys(layout, first, true);
}

static void append_command(card_layout *layout, const game_rules *rules, card_command command, bool present)
{
    if (present && rules->commands[command].name[0])
        append(layout, rules_command_section(command), &rules->commands[command],
               command == CARD_CANCEL ? BUTTON_CANCEL : BUTTON_PLAIN);
}

static void append_codes(card_layout *layout, const game_rules *rules, const code_list *codes)
{
    for (uint32_t i = 0; i < code_list_count(codes); i++) {
        rawcode_text name = rawcode_name(codes->codes[i]);
        const ability_type *ability = rules_ability(rules, codes->codes[i]);
        const unit_type *type = rules_type(rules, codes->codes[i]);
        const upgrade_type *upgrade = rules_upgrade(rules, codes->codes[i]);
        const item_type *item = rules_item(rules, codes->codes[i]);
        const button_face *face = ability   ? &ability->face
                                  : type    ? &type->face
                                  : upgrade ? &upgrade->face
                                  : item    ? &item->face
                                            : NULL;
        if (!face || card_layout_find(layout, name.text))
            continue;
        bool passive = ability && !layout->learning && ability_use_of(ability) == USE_PASSIVE;
        card_button *button = append(layout, name.text, face, passive ? BUTTON_PASSIVE : BUTTON_PLAIN);
        if (ability && layout->learning)
            button->usual = ability->learn_button;
    }
}

card_name card_stall_name(size_t stall)
{
    card_name name;
    text_format(name.text, sizeof name.text, "stall %zu", stall);
    return name;
}

/* Wares that come by chance change, so the key belongs to the stall that they lie in. */
static void append_stalls(card_layout *layout, const unit_type *type)
{
    static const button_face stall = {.name = "a ware"};
    static const char keys[CARD_SLOTS + 1] = US_GRID_KEYS;
    for (int32_t i = 0; i < type->chance_wares && layout->count < CARD_SLOTS; i++) {
        uint8_t key = (uint8_t)keys[layout->count];
        append(layout, card_stall_name((size_t)i).text, &stall, BUTTON_PLAIN)->usual.hotkey = key;
    }
}

/* Of two that want the same, the earlier has it. So those that come and go, such as Learn and Cancel, are last. A
 * shop's wares stand in their order. */
static void append_orders(card_layout *layout, const game_rules *rules, const unit_type *type)
{
    bool moves = type_moves(type), builds = moves && type->builds.codes[0];
    append_command(layout, rules, CARD_MOVE, moves);
    append_command(layout, rules, CARD_STOP, moves || type->weapon.enabled);
    append_command(layout, rules, CARD_HOLD, moves);
    append_command(layout, rules, CARD_ATTACK, type->weapon.enabled);
    append_command(layout, rules, CARD_PATROL, moves);
    append_command(layout, rules, CARD_ATTACK_GROUND, type->weapon.enabled && type->weapon.splash_radius > 0);
    append_command(layout, rules, CARD_LOAD, type->seats > 0);
    append_command(layout, rules, CARD_UNLOAD, type->seats > 0);
    append_command(layout, rules, CARD_BUILD, builds);
    append_codes(layout, rules, &type->hero_abilities);
    append_codes(layout, rules, &type->abilities);
    append_codes(layout, rules, &type->trains);
    append_codes(layout, rules, &type->researches);
    append_codes(layout, rules, &type->upgrades_to);
    size_t first_ware = layout->count;
    append_codes(layout, rules, &type->sells);
    append_stalls(layout, type);
    for (size_t i = first_ware; i < layout->count; i++)
        set_usual_place(&layout->buttons[i], i);
    append_command(layout, rules, CARD_RALLY,
                   type->building && (type->trains.codes[0] || (type->revives && !type_is_shop(type))));
    append_command(layout, rules, CARD_RETURN,
                   builds || (moves && code_list_has(&type->abilities, rawcode_of("Ahar"))));
    append_command(layout, rules, CARD_LEARN, type->hero_abilities.codes[0]);
    const button_face *cancel = &rules->commands[CARD_CANCEL];
    if (type->building && (type->trains.codes[0] || type->researches.codes[0] || type->upgrades_to.codes[0]))
        append(layout, CANCEL_TRAIN_NAME, cancel, BUTTON_CANCEL);
    if (type->building && type->revives)
        append(layout, CANCEL_REVIVE_NAME, cancel, BUTTON_CANCEL);
    if (type->building)
        append(layout, CANCEL_BUILD_NAME, cancel, BUTTON_CANCEL);
}

void card_layout_settle(card_layout *layout, const game_rules *rules, const unit_type *type, card_page page,
                        const card_keys *keys)
{
    layout->keys = keys;
    layout->learning = page == PAGE_LEARN;
    layout->count = 0;
    const code_list *listed = page == PAGE_BUILD ? &type->builds : &type->hero_abilities;
    if (page == PAGE_ORDERS) {
        append_orders(layout, rules, type);
    } else {
        append_codes(layout, rules, listed);
        append_command(layout, rules, CARD_CANCEL, true);
    }
    settle_from(layout, 0);
}

const card_button *card_layout_find(const card_layout *layout, const char *name)
{
    for (const card_button *button = layout->buttons; button < layout->buttons + layout->count; button++)
        if (strcmp(button->name, name) == 0)
            return button;
    return NULL;
}

const card_button *card_layout_add(card_layout *layout, const char *name, const button_face *face, button_role role)
{
    if (layout->count == MOST_CARD_BUTTONS)
        return NULL;
    card_button *button = append(layout, name, face, role);
    /* One that has no place of its own, such as a ware, takes the first that is free. */
    for (size_t place = 0; !button->chosen.place && usual_place(button) == 0 && place < CARD_SLOTS; place++)
        try_place(layout, button, place);
    settle_from(layout, layout->count - 1);
    return button;
}

typedef struct {
    card_button told[MOST_REPORTED];
    size_t count;
    void (*print)(void *context, const char *line);
    void *context;
} clash_report;

/* The button that has what this one wanted, if the player's keys are the cause. */
static const card_button *winner_over(const card_layout *layout, const card_button *button)
{
    bool wants_key = button->role != BUTTON_PASSIVE && !grid_key(layout, button);
    for (const card_button *rival = layout->buttons; rival < layout->buttons + layout->count; rival++)
        if (compete(button, rival) &&
            ((rival->place == wished_place(button) && (rival->chosen.place || button->chosen.place)) ||
             (wants_key && rival->key == wished_key(button) && (rival->chosen.letter || button->chosen.letter))))
            return rival;
    return NULL;
}

static void report_button(clash_report *report, const unit_type *type, const card_button *button,
                          const card_button *winner)
{
    for (size_t i = 0; i < report->count && i < MOST_REPORTED; i++)
        if (report->told[i].face == button->face && report->told[i].key == button->key &&
            report->told[i].place == button->place)
            return;
    if (report->count++ >= MOST_REPORTED)
        return;
    report->told[report->count - 1] = *button;
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "card keys: on the card of %s, %s clashes with %s, and gets", type->face.name,
                button->face->name, winner->face->name);
    if (button->role != BUTTON_PASSIVE && button->key > LETTER_COUNT)
        text_append(line, sizeof line, " the key %s and",
                    button->key == HOTKEY_ESCAPE ? "Escape" : (const char[]){(char)button->key, '\0'});
    if (button->place == NO_CARD_PLACE)
        text_append(line, sizeof line, " whatever place is free");
    else
        text_append(line, sizeof line, " the place %d,%d", button->place % CARD_COLUMNS, button->place / CARD_COLUMNS);
    report->print(report->context, line);
}

void card_layout_report(const game_rules *rules, const card_keys *keys, void (*print)(void *context, const char *line),
                        void *context)
{
    clash_report report = {.print = print, .context = context};
    card_layout layout;
    for (const unit_type *type = rules->types; type < rules->types + rules->type_count; type++) {
        for (card_page page = 0; page < PAGE_COUNT; page++) {
            card_layout_settle(&layout, rules, type, page, keys);
            for (const card_button *button = layout.buttons; button < layout.buttons + layout.count; button++)
                if (winner_over(&layout, button))
                    report_button(&report, type, button, winner_over(&layout, button));
        }
    }
    if (report.count <= MOST_REPORTED)
        return;
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "card keys: %zu more clashes are settled likewise", report.count - MOST_REPORTED);
    print(context, line);
}
