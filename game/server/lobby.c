#include "server/lobby.h"

#include "base/text.h"
#include "base/utf8.h"
#include "server/match/notices.h"

#include <assert.h>
#include <string.h>

enum {
    LOG_LINE_SIZE = ERROR_TEXT_SIZE + 32,
    LATENCY_PERIOD_MS = 1000,
    /* A larger one would keep a guest on a slow line from the lobby itself. */
    LARGEST_PREVIEW = 1 << 20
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

static uint32_t people_in(const match_lobby *lobby)
{
    uint32_t count = 0;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        count += lobby->claims[slot].claimed;
    return count;
}

/* The players by their slots, and then the observers. It is NULL for a slot with no guest. */
static const guest *listener_at(const match_lobby *lobby, size_t index)
{
    return index < PLAYER_SLOTS ? lobby->claims[index].guest : lobby->observers[index - PLAYER_SLOTS];
}

void lobby_show(match_lobby *lobby)
{
    assert(!lobby->begun);
    const match_terms *terms = &lobby->terms;
    server_message message = {
        .kind = SERVER_LOBBY,
        .lobby = {.setup = lobby->setup,
                  .selection_limit = terms->selection_limit ? terms->selection_limit : USUAL_SELECTION_LIMIT,
                  .people = lobby->people,
                  .resumed = lobby->resumed,
                  .observers = lobby->observer_count,
                  .most_observers = terms->observers,
                  .observer_delay_seconds = terms->observer_delay_seconds,
                  .free_alliances = lobby->resumed ? lobby->game->free_alliances : terms->free_alliances}};
    text_copy(message.lobby.map_name, sizeof message.lobby.map_name, lobby->game->map.name);
    for (size_t i = 0; i < PLAYER_SLOTS + lobby->observer_count; i++) {
        const guest *receiver = listener_at(lobby, i);
        if (!receiver)
            continue;
        message.lobby.own_slot = receiver->observes ? 0 : receiver->slot;
        message.lobby.may_arrange = receiver->hosts;
        message.lobby.observes = receiver->observes;
        lobby_send(lobby, receiver, &message);
    }
}

void lobby_show_map(match_lobby *lobby, const guest *receiver)
{
    preview_write(&lobby->message, &lobby->game->map);
    if (lobby->message.size <= LARGEST_PREVIEW)
        link_send(receiver->link, &lobby->message);
}

void lobby_show_latencies(match_lobby *lobby, uint64_t now_ms)
{
    if (now_ms < lobby->shown_ms + LATENCY_PERIOD_MS)
        return;
    lobby->shown_ms = now_ms;
    bool changed = false;
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        const guest *player = lobby->claims[slot].guest;
        uint32_t round_trip_ms = player ? player->link->round_trip_ms : 0;
        uint16_t latency_ms = round_trip_ms < UINT16_MAX ? (uint16_t)round_trip_ms : UINT16_MAX;
        changed |= latency_ms != lobby->setup.slots[slot].latency_ms;
        lobby->setup.slots[slot].latency_ms = latency_ms;
    }
    if (changed)
        lobby_show(lobby);
}

/* The colours stay all different, since the slot that had this one gets the other's. A person never loses theirs. */
static void give_colour(match_lobby *lobby, size_t slot, uint8_t colour)
{
    setup_slot *slots = lobby->setup.slots;
    for (size_t holder = 0; holder < PLAYER_SLOTS; holder++) {
        if (slots[holder].colour == colour && !lobby->claims[holder].claimed) {
            slots[holder].colour = slots[slot].colour;
            slots[slot].colour = colour;
            return;
        }
    }
}

static void take_map_slots(match_lobby *lobby)
{
    lobby->setup = match_default_setup(lobby->game);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        lobby->setup.slots[slot].colour = (uint8_t)(1 + map_colour_of(&lobby->game->map, slot));
}

bool lobby_arrange(match_lobby *lobby, const match_setup *wanted, error_message *error)
{
    const match *game = lobby->game;
    take_map_slots(lobby);
    for (size_t i = 0; wanted && i < wanted->slot_count && i < game->map.slot_count; i++) {
        give_colour(lobby, i, wanted->slots[i].colour);
        uint8_t colour = lobby->setup.slots[i].colour;
        lobby->setup.slots[i] = wanted->slots[i];
        lobby->setup.slots[i].colour = colour;
    }
    /* A match that was started by the map's name alone, as a script does, keeps the map's own. */
    lobby->setup.draws_starts = game->networked || (wanted && wanted->slot_count > 0);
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
    take_map_slots(lobby);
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

static void move_guest(match_lobby *to, uint8_t slot, const match_lobby *from, uint8_t old_slot)
{
    const setup_slot *had = &from->setup.slots[old_slot];
    give_colour(to, slot, had->colour);
    to->claims[slot] = from->claims[old_slot];
    to->claims[slot].guest->slot = slot;
    text_copy(to->setup.slots[slot].name, PLAYER_NAME_SIZE, had->name);
    to->setup.slots[slot].ready = to->claims[slot].guest->hosts;
    to->game->players[slot].token_mark = from->game->players[old_slot].token_mark;
}

bool lobby_change_match(match_lobby *lobby, match *game, error_message *error)
{
    assert(!lobby->begun && !lobby->resumed && lobby->people == 0);
    match_lobby next = *lobby;
    next.game = game;
    memset(next.claims, 0, sizeof next.claims);
    if (!lobby_arrange(&next, NULL, error))
        return false;
    uint8_t places[PLAYER_SLOTS] = {0};
    uint32_t room = 0, seated = 0;
    for (uint8_t slot = 0; slot < next.setup.slot_count; slot++)
        if (next.setup.slots[slot].kind == SLOT_PERSON)
            places[room++] = slot;
    if (room < people_in(lobby))
        return error_set(error, "the map has room for %u players, and %u are in the lobby", room, people_in(lobby));
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (lobby->claims[slot].guest)
            move_guest(&next, places[seated++], lobby, slot);
    *lobby = next;
    for (size_t i = 0; i < PLAYER_SLOTS + lobby->observer_count; i++)
        if (listener_at(lobby, i))
            lobby_show_map(lobby, listener_at(lobby, i));
    lobby_show(lobby);
    return true;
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
    if (!lobby->resumed && (choice->index == chooser->slot || !lobby->claims[choice->index].claimed))
        give_colour(lobby, choice->index, choice->slot.colour);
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
    for (size_t i = 0; i < PLAYER_SLOTS + lobby->observer_count && message.notice.text[0]; i++)
        if (listener_at(lobby, i))
            lobby_send(lobby, listener_at(lobby, i), &message);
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
    return lobby->people > 0 && people_in(lobby) >= lobby->people;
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
    if (!lobby->resumed) {
        lobby->game->free_alliances = lobby->terms.free_alliances;
        match_begin(lobby->game, &lobby->setup);
    }
    if (lobby->terms.selection_limit || !lobby->resumed)
        match_set_selection_limit(lobby->game,
                                  lobby->terms.selection_limit ? lobby->terms.selection_limit : USUAL_SELECTION_LIMIT);
}
