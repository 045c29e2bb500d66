#include "net/carrier/address.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum {
    HTTPS_PORT = 443
};

static const struct {
    const char *prefix;
    uint16_t usual_port;
} schemes[] = {
    [SCHEME_NONE] = {"", USUAL_PORT}, [SCHEME_WS] = {"ws://", USUAL_PORT}, [SCHEME_WSS] = {"wss://", HTTPS_PORT}};

static bool has_only(const char *text, int (*is_allowed)(int), const char *others)
{
    for (; *text; text++)
        if (!is_allowed((unsigned char)*text) && !strchr(others, *text))
            return false;
    return true;
}

bool host_is_ipv6(const char *host)
{
    return strchr(host, ':') != NULL;
}

bool host_is_name(const char *host)
{
    return !host_is_ipv6(host) && !has_only(host, isdigit, ".");
}

static bool is_ipv4(const char *host)
{
    char copy[IP_SIZE], *rest = copy;
    int parts = 0;
    int64_t part = 0;
    if (!text_copy(copy, sizeof copy, host))
        return false;
    while (rest && text_to_integer(strsep(&rest, "."), 0, UINT8_MAX, &part))
        if (++parts == 4)
            return !rest;
    return false;
}

/* Takes the host off the front, and leaves what follows its colon, or NULL. */
static bool take_host(char **rest, char host[ADDRESS_SIZE])
{
    if (**rest != '[') {
        text_copy(host, ADDRESS_SIZE, strsep(rest, ":"));
        return host_is_name(host) ? has_only(host, isalnum, "-._") : is_ipv4(host);
    }
    text_copy(host, ADDRESS_SIZE, strsep(rest, "]") + 1);
    return *rest && !strsep(rest, ":")[0] && host_is_ipv6(host) && has_only(host, isxdigit, ":.") &&
           strlen(host) < IP_SIZE;
}

bool address_parse(const char *text, server_address *address, error_message *error)
{
    char copy[ADDRESS_SIZE];
    if (!text_copy(copy, sizeof copy, text))
        return error_set(error, "the address is longer than %d bytes", ADDRESS_SIZE - 1);
    *address = (server_address){.scheme = COUNT_OF(schemes) - 1};
    char *rest = text_trim(copy);
    while (!text_begins(rest, schemes[address->scheme].prefix))
        address->scheme--;
    rest += strlen(schemes[address->scheme].prefix);
    char *path = rest + strcspn(rest, "/");
    if (*path && (address->scheme == SCHEME_NONE || !has_only(path, isalnum, "/-._~%?=&")))
        return error_set(error, "\"%s\" is not HOST:PORT, ws://HOST:PORT/PATH or wss://HOST/PATH", text);
    text_copy(address->path, sizeof address->path, path);
    *path = '\0';
    if (rest[0] != '[' && strchr(rest, ':') != strrchr(rest, ':'))
        return error_set(error, "\"%s\" is not HOST:PORT; an IPv6 address goes in brackets, as in [::1]:%d", text,
                         USUAL_PORT);
    if (!take_host(&rest, address->host))
        return error_set(error, "\"%s\" is not HOST:PORT, with a name or an IP address for the host", text);
    int64_t port = schemes[address->scheme].usual_port;
    if (rest && !text_to_integer(rest, 1, UINT16_MAX, &port))
        return error_set(error, "\"%s\" is not HOST:PORT, with a port from 1 to %d", text, UINT16_MAX);
    address->port = (uint16_t)port;
    return true;
}

bool host_parse(const char *text, char host[ADDRESS_SIZE], error_message *error)
{
    char copy[ADDRESS_SIZE], *rest = copy;
    if (!strpbrk(text, "[]:") && text_copy(host, ADDRESS_SIZE, text))
        return true;
    return (text_format(copy, sizeof copy, text[0] == '[' ? "%s" : "[%s]", text) && take_host(&rest, host) && !rest &&
            strchr(host, ':') != strrchr(host, ':')) ||
           error_set(error, "\"%s\" is not an address to listen at, such as 0.0.0.0 or ::1, with no port", text);
}

void address_to_url(const server_address *address, char url[URL_SIZE])
{
    bool bracketed = host_is_ipv6(address->host);
    text_format(url, URL_SIZE, "%s%s%s%s:%u%s", schemes[address->scheme ? address->scheme : SCHEME_WS].prefix,
                bracketed ? "[" : "", address->host, bracketed ? "]" : "", address->port, address->path);
}

void endpoint_describe(const char *ip, uint16_t port, char text[ENDPOINT_SIZE])
{
    text_format(text, ENDPOINT_SIZE, host_is_ipv6(ip) ? "[%s]:%u" : "%s:%u", ip, port);
}
