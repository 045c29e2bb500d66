#include "server/lobby.h"

#include "base/text.h"
#include "base/utf8.h"
#include "server/match/notices.h"

#include <assert.h>

enum {
    LOG_LINE_SIZE = ERROR_TEXT_SIZE + 32
};

void lobby_log(const match_lobby *lobby, const char *format, ...)
{
    if (!lobby->log.write)
        return;
    char line[LOG_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    lobby->log.write(lobby->log.context, line);
}

void lobby_send(match_lobby *lobby, const guest *receiver, const server_message *message)
{
    server_message_write(&lobby->message, message);
    link_send(receiver->link, &lobby->message);
}

void lobby_show(match_lobby *lobby)
{
    assert(!lobby->begun);
    server_message message = {.kind = SERVER_LOBBY,
                              .lobby = {.setup = lobby->setup, .selection_limit = lobby->selection_limit}};
    text_copy(message.lobby.map_name, sizeof message.lobby.map_name, lobby->game->map.name);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        const guest *receiver = lobby->claims[slot].guest;
        if (!receiver)
            continue;
        message.lobby.own_slot = slot;
        message.lobby.may_arrange = receiver->hosts;
        lobby_send(lobby, receiver, &message);
    }
}

bool lobby_arrange(match_lobby *lobby, const match_setup *wanted, error_message *error)
{
    const match *game = lobby->game;
    lobby->setup = match_default_setup(game);
    for (size_t i = 0; wanted && i < wanted->slot_count && i < game->map.slot_count; i++)
        lobby->setup.slots[i] = wanted->slots[i];
    if (!game->networked && (!wanted || wanted->slot_count == 0))
        lobby->setup.slots[0].kind = SLOT_PERSON;
    uint32_t places = 0;
    for (size_t i = 0; i < game->map.slot_count; i++) {
        setup_slot *slot = &lobby->setup.slots[i];
        /* People take the slots in order, and whatever the map had there plays those that are left. */
        if (game->networked && slot->kind != SLOT_EMPTY &&
            (lobby->people > 0 ? places < lobby->people : slot->kind == SLOT_COMPUTER))
            slot->kind = SLOT_PERSON;
        places += slot->kind == SLOT_PERSON;
    }
    return (places > 0 && places >= lobby->people) ||
           error_set(error, "the map has room for %u players, and %u were asked for", places, lobby->people);
}

static void open_slot(match_lobby *lobby, uint8_t slot)
{
    lobby->game->players[slot].token_mark = 0;
    lobby->setup.slots[slot].name[0] = '\0';
}

bool lobby_arrange_resumed(match_lobby *lobby, player_mask opened, error_message *error)
{
    const match *game = lobby->game;
    lobby->resumed = true;
    lobby->setup = match_default_setup(game);
    uint32_t places = 0;
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        setup_slot *place = &lobby->setup.slots[slot];
        bool was_person = slot < game->map.slot_count && place->kind == SLOT_PERSON;
        /* A match that is over for everyone can still be looked at. */
        bool awaited = was_person && (game->world->players[slot].outcome == OUTCOME_NONE || match_is_over(game));
        places += awaited;
        if (was_person && !awaited)
            place->kind = SLOT_EMPTY;
        if (awaited && game->players[slot].token_mark)
            text_copy(place->name, sizeof place->name, game->map.slots[slot].name);
        if (!(opened & player_bit(slot)))
            continue;
        if (!awaited)
            return error_set(error, "slot %d cannot be opened, because no person plays on in it", slot + 1);
        open_slot(lobby, slot);
    }
    if (lobby->people == 0)
        lobby->people = places;
    return (places > 0 && places >= lobby->people) ||
           error_set(error, "the saved match has room for %u players, and %u were asked for", places, lobby->people);
}

static void change_slot(match_lobby *lobby, const guest *chooser, const slot_choice *choice)
{
    bool own = choice->index == chooser->slot;
    setup_slot *slot = &lobby->setup.slots[choice->index];
    slot->team = choice->slot.team;
    if (own)
        slot->ready = choice->slot.ready || chooser->hosts;
    if (!own && slot->kind != SLOT_SCRIPTED && choice->slot.kind != SLOT_SCRIPTED) {
        slot->kind = choice->slot.kind;
        slot->strength = choice->slot.strength;
    }
    const guest *occupant = lobby->claims[choice->index].guest;
    if (occupant && slot->kind != SLOT_PERSON)
        link_close(occupant->link, "The host has closed your slot.");
}

