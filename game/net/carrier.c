#include "net/carrier.h"

#include "base/memory.h"
#include "base/text.h"

#include <enet/enet.h>
#include <enet/time.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINGER_MS = 3000, /* for a closed link's last packets to be acknowledged */
    MOST_EVENTS_AT_ONCE = 4096,
    PEERS_FROM_ONE_ADDRESS = CARRIER_PEERS / 2,
    RESEND_SLACK_MS = 20,
    ADDRESS_SIZE = 24,
};

typedef struct {
    net_link link;
    carrier *socket;
    ENetPeer *peer; /* NULL once ENet has let go of it */
    udp_address address;
    bool started;
    uint64_t started_ms;
    byte_writer inbox; /* blocks */
    size_t taken;
    byte_writer message;
} peer_link;

struct carrier {
    ENetHost *host;
    relay *line;
    bool listening;
    size_t users;
    uint64_t now_ms;
    peer_link *arrivals[CARRIER_PEERS];
    size_t arrival_count;
    uint64_t linger_until_ms[CARRIER_PEERS];
};

static peer_link *create_link(carrier *socket, ENetPeer *peer, link_state state);

/* ENet reads one clock for the whole process, and takes a time of 0 for "never". */
static void lend_clock(const carrier *socket)
{
    enet_time_set((uint32_t)socket->now_ms + 1);
}

static void part_from_peer(peer_link *end)
{
    end->peer->data = NULL;
    end->socket->linger_until_ms[end->peer->incomingPeerID] = end->socket->now_ms + LINGER_MS;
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
    enet_peer_timeout(peer, 0, CARRIER_SILENCE_MS, CARRIER_SILENCE_MS);
    /* The throttle takes jitter for congestion, and would shrink the window to a single packet. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static void on_connect(carrier *socket, ENetPeer *peer)
{
    peer_link *end = peer->data;
    if (!end && (!socket->listening || socket->arrival_count == CARRIER_PEERS)) {
        enet_peer_disconnect_now(peer, 0);
        return;
    }
    if (!end)
        end = socket->arrivals[socket->arrival_count++] = create_link(socket, peer, LINK_OPEN);
    end->link.state = LINK_OPEN;
    tune(peer);
}

static void on_event(carrier *socket, const ENetEvent *event)
{
    peer_link *end = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        on_connect(socket, event->peer);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (end && end->inbox.size > socket->host->maximumWaitingData)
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

static void watch_peer(carrier *socket, ENetPeer *peer)
{
    bool leaving = peer->state == ENET_PEER_STATE_DISCONNECT_LATER || peer->state == ENET_PEER_STATE_DISCONNECTING;
    /* We send nothing unreliable, and ENet would queue such packets without limit if they were empty. */
    bool foreign = peer->channelCount > 0 && !enet_list_empty(&peer->channels[0].incomingUnreliableCommands);
    if (foreign && peer->data)
        abandon(peer->data);
    else if (foreign || (leaving && socket->now_ms >= socket->linger_until_ms[peer->incomingPeerID]))
        enet_peer_reset(peer);
    else
        limit_backing_off(peer);
}

static void pump(carrier *socket, uint64_t now_ms)
{
    if (now_ms > socket->now_ms)
        socket->now_ms = now_ms;
    if (socket->line)
        relay_update(socket->line, socket->now_ms);
    lend_clock(socket);
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS_AT_ONCE && enet_host_service(socket->host, &event, 0) > 0; i++)
        on_event(socket, &event);
    for (ENetPeer *peer = socket->host->peers; peer < socket->host->peers + socket->host->peerCount; peer++)
        if (peer->state != ENET_PEER_STATE_DISCONNECTED)
            watch_peer(socket, peer);
    if (socket->line)
        relay_update(socket->line, socket->now_ms);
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
    lend_clock(end->socket);
    enet_peer_disconnect_later(peer, 0);
    enet_host_flush(end->socket->host);
}

static void update_peer(net_link *link, uint64_t now_ms)
{
    peer_link *end = (peer_link *)link;
    if (!end->started)
        end->started_ms = now_ms;
    end->started = true;
    pump(end->socket, now_ms);
    if (end->peer)
        link->round_trip_ms = end->peer->roundTripTime;
    if (link->state != LINK_CONNECTING || (end->peer && now_ms < end->started_ms + CARRIER_CONNECT_MS))
        return;
    char address[ADDRESS_SIZE], reason[LINK_REASON_SIZE];
    carrier_describe(end->address, address, sizeof address);
    text_format(reason, sizeof reason, "No server answered at %s. Check the address, and that UDP gets through.",
                address);
    close_peer(link, reason);
}

