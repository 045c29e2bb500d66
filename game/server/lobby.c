#include "base/text.h"
#include "server/archive/keeper.h"
#include "server/guests.h"
#include "server/notices.h"

#include <sodium.h>
#include <string.h>

static void send_to(game_server *server, const guest *receiver, const server_message *message)
{
    server_message_write(&server->message, message);
    link_send(receiver->link, &server->message);
}

static void show_lobby(game_server *server)
{
    server_message message = {.kind = SERVER_LOBBY, .lobby.setup = server->setup};
    text_copy(message.lobby.map_name, sizeof message.lobby.map_name, server->game->map.name);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        const guest *receiver = server->claims[slot].guest;
        if (!receiver)
            continue;
        message.lobby.own_slot = slot;
        message.lobby.may_arrange = receiver->hosts;
        send_to(server, receiver, &message);
    }
}

static uint64_t mark_of(const uint8_t token[TOKEN_SIZE])
{
    uint8_t digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, token, TOKEN_SIZE, NULL, 0);
    byte_reader reader = reader_over(digest, sizeof digest);
    return read_u64(&reader);
}

static void bring_in(game_server *server, uint8_t slot)
{
    const slot_claim *claim = &server->claims[slot];
    match_player *who = &server->game->players[slot];
    who->hosts = claim->guest->hosts;
    if (server->options.networked)
        who->token_mark = mark_of(claim->token);
    match_join(server->game, slot);
}

static void begin(game_server *server)
{
    for (size_t slot = 0; slot < server->setup.slot_count; slot++)
        if (server->setup.slots[slot].kind == SLOT_PERSON && !server->claims[slot].claimed)
            server->setup.slots[slot].kind = SLOT_COMPUTER;
    server->begun = true;
    if (server->game->world)
        keeper_resume(server);
    else
        match_begin(server->game, &server->setup);
    keeper_start(server);
    if (server->options.selection_limit)
        match_set_selection_limit(server->game, server->options.selection_limit);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].guest)
            bring_in(server, slot);
    match_catch_up(server->game);
    server_log(server, "the match has begun");
}

static void seat_guest(game_server *server, guest *newcomer, uint8_t slot)
{
    slot_claim *claim = &server->claims[slot];
    claim->guest = newcomer;
    claim->claimed = true;
    newcomer->slot = slot;
    server_message welcome = {.kind = SERVER_WELCOME};
    memcpy(welcome.token, claim->token, TOKEN_SIZE);
    send_to(server, newcomer, &welcome);
}

static uint8_t slot_of_token(const game_server *server, const uint8_t token[TOKEN_SIZE])
{
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].claimed && sodium_memcmp(server->claims[slot].token, token, TOKEN_SIZE) == 0)
            return slot;
    return NO_SLOT_TAKEN;
}

static void welcome_back(game_server *server, guest *returner, uint8_t slot)
{
    /* The old link may have died without the server noticing yet. */
    guest *earlier = server->claims[slot].guest;
    if (earlier) {
        link_close(earlier->link, "You have joined again from elsewhere.");
        earlier->slot = NO_SLOT_TAKEN;
    }
    seat_guest(server, returner, slot);
    server_log(server, "player %d is back", slot + 1);
    if (!server->begun) {
        show_lobby(server);
        return;
    }
    match_join(server->game, slot);
    notice_tell_all(server->game, "%s is back.", server->game->map.slots[slot].name);
    match_catch_up(server->game);
}

static bool played_in(const game_server *server, uint8_t slot, const hello *greeting)
{
    return server->game->players[slot].token_mark == mark_of(greeting->token);
}

/* In a match that is resumed, a player finds their own slot again by their token, or else by their name. */
static uint8_t open_slot(const game_server *server, const hello *greeting)
{
    uint8_t chosen = NO_SLOT_TAKEN;
    for (uint8_t slot = 0; slot < server->setup.slot_count; slot++) {
        if (server->setup.slots[slot].kind != SLOT_PERSON || server->claims[slot].claimed)
            continue;
        if (played_in(server, slot, greeting))
            return slot;
        if (chosen == NO_SLOT_TAKEN ||
            (server->game->world && strcasecmp(server->game->map.slots[slot].name, greeting->name) == 0))
            chosen = slot;
    }
    return chosen;
}

static uint32_t people_joined(const game_server *server)
{
    uint32_t count = 0;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        count += server->claims[slot].claimed;
    return count;
}

static bool name_is_taken(const game_server *server, const char *name)
{
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].claimed && strcasecmp(server->setup.slots[slot].name, name) == 0)
            return true;
    return false;
}

/* No two players share a name, so that nobody can speak as another. */
static void give_name(game_server *server, uint8_t slot, const char *wish)
{
    char wished[PLAYER_NAME_SIZE];
    text_copy(wished, sizeof wished - sizeof " 12" + 1, wish);
    make_plain(wished);
    const char *base = text_trim(wished);
    char *name = server->setup.slots[slot].name;
    if (!server->options.networked && (name[0] || !base[0]))
        return;
    text_copy(name, PLAYER_NAME_SIZE, base);
    for (int number = slot + 1; !name[0] || name_is_taken(server, name); number++)
        text_format(name, PLAYER_NAME_SIZE, "%s %d", base[0] ? base : "Player", number);
}

static void turn_away(const game_server *server, const guest *newcomer, const char *reason)
{
    server_log(server, "a client was turned away: %s", reason);
    link_close(newcomer->link, reason);
}

