#include "net/carrier/udp.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/carrier/enet/relay.h"
#include "net/sealed_link.h"

#include <assert.h>
#include <enet/enet.h>
#include <enet/time.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* With its headers, a datagram of this size crosses the narrowest path that IPv6 allows, of 1,280 bytes. */
    DATAGRAM_SIZE = 1232,
    MOST_EVENTS_AT_ONCE = 4096,
    RESEND_SLACK_MS = 20,
    MOST_SOCKETS = 16,
};

typedef struct udp_port udp_port;

typedef struct {
    ENetHost *enet; /* NULL while it is unused */
    uint64_t linger_until_ms[CARRIER_PEERS];
} enet_socket;

typedef struct {
    net_link link;
    udp_port *port;
    enet_socket *socket;
    ENetPeer *peer; /* NULL once ENet has let go of it */
    udp_address address;
    bool started;
    uint64_t started_ms;
    byte_writer inbox; /* blocks */
    size_t taken;
    byte_writer message;
} peer_link;

/*
 * A client drops a reply that comes from another address than it dialled, and a socket on 0.0.0.0 cannot choose its
 * source. So that socket only tells which address was dialled, and a socket on that address hears the client's retry.
 */
struct udp_port {
    carrier carrier;
    enet_socket sockets[MOST_SOCKETS];
    ENetSocket wildcard;
    destination_reader *take_destination; /* NULL unless there is a wildcard */
    size_t most_waiting;
    relay *line;
    bool listening;
    bool has_news; /* a packet has been queued since bytes were last moved */
    size_t users;
    uint64_t now_ms;
    peer_link *arrivals[CARRIER_PEERS];
    size_t arrival_count;
};

static peer_link *create_link(udp_port *port, enet_socket *socket, ENetPeer *peer, link_state state);

/* ENet reads one clock for the whole process, and takes a time of 0 for "never". */
static void lend_clock(const udp_port *port)
{
    enet_time_set((uint32_t)port->now_ms + 1);
}

static void part_from_peer(peer_link *end)
{
    end->peer->data = NULL;
    end->socket->linger_until_ms[end->peer->incomingPeerID] = end->port->now_ms + CARRIER_LINGER_MS;
    end->peer = NULL;
}

static void abandon(peer_link *end)
{
    ENetPeer *peer = end->peer;
    part_from_peer(end);
    enet_peer_disconnect_now(peer, 0);
}

static void tune(ENetPeer *peer)
{
    /* ENet takes whatever size the client asked for. */
    if (peer->mtu > DATAGRAM_SIZE)
        peer->mtu = DATAGRAM_SIZE;
    enet_peer_timeout(peer, 0, CARRIER_SILENCE_MS, CARRIER_SILENCE_MS);
    /* The throttle takes jitter for congestion, and would shrink the window to a single packet. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static void on_connect(udp_port *port, enet_socket *socket, ENetPeer *peer)
{
    peer_link *end = peer->data;
    if (!end && (!port->listening || port->arrival_count == CARRIER_PEERS)) {
        enet_peer_disconnect_now(peer, 0);
        return;
    }
    if (!end)
        end = port->arrivals[port->arrival_count++] = create_link(port, socket, peer, LINK_OPEN);
    end->link.state = LINK_OPEN;
    tune(peer);
}

static void on_event(udp_port *port, enet_socket *socket, const ENetEvent *event)
{
    peer_link *end = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        on_connect(port, socket, event->peer);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (end && end->inbox.size > port->most_waiting)
            abandon(end);
        else if (end)
            write_block(&end->inbox, event->packet->data, event->packet->dataLength);
        enet_packet_destroy(event->packet);
    } else if (end) {
        part_from_peer(end);
    }
}

/* ENet doubles a packet's wait at every loss, which on a lossy line would freeze a match for many seconds. */
static void limit_backing_off(ENetPeer *peer)
{
    uint32_t most_ms = peer->roundTripTime + 4 * peer->roundTripTimeVariance + RESEND_SLACK_MS;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout > most_ms)
            command->roundTripTimeout = most_ms;
        if (ENET_TIME_LESS(command->sentTime + command->roundTripTimeout, peer->nextTimeout))
            peer->nextTimeout = command->sentTime + command->roundTripTimeout;
    }
}

