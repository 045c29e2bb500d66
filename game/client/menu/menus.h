/* The client's own windows: it fills the open one, gives it to the seat, and passes it keys and presses. */
#ifndef CLIENT_MENU_MENUS_H
#define CLIENT_MENU_MENUS_H

#include "client/layout/layers.h"
#include "client/match/connection.h"
#include "client/menu/card_screens.h"
#include "client/menu/file_screens.h"
#include "client/menu/key_screens.h"
#include "client/menu/learn_screen.h"
#include "client/menu/map_screens.h"

/* What the windows show and change. Each window gets only the parts that it needs. */
typedef struct {
    input_devices *devices;
    item_buffer *items;
    const command_catalogue *catalogue;
    user_config *config;
    server_connection *connection;
    notice_board *notices;
} menu_subjects;

typedef struct {
    menu_subjects subjects;
    screen_stack stack;
    map_chooser maps;
    file_chooser files;
    best_scores bests;
    key_editor keys;
    card_editor card;
    bool keyboard_shifted;
    /* A button is acting, and may run commands. What the stack asks for waits until it has finished. */
    bool pressing;
} menu_state;

const char *screen_name(screen_kind screen);
bool screen_opens_by_name(screen_kind screen);

/* `menus` starts zeroed. The title screen is open. */
void menus_create(menu_state *menus, menu_subjects subjects);
void menus_free(menu_state *menus);
bool menus_open_named(menu_state *menus, const char *name, error_message *error);
/* Gives the seat the top window as it should look now. Call it after any change to the stack, and each frame. */
void menus_lay_out(menu_state *menus);
bool menus_press(menu_state *menus, const char *name, error_message *error);
/* Whether an open window took the key. */
bool menus_key(menu_state *menus, muster_stroke stroke);
/* The map that the open window shows, or NULL. */
const game_map *menus_previewed_map(const menu_state *menus);

#endif