void lobby_choose(match_lobby *lobby, const guest *chooser, const slot_choice *choice)
{
    if (choice->index >= lobby->setup.slot_count || (choice->index != chooser->slot && !chooser->hosts))
        return;
    bool awaited = lobby->setup.slots[choice->index].kind == SLOT_PERSON && !lobby->claims[choice->index].claimed;
    /* The sides of a saved match are fixed. Its host can only remove an absent player, whose slot is then open. */
    if (lobby->resumed && awaited && choice->slot.kind == SLOT_EMPTY)
        open_slot(lobby, choice->index);
    /* With no host to agree to it, a guest could choose to be everyone's ally. */
    else if (lobby->people == 0)
        change_slot(lobby, chooser, choice);
    else
        return;
    lobby_show(lobby);
}

void lobby_chat(match_lobby *lobby, const guest *speaker, const chat_line *line)
{
    if (!may_talk(lobby->game, speaker->slot))
        return;
    server_message message = {.kind = SERVER_NOTICE, .notice = {.kind = NOTICE_CHAT, .player = speaker->slot}};
    text_copy(message.notice.title, sizeof message.notice.title, lobby->setup.slots[speaker->slot].name);
    text_copy(message.notice.text, sizeof message.notice.text, line->text);
    utf8_clean(message.notice.text);
    for (size_t slot = 0; slot < PLAYER_SLOTS && message.notice.text[0]; slot++)
        if (lobby->claims[slot].guest)
            lobby_send(lobby, lobby->claims[slot].guest, &message);
}

static bool check_start(const match_lobby *lobby, uint8_t own_slot, error_message *error)
{
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (lobby->claims[slot].claimed && !lobby->setup.slots[slot].ready)
            return error_set(error, "%s is not ready.", lobby->setup.slots[slot].name);
    return !lobby->game->map.melee || setup_has_opponent(&lobby->setup, own_slot) ||
           error_set(error, "Put someone on another team.");
}

bool lobby_may_start(match_lobby *lobby, const guest *starter)
{
    error_message error;
    if (!starter->hosts || check_start(lobby, starter->slot, &error))
        return starter->hosts;
    /* A lobby shows its lines of chat, and no refusals. */
    server_message message = {.kind = SERVER_NOTICE, .notice.kind = NOTICE_TEXT};
    text_copy(message.notice.text, sizeof message.notice.text, error.text);
    lobby_send(lobby, starter, &message);
    return false;
}

bool lobby_is_complete(const match_lobby *lobby)
{
    uint32_t joined = 0;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        joined += lobby->claims[slot].claimed;
    return lobby->people > 0 && joined >= lobby->people;
}

static void resume_slot(match *game, uint8_t slot, const setup_slot *choice)
{
    map_slot *place = &game->map.slots[slot];
    if (game->networked && choice->name[0])
        text_copy(place->name, sizeof place->name, choice->name);
    if (choice->kind != SLOT_COMPUTER || game->world->players[slot].outcome != OUTCOME_NONE ||
        game->players[slot].computer)
        return;
    place->kind = SLOT_COMPUTER;
    game->players[slot].computer = computer_create(slot, COMPUTER_NORMAL, game->seed + slot);
}

void lobby_begin(match_lobby *lobby)
{
    assert(!lobby->begun);
    lobby->begun = true;
    for (uint8_t slot = 0; slot < lobby->setup.slot_count; slot++) {
        if (lobby->setup.slots[slot].kind == SLOT_PERSON && !lobby->claims[slot].claimed)
            lobby->setup.slots[slot].kind = SLOT_COMPUTER;
        if (lobby->resumed)
            resume_slot(lobby->game, slot, &lobby->setup.slots[slot]);
    }
    if (!lobby->resumed)
        match_begin(lobby->game, &lobby->setup);
}
