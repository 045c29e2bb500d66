#include "net/carrier/websocket.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "net/carrier/origin.h"
#include "net/carrier/stream_link.h"

#include <assert.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIECE_SIZE = 16 << 10,
    MOST_ROUNDS_AT_ONCE = 64,
    SPARE_SOCKETS = 8, /* the listening ones, the library's own, and one that is being turned away */
    HTTP_UPGRADE_REQUIRED = 426
};

typedef struct websocket_port websocket_port;
typedef struct socket_link socket_link;

/* One TCP connection. It is there before its link, and after it while the last bytes go out. */
typedef struct {
    struct lws *socket; /* NULL while it is unused */
    socket_link *owner;
    char ip[IP_SIZE];
    byte_writer unsent;
    size_t sent;
} connection;

struct socket_link {
    stream_link stream;
    websocket_port *port;
    connection *line; /* NULL once either has let go of the other */
    char from[ENDPOINT_SIZE];
    bool secure;
};

struct websocket_port {
    carrier carrier;
    struct lws_context *context;
    lws_sorted_usec_list_t alarm;
    char *origins;
    size_t most_waiting;
    refusal_log refusals;
    bool listening;
    bool has_news; /* something has happened or been written since bytes were last moved */
    size_t users;
    uint64_t moved_ms;
    connection lines[CARRIER_PEERS];
    socket_link *arrivals[CARRIER_PEERS];
    size_t arrival_count;
};

static void serve(websocket_port *port)
{
    port->has_news = true;
    for (int round = 0; round < MOST_ROUNDS_AT_ONCE && port->has_news; round++) {
        port->has_news = false;
        lws_service(port->context, -1);
    }
}

static void pump(websocket_port *port, uint64_t now_ms)
{
    /* Each link of a port asks for this, and once is enough for them all. */
    if (now_ms > port->moved_ms || port->has_news || !port->listening)
        serve(port);
    port->moved_ms = now_ms;
}

static void drop_user(websocket_port *port)
{
    assert(port->users > 0);
    if (--port->users > 0)
        return;
    if (port->context) {
        serve(port);
        lws_context_destroy(port->context);
    }
    free(port->origins);
    free(port);
}

static void move_bytes(stream_link *stream, uint64_t now_ms)
{
    pump(((socket_link *)stream)->port, now_ms);
}

static void write_to_socket(stream_link *stream, byte_reader bytes)
{
    socket_link *end = (socket_link *)stream;
    write_bytes(&end->line->unsent, bytes.data, bytes.size);
    lws_callback_on_writable(end->line->socket);
    end->port->has_news = true;
}

static size_t count_unsent(const stream_link *stream)
{
    const connection *line = ((const socket_link *)stream)->line;
    return line ? line->unsent.size - line->sent : 0;
}

static void close_socket(stream_link *stream)
{
    socket_link *end = (socket_link *)stream;
    lws_set_timeout(end->line->socket, PENDING_TIMEOUT_USER_OK, CARRIER_LINGER_MS / 1000);
    lws_callback_on_writable(end->line->socket);
    end->line->owner = NULL;
    end->line = NULL;
    end->port->has_news = true;
}

static void free_socket_link(stream_link *stream)
{
    drop_user(((socket_link *)stream)->port);
    free(stream);
}

static const stream_kind socket_kind = {move_bytes, write_to_socket, count_unsent, close_socket, free_socket_link};

static socket_link *create_link(websocket_port *port, connection *line, line_quality quality)
{
    socket_link *end = line->owner = memory_allocate(1, sizeof *end);
    stream_link_begin(&end->stream, &socket_kind, port->most_waiting, quality);
    end->port = port;
    end->line = line;
    port->users++;
    return end;
}

static void part_from_socket(connection *line)
{
    if (line->owner) {
        line->owner->line = NULL;
        stream_link_hear_end(&line->owner->stream);
    }
    if (line->socket)
        lws_set_opaque_user_data(line->socket, NULL);
    writer_free(&line->unsent);
    *line = (connection){0};
}

