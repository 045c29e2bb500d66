#include "server/admission.h"

#include "base/text.h"
#include "base/utf8.h"
#include "net/token.h"
#include "server/match/notices.h"
#include "server/play/surrender.h"

#include <assert.h>
#include <string.h>

static_assert((int)TOKEN_SIZE == (int)TOKEN_BYTES, "the protocol carries whole tokens");

void admission_introduce(match_lobby *lobby, const guest *newcomer)
{
    server_message message = {.kind = SERVER_INTRODUCTION};
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (lobby->game->players[slot].token_mark)
            message.token_proofs[slot] = token_proof(lobby->game->players[slot].token_mark, newcomer->link);
    lobby_send(lobby, newcomer, &message);
}

static uint8_t slot_of_token(const match *game, const uint8_t token[TOKEN_SIZE])
{
    uint64_t mark = token_mark(token);
    for (uint8_t slot = 0; slot < game->map.slot_count; slot++)
        if (game->players[slot].token_mark == mark)
            return slot;
    return NO_SLOT_TAKEN;
}

static bool is_vacant(const match_lobby *lobby, uint8_t slot)
{
    return !lobby->begun && lobby->setup.slots[slot].kind == SLOT_PERSON && !lobby->claims[slot].claimed;
}

/* The vacant one of those slots that was saved under that name, or else the first. */
static uint8_t choose_slot(const match_lobby *lobby, player_mask slots, const char *name)
{
    uint8_t chosen = NO_SLOT_TAKEN;
    for (uint8_t slot = 0; slot < lobby->setup.slot_count; slot++)
        if (is_vacant(lobby, slot) && (slots & player_bit(slot)) &&
            (chosen == NO_SLOT_TAKEN || (lobby->resumed && utf8_same_name(lobby->game->map.slots[slot].name, name))))
            chosen = slot;
    return chosen;
}

/* On a network it is one that no token holds. One who plays alone keeps nobody out, and always gets a slot. */
static uint8_t slot_for_newcomer(const match_lobby *lobby, const char *name)
{
    player_mask unheld = 0;
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (!lobby->game->networked || !lobby->game->players[slot].token_mark)
            unheld |= player_bit(slot);
    uint8_t own = choose_slot(lobby, unheld & lobby->own_slots, name);
    return own != NO_SLOT_TAKEN ? own : choose_slot(lobby, unheld, name);
}

static const char *why_no_slot(const match_lobby *lobby, const guest *newcomer)
{
    if (newcomer->hosts)
        return "This game holds no rejoin token for the saved match. To take a slot whose token is lost, type "
               "host NAME.save PORT SLOT at the console.";
    if (lobby->begun)
        return "The match has begun. Only its players can come back, and this game holds no rejoin token for it.";
    if (lobby->resumed)
        return "This server resumes a saved match, and this game holds no rejoin token for it. Its operator can open "
               "a slot whose token is lost.";
    return "The server is full.";
}

static const char *why_slot_is_gone(const match_lobby *lobby, uint8_t slot)
{
    if (lobby->claims[slot].expired)
        return "You were away for more than five minutes, and have surrendered.";
    if (lobby->game->players[slot].computer)
        return "The match was resumed without you, and a computer plays your slot.";
    return "This match is over for you.";
}

static void turn_away(const match_lobby *lobby, const guest *newcomer, const char *reason)
{
    lobby_log(lobby, "a client was turned away: %s", reason);
    link_close(newcomer->link, reason);
}

static bool name_is_taken(const match_lobby *lobby, uint8_t own_slot, const char *name)
{
    for (uint8_t slot = 0; slot < lobby->setup.slot_count; slot++) {
        const char *taken = lobby->resumed && !lobby->setup.slots[slot].name[0] ? lobby->game->map.slots[slot].name
                                                                                : lobby->setup.slots[slot].name;
        if (slot != own_slot && utf8_same_name(taken, name))
            return true;
    }
    return false;
}

/* No two players share a name, so that nobody can speak as another. */
static void give_name(match_lobby *lobby, uint8_t slot, const char *wish)
{
    char base[PLAYER_NAME_SIZE];
    text_copy(base, sizeof base - sizeof " 12" + 1, wish);
    utf8_clean_name(base);
    char *name = lobby->setup.slots[slot].name;
    if (!lobby->game->networked && (name[0] || !base[0]))
        return;
    text_copy(name, PLAYER_NAME_SIZE, base);
    for (int number = slot + 1; !name[0] || name_is_taken(lobby, slot, name); number++)
        text_format(name, PLAYER_NAME_SIZE, "%s %d", base[0] ? base : "Player", number);
}

static void seat_guest(match_lobby *lobby, guest *newcomer, uint8_t slot)
{
    lobby->claims[slot] = (slot_claim){.guest = newcomer, .claimed = true};
    newcomer->slot = slot;
}

static void take_vacant_slot(match_lobby *lobby, guest *newcomer, uint8_t slot)
{
    assert(is_vacant(lobby, slot));
    seat_guest(lobby, newcomer, slot);
    lobby->setup.slots[slot].ready = newcomer->hosts || lobby->people > 0;
    lobby_log(lobby, "player %d has joined as \"%s\"", slot + 1, lobby->setup.slots[slot].name);
    if (lobby_is_complete(lobby))
        return;
    lobby_show_map(lobby, newcomer);
    lobby_show(lobby);
}

