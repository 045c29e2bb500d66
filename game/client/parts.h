/* What a client is made of. Only the files that join the parts, which are those of this folder, look inside. */
#ifndef CLIENT_PARTS_H
#define CLIENT_PARTS_H

#include "client/client.h"
#include "client/console/console.h"
#include "client/match/activity.h"
#include "client/match/chat.h"
#include "client/match/item_drag.h"
#include "client/match/picker.h"
#include "client/match/sightings.h"
#include "client/match/steering.h"
#include "client/menu/menus.h"

struct game_client {
    client_services services;
    bool headless;
    uint64_t now_ms;
    muster_seat *seat;
    sound_queue sounds;
    item_buffer items;
    input_devices devices;

    console_log log;
    console_window console;
    client_settings settings;
    command_catalogue catalogue;
    command_interpreter interpreter;
    card_letters card;
    user_config config;

    server_connection connection;
    activity_report activity;
    viewport view;
    sighting_buffer sightings;
    camera_steering steering;
    notice_board notices;
    chat_box chat;
    pad_picker picker;
    item_drag drag;
    menu_state menus;

    /* The held key whose press a field or a window took. Only its repeats count. */
    muster_key taken_key;
    /* The latest key was not for a text field, so neither is the text that follows it. */
    bool drops_text;
    /* How many keys hold `+showbars`. */
    uint8_t bars_held;
    bool shows_progress;
    /* As the server was last told. */
    bool card_grid_sent, formation_sent;
    /* The selection as it was last heard of, in order of id. */
    muster_id *greeted;
    size_t greeted_count, greeted_capacity;
};

/* Acts on what the windows have asked for, and tells the seat and the server of what has changed. */
void parts_reconcile(game_client *client);
/* Ends the match or the joining, and leaves that window open alone. */
void parts_leave_match(game_client *client, screen_kind next);
/* Saves the config unless the client is headless, and shows a failure. */
void parts_autosave(game_client *client);
void parts_lay_out_backdrop(game_client *client);
/* Sends the seat's requests, and then a change of formation, which holds for the orders after it. */
void parts_send(game_client *client);
void parts_show_console(game_client *client, bool open);
/* The name of the modal that the player must deal with, or "". */
const char *parts_modal(const game_client *client);
/* NULL if no text field has the keyboard. */
text_field *parts_focused_field(game_client *client);
steering_freedom parts_steering_freedom(const game_client *client);

#endif