static void watch_peer(const enet_socket *socket, ENetPeer *peer, uint64_t now_ms)
{
    bool leaving = peer->state == ENET_PEER_STATE_DISCONNECT_LATER || peer->state == ENET_PEER_STATE_DISCONNECTING;
    /* We send nothing unreliable, and ENet would queue such packets without limit if they were empty. */
    bool foreign = peer->channelCount > 0 && !enet_list_empty(&peer->channels[0].incomingUnreliableCommands);
    if (foreign && peer->data)
        abandon(peer->data);
    else if (foreign || (leaving && now_ms >= socket->linger_until_ms[peer->incomingPeerID]))
        enet_peer_reset(peer);
    else
        limit_backing_off(peer);
}

static void serve_socket(udp_port *port, enet_socket *socket)
{
    ENetHost *enet = socket->enet;
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS_AT_ONCE && enet_host_service(enet, &event, 0) > 0; i++)
        on_event(port, socket, &event);
    for (ENetPeer *peer = enet->peers; peer < enet->peers + enet->peerCount; peer++)
        if (peer->state != ENET_PEER_STATE_DISCONNECTED)
            watch_peer(socket, peer, port->now_ms);
}

static void pump(udp_port *port, uint64_t now_ms)
{
    /* Each link of a port asks for this, and once is enough for them all. */
    if (now_ms <= port->now_ms && port->listening && !port->has_news)
        return;
    port->has_news = false;
    if (now_ms > port->now_ms)
        port->now_ms = now_ms;
    if (port->line)
        relay_update(port->line, port->now_ms);
    lend_clock(port);
    for (size_t i = 0; i < MOST_SOCKETS; i++)
        if (port->sockets[i].enet)
            serve_socket(port, &port->sockets[i]);
    if (port->line)
        relay_update(port->line, port->now_ms);
}

static void close_peer(net_link *link, const char *reason)
{
    peer_link *end = (peer_link *)link;
    ENetPeer *peer = end->peer;
    link->state = LINK_CLOSED;
    text_copy(link->reason, sizeof link->reason, reason);
    if (!peer)
        return;
    part_from_peer(end);
    lend_clock(end->port);
    enet_peer_disconnect_later(peer, 0);
    enet_host_flush(end->socket->enet);
}

static void describe(udp_address address, char text[ENDPOINT_SIZE])
{
    char ip[IP_SIZE] = "";
    enet_address_get_host_ip(&(ENetAddress){address.ip, address.port}, ip, sizeof ip);
    endpoint_describe(ip, address.port, text);
}

static void update_peer(net_link *link, uint64_t now_ms)
{
    peer_link *end = (peer_link *)link;
    if (!end->started)
        end->started_ms = now_ms;
    end->started = true;
    pump(end->port, now_ms);
    if (end->peer)
        link->round_trip_ms = end->peer->roundTripTime;
    if (link->state != LINK_CONNECTING || (end->peer && now_ms < end->started_ms + CARRIER_CONNECT_MS))
        return;
    char address[ENDPOINT_SIZE], reason[LINK_REASON_SIZE];
    describe(end->address, address);
    text_format(reason, sizeof reason,
                "No server answered at %s. Check the address, and that UDP gets through. For a host on Windows, begin "
                "it with ws://.",
                address);
    close_peer(link, reason);
}

static void send_to_peer(net_link *link, const uint8_t *data, size_t size)
{
    peer_link *end = (peer_link *)link;
    if (!end->peer)
        return;
    end->port->has_news = true;
    ENetPacket *packet = enet_packet_create(data, size, ENET_PACKET_FLAG_RELIABLE);
    if (packet && enet_peer_send(end->peer, 0, packet) == 0)
        return;
    enet_packet_destroy(packet);
    abandon(end);
}

static bool receive_from_peer(net_link *link, byte_reader *message)
{
    peer_link *end = (peer_link *)link;
    if (link->state != LINK_OPEN)
        return false;
    if (end->taken == end->inbox.size) {
        end->taken = end->inbox.size = 0;
        if (!end->peer)
            close_peer(link, "The connection was lost.");
        return false;
    }
    byte_reader rest = reader_over(end->inbox.data + end->taken, end->inbox.size - end->taken);
    byte_reader packet = read_block(&rest);
    end->taken += rest.at;
    /* A copy, because updating any link of the socket may move the inbox. */
    end->message.size = 0;
    write_bytes(&end->message, packet.data, packet.size);
    *message = reader_of(&end->message);
    return true;
}

static size_t peer_backlog(const net_link *link)
{
    const peer_link *end = (const peer_link *)link;
    return end->peer ? end->peer->reliableDataInTransit : 0;
}