static void send_to_peer(net_link *link, const uint8_t *data, size_t size)
{
    peer_link *end = (peer_link *)link;
    if (!end->peer)
        return;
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

static void drop_user(carrier *socket)
{
    if (--socket->users > 0)
        return;
    enet_host_destroy(socket->host);
    relay_free(socket->line);
    free(socket);
}

static void free_peer(net_link *link)
{
    peer_link *end = (peer_link *)link;
    link_close(link, "");
    drop_user(end->socket);
    writer_free(&end->inbox);
    writer_free(&end->message);
    free(end);
}

static const link_kind peer_kind = {update_peer, send_to_peer, receive_from_peer, peer_backlog, close_peer, free_peer};

static peer_link *create_link(carrier *socket, ENetPeer *peer, link_state state)
{
    peer_link *end = memory_allocate(1, sizeof *end);
    *end = (peer_link){.link = {.kind = &peer_kind, .state = state}, .socket = socket, .peer = peer};
    end->address = (udp_address){peer->address.host, peer->address.port};
    peer->data = end;
    socket->users++;
    return end;
}

static carrier *open_carrier(const ENetAddress *address, size_t peers, size_t most_waiting)
{
    ENetHost *host = enet_initialize() == 0 ? enet_host_create(address, peers, 1, 0, 0) : NULL;
    if (!host)
        return NULL;
    host->maximumPacketSize = CARRIER_PACKET_SIZE;
    host->maximumWaitingData = most_waiting;
    host->duplicatePeers = PEERS_FROM_ONE_ADDRESS;
    carrier *socket = memory_allocate(1, sizeof *socket);
    socket->host = host;
    socket->users = 1;
    return socket;
}

carrier *carrier_listen(udp_address *address, size_t most_waiting, error_message *error)
{
    char text[ADDRESS_SIZE];
    carrier_describe(*address, text, sizeof text);
    carrier *socket = open_carrier(&(ENetAddress){address->host, address->port}, CARRIER_PEERS, most_waiting);
    if (!socket) {
        error_set(error, "cannot listen on %s: %s", text, strerror(errno));
        return NULL;
    }
    socket->listening = true;
    address->port = socket->host->address.port;
    return socket;
}

void carrier_release(carrier *socket)
{
    socket->listening = false;
    while (socket->arrival_count > 0)
        link_free(&socket->arrivals[--socket->arrival_count]->link);
    drop_user(socket);
}

net_link *carrier_accept(carrier *socket, uint64_t now_ms, udp_address *from)
{
    if (socket->arrival_count == 0)
        pump(socket, now_ms);
    if (socket->arrival_count == 0)
        return NULL;
    peer_link *first = socket->arrivals[0];
    memmove(socket->arrivals, socket->arrivals + 1, --socket->arrival_count * sizeof(peer_link *));
    *from = first->address;
    return &first->link;
}

void carrier_wait(carrier *socket, uint32_t most_ms)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(socket->host->socket, &condition, most_ms);
}

net_link *carrier_connect(udp_address server, line_quality quality, size_t most_waiting, error_message *error)
{
    bool rough = quality.lag_ms || quality.jitter_ms || quality.loss_percent;
    /* A client of a server on this machine has no reason to be reachable from any other. */
    bool local = rough || ntohl(server.host) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    carrier *socket = open_carrier(local ? &(ENetAddress){htonl(INADDR_LOOPBACK), 0} : NULL, 1, most_waiting);
    if (socket && rough)
        socket->line = relay_create(server, quality);
    udp_address first_hop = socket && socket->line ? relay_entrance(socket->line) : server;
    ENetPeer *peer = NULL;
    if (socket && (socket->line || !rough))
        peer = enet_host_connect(socket->host, &(ENetAddress){first_hop.host, first_hop.port}, 1, 0);
    peer_link *end = peer ? create_link(socket, peer, LINK_CONNECTING) : NULL;
    if (end)
        end->address = server;
    else
        error_set(error, "cannot open a socket: %s", strerror(errno));
    if (socket)
        drop_user(socket);
    return end ? &end->link : NULL;
}

bool carrier_find_host(const char *name, uint32_t *host, error_message *error)
{
    ENetAddress address = {0};
    bool numeric = name[strspn(name, "0123456789.")] == '\0';
    if (numeric ? enet_address_set_host_ip(&address, name) != 0 : enet_address_set_host(&address, name) != 0)
        return error_set(error, numeric ? "\"%s\" is not an IPv4 address" : "cannot find a host named \"%s\"", name);
    *host = address.host;
    return true;
}

void carrier_describe(udp_address address, char *text, size_t capacity)
{
    char host[ADDRESS_SIZE] = "";
    enet_address_get_host_ip(&(ENetAddress){address.host, address.port}, host, sizeof host);
    text_format(text, capacity, "%s:%u", host, address.port);
}

size_t carrier_link_count(const carrier *socket)
{
    return socket->users - 1 - socket->arrival_count;
}
