/* An observer's link to a server. It says hello as an observer, sends nothing else, and evens out the batches that
 * come. */
#ifndef SESSION_VIEWER_OBSERVER_LINK_H
#define SESSION_VIEWER_OBSERVER_LINK_H

#include "net/link.h"
#include "protocol/messages.h"
#include "server/archive/recording.h"

/* Starts zeroed but for the link, which it owns. */
typedef struct {
    net_link *link;
    client_message hello;
    bool owes_hello;
    /* Only its description is used. */
    server_feed feed;
    bool has_map;

    /* Entries that have come, of which those from `taken` on are still to be shown. */
    byte_writer entries;
    size_t taken;
    bool playing;
    uint32_t tick, newest_tick;
    /* Time that no tick has used yet, which is below zero while entries are being gathered. */
    int64_t credit_ms;
} observer_link;

void observer_link_free(observer_link *server);
/* The client's hello, which is passed on once the link is open. */
void observer_link_greet(observer_link *server, const hello *greeting);
void observer_link_update(observer_link *server, uint64_t now_ms);
/* Gives the next lobby, preview or notice, and keeps the entries that came before it. It lasts until the next
 * call. */
bool observer_link_receive(observer_link *server, server_message *message);

void observer_link_pass_time(observer_link *server, uint64_t elapsed_ms);
/* Moves on by one tick, if one is due. */
bool observer_link_step(observer_link *server);
/* Gives the next entry that is not later than the present tick. It lasts until the next observer_link_receive. */
bool observer_link_next(observer_link *server, recorded_message *entry);
/* The link has closed, and all that came by it has been shown. */
bool observer_link_has_ended(const observer_link *server);

#endif
