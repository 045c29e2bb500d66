#include "session/network.h"

#include "base/text.h"
#include "os/network.h"
#include "server/archive/playback.h"
#include "session/rejoin_link.h"
#include "session/saves.h"

enum {
    /* A server that has let the link open answers the hello well within this, beyond the round trip. */
    REFUSAL_WAIT_MS = 250
};

bool network_is_open(const session *play)
{
    net_link *link = client_link(play->client);
    return play->network.listener || (!play->server && link && !playback_of(link));
}

static bool is_guest(const session *play)
{
    return !play->server && network_is_open(play);
}

void network_hear(void *context, byte_reader message)
{
    session *play = context;
    const char *folder = is_guest(play) ? saves_automatic_folder(play, RECORD_SETTING) : NULL;
    error_message error;
    /* With a gap in it, the rest of a recording would make no sense. */
    play->network.replay.ended |= !folder && play->network.replay.begun;
    if (folder && !guest_replay_hear(&play->network.replay, folder, client_view(play->client), message, &error))
        client_print(play->client, error.text);
}

static void finish_replay(session *play)
{
    error_message error;
    if (!guest_replay_finish(&play->network.replay, &error))
        client_print(play->client, error.text);
}

void network_close(session *play)
{
    finish_replay(play);
    udp_listener_free(play->network.listener);
    play->network.listener = NULL;
}

void network_update(session *play)
{
    session_network *network = &play->network;
    for (net_link *link; network->listener && (link = udp_accept(network->listener, play->now_ms));)
        server_accept(play->server, link, false);
    if (!client_link(play->client))
        finish_replay(play);
}

static net_link *dial(session *play, const char *address, const char *password, error_message *error)
{
    const session_options *options = &play->options;
    line_quality quality = {options->delay.lag_ms, options->delay.jitter_ms, options->loss_percent,
                            options->delay.seed};
    return udp_connect(&(udp_connect_options){address, password, PROTOCOL_VERSION, quality}, error);
}

static void take_link(session *play, net_link *link)
{
    session_leave(play);
    session_follow_real_time(play);
    client_attach(play->client, rejoin_link_create(link, &play->network.tokens));
}

bool network_join(session *play, const char *address, const char *password, error_message *error)
{
    session_network *network = &play->network;
    net_link *link = dial(play, address, password, error);
    if (!link)
        return false;
    text_copy(network->password, sizeof network->password, password);
    text_copy(network->address, sizeof network->address, address);
    take_link(play, link);
    return true;
}

static bool link_has_opened(const session *play)
{
    const net_link *link = client_link(play->client);
    return !link || link->state == LINK_OPEN;
}

/* The client prints why its link closed, which here becomes the caller's error. */
static bool await_server(session *play, bool outwaits_lobby, error_message *error)
{
    error_message reason = {"the attempt was given up"};
    play->caught_error = &reason;
    bool stayed = session_pass_time(play, UINT64_MAX, link_has_opened);
    const net_link *link = client_link(play->client);
    uint64_t until_ms = link && !outwaits_lobby ? play->now_ms + link->round_trip_ms + REFUSAL_WAIT_MS : UINT64_MAX;
    stayed = stayed && session_pass_time(play, until_ms, session_has_settled);
    play->caught_error = NULL;
    return !stayed || client_link(play->client) || error_set(error, "%s: %s", play->network.address, reason.text);
}

bool session_connect(session *play, const char *address, const char *password, error_message *error)
{
    return network_join(play, address, password, error) && await_server(play, play->options.scripted, error);
}

bool network_connect(session *play, const char *address, const char *password, error_message *error)
{
    return network_join(play, address, password, error) &&
           (!play->options.scripted || await_server(play, false, error));
}

bool network_reconnect(session *play, error_message *error)
{
    const session_network *network = &play->network;
    if (!network->address[0])
        return error_set(error, "no server has been joined yet");
    net_link *link = dial(play, network->address, network->password, error);
    if (!link)
        return false;
    take_link(play, link);
    return !play->options.scripted || await_server(play, true, error);
}

bool network_host(session *play, const char *map, const hosting_options *options, error_message *error)
{
    server_options wanted = session_server_options(play, map, NULL);
    wanted.people = 0;
    wanted.networked = true;
    game_server *server = server_create(&wanted, error);
    udp_listen_options place = {.address = options->public ? "0.0.0.0" : NULL,
                                .port = options->port,
                                .password = options->password,
                                .version = PROTOCOL_VERSION,
                                .take_destination = socket_take_destination};
    udp_listener *listener = server ? udp_listen(&place, error) : NULL;
    if (!listener) {
        server_destroy(server, "");
        return false;
    }
    session_adopt_server(play, server);
    session_follow_real_time(play);
    play->network.listener = listener;
    own_address_for(udp_listener_address(listener), play->network.hosted_address, sizeof play->network.hosted_address);
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "listening on %s", udp_listener_address(listener));
    client_print(play->client, line);
    /* The host's hello must come first, so that the first slot is theirs. */
    session_update(play);
    return true;
}
