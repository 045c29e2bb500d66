/*
 * Gives each button that a unit type's command card can ever show a place and a key of its own (K11). They follow from
 * the rules and the player's keys alone, so nothing that happens in a match moves a button.
 */
#ifndef PROTOCOL_CARD_LAYOUT_H
#define PROTOCOL_CARD_LAYOUT_H

#include "content/rules.h"
#include "protocol/messages.h"

/* The US letter of the key for each place, row by row. */
#define US_GRID_KEYS "QWERASDFZXCV"

enum {
    MOST_CARD_BUTTONS = 80,
    /* The card is full of other buttons, though they need not all be shown at once. */
    NO_CARD_PLACE = CARD_SLOTS
};

typedef enum {
    PAGE_ORDERS,
    PAGE_BUILD,
    PAGE_LEARN,
    PAGE_COUNT
} card_page;

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PASSIVE, /* its key only learns it, so it gets one last */
    BUTTON_CANCEL   /* only one of these is shown at a time, so they may share a place and a key */
} button_role;

typedef struct {
    char name[CARD_NAME_SIZE]; /* as a card_key names it */
    const button_face *face;
    button_role role;
    uint8_t place, key;
    /* What the rules and the player asked for. The player's place counts from 1, and 0 is no choice. */
    button_place usual;
    card_key chosen;
} card_button;

typedef struct {
    const card_keys *keys;
    bool learning;
    card_button buttons[MOST_CARD_BUTTONS];
    size_t count;
} card_layout;

typedef struct {
    char text[CARD_NAME_SIZE];
} card_name;

/* The name of the button for a shop's ware that comes by chance, counted from 0. */
card_name card_stall_name(size_t stall);
/* `keys` may be NULL. The layout points into it and into the rules. */
void card_layout_settle(card_layout *layout, const game_rules *rules, const unit_type *type, card_page page,
                        const card_keys *keys);
/* NULL if the type has no such button. */
const card_button *card_layout_find(const card_layout *layout, const char *name);
/* For a button that the type lacks, such as an ability from a script. It moves no other. NULL if there is no room. */
const card_button *card_layout_add(card_layout *layout, const char *name, const button_face *face, button_role role);
/* The player's own key for Cancel, or 0. */
uint8_t card_cancel_key(const card_keys *keys);

/* Prints a line for each button that the player's keys have made clash, saying what it gets instead. */
void card_layout_report(const game_rules *rules, const card_keys *keys, void (*print)(void *context, const char *line),
                        void *context);

#endif
