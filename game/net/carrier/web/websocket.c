#include "net/carrier/websocket.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/carrier/stream_link.h"

#include <emscripten.h>
#include <stdlib.h>

enum {
    PIECE_SIZE = 16 << 10
};

typedef struct {
    stream_link stream;
    int socket;
} page_link;

/* clang-format off */
/* Gives the socket's number, or 0 if the browser forbids the address. ports/web/page/game.js has the Module's members. */
EM_JS(int, page_socket_open, (const char *url), {
    try {
        const socket = new WebSocket(UTF8ToString(url));
        socket.binaryType = "arraybuffer";
        socket.arrived = [];
        socket.onopen = () => socket.hasOpened = true;
        socket.onmessage = (event) => event.data.byteLength && socket.arrived.push(new Uint8Array(event.data));
        for (const kind of ["open", "message", "close"])
            socket.addEventListener(kind, Module.onSocketActivity);
        return Module.sockets.push(socket) - 1;
    } catch (forbidden) {
        return 0;
    }
})

EM_JS(bool, page_socket_has_opened, (int socket), { return Module.sockets[socket].hasOpened === true; })

EM_JS(bool, page_socket_has_ended, (int socket), { return Module.sockets[socket].readyState === WebSocket.CLOSED; })

/* Gives the count of bytes, which is 0 once none waits. */
EM_JS(size_t, page_socket_take, (int socket, uint8_t *bytes, size_t capacity), {
    const arrived = Module.sockets[socket].arrived;
    const first = arrived.shift() || new Uint8Array();
    if (first.length > capacity)
        arrived.unshift(first.subarray(capacity));
    HEAPU8.set(first.subarray(0, capacity), bytes);
    return Math.min(first.length, capacity);
})

EM_JS(void, page_socket_send, (int socket, const uint8_t *bytes, size_t size), {
    if (Module.sockets[socket].readyState === WebSocket.OPEN)
        Module.sockets[socket].send(HEAPU8.slice(bytes, bytes + size));
})

EM_JS(size_t, page_socket_unsent, (int socket), { return Module.sockets[socket].bufferedAmount; })

EM_JS(void, page_socket_close, (int socket), { Module.sockets[socket].close(); })

EM_JS(void, page_socket_forget, (int socket), { Module.sockets[socket] = null; })
/* clang-format on */

static int socket_of(const stream_link *stream)
{
    return ((const page_link *)stream)->socket;
}

static void move_bytes(stream_link *stream, uint64_t now_ms)
{
    (void)now_ms;
    if (page_socket_has_opened(socket_of(stream)))
        stream_link_hear_open(stream);
    uint8_t piece[PIECE_SIZE];
    for (size_t size; (size = page_socket_take(socket_of(stream), piece, sizeof piece));)
        stream_link_hear_bytes(stream, reader_over(piece, size));
    if (page_socket_has_ended(socket_of(stream)))
        stream_link_hear_end(stream);
}

static void write_to_socket(stream_link *stream, byte_reader bytes)
{
    page_socket_send(socket_of(stream), bytes.data, bytes.size);
}

static size_t count_unsent(const stream_link *stream)
{
    return page_socket_unsent(socket_of(stream));
}

static void close_socket(stream_link *stream)
{
    page_socket_close(socket_of(stream));
}

static void free_page_link(stream_link *stream)
{
    page_socket_forget(socket_of(stream));
    free(stream);
}

static const stream_kind page_kind = {move_bytes, write_to_socket, count_unsent, close_socket, free_page_link};

const bool websocket_can_listen = false;

carrier *websocket_listen(const websocket_place *place, error_message *error)
{
    (void)place;
    error_set(error,
              "a page cannot host a match: host it with muster-server or the installed game, and join from here");
    return NULL;
}

net_link *websocket_connect(const server_address *server, const char *ip, line_quality quality, size_t most_waiting,
                            error_message *error)
{
    (void)ip;
    char url[URL_SIZE];
    address_to_url(server, url);
    int socket = page_socket_open(url);
    if (!socket) {
        error_set(error, "the browser forbids %s: a page that came by HTTPS needs a wss:// address", url);
        return NULL;
    }
    page_link *end = memory_allocate(1, sizeof *end);
    stream_link_begin(&end->stream, &page_kind, most_waiting, quality);
    end->socket = socket;
    /* A browser does not tell a page why a socket failed. */
    text_format(end->stream.unanswered, LINK_REASON_SIZE,
                "No server answered at %.60s. It must take WebSocket, and admit this page with --origin.", url);
    return &end->stream.link;
}