void lobby_greet(game_server *server, guest *newcomer, const hello *greeting)
{
    if (greeting->version != PROTOCOL_VERSION) {
        char reason[LINK_REASON_SIZE];
        text_format(reason, sizeof reason, "The server speaks protocol version %d, and this client version %u.",
                    PROTOCOL_VERSION, greeting->version);
        turn_away(server, newcomer, reason);
        return;
    }
    uint8_t slot = slot_of_token(server, greeting->token);
    if (slot != NO_SLOT_TAKEN) {
        welcome_back(server, newcomer, slot);
        return;
    }
    slot = open_slot(server, greeting);
    if (server->begun || slot == NO_SLOT_TAKEN) {
        turn_away(server, newcomer, server->begun ? "The server is full: its match has begun." : "The server is full.");
        return;
    }
    give_name(server, slot, greeting->name);
    server->setup.slots[slot].ready = newcomer->hosts || server->options.people > 0;
    /* They keep their token, since the same save may be resumed once more. */
    if (played_in(server, slot, greeting))
        memcpy(server->claims[slot].token, greeting->token, TOKEN_SIZE);
    else
        randombytes_buf(server->claims[slot].token, TOKEN_SIZE);
    seat_guest(server, newcomer, slot);
    server_log(server, "player %d has joined as \"%s\"", slot + 1, server->setup.slots[slot].name);
    if (people_joined(server) == server->options.people)
        begin(server);
    else
        show_lobby(server);
}

void lobby_choose(game_server *server, const guest *chooser, const slot_choice *choice)
{
    bool own = choice->index == chooser->slot;
    /* With no host to agree to it, a guest could choose to be everyone's ally. */
    bool has_host = server->options.people == 0;
    if (!has_host || choice->index >= server->setup.slot_count || (!own && !chooser->hosts))
        return;
    setup_slot *slot = &server->setup.slots[choice->index];
    slot->team = choice->slot.team;
    if (own)
        slot->ready = choice->slot.ready || chooser->hosts;
    if (!own && slot->kind != SLOT_SCRIPTED && choice->slot.kind != SLOT_SCRIPTED) {
        slot->kind = choice->slot.kind;
        slot->strength = choice->slot.strength;
    }
    const guest *occupant = server->claims[choice->index].guest;
    if (occupant && slot->kind != SLOT_PERSON)
        link_close(occupant->link, "The host has closed your slot.");
    show_lobby(server);
}

void lobby_chat(game_server *server, const guest *speaker, const chat_line *line)
{
    if (!may_talk(server->game, speaker->slot))
        return;
    server_message message = {.kind = SERVER_NOTICE, .notice = {.kind = NOTICE_CHAT, .player = speaker->slot}};
    text_copy(message.notice.title, sizeof message.notice.title, server->setup.slots[speaker->slot].name);
    text_copy(message.notice.text, sizeof message.notice.text, line->text);
    make_plain(message.notice.text);
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].guest)
            send_to(server, server->claims[slot].guest, &message);
}

static bool may_start(const game_server *server, const guest *starter, error_message *error)
{
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (server->claims[slot].claimed && !server->setup.slots[slot].ready)
            return error_set(error, "%s is not ready.", server->setup.slots[slot].name);
    return !server->game->map.melee || setup_has_opponent(&server->setup, starter->slot) ||
           error_set(error, "Put someone on another team.");
}

void lobby_start(game_server *server, const guest *starter)
{
    if (!starter->hosts)
        return;
    error_message error;
    if (may_start(server, starter, &error)) {
        begin(server);
        return;
    }
    /* A lobby shows its lines of chat, and no refusals. */
    server_message message = {.kind = SERVER_NOTICE, .notice.kind = NOTICE_TEXT};
    text_copy(message.notice.text, sizeof message.notice.text, error.text);
    send_to(server, starter, &message);
}

void lobby_part(game_server *server, guest *leaver)
{
    uint8_t slot = leaver->slot;
    if (slot == NO_SLOT_TAKEN)
        return;
    char reason[LINK_REASON_SIZE];
    text_copy(reason, sizeof reason, leaver->link->reason);
    make_plain(reason);
    server_log(server, "player %d has left: %s", slot + 1, reason);
    slot_claim *claim = &server->claims[slot];
    claim->guest = NULL;
    claim->dropped_ms = server->now_ms;
    if (!server->begun) {
        *claim = (slot_claim){0};
        server->setup.slots[slot].name[0] = '\0';
        server->setup.slots[slot].ready = false;
        show_lobby(server);
        return;
    }
    match *game = server->game;
    match_leave(game, slot);
    claim->claimed = game->players[slot].missing = game->world->players[slot].outcome == OUTCOME_NONE;
    if (claim->claimed)
        notice_tell_all(game, "%s has dropped out, and has %d minutes to come back.", game->map.slots[slot].name,
                        REJOIN_SECONDS / 60);
    else
        notice_tell_all(game, "%s has left.", game->map.slots[slot].name);
}

void lobby_expire(game_server *server)
{
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        slot_claim *claim = &server->claims[slot];
        if (!claim->claimed || claim->guest || server->now_ms - claim->dropped_ms < REJOIN_SECONDS * 1000)
            continue;
        *claim = (slot_claim){0};
        server_log(server, "player %d did not come back", slot + 1);
        match_surrender(server->game, slot);
    }
}
