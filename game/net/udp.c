#include "net/udp.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/sealed_link.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Sealing enlarges the smallest messages several times over. */
    WAITING_FROM_CLIENT = 4 * CLIENT_BACKLOG_LIMIT,
    WAITING_FROM_SERVER = 2 * SERVER_BACKLOG_LIMIT,
};

/* A client that is still shaking hands. */
typedef struct {
    net_link *link;
    char address[UDP_ADDRESS_SIZE];
} applicant;

struct udp_listener {
    carrier *port;
    doorkeeper door;
    void (*on_refusal)(void *context, const char *address, const char *reason);
    void *context;
    char address[UDP_ADDRESS_SIZE], accepted_address[UDP_ADDRESS_SIZE];
    applicant applicants[CARRIER_PEERS];
    size_t applicant_count;
};

static bool check_password(const char *password, error_message *error)
{
    return !password || strlen(password) < PASSWORD_SIZE ||
           error_set(error, "the password is longer than %d bytes", PASSWORD_SIZE - 1);
}

udp_listener *udp_listen(const udp_listen_options *options, error_message *error)
{
    udp_address address = {.port = options->port};
    if (!check_password(options->password, error) ||
        !carrier_find_ip(options->address ? options->address : "127.0.0.1", &address.ip, error))
        return NULL;
    carrier *port = carrier_listen(&address, options->take_destination, WAITING_FROM_CLIENT, error);
    if (!port)
        return NULL;
    udp_listener *listener = memory_allocate(1, sizeof *listener);
    *listener = (udp_listener){.port = port, .on_refusal = options->on_refusal, .context = options->context};
    listener->door.version = options->version;
    carrier_describe(address, listener->address, sizeof listener->address);
    if (password_stretch(&listener->door.password, options->password, NULL))
        return listener;
    udp_listener_free(listener);
    error_set(error, "there is not enough memory to stretch the password");
    return NULL;
}

void udp_listener_free(udp_listener *listener)
{
    if (!listener)
        return;
    for (size_t i = 0; i < listener->applicant_count; i++)
        link_free(listener->applicants[i].link);
    carrier_release(listener->port);
    seal_forget(&listener->door, sizeof listener->door);
    free(listener);
}

const char *udp_listener_address(const udp_listener *listener)
{
    return listener->address;
}

const char *udp_accepted_address(const udp_listener *listener)
{
    return listener->accepted_address;
}

void udp_wait(udp_listener *listener, uint32_t most_ms)
{
    carrier_wait(listener->port, most_ms);
}

static void admit_applicants(udp_listener *listener, uint64_t now_ms)
{
    udp_address from;
    net_link *plain;
    while (listener->applicant_count < CARRIER_PEERS && (plain = carrier_accept(listener->port, now_ms, &from))) {
        applicant *newcomer = &listener->applicants[listener->applicant_count++];
        newcomer->link = sealed_link_to_client(plain, &listener->door);
        carrier_describe(from, newcomer->address, sizeof newcomer->address);
    }
}

/* Takes the applicant off the list, and gives its link if it may come in. */
static net_link *decide(udp_listener *listener, size_t index)
{
    applicant decided = listener->applicants[index];
    if (carrier_link_count(listener->port) - listener->applicant_count >= UDP_MOST_LINKS)
        link_close(decided.link, "The server has too many connections.");
    listener->applicant_count--;
    memmove(&listener->applicants[index], &listener->applicants[index + 1],
            (listener->applicant_count - index) * sizeof decided);
    if (decided.link->state == LINK_OPEN) {
        memcpy(listener->accepted_address, decided.address, sizeof decided.address);
        return decided.link;
    }
    if (listener->on_refusal)
        listener->on_refusal(listener->context, decided.address, decided.link->reason);
    link_free(decided.link);
    return NULL;
}

net_link *udp_accept(udp_listener *listener, uint64_t now_ms)
{
    admit_applicants(listener, now_ms);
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

static bool parse_address(const char *text, udp_address *address, error_message *error)
{
    char copy[UDP_NAME_SIZE];
    if (!text_copy(copy, sizeof copy, text))
        return error_set(error, "the address is longer than %d bytes", UDP_NAME_SIZE - 1);
    char *port_text = text_trim(copy);
    const char *name = strsep(&port_text, ":");
    int64_t port = UDP_DEFAULT_PORT;
    if (port_text && strchr(port_text, ':'))
        return error_set(error, "\"%s\" is not HOST:PORT; IPv6 addresses are not supported", text);
    if (!name || !name[0] || (port_text && !text_to_integer(port_text, 1, UINT16_MAX, &port)))
        return error_set(error, "\"%s\" is not HOST:PORT, with a port from 1 to %d", text, UINT16_MAX);
    address->port = (uint16_t)port;
    return carrier_find_ip(name, &address->ip, error);
}

net_link *udp_connect(const udp_connect_options *options, error_message *error)
{
    udp_address server = {0};
    if (!check_password(options->password, error) || !parse_address(options->address, &server, error))
        return NULL;
    net_link *plain = carrier_connect(server, options->quality, WAITING_FROM_SERVER, error);
    return plain ? sealed_link_to_server(plain, options->version, options->password) : NULL;
}
