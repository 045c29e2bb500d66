/* The editor of the command card's letters, one unit's card at a time. */
#ifndef CLIENT_MENU_CARD_SCREENS_H
#define CLIENT_MENU_CARD_SCREENS_H

#include "client/config/card_keys.h"
#include "client/console/settings.h"
#include "client/menu/screen_stack.h"
#include "content/rules.h"

/* Set the first three, and zero the rest. */
typedef struct {
    const input_devices *devices;
    card_letters *letters;
    client_settings *settings;

    game_rules rules;
    /* The button whose letter is being changed. */
    char name[CARD_NAME_SIZE];
    const char *title;
} card_editor;

/* Takes the match's rules, or the shipped ones outside a match. */
void card_keys_enter(card_editor *editor, screen_stack *stack, const world_view *world);
void card_keys_screen(form *page, screen_stack *stack, card_editor *editor);
void card_capture_screen(form *page, screen_stack *stack, card_editor *editor);
/* `letter` is the one on the pressed key. Gives whether it took the key. */
bool card_capture_key(card_editor *editor, screen_stack *stack, char letter);

#endif
