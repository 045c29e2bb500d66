#include "server/broadcast.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/archive/stream_state.h"

#include <stdlib.h>

enum {
    /* Past this an observer is dropped. Well below it, the end of a match waits for them to catch up. */
    MOST_BACKLOG = 8 << 20,
    ENDING_BACKLOG = 1 << 20,
    KEYFRAME_PIECE = 256 << 10
};

struct match_broadcast {
    uint32_t delay_seconds;
    delay_line line;
    /* The match as far as it has been shown. */
    stream_state shown;
    bool overflowed;
    byte_writer message;
};

static const char overflow_reason[] = "The match has outgrown the memory for its delay, and can no longer be observed.";

match_broadcast *broadcast_create(const byte_writer *description, uint32_t delay_seconds)
{
    match_broadcast *broadcast = memory_allocate(1, sizeof *broadcast);
    broadcast->delay_seconds = delay_seconds;
    broadcast->shown.description = description;
    return broadcast;
}

void broadcast_free(match_broadcast *broadcast)
{
    if (!broadcast)
        return;
    delay_line_free(&broadcast->line);
    stream_state_clear(&broadcast->shown);
    writer_free(&broadcast->message);
    free(broadcast);
}

void broadcast_hear(match_broadcast *broadcast, uint8_t player, byte_reader message, match_moment now)
{
    if (broadcast->overflowed || !recording_keeps(message))
        return;
    recorded_message entry = {.player = player, .tick = now.tick, .message = message};
    broadcast->overflowed = !delay_line_add(&broadcast->line, &entry, now.ms);
    if (broadcast->overflowed)
        delay_line_free(&broadcast->line);
}

static void write_entries(match_broadcast *broadcast, byte_reader entries)
{
    server_message_write(&broadcast->message, &(server_message){.kind = SERVER_RECORDED, .recorded = entries});
}

static void send_keyframe(match_broadcast *broadcast, const guest *observer)
{
    byte_writer keyframe = {0};
    stream_state_write(&broadcast->shown, &keyframe);
    byte_reader rest = reader_of(&keyframe);
    size_t sent = 0;
    for (recorded_message entry; recorded_message_read(&rest, &entry);) {
        if (rest.at - sent < KEYFRAME_PIECE && reader_left(&rest))
            continue;
        write_entries(broadcast, reader_over(keyframe.data + sent, rest.at - sent));
        link_send(observer->link, &broadcast->message);
        sent = rest.at;
    }
    writer_free(&keyframe);
}

void broadcast_welcome(match_broadcast *broadcast, const guest *observer)
{
    const byte_writer *description = broadcast->shown.description;
    for (size_t offset = 0; offset < description->size;) {
        offset = description_piece_write(&broadcast->message, description, offset);
        link_send(observer->link, &broadcast->message);
    }
    send_keyframe(broadcast, observer);
    if (broadcast->delay_seconds == 0)
        return;
    server_message told = {.kind = SERVER_NOTICE, .notice.kind = NOTICE_TEXT};
    text_format(told.notice.text, sizeof told.notice.text, "Observers see the match %s late.",
                text_clock(broadcast->delay_seconds).text);
    server_message_write(&broadcast->message, &told);
    link_send(observer->link, &broadcast->message);
}

static size_t largest_backlog(observer_list observers)
{
    size_t largest = 0;
    for (size_t i = 0; i < observers.count; i++) {
        const net_link *link = observers.guests[i]->link;
        if (link->state == LINK_OPEN && link_backlog(link) > largest)
            largest = link_backlog(link);
    }
    return largest;
}

void broadcast_update(match_broadcast *broadcast, observer_list observers, match_moment now, bool has_ended)
{
    byte_reader entries;
    while (delay_line_take(&broadcast->line, now, broadcast->delay_seconds, &entries) ||
           (has_ended && largest_backlog(observers) < ENDING_BACKLOG &&
            delay_line_take(&broadcast->line, now, 0, &entries))) {
        stream_state_take_all(&broadcast->shown, entries);
        write_entries(broadcast, entries);
        for (size_t i = 0; i < observers.count; i++)
            link_send(observers.guests[i]->link, &broadcast->message);
    }
    for (size_t i = 0; i < observers.count; i++) {
        net_link *link = observers.guests[i]->link;
        if (broadcast->overflowed || link_backlog(link) > MOST_BACKLOG)
            link_close(link, broadcast->overflowed ? overflow_reason : "The connection fell too far behind.");
    }
}

bool broadcast_is_behind(const match_broadcast *broadcast, observer_list observers)
{
    return observers.count > 0 && (broadcast->line.first || broadcast->line.open.size || largest_backlog(observers));
}
