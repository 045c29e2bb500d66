#include "net/remote/dial.h"

#include "net/carrier/udp.h"
#include "net/carrier/websocket.h"
#include "net/sealed_link.h"

#include <string.h>

enum {
    WAITING_FROM_SERVER = 2 * SERVER_BACKLOG_LIMIT
};

/* A server that listens on every address prints one that no reply ever comes from. */
static const char *callable(const char *ip)
{
    return strcmp(ip, "0.0.0.0") == 0 ? "127.0.0.1" : strcmp(ip, "::") == 0 ? "::1" : ip;
}

net_link *dial_server(const dial_options *options, error_message *error)
{
    server_address server;
    if (!password_check(options->password, error) || !address_parse(options->address, &server, error))
        return NULL;
    const char *ip = callable(options->ip ? options->ip : server.host);
    net_link *plain = udp && server.scheme == SCHEME_NONE && !host_is_ipv6(ip)
                          ? udp->connect(ip, server.port, options->quality, WAITING_FROM_SERVER, error)
                          : websocket_connect(&server, ip, options->quality, WAITING_FROM_SERVER, error);
    return plain ? sealed_link_to_server(plain, options->version, options->password) : NULL;
}
