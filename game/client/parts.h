/* What a client is made of. Only the client's own files and tests look inside. */
#ifndef CLIENT_PARTS_H
#define CLIENT_PARTS_H

#include "client/client.h"
#include "client/connection.h"
#include "client/console/card_keys.h"
#include "client/console/config.h"
#include "client/console/console.h"
#include "client/console/interpreter.h"
#include "client/console/settings.h"
#include "client/hud/hud.h"
#include "client/input/chat.h"
#include "client/input/input.h"
#include "client/input/picker.h"
#include "client/input/steering.h"
#include "client/input/watching.h"
#include "client/menu/menus.h"
#include "client/notices.h"
#include "client/seat_events.h"

struct game_client {
    client_host host;
    bool headless, wants_quit;
    uint64_t now_ms;
    pixel size;
    muster_seat *seat;
    sound_queue sounds;

    server_connection connection;
    seat_memory seat_memory;
    notice_board notices;

    input_state input;
    camera_steering steering;
    pad_picker picker;
    chat_box chat;

    console_state console;
    command_interpreter interpreter;
    client_settings settings;
    card_letters card_letters;
    user_config config;

    hud_state hud;
    menu_state menus;
};

#endif
