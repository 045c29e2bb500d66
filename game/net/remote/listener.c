#include "net/remote/listener.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/carrier/websocket.h"
#include "net/sealed_link.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Sealing enlarges the smallest messages several times over. */
    WAITING_FROM_CLIENT = 4 * CLIENT_BACKLOG_LIMIT,
    MOST_CARRIERS = 2,
    /* The two libraries cannot sleep together, so the second one's clients are looked after this often. */
    GLANCE_MS = 2
};

/* A client that is still shaking hands. */
typedef struct {
    net_link *link;
    char address[ENDPOINT_SIZE];
} applicant;

struct net_listener {
    carrier *carriers[MOST_CARRIERS];
    size_t carrier_count;
    doorkeeper door;
    refusal_log refusals;
    char address[ENDPOINT_SIZE], url[ENDPOINT_SIZE], accepted_address[ENDPOINT_SIZE];
    applicant applicants[CARRIER_PEERS];
    size_t applicant_count;
};

static bool add_carrier(net_listener *listener, carrier *port)
{
    if (port)
        listener->carriers[listener->carrier_count++] = port;
    return port != NULL;
}

static bool open_websocket(net_listener *listener, const listener_options *options, const char *host,
                           error_message *error)
{
    const websocket_options *wanted = &options->websocket;
    const carrier *first = listener->carriers[0];
    websocket_place place = {first ? first->ip : host, first ? first->number : options->port, wanted->origins,
                             WAITING_FROM_CLIENT, options->refusals};
    char own_host[ADDRESS_SIZE];
    if (wanted->ip && !host_parse(wanted->ip, own_host, error))
        return false;
    place.ip = wanted->ip ? own_host : place.ip;
    place.port = wanted->port ? wanted->port : place.port;
    if (strcmp(place.ip, "localhost") == 0)
        place.ip = "127.0.0.1";
    carrier *port = websocket_listen(&place, error);
    /* The number that was picked as free for UDP may be taken for TCP. */
    if (!port && first && !options->port && !wanted->port) {
        place.port = 0;
        port = websocket_listen(&place, error);
    }
    if (!add_carrier(listener, port))
        return false;
    char endpoint[ENDPOINT_SIZE];
    endpoint_describe(port->ip, port->number, endpoint);
    text_format(listener->url, sizeof listener->url, "ws://%s", endpoint);
    return true;
}

static bool open_carriers(net_listener *listener, const listener_options *options, error_message *error)
{
    char host[ADDRESS_SIZE];
    if (!host_parse(options->address ? options->address : "127.0.0.1", host, error))
        return false;
    udp_place place = {host, options->port, options->take_destination, WAITING_FROM_CLIENT};
    bool has_udp = udp && !host_is_ipv6(place.host);
    if (has_udp && !add_carrier(listener, udp->listen(&place, error)))
        return false;
    return (has_udp && !options->websocket.wanted) || open_websocket(listener, options, place.host, error);
}

net_listener *listener_open(const listener_options *options, error_message *error)
{
    net_listener *listener = memory_allocate(1, sizeof *listener);
    listener->refusals = options->refusals;
    listener->door.version = options->version;
    if (password_check(options->password, error) && open_carriers(listener, options, error) &&
        (password_stretch(&listener->door.password, options->password, NULL) ||
         error_set(error, "there is not enough memory to stretch the password"))) {
        endpoint_describe(listener->carriers[0]->ip, listener->carriers[0]->number, listener->address);
        return listener;
    }
    listener_free(listener);
    return NULL;
}

void listener_free(net_listener *listener)
{
    if (!listener)
        return;
    for (size_t i = 0; i < listener->applicant_count; i++)
        link_free(listener->applicants[i].link);
    for (size_t i = 0; i < listener->carrier_count; i++)
        listener->carriers[i]->kind->release(listener->carriers[i]);
    seal_forget(&listener->door, sizeof listener->door);
    free(listener);
}

const char *listener_address(const net_listener *listener)
{
    return listener->address;
}

const char *listener_url(const net_listener *listener)
{
    return listener->url[0] ? listener->url : NULL;
}

const char *listener_accepted_address(const net_listener *listener)
{
    return listener->accepted_address;
}

/* Of the carriers from that one on, applicants included. */
static size_t count_links(const net_listener *listener, size_t first)
{
    size_t count = 0;
    for (size_t i = first; i < listener->carrier_count; i++)
        count += listener->carriers[i]->kind->link_count(listener->carriers[i]);
    return count;
}

void listener_wait(net_listener *listener, uint32_t most_ms)
{
    carrier *first = listener->carriers[0];
    first->kind->wait(first, count_links(listener, 1) > 0 && most_ms > GLANCE_MS ? GLANCE_MS : most_ms);
}

static void admit_applicants(net_listener *listener, carrier *port, uint64_t now_ms)
{
    while (listener->applicant_count < CARRIER_PEERS) {
        applicant *newcomer = &listener->applicants[listener->applicant_count];
        net_link *plain = port->kind->accept(port, now_ms, newcomer->address);
        if (!plain)
            return;
        newcomer->link = sealed_link_to_client(plain, &listener->door);
        listener->applicant_count++;
    }
}

/* Takes the applicant off the list, and gives its link if it may come in. */
static net_link *decide(net_listener *listener, size_t index)
{
    applicant decided = listener->applicants[index];
    if (count_links(listener, 0) - listener->applicant_count >= LISTENER_MOST_LINKS)
        link_close(decided.link, "The server has too many connections.");
    listener->applicant_count--;
    memmove(&listener->applicants[index], &listener->applicants[index + 1],
            (listener->applicant_count - index) * sizeof decided);
    if (decided.link->state == LINK_OPEN) {
        memcpy(listener->accepted_address, decided.address, sizeof decided.address);
        return decided.link;
    }
    if (listener->refusals.hear)
        listener->refusals.hear(listener->refusals.context, decided.address, decided.link->reason);
    link_free(decided.link);
    return NULL;
}

net_link *listener_accept(net_listener *listener, uint64_t now_ms)
{
    for (size_t i = 0; i < listener->carrier_count; i++)
        admit_applicants(listener, listener->carriers[i], now_ms);
    net_link *accepted = NULL;
    for (size_t i = 0; !accepted && i < listener->applicant_count;) {
        link_update(listener->applicants[i].link, now_ms);
        if (listener->applicants[i].link->state == LINK_CONNECTING)
            i++;
        else
            accepted = decide(listener, i);
    }
    return accepted;
}
