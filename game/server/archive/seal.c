#include "server/archive/seal.h"

#include "base/memory.h"
#include "server/archive/recording.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    NONCE_SIZE = crypto_secretbox_NONCEBYTES,
    OVERHEAD = NONCE_SIZE + crypto_secretbox_MACBYTES
};
static_assert(SEAL_KEY_SIZE == crypto_secretbox_KEYBYTES, "a seal is a secret box");

void seal_add_chunk(byte_writer *file, uint32_t tick, const byte_writer *whole, const byte_writer *shown,
                    const seal_key *key)
{
    byte_writer carried = {0};
    archive_add(&carried, tick, whole);
    uint8_t *box = memory_allocate(OVERHEAD + carried.size, 1);
    randombytes_buf(box, NONCE_SIZE);
    crypto_secretbox_easy(box + NONCE_SIZE, carried.data, carried.size, box, key->bytes);
    byte_writer content = {0};
    fields_write(&content, &recorded_message_fields,
                 &(recorded_message){.sealed = reader_over(box, OVERHEAD + carried.size)});
    write_bytes(&content, shown->data, shown->size);
    archive_add(file, tick, &content);
    writer_free(&content);
    writer_free(&carried);
    free(box);
}

static bool open_box(byte_reader box, const seal_key *key, byte_writer *opened)
{
    if (box.size <= OVERHEAD)
        return false;
    opened->data = memory_grow(opened->data, &opened->capacity, opened->size + box.size - OVERHEAD, 1);
    if (crypto_secretbox_open_easy(opened->data + opened->size, box.data + NONCE_SIZE, box.size - NONCE_SIZE, box.data,
                                   key->bytes) != 0)
        return false;
    opened->size += box.size - OVERHEAD;
    return true;
}

bool seal_open_replay(byte_reader file, const seal_key *key, byte_writer *opened)
{
    archive_chunk chunk;
    if (!archive_open(&file, &replay_format, NULL) || !archive_need(&file, &chunk, NULL))
        return false;
    write_bytes(opened, file.data, file.at);
    byte_writer content = {0};
    bool any = false;
    size_t start = file.at;
    for (; archive_next(&file, &chunk) == CHUNK_FOUND; start = file.at) {
        if (open_box(recording_sealed_part(&chunk, &content), key, opened))
            any = true;
        else
            write_bytes(opened, file.data + start, file.at - start);
    }
    /* Damage stays, so that the viewer tells of it. */
    write_bytes(opened, file.data + start, file.size - start);
    writer_free(&content);
    return any;
}
