/* Every window of the menus, as a function that fills a form, and what some do as they open. */
#ifndef CLIENT_MENU_SCREENS_H
#define CLIENT_MENU_SCREENS_H

#include "client/menu/form.h"

void main_screen(form *page);
void score_screen(form *page);
void options_screen(form *page);

void maps_enter(game_client *client, open_screen *screen);
void play_screen(form *page);
void host_screen(form *page);

void join_screen(form *page);
void joining_screen(form *page);
void lobby_screen(form *page);

void files_enter(game_client *client, open_screen *screen);
void save_screen(form *page);
void overwrite_screen(form *page);
/* Saved games and replays. */
void load_screen(form *page);

void keys_screen(form *page);
void reset_keys_screen(form *page);
void capture_screen(form *page);
bool capture_key(game_client *client, muster_stroke stroke);
void conflict_screen(form *page);

void card_keys_enter(game_client *client, open_screen *screen);
void card_keys_screen(form *page);
void card_capture_screen(form *page);
bool card_capture_key(game_client *client, muster_stroke stroke);

void message_screen(form *page);
/* Restart, leave and quit. */
void farewell_screen(form *page);
/* This client hosts, and another person still plays. */
bool leaving_ends_others_match(const game_client *client);
void keyboard_screen(form *page);

#endif
