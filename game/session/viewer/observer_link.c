#include "session/viewer/observer_link.h"

#include <string.h>

enum {
    /* The server sends several ticks at a time, so after running dry the observer gathers for this long. */
    GATHERING_MS = 300,
    /* An observer who has fallen further behind than this plays a tenth faster. */
    MOST_LAG_TICKS = TICKS_PER_SECOND,
    LONGEST_STEP_MS = 500
};

void observer_link_free(observer_link *server)
{
    link_free(server->link);
    writer_free(&server->entries);
    feed_free(&server->feed);
}

void observer_link_greet(observer_link *server, const hello *greeting)
{
    server->hello = (client_message){.kind = CLIENT_HELLO, .hello = *greeting};
    server->hello.hello.observes = true;
    server->owes_hello = true;
}

void observer_link_update(observer_link *server, uint64_t now_ms)
{
    link_update(server->link, now_ms);
    if (!server->owes_hello || server->link->state != LINK_OPEN)
        return;
    byte_writer bytes = {0};
    client_message_write(&bytes, &server->hello);
    link_send(server->link, &bytes);
    writer_free(&bytes);
    server->owes_hello = false;
    link_update(server->link, now_ms);
}

/* The streams rely on one description, so a second is not taken. */
static bool is_wanted(const observer_link *server, uint8_t kind)
{
    return kind == SERVER_NOTICE ||
           (server->has_map ? kind == SERVER_RECORDED
                            : kind == SERVER_LOBBY || kind == SERVER_PREVIEW || kind == SERVER_LOADING);
}

static void keep_entries(observer_link *server, byte_reader run)
{
    byte_writer *entries = &server->entries;
    if (server->taken > entries->size / 2) {
        memmove(entries->data, entries->data + server->taken, entries->size - server->taken);
        entries->size -= server->taken;
        server->taken = 0;
    }
    for (recorded_message entry; recorded_message_read(&run, &entry);) {
        server->tick = server->playing ? server->tick : entry.tick;
        server->playing = true;
        server->newest_tick = entry.tick > server->newest_tick ? entry.tick : server->newest_tick;
        fields_write(entries, &recorded_message_fields, &entry);
    }
    if (entries->size > ARCHIVE_MOST_BYTES)
        link_close(server->link, "The server has sent more than can be watched.");
}

bool observer_link_receive(observer_link *server, server_message *message)
{
    for (byte_reader bytes; link_receive(server->link, &bytes);) {
        if (bytes.size == 0 || !is_wanted(server, bytes.data[0]) || !feed_receive(&server->feed, bytes, message))
            continue;
        if (message->kind == SERVER_RECORDED)
            keep_entries(server, message->recorded);
        else if (message->kind == SERVER_LOADING)
            server->has_map = message->loading.received == message->loading.total;
        else
            return true;
    }
    return false;
}

void observer_link_pass_time(observer_link *server, uint64_t elapsed_ms)
{
    int64_t step_ms = elapsed_ms < LONGEST_STEP_MS ? (int64_t)elapsed_ms : LONGEST_STEP_MS;
    if (server->tick >= server->newest_tick)
        server->credit_ms = -GATHERING_MS;
    else
        server->credit_ms += step_ms;
}

bool observer_link_step(observer_link *server)
{
    int64_t tick_ms = server->newest_tick - server->tick > MOST_LAG_TICKS ? TICK_MS * 9 / 10 : TICK_MS;
    if (server->tick >= server->newest_tick || server->credit_ms < tick_ms)
        return false;
    server->credit_ms -= tick_ms;
    server->tick++;
    return true;
}

bool observer_link_next(observer_link *server, recorded_message *entry)
{
    byte_reader rest = reader_of(&server->entries);
    rest.at = server->taken;
    if (!recorded_message_read(&rest, entry) || entry->tick > server->tick)
        return false;
    server->taken = rest.at;
    return true;
}

bool observer_link_has_ended(const observer_link *server)
{
    return server->link->state == LINK_CLOSED && server->taken == server->entries.size;
}