static bool take_caller(websocket_port *port, struct lws *socket)
{
    connection caller = {.socket = socket}, *spare = NULL;
    lws_get_peer_simple(socket, caller.ip, sizeof caller.ip);
    size_t from_there = 0;
    for (connection *line = port->lines; line < port->lines + CARRIER_PEERS; line++) {
        spare = line->socket ? spare : line;
        from_there += line->socket && strcmp(line->ip, caller.ip) == 0;
    }
    if (!spare || !port->listening || from_there >= CARRIER_PEERS_FROM_ONE_ADDRESS)
        return false;
    *spare = caller;
    lws_set_opaque_user_data(socket, spare);
    return true;
}

static void describe_peer(const connection *line, char text[ENDPOINT_SIZE])
{
    lws_sockaddr46 peer = {0};
    getpeername(lws_get_socket_fd(line->socket), (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    /* The port lies at the same place in both families. */
    endpoint_describe(line->ip, ntohs(peer.sa4.sin_port), text);
}

/* A browser always names the page, and no page can keep it from that. The game's own programs name none. */
static bool admits_page(const websocket_port *port, const connection *line)
{
    char origin[ADDRESS_SIZE] = "";
    if (lws_hdr_total_length(line->socket, WSI_TOKEN_ORIGIN) == 0 ||
        (lws_hdr_copy(line->socket, origin, sizeof origin, WSI_TOKEN_ORIGIN) > 0 &&
         origins_admit(port->origins, origin)))
        return true;
    char from[ENDPOINT_SIZE], reason[LINK_REASON_SIZE];
    describe_peer(line, from);
    text_format(reason, sizeof reason, "No --origin admits the page at %s.", origin);
    utf8_clean(reason);
    if (port->refusals.hear)
        port->refusals.hear(port->refusals.context, from, reason);
    lws_return_http_status(line->socket, HTTP_STATUS_FORBIDDEN, NULL);
    return false;
}

static bool take_arrival(websocket_port *port, connection *line)
{
    if (!port->listening || port->arrival_count == CARRIER_PEERS)
        return false;
    socket_link *end = port->arrivals[port->arrival_count++] = create_link(port, line, (line_quality){0});
    describe_peer(line, end->from);
    stream_link_hear_open(&end->stream);
    return true;
}

/* False once a line that has no link has nothing more to say. */
static bool send_piece(connection *line)
{
    size_t size = line->unsent.size - line->sent;
    if (size == 0)
        return line->owner != NULL;
    uint8_t piece[LWS_PRE + PIECE_SIZE];
    size = size < PIECE_SIZE ? size : PIECE_SIZE;
    memcpy(piece + LWS_PRE, line->unsent.data + line->sent, size);
    line->sent += size;
    if (line->sent > line->unsent.size / 2) {
        line->unsent.size -= line->sent;
        memmove(line->unsent.data, line->unsent.data + line->sent, line->unsent.size);
        line->sent = 0;
    }
    if (line->unsent.size > 0 || !line->owner)
        lws_callback_on_writable(line->socket);
    return lws_write(line->socket, piece + LWS_PRE, size, LWS_WRITE_BINARY) >= 0;
}

/* Whatever the library says between the connection and the answer to its request is about TLS. */
static void explain_failure(socket_link *end, const char *cause)
{
    if (end->secure && !text_begins(cause, "Unable to connect") && !text_begins(cause, "HS:"))
        text_copy(
            end->stream.unanswered, LINK_REASON_SIZE,
            "TLS has failed. The server must speak it, with a certificate for its name that this machine trusts.");
}

/* False closes the connection. */
static bool on_line_event(websocket_port *port, connection *line, enum lws_callback_reasons event, byte_reader bytes)
{
    switch (event) {
    case LWS_CALLBACK_HTTP:
        lws_return_http_status(line->socket, HTTP_UPGRADE_REQUIRED, "This is a Muster server. Join it from the game.");
        return false;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return strcasecmp((const char *)bytes.data, "websocket") == 0 && admits_page(port, line);
    case LWS_CALLBACK_ESTABLISHED:
        return take_arrival(port, line);
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        if (line->owner)
            stream_link_hear_open(&line->owner->stream);
        return line->owner != NULL;
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE:
        if (line->owner)
            stream_link_hear_bytes(&line->owner->stream, bytes);
        return true;
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return send_piece(line);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        if (line->owner && bytes.data)
            explain_failure(line->owner, (const char *)bytes.data);
        part_from_socket(line);
        return true;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        part_from_socket(line);
        return true;
    default:
        return true;
    }
}

static int on_event(struct lws *socket, enum lws_callback_reasons event, void *unused, void *data, size_t size)
{
    (void)unused;
    /* Some of the library's own notices come with a stand-in for a socket, which has only a context. */
    if (!socket || event == LWS_CALLBACK_PROTOCOL_INIT || event == LWS_CALLBACK_PROTOCOL_DESTROY ||
        event == LWS_CALLBACK_GET_THREAD_ID || event == LWS_CALLBACK_EVENT_WAIT_CANCELLED ||
        event == LWS_CALLBACK_OPENSSL_LOAD_EXTRA_CLIENT_VERIFY_CERTS)
        return 0;
    websocket_port *port = lws_context_user(lws_get_context(socket));
    port->has_news = true;
    if (event == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED)
        return take_caller(port, socket) ? 0 : -1;
    connection *line = lws_get_opaque_user_data(socket);
    return !line || on_line_event(port, line, event, reader_over(data, size)) ? 0 : -1;
}

static const struct lws_protocols protocols[] = {
    {.name = "muster", .callback = on_event, .rx_buffer_size = PIECE_SIZE, .tx_packet_size = 2 * (size_t)PIECE_SIZE},
    {0}};

static struct lws_context_creation_info usual_setup(uint64_t options)
{
    /* With no proxy named, the library would send a link through the one in $http_proxy, even to this machine. */
    return (struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                              .protocols = protocols,
                                              .options = options,
                                              .gid = -1,
                                              .uid = -1,
                                              .http_proxy_address = "",
                                              .fd_limit_per_thread = CARRIER_PEERS + SPARE_SOCKETS,
                                              .pt_serv_buf_size = PIECE_SIZE};
}

static websocket_port *create_port(uint64_t options, size_t most_waiting, error_message *error)
{
    lws_set_log_level(0, NULL);
    websocket_port *port = memory_allocate(1, sizeof *port);
    port->most_waiting = most_waiting;
    port->users = 1;
    struct lws_context_creation_info setup = usual_setup(options);
    setup.user = port;
    port->context = lws_create_context(&setup);
    if (port->context)
        return port;
    drop_user(port);
    error_set(error, "cannot set up WebSocket");
    return NULL;
}

static net_link *accept_link(carrier *base, uint64_t now_ms, char from[ENDPOINT_SIZE])
{
    websocket_port *port = (websocket_port *)base;
    if (port->arrival_count == 0)
        pump(port, now_ms);
    if (port->arrival_count == 0)
        return NULL;
    socket_link *first = port->arrivals[0];
    memmove(port->arrivals, port->arrivals + 1, --port->arrival_count * sizeof(socket_link *));
    memcpy(from, first->from, ENDPOINT_SIZE);
    return &first->stream.link;
}

/* The library sleeps until its next timer. If this one rang before it fell asleep, there must be another. */
static void ring_again(lws_sorted_usec_list_t *alarm)
{
    websocket_port *port = (websocket_port *)(void *)((char *)alarm - offsetof(websocket_port, alarm));
    lws_sul_schedule(port->context, 0, alarm, ring_again, LWS_US_PER_MS);
}

static void wait_for_bytes(carrier *base, uint32_t most_ms)
{
    websocket_port *port = (websocket_port *)base;
    lws_sul_schedule(port->context, 0, &port->alarm, ring_again, (lws_usec_t)most_ms * LWS_US_PER_MS);
    lws_service(port->context, 0);
    lws_sul_cancel(&port->alarm);
}

static size_t count_links(const carrier *base)
{
    const websocket_port *port = (const websocket_port *)base;
    return port->users - 1 - port->arrival_count;
}

static void release_port(carrier *base)
{
    websocket_port *port = (websocket_port *)base;
    port->listening = false;
    port->refusals = (refusal_log){0};
    while (port->arrival_count > 0)
        link_free(&port->arrivals[--port->arrival_count]->stream.link);
    drop_user(port);
}

static const carrier_kind port_kind = {accept_link, wait_for_bytes, count_links, release_port};

/* Where a sandbox hides the machine's interfaces, the library takes any address for the one that means them all. */
static bool is_understood(const char *ip)
{
    lws_sockaddr46 found;
    const uint8_t untouched[sizeof found] = {0};
    memset(&found, 0, sizeof found);
    return strcmp(ip, "0.0.0.0") == 0 || strcmp(ip, "::") == 0 ||
           (lws_interface_to_sa(host_is_ipv6(ip), ip, &found.sa4, sizeof found) == LWS_ITOSA_USABLE &&
            memcmp(untouched, (const uint8_t *)&found, sizeof found) != 0);
}

/* Gives the port the number that was picked. The library keeps `ip`. */
static bool bind_to(websocket_port *port, const char *ip)
{
    uint64_t family = host_is_ipv6(ip) ? LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY | LWS_SERVER_OPTION_IPV6_V6ONLY_VALUE
                                       : LWS_SERVER_OPTION_DISABLE_IPV6;
    struct lws_context_creation_info setup = usual_setup(family | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND);
    setup.vhost_name = setup.iface = ip;
    setup.port = port->carrier.number;
    struct lws_vhost *bound = is_understood(ip) ? lws_create_vhost(port->context, &setup) : NULL;
    if (bound)
        port->carrier.number = (uint16_t)lws_get_vhost_listen_port(bound);
    return bound != NULL;
}

static const char *twin_of(const char *ip)
{
    static const char *const twins[] = {"127.0.0.1", "::1", "0.0.0.0", "::"};
    for (size_t i = 0; i < COUNT_OF(twins); i++)
        if (strcmp(ip, twins[i]) == 0)
            return twins[i ^ 1];
    return NULL;
}

const bool websocket_can_listen = true;

carrier *websocket_listen(const websocket_place *place, error_message *error)
{
    websocket_port *port = origins_check(place->origins, error)
                               ? create_port(LWS_SERVER_OPTION_EXPLICIT_VHOSTS, place->most_waiting, error)
                               : NULL;
    if (!port)
        return NULL;
    port->carrier = (carrier){.kind = &port_kind, .number = place->port};
    if (!text_copy(port->carrier.ip, IP_SIZE, place->ip) || !bind_to(port, port->carrier.ip)) {
        char endpoint[ENDPOINT_SIZE];
        endpoint_describe(place->ip, place->port, endpoint);
        error_set(error, "cannot listen for WebSocket on %s: %s", endpoint,
                  is_understood(place->ip)
                      ? "the TCP port is in use or forbidden, or the address is not this machine's"
                      : "the address is not this machine's, or a sandbox hides the machine's interfaces");
        drop_user(port);
        return NULL;
    }
    /* A machine may lack one of the two families. */
    if (twin_of(place->ip))
        bind_to(port, twin_of(place->ip));
    port->origins = place->origins ? text_duplicate(place->origins) : NULL;
    port->refusals = place->refusals;
    port->listening = true;
    return &port->carrier;
}

net_link *websocket_connect(const server_address *server, const char *ip, line_quality quality, size_t most_waiting,
                            error_message *error)
{
    bool secure = server->scheme == SCHEME_WSS;
#ifndef LWS_WITH_TLS
    if (secure) {
        error_set(error, "this build has no TLS: give the server's ws:// address, where the link is sealed too");
        return NULL;
    }
#endif
    websocket_port *port = create_port(secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0, most_waiting, error);
    if (!port)
        return NULL;
    connection *line = &port->lines[0];
    socket_link *end = create_link(port, line, quality);
    end->secure = secure;
    char url[URL_SIZE];
    address_to_url(server, url);
    text_format(end->stream.unanswered, LINK_REASON_SIZE,
                "No server answered at %.80s. Check the address, and that the server takes WebSocket.", url);
    char *host = strstr(url, "//") + 2;
    host[strcspn(host, "/")] = '\0';
    struct lws_client_connect_info call = {.context = port->context,
                                           .address = ip,
                                           .port = server->port,
                                           .ssl_connection = secure ? LCCSCF_USE_SSL | LCCSCF_HTTP_NO_FOLLOW_REDIRECT
                                                                    : LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
                                           .path = server->path[0] ? server->path : "/",
                                           .host = host,
                                           .alpn = "http/1.1",
                                           .opaque_user_data = line,
                                           .pwsi = &line->socket};
    if (!lws_client_connect_via_info(&call)) {
        line->socket = NULL;
        part_from_socket(line);
    }
    drop_user(port);
    return &end->stream.link;
}
