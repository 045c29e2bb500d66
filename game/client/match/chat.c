#include "client/match/chat.h"

#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"

static bool has_allies(const world_view *view)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (player != view->player && view->status.players[player].kind != SLOT_EMPTY &&
            view_stance(view, player) >= STANCE_ALLY)
            return true;
    return false;
}

void chat_open(chat_box *chat, const world_view *world, bool allies_only)
{
    if (world->active)
        *chat = (chat_box){.open = true, .allies_only = allies_only && has_allies(world), .line.size = CHAT_SIZE};
}

void chat_send(server_connection *connection, bool allies_only, const char *text)
{
    text_field clean = {.size = CHAT_SIZE};
    field_set(&clean, text);
    client_message message = {.kind = CLIENT_CHAT, .chat.allies_only = allies_only};
    text_copy(message.chat.text, sizeof message.chat.text, text_trim(clean.text));
    if (message.chat.text[0])
        connection_send(connection, &message);
}

bool chat_key(chat_box *chat, const input_devices *devices, muster_stroke stroke, server_connection *connection)
{
    if (key_is_back(devices, stroke)) {
        chat->open = false;
    } else if (key_is_enter(stroke.key)) {
        chat_send(connection, chat->allies_only, chat->line.text);
        chat->open = false;
    } else if (stroke.key == KEY_TAB) {
        chat->allies_only = !chat->allies_only;
    } else if (key_is_for_typing(stroke.key)) {
        field_edit(&chat->line, stroke, key_letter(devices, stroke.key));
    } else {
        return false;
    }
    return true;
}