static void welcome_back(match_lobby *lobby, guest *returner, uint8_t slot)
{
    /* The old link may have died without the server noticing yet. */
    guest *earlier = lobby->claims[slot].guest;
    if (earlier && earlier->hosts) {
        turn_away(lobby, returner, "This game holds the token of the host, who is still there.");
        return;
    }
    if (earlier) {
        link_close(earlier->link, "You have joined again from elsewhere.");
        earlier->slot = NO_SLOT_TAKEN;
    }
    seat_guest(lobby, returner, slot);
    lobby_log(lobby, "player %d is back", slot + 1);
    if (!lobby->begun) {
        lobby_show_map(lobby, returner);
        lobby_show(lobby);
        return;
    }
    match_join(lobby->game, slot);
    notice_tell_all(lobby->game, "%s is back.", lobby->game->map.slots[slot].name);
    match_catch_up(lobby->game);
}

static void admit_newcomer(match_lobby *lobby, guest *newcomer, const char *name)
{
    uint8_t slot = slot_for_newcomer(lobby, name);
    if (slot == NO_SLOT_TAKEN) {
        turn_away(lobby, newcomer, why_no_slot(lobby, newcomer));
        return;
    }
    give_name(lobby, slot, name);
    if (lobby->game->networked) {
        server_message welcome = {.kind = SERVER_WELCOME};
        token_draw(welcome.token);
        lobby->game->players[slot].token_mark = token_mark(welcome.token);
        lobby_send(lobby, newcomer, &welcome);
        if (lobby->resumed) {
            map_slot *place = &lobby->game->map.slots[slot];
            text_copy(place->name, sizeof place->name, lobby->setup.slots[slot].name);
            lobby->outdates_save = true;
        }
    }
    take_vacant_slot(lobby, newcomer, slot);
}

static void admit_observer(match_lobby *lobby, guest *newcomer)
{
    if (lobby->observer_count >= lobby->terms.observers) {
        turn_away(lobby, newcomer,
                  lobby->terms.observers ? "This match has as many observers as it admits."
                                         : "This match admits no observers.");
        return;
    }
    newcomer->observes = true;
    lobby->observers[lobby->observer_count++] = newcomer;
    lobby_log(lobby, "an observer has joined");
    if (lobby->begun)
        return;
    lobby_show_map(lobby, newcomer);
    lobby_show(lobby);
}

static void part_from_observer(match_lobby *lobby, const guest *leaver)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lobby->observer_count; i++)
        if (lobby->observers[i] != leaver)
            lobby->observers[kept++] = lobby->observers[i];
    assert(kept + 1 == lobby->observer_count);
    lobby->observer_count = kept;
    lobby_log(lobby, "an observer has left: %s", leaver->link->reason);
    if (!lobby->begun)
        lobby_show(lobby);
}

void admission_greet(match_lobby *lobby, guest *newcomer, const hello *greeting)
{
    assert(newcomer->slot == NO_SLOT_TAKEN);
    if (greeting->version != PROTOCOL_VERSION) {
        char reason[LINK_REASON_SIZE];
        text_format(reason, sizeof reason, "The server speaks protocol version %d, and this client version %u.",
                    PROTOCOL_VERSION, greeting->version);
        turn_away(lobby, newcomer, reason);
        return;
    }
    uint8_t slot = slot_of_token(lobby->game, greeting->token);
    if (greeting->observes)
        admit_observer(lobby, newcomer);
    else if (slot == NO_SLOT_TAKEN)
        admit_newcomer(lobby, newcomer, greeting->name);
    else if (lobby->claims[slot].claimed)
        welcome_back(lobby, newcomer, slot);
    else if (is_vacant(lobby, slot))
        take_vacant_slot(lobby, newcomer, slot);
    else
        turn_away(lobby, newcomer, why_slot_is_gone(lobby, slot));
}

static void leave_lobby(match_lobby *lobby, uint8_t slot)
{
    lobby->claims[slot] = (slot_claim){0};
    lobby->setup.slots[slot].ready = false;
    if (!lobby->resumed) {
        lobby->game->players[slot].token_mark = 0;
        lobby->setup.slots[slot].name[0] = '\0';
    }
    lobby_show(lobby);
}

void admission_part(match_lobby *lobby, const guest *leaver)
{
    uint8_t slot = leaver->slot;
    if (leaver->observes)
        part_from_observer(lobby, leaver);
    if (slot == NO_SLOT_TAKEN)
        return;
    assert(lobby->claims[slot].guest == leaver);
    lobby_log(lobby, "player %d has left: %s", slot + 1, leaver->link->reason);
    if (!lobby->begun) {
        leave_lobby(lobby, slot);
        return;
    }
    match *game = lobby->game;
    bool plays_on = game->world->players[slot].outcome == OUTCOME_NONE;
    lobby->claims[slot] = (slot_claim){.claimed = plays_on};
    match_leave(game, slot);
    game->players[slot].missing = plays_on;
    if (plays_on)
        notice_tell_all(game, "%s has dropped out, and has %d minutes to come back.", game->map.slots[slot].name,
                        REJOIN_SECONDS / 60);
    else
        notice_tell_all(game, "%s has left.", game->map.slots[slot].name);
}

void admission_stop_waiting(match_lobby *lobby)
{
    assert(lobby->resumed);
    for (uint8_t slot = 0; slot < lobby->setup.slot_count; slot++)
        if (is_vacant(lobby, slot))
            lobby->claims[slot].claimed = lobby->game->players[slot].missing = true;
}

void admission_count_absence(match_lobby *lobby, uint64_t elapsed_ms)
{
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++) {
        slot_claim *claim = &lobby->claims[slot];
        if (!claim->claimed || claim->guest || (claim->away_ms += elapsed_ms) < REJOIN_SECONDS * 1000)
            continue;
        *claim = (slot_claim){.expired = lobby->game->world->players[slot].outcome == OUTCOME_NONE};
        lobby_log(lobby, "player %d did not come back", slot + 1);
        match_surrender(lobby->game, slot);
    }
}
