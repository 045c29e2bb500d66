/* Choosing a map, to play against the computer or to host. */
#ifndef CLIENT_MENU_MAP_SCREENS_H
#define CLIENT_MENU_MAP_SCREENS_H

#include "client/console/settings.h"
#include "client/menu/screen_stack.h"

typedef struct {
    char name[PATH_SIZE];
    char title[MAP_NAME_SIZE];
    char players[sizeof "12 players"];
    bool described;
} map_choice;

/* Set `services`, and zero the rest. */
typedef struct {
    const client_services *services;
    map_choice *maps;
    size_t map_count;
    /* The chosen map. Without it, `preview_fault` says why. */
    game_map preview;
    bool previewed;
    error_message preview_fault;
    match_setup setup;
    bool hosts_publicly;
    /* No frame has been drawn since a map was last opened. */
    bool owes_frame;
} map_chooser;

/* Lists the maps for the window that has just opened. */
void maps_enter(map_chooser *chooser, open_screen *screen);
void maps_free(map_chooser *chooser);
void play_screen(form *page, screen_stack *stack, map_chooser *chooser);
void lobby_map_screen(form *page, screen_stack *stack, map_chooser *chooser);
void host_screen(form *page, screen_stack *stack, map_chooser *chooser, client_settings *settings);

#endif