static void drop_user(udp_port *port)
{
    assert(port->users > 0);
    if (--port->users > 0)
        return;
    for (size_t i = 0; i < MOST_SOCKETS; i++)
        enet_host_destroy(port->sockets[i].enet);
    enet_socket_destroy(port->wildcard);
    relay_free(port->line);
    free(port);
}

static void free_peer(net_link *link)
{
    peer_link *end = (peer_link *)link;
    link_close(link, "");
    drop_user(end->port);
    writer_free(&end->inbox);
    writer_free(&end->message);
    free(end);
}

static const link_kind peer_kind = {update_peer, send_to_peer, receive_from_peer, peer_backlog, close_peer, free_peer};

static peer_link *create_link(udp_port *port, enet_socket *socket, ENetPeer *peer, link_state state)
{
    peer_link *end = memory_allocate(1, sizeof *end);
    *end = (peer_link){.link = {.kind = &peer_kind, .state = state}, .port = port, .socket = socket, .peer = peer};
    end->address = (udp_address){peer->address.host, peer->address.port};
    peer->data = end;
    port->users++;
    return end;
}

static udp_port *create_port(size_t most_waiting)
{
    udp_port *port = memory_allocate(1, sizeof *port);
    port->wildcard = ENET_SOCKET_NULL;
    port->most_waiting = most_waiting;
    port->users = 1;
    return port;
}

/* NULL, with errno set, on failure. With no address it is not bound yet. */
static ENetHost *open_enet(const udp_port *port, const ENetAddress *address, size_t peers)
{
    ENetHost *enet = enet_host_create(address, peers, 1, 0, 0);
    if (!enet)
        return NULL;
    enet->maximumPacketSize = SEALED_PACKET_SIZE;
    enet->maximumWaitingData = port->most_waiting;
    enet->duplicatePeers = CARRIER_PEERS_FROM_ONE_ADDRESS;
    /* The peers took their size from the host when it was created. */
    enet->mtu = DATAGRAM_SIZE;
    for (size_t i = 0; i < peers; i++)
        enet->peers[i].mtu = DATAGRAM_SIZE;
    return enet;
}

/* Gives the address the port that was picked. */
static bool bind_port(udp_port *port, ENetAddress *address)
{
    if (address->host != ENET_HOST_ANY) {
        ENetHost *enet = port->sockets[0].enet = open_enet(port, address, CARRIER_PEERS);
        return enet && enet_socket_get_address(enet->socket, address) == 0;
    }
    port->wildcard = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    return port->wildcard != ENET_SOCKET_NULL && enet_socket_bind(port->wildcard, address) == 0 &&
           enet_socket_set_option(port->wildcard, ENET_SOCKOPT_NONBLOCK, 1) == 0 &&
           enet_socket_get_address(port->wildcard, address) == 0;
}

static void release_port(carrier *base)
{
    udp_port *port = (udp_port *)base;
    port->listening = false;
    while (port->arrival_count > 0)
        link_free(&port->arrivals[--port->arrival_count]->link);
    drop_user(port);
}

static bool is_idle(const ENetHost *enet)
{
    for (size_t i = 0; i < enet->peerCount; i++)
        if (enet->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
            return false;
    return true;
}

static void open_socket_on(udp_port *port, uint32_t ip)
{
    enet_socket *spare = NULL;
    for (enet_socket *socket = port->sockets; socket < port->sockets + MOST_SOCKETS; socket++) {
        if (socket->enet && socket->enet->address.host == ip)
            return;
        if (!socket->enet || (!spare && is_idle(socket->enet)))
            spare = socket;
    }
    ENetHost *enet = spare ? open_enet(port, NULL, CARRIER_PEERS) : NULL;
    if (!enet)
        return;
    enet->address = (ENetAddress){ip, port->carrier.number};
    /* The port can be shared for this moment alone, so that no other process can take it. */
    enet_socket_set_option(port->wildcard, ENET_SOCKOPT_REUSEADDR, 1);
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_REUSEADDR, 1);
    bool bound = enet_socket_bind(enet->socket, &enet->address) == 0;
    enet_socket_set_option(port->wildcard, ENET_SOCKOPT_REUSEADDR, 0);
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_REUSEADDR, 0);
    enet_host_destroy(bound ? spare->enet : enet);
    if (bound)
        spare->enet = enet;
}

