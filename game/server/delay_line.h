/* Holds all that the players are sent, and gives it out in batches once it is old enough for observers to see. */
#ifndef SERVER_DELAY_LINE_H
#define SERVER_DELAY_LINE_H

#include "server/archive/recording.h"

enum {
    /* A batch is what came in this time, so that many observers cost few datagrams. */
    BATCH_MS = 200,
    DELAY_LINE_MOST_BYTES = 128 << 20
};

typedef struct {
    uint32_t tick;
    uint64_t ms;
} match_moment;

/* Starts zeroed. */
typedef struct {
    struct delayed_batch *first, *last, *given;
    byte_writer open;
    uint64_t opened_ms;
    size_t bytes;
} delay_line;

void delay_line_free(delay_line *line);
/* False, with nothing added, if the line holds its limit already. */
bool delay_line_add(delay_line *line, const recorded_message *entry, uint64_t now_ms);
/*
 * Gives the oldest batch of entries if both the match and the clock have gone on for that long since, so that neither a
 * pause nor a burst of ticks shortens the delay. The bytes last until the next call.
 */
bool delay_line_take(delay_line *line, match_moment now, uint32_t delay_seconds, byte_reader *entries);

#endif
