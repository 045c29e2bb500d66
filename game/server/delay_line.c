#include "server/delay_line.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_BYTES = 64 << 10
};

typedef struct delayed_batch {
    struct delayed_batch *next;
    match_moment newest;
    size_t size;
    uint8_t entries[];
} delayed_batch;

void delay_line_free(delay_line *line)
{
    while (line->first) {
        delayed_batch *dropped = line->first;
        line->first = dropped->next;
        free(dropped);
    }
    free(line->given);
    writer_free(&line->open);
    *line = (delay_line){0};
}

static void close_batch(delay_line *line, match_moment now)
{
    delayed_batch *batch = memory_allocate(1, sizeof *batch + line->open.size);
    batch->newest = now;
    batch->size = line->open.size;
    memcpy(batch->entries, line->open.data, batch->size);
    *(line->first ? &line->last->next : &line->first) = batch;
    line->last = batch;
    line->bytes += sizeof *batch + batch->size;
    line->open.size = 0;
}

bool delay_line_add(delay_line *line, const recorded_message *entry, uint64_t now_ms)
{
    if (line->bytes + line->open.size + entry->message.size > DELAY_LINE_MOST_BYTES)
        return false;
    if (line->open.size == 0)
        line->opened_ms = now_ms;
    fields_write(&line->open, &recorded_message_fields, entry);
    if (line->open.size >= BATCH_BYTES)
        close_batch(line, (match_moment){entry->tick, now_ms});
    return true;
}

bool delay_line_take(delay_line *line, match_moment now, uint32_t delay_seconds, byte_reader *entries)
{
    if (line->open.size > 0 && now.ms >= line->opened_ms + BATCH_MS)
        close_batch(line, now);
    delayed_batch *oldest = line->first;
    if (!oldest)
        return false;
    assert(oldest->newest.tick <= now.tick && oldest->newest.ms <= now.ms);
    if (now.tick - oldest->newest.tick < delay_seconds * TICKS_PER_SECOND ||
        now.ms - oldest->newest.ms < (uint64_t)delay_seconds * 1000)
        return false;
    free(line->given);
    line->given = oldest;
    line->first = oldest->next;
    line->bytes -= sizeof *oldest + oldest->size;
    *entries = reader_over(oldest->entries, oldest->size);
    return true;
}
