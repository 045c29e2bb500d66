/* Hides the other sides' views in the replay of a match that is not over, and opens them afterwards. */
#ifndef SERVER_ARCHIVE_SEAL_H
#define SERVER_ARCHIVE_SEAL_H

#include "base/bytes.h"

enum {
    SEAL_KEY_SIZE = 32
};

typedef struct {
    uint8_t bytes[SEAL_KEY_SIZE];
} seal_key;

/* Adds a chunk that shows the entries of `shown`, and carries the chunk of `whole` under the key. */
void seal_add_chunk(byte_writer *file, uint32_t tick, const byte_writer *whole, const byte_writer *shown,
                    const seal_key *key);
/* Copies a replay, with each chunk that the key opens replaced by the one that it carries. False if there is none. */
bool seal_open_replay(byte_reader file, const seal_key *key, byte_writer *opened);

#endif
