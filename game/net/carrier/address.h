/* A server's address as people give it: HOST[:PORT], or a URL that begins with ws:// or wss://. */
#ifndef NET_CARRIER_ADDRESS_H
#define NET_CARRIER_ADDRESS_H

#include "base/error.h"

#include <stdint.h>

enum {
    USUAL_PORT = 7461,
    ADDRESS_SIZE = 256,
    IP_SIZE = 48,
    ENDPOINT_SIZE = 64, /* for an IP address and a port, with a scheme before them */
    URL_SIZE = ADDRESS_SIZE + 16
};

typedef enum {
    SCHEME_NONE,
    SCHEME_WS,
    SCHEME_WSS
} address_scheme;

typedef struct {
    address_scheme scheme;
    char host[ADDRESS_SIZE]; /* an IPv6 address is without its brackets */
    uint16_t port;
    char path[ADDRESS_SIZE]; /* it begins with a slash, or is empty */
} server_address;

bool address_parse(const char *text, server_address *address, error_message *error);
/* A host with no port. An IPv6 address may be in brackets, and comes out without them. */
bool host_parse(const char *text, char host[ADDRESS_SIZE], error_message *error);
/* As a WebSocket's URL. */
void address_to_url(const server_address *address, char url[URL_SIZE]);

bool host_is_ipv6(const char *host);
/* False for a host that is written in numbers, which needs no name server. */
bool host_is_name(const char *host);
/* Such as "127.0.0.1:7461" or "[::1]:7461". */
void endpoint_describe(const char *ip, uint16_t port, char text[ENDPOINT_SIZE]);

#endif
