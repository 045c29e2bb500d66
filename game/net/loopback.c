#include "net/loopback.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct parcel {
    struct parcel *next;
    uint64_t due_ms;
    size_t size;
    uint8_t data[];
} parcel;

typedef struct loopback_pair loopback_pair;

typedef struct {
    net_link link;
    loopback_pair *pair;
    /* On their way to this end. */
    parcel *first, *last;
    size_t waiting_bytes;
    uint32_t delay_ms;
    parcel *taken;
    bool freed;
} loopback_end;

struct loopback_pair {
    loopback_end ends[2];
    uint64_t now_ms;
    uint32_t jitter_ms;
    random_state random;
};

static loopback_end *other_end(const net_link *link)
{
    const loopback_end *end = (const loopback_end *)link;
    return &end->pair->ends[end == end->pair->ends];
}

static void update_loopback(net_link *link, uint64_t now_ms)
{
    loopback_pair *pair = ((loopback_end *)link)->pair;
    if (now_ms > pair->now_ms)
        pair->now_ms = now_ms;
}

static void send_loopback(net_link *link, const uint8_t *data, size_t size)
{
    loopback_end *to = other_end(link);
    if (to->link.state == LINK_CLOSED)
        return;
    parcel *sent = memory_allocate(1, sizeof *sent + size);
    sent->size = size;
    sent->due_ms = to->pair->now_ms + to->delay_ms + random_below(&to->pair->random, to->pair->jitter_ms + 1);
    if (size > 0)
        memcpy(sent->data, data, size);
    *(to->first ? &to->last->next : &to->first) = sent;
    to->last = sent;
    to->waiting_bytes += size;
}

static void close_loopback(net_link *link, const char *reason)
{
    link->state = LINK_CLOSED;
    text_copy(link->reason, sizeof link->reason, reason);
}

static bool receive_loopback(net_link *link, byte_reader *message)
{
    loopback_end *end = (loopback_end *)link;
    const net_link *other = &other_end(link)->link;
    if (!end->first && other->state == LINK_CLOSED)
        link_close(link, other->reason);
    if (link->state == LINK_CLOSED || !end->first || end->first->due_ms > end->pair->now_ms)
        return false;
    free(end->taken);
    end->taken = end->first;
    end->first = end->taken->next;
    end->waiting_bytes -= end->taken->size;
    *message = reader_over(end->taken->data, end->taken->size);
    return true;
}

static size_t loopback_backlog(const net_link *link)
{
    return other_end(link)->waiting_bytes;
}

static void free_loopback(net_link *link)
{
    loopback_end *end = (loopback_end *)link;
    link_close(link, "The other side has left.");
    free(end->taken);
    while (end->first) {
        parcel *dropped = end->first;
        end->first = dropped->next;
        free(dropped);
    }
    end->freed = true;
    if (other_end(link)->freed)
        free(end->pair);
}

static const link_kind loopback_kind = {update_loopback,  send_loopback,  receive_loopback,
                                        loopback_backlog, close_loopback, free_loopback};

void loopback_create(loopback_delay delay, net_link **client_end, net_link **server_end)
{
    loopback_pair *pair = memory_allocate(1, sizeof *pair);
    net_link link = {.kind = &loopback_kind, .state = LINK_OPEN, .round_trip_ms = delay.lag_ms + delay.jitter_ms};
    pair->jitter_ms = delay.jitter_ms;
    pair->random.state = delay.seed;
    pair->ends[0] = (loopback_end){.link = link, .pair = pair, .delay_ms = delay.lag_ms / 2};
    pair->ends[1] = (loopback_end){.link = link, .pair = pair, .delay_ms = delay.lag_ms - delay.lag_ms / 2};
    *client_end = &pair->ends[0].link;
    *server_end = &pair->ends[1].link;
}

uint64_t loopback_next_arrival_ms(const net_link *end)
{
    while (end->beneath)
        end = end->beneath;
    assert(end->kind == &loopback_kind);
    const loopback_pair *pair = ((const loopback_end *)end)->pair;
    uint64_t soonest_ms = UINT64_MAX;
    for (size_t i = 0; i < COUNT_OF(pair->ends); i++) {
        const loopback_end *to = &pair->ends[i];
        if (to->first && to->link.state != LINK_CLOSED && to->first->due_ms < soonest_ms)
            soonest_ms = to->first->due_ms;
    }
    return soonest_ms;
}
