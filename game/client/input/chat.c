#include "client/input/chat.h"

#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/parts.h"

static bool has_allies(const world_view *view)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (player != view->player && view->status.players[player].kind != SLOT_EMPTY &&
            view_stance(view, player) >= STANCE_ALLY)
            return true;
    return false;
}

void chat_open(game_client *client, bool allies_only)
{
    if (!connection_in_match(client))
        return;
    client->chat =
        (chat_box){.open = true, .allies_only = allies_only && has_allies(client_view(client)), .line.size = CHAT_SIZE};
    input_focus_changed(client);
}

void chat_close(game_client *client)
{
    client->chat.open = false;
    input_focus_changed(client);
}

void chat_send(game_client *client, bool allies_only, const char *text)
{
    text_field clean = {.size = CHAT_SIZE};
    field_set(&clean, text);
    client_message message = {.kind = CLIENT_CHAT, .chat.allies_only = allies_only};
    text_copy(message.chat.text, sizeof message.chat.text, text_trim(clean.text));
    if (message.chat.text[0])
        connection_send(client, &message);
}

bool chat_key(game_client *client, muster_stroke stroke)
{
    chat_box *chat = &client->chat;
    if (input_is_back(client, stroke)) {
        chat_close(client);
    } else if (key_is_enter(stroke.key)) {
        chat_send(client, chat->allies_only, chat->line.text);
        chat_close(client);
    } else if (stroke.key == KEY_TAB) {
        chat->allies_only = !chat->allies_only;
    } else if (key_is_for_typing(stroke.key)) {
        field_edit(&chat->line, stroke, key_letter(client, stroke.key));
    } else {
        return false;
    }
    return true;
}
