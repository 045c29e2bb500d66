/* The key editor: every command with its keys, the capture of a new one, and the warning of a conflict. */
#ifndef CLIENT_MENU_KEY_SCREENS_H
#define CLIENT_MENU_KEY_SCREENS_H

#include "client/config/config.h"
#include "client/console/catalogue.h"
#include "client/menu/screen_stack.h"

/* Set the first three, and zero the rest. */
typedef struct {
    const input_devices *devices;
    const command_catalogue *catalogue;
    user_config *config;

    /* The bind that is being changed. */
    char command[MUSTER_COMMAND_SIZE];
    char title[MUSTER_COMMAND_SIZE];
    muster_stroke old, captured;
    bool for_pad;
    uint64_t now_ms, until_ms;
} key_editor;

/* A pad has no key left to cancel a capture with, so that ends by itself. */
void key_editor_advance(key_editor *editor, screen_stack *stack, uint64_t now_ms);
void keys_screen(form *page, screen_stack *stack, key_editor *editor);
void reset_keys_screen(form *page, screen_stack *stack, key_editor *editor);
void capture_screen(form *page, screen_stack *stack, key_editor *editor);
void conflict_screen(form *page, screen_stack *stack, key_editor *editor);
/* Whether it took the stroke. `hovered` is the item under the pointer, or NULL. */
bool capture_key(key_editor *editor, screen_stack *stack, muster_stroke stroke, const muster_item *hovered);

#endif