static net_link *accept_link(carrier *base, uint64_t now_ms, char from[ENDPOINT_SIZE])
{
    udp_port *port = (udp_port *)base;
    uint32_t ip = 0;
    for (int i = 0; i < MOST_SOCKETS && port->take_destination && port->take_destination(port->wildcard, &ip); i++)
        open_socket_on(port, ip);
    if (port->arrival_count == 0)
        pump(port, now_ms);
    if (port->arrival_count == 0)
        return NULL;
    peer_link *first = port->arrivals[0];
    memmove(port->arrivals, port->arrivals + 1, --port->arrival_count * sizeof(peer_link *));
    describe(first->address, from);
    return &first->link;
}

static void wait_for_datagram(carrier *base, uint32_t most_ms)
{
    const udp_port *port = (const udp_port *)base;
    ENetSocketSet readable;
    ENetSocket highest = 0;
    ENET_SOCKETSET_EMPTY(readable);
    for (size_t i = 0; i <= MOST_SOCKETS; i++) {
        const ENetHost *enet = i < MOST_SOCKETS ? port->sockets[i].enet : NULL;
        ENetSocket socket = enet ? enet->socket : port->wildcard;
        if (socket == ENET_SOCKET_NULL || socket >= FD_SETSIZE)
            continue;
        ENET_SOCKETSET_ADD(readable, socket);
        highest = socket > highest ? socket : highest;
    }
    enet_socketset_select(highest, &readable, NULL, most_ms);
}

static size_t count_links(const carrier *base)
{
    const udp_port *port = (const udp_port *)base;
    return port->users - 1 - port->arrival_count;
}

static const carrier_kind port_kind = {accept_link, wait_for_datagram, count_links, release_port};

/* A name is looked up, which may take a moment. */
static bool find_ip(const char *host, uint32_t *ip, error_message *error)
{
    enet_initialize();
    ENetAddress address = {0};
    bool named = host_is_name(host);
    if (named ? enet_address_set_host(&address, host) != 0 : enet_address_set_host_ip(&address, host) != 0)
        return error_set(error, named ? "cannot find a host named \"%s\"" : "\"%s\" is not an IPv4 address", host);
    *ip = address.host;
    return true;
}

static carrier *listen_on(const udp_place *place, error_message *error)
{
    ENetAddress bound = {.port = place->port};
    if (!find_ip(place->host, &bound.host, error))
        return NULL;
    assert(place->take_destination || bound.host != ENET_HOST_ANY);
    char text[ENDPOINT_SIZE];
    describe((udp_address){bound.host, bound.port}, text);
    udp_port *port = create_port(place->most_waiting);
    if (!bind_port(port, &bound)) {
        error_set(error, "cannot listen on %s: %s", text, strerror(errno));
        drop_user(port);
        return NULL;
    }
    port->listening = true;
    port->take_destination = bound.host == ENET_HOST_ANY ? place->take_destination : NULL;
    port->carrier = (carrier){.kind = &port_kind, .number = bound.port};
    enet_address_get_host_ip(&bound, port->carrier.ip, IP_SIZE);
    return &port->carrier;
}

static net_link *connect_to(const char *host, uint16_t number, line_quality quality, size_t most_waiting,
                            error_message *error)
{
    udp_address server = {.port = number};
    if (!find_ip(host, &server.ip, error))
        return NULL;
    bool rough = quality.lag_ms || quality.jitter_ms || quality.loss_percent;
    /* A client of a server on this machine has no reason to be reachable from any other. */
    bool local = rough || ntohl(server.ip) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    udp_port *port = create_port(most_waiting);
    enet_socket *socket = &port->sockets[0];
    socket->enet = open_enet(port, local ? &(ENetAddress){htonl(INADDR_LOOPBACK), 0} : NULL, 1);
    if (socket->enet && rough)
        port->line = relay_create(server, quality);
    udp_address first_hop = port->line ? relay_entrance(port->line) : server;
    ENetPeer *peer = NULL;
    if (socket->enet && (port->line || !rough))
        peer = enet_host_connect(socket->enet, &(ENetAddress){first_hop.ip, first_hop.port}, 1, 0);
    peer_link *end = peer ? create_link(port, socket, peer, LINK_CONNECTING) : NULL;
    if (end)
        end->address = server;
    else
        error_set(error, "cannot open a socket: %s", strerror(errno));
    drop_user(port);
    return end ? &end->link : NULL;
}

static const udp_functions enet_functions = {listen_on, connect_to};
const udp_functions *const udp = &enet_functions;
