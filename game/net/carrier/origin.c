#include "net/carrier/origin.h"

#include "base/text.h"
#include "net/carrier/address.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    HTTP_PORT = 80
};

/* An origin has the parts of a WebSocket's URL, so http and https are read as ws and wss. */
static bool read_origin(const char *text, server_address *origin)
{
    bool plain = text_begins(text, "http://");
    if (!plain && !text_begins(text, "https://"))
        return false;
    const char *place = strstr(text, "//") + 2;
    char url[ADDRESS_SIZE];
    if (!text_format(url, sizeof url, "%s://%.*s", plain ? "ws" : "wss", (int)strcspn(place, "/#?"), place) ||
        !address_parse(url, origin, NULL))
        return false;
    const char *last_colon = strrchr(url, ':');
    if (plain && (last_colon == strchr(url, ':') || strchr(last_colon, ']')))
        origin->port = HTTP_PORT;
    return true;
}

static bool is_on_loopback(const server_address *origin)
{
    return strcasecmp(origin->host, "localhost") == 0 || strcmp(origin->host, "::1") == 0 ||
           (!host_is_name(origin->host) && text_begins(origin->host, "127."));
}

static bool is_same(const server_address *a, const server_address *b)
{
    return a->scheme == b->scheme && a->port == b->port && strcasecmp(a->host, b->host) == 0;
}

bool origins_check(const char *list, error_message *error)
{
    char *copy = list ? text_duplicate(list) : NULL;
    bool sound = true;
    server_address origin;
    for (char *rest = copy; rest && sound;) {
        const char *entry = text_trim(strsep(&rest, ","));
        sound = read_origin(entry, &origin) ||
                error_set(error, "\"%s\" is not the origin of a page, such as https://example.org", entry);
    }
    free(copy);
    return sound;
}

bool origins_admit(const char *list, const char *origin)
{
    server_address page, listed;
    if (!read_origin(origin, &page))
        return false;
    bool admitted = is_on_loopback(&page);
    char *copy = list ? text_duplicate(list) : NULL;
    for (char *rest = copy; rest && !admitted;)
        admitted = read_origin(text_trim(strsep(&rest, ",")), &listed) && is_same(&listed, &page);
    free(copy);
    return admitted;
}
