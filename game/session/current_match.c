#include "session/current_match.h"

#include "base/text.h"
#include "os/network.h"
#include "session/rejoin_link.h"
#include "session/settings.h"

#include <assert.h>
#include <string.h>

enum {
    /* Requests that are held back go out one round trip after another, even with no lag. */
    MOST_EXCHANGES = 256,
    NETWORK_REST_MS = 3
};

playback *current_match_replay(const current_match *current)
{
    return current->viewer ? viewer_playback(current->viewer) : NULL;
}

bool current_match_is_networked(const current_match *current)
{
    return current->listener || (!current->server && client_link(current->client) && !current_match_replay(current));
}

match *current_match_own(const current_match *current)
{
    return current->server ? server_match(current->server) : NULL;
}

bool current_match_may_write(const current_match *current, const char *setting)
{
    return current->options->user_folder && client_setting(current->client, setting) &&
           (!current->options->headless || client_setting(current->client, HEADLESS_FILES_SETTING));
}

static void finish_replay(current_match *current)
{
    error_message error;
    if (!guest_replay_finish(&current->replay, &error))
        client_print(current->client, error.text);
}

static void end_all_but_the_link(current_match *current)
{
    server_destroy(current->server, "The host has left.");
    listener_free(current->listener);
    viewer_free(current->viewer);
    finish_replay(current);
    writer_free(&current->owed_seat);
    current->viewer = NULL;
    current->server = NULL;
    current->listener = NULL;
    current->has_slot = current->in_lobby = false;
}

void current_match_leave(current_match *current)
{
    if (client_link(current->client))
        client_detach(current->client, NULL);
    end_all_but_the_link(current);
}

void current_match_take_link(current_match *current, net_link *link)
{
    link_update(link, current->now_ms);
    client_attach(current->client, link);
    end_all_but_the_link(current);
}

/* Where there is a WebSocket its URL is shown, because every build can call that. */
static void note_hosted_address(current_match *current, const net_listener *listener)
{
    const char *url = listener_url(listener), *place = url ? url + strlen("ws://") : listener_address(listener);
    char own[ENDPOINT_SIZE];
    own_address_for(place, own, sizeof own);
    text_format(current->hosted_address, sizeof current->hosted_address, "%s%s", url ? "ws://" : "", own);
}

void current_match_take_server(current_match *current, game_server *server, net_listener *listener)
{
    assert(server_is_networked(server) == (listener != NULL));
    net_link *client_end = NULL;
    net_link *server_end = NULL;
    loopback_create(current->options->delay, &client_end, &server_end);
    current_match_take_link(current, listener ? rejoin_link_create(client_end, &current->tokens) : client_end);
    current->server = server;
    current->listener = listener;
    if (listener)
        note_hosted_address(current, listener);
    server_accept(server, server_end, true);
}

void current_match_hear(current_match *current, byte_reader message)
{
    assert(message.size > 0);
    uint8_t kind = message.data[0];
    if (kind == SERVER_LOBBY || kind == SERVER_LOADING) {
        current->has_slot = true;
        current->in_lobby = kind == SERVER_LOBBY;
    }
    bool records = !current->server && !current->viewer && current_match_may_write(current, RECORD_SETTING);
    /* With a gap in it, the rest of a recording would make no sense. */
    current->replay.ended |= !records && current->replay.begun;
    error_message error;
    if (records && !guest_replay_hear(&current->replay, current->options->user_folder, client_view(current->client),
                                      message, &error))
        client_print(current->client, error.text);
}

static uint64_t next_arrival_ms(const current_match *current)
{
    const net_link *link = client_link(current->client);
    return (current->server || current->viewer) && link ? loopback_next_arrival_ms(link) : UINT64_MAX;
}

void current_match_exchange(current_match *current)
{
    /* Guests wait until the host has a slot, so that the first is the host's. */
    for (net_link *link;
         current->listener && current->has_slot && (link = listener_accept(current->listener, current->now_ms));)
        server_accept(current->server, link, false);
    if (current->server && !current->options->scripted)
        server_hold(current->server, client_holds_match(current->client));
    size_t exchanges = 0;
    do {
        if (current->server)
            server_update(current->server, current->now_ms);
        if (current->viewer)
            viewer_update(current->viewer, current->now_ms);
        client_update(current->client, current->now_ms);
    } while (next_arrival_ms(current) <= current->now_ms && ++exchanges < MOST_EXCHANGES);
    if (!client_link(current->client))
        finish_replay(current);
}

uint64_t current_match_next_ms(const current_match *current)
{
    uint64_t now_ms = current->now_ms;
    uint64_t next_ms = current->server ? server_next_update_ms(current->server) : now_ms + TICK_MS;
    if (current_match_is_networked(current) && now_ms + NETWORK_REST_MS < next_ms)
        next_ms = now_ms + NETWORK_REST_MS;
    if (next_arrival_ms(current) < next_ms)
        next_ms = next_arrival_ms(current);
    return next_ms > now_ms ? next_ms : now_ms + 1;
}
