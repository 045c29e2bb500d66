#include "net/token.h"

#include <sodium.h>

static uint64_t digest_of(const uint8_t *bytes, size_t size)
{
    uint8_t digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, bytes, size, NULL, 0);
    byte_reader reader = reader_over(digest, sizeof digest);
    uint64_t number = read_u64(&reader);
    return number ? number : 1;
}

void token_draw(uint8_t token[TOKEN_BYTES])
{
    randombytes_buf(token, TOKEN_BYTES);
}

uint64_t token_mark(const uint8_t token[TOKEN_BYTES])
{
    return digest_of(token, TOKEN_BYTES);
}

uint64_t token_proof(uint64_t mark, const net_link *link)
{
    byte_writer both = {0};
    write_u64(&both, mark);
    write_bytes(&both, link->fingerprint, sizeof link->fingerprint);
    uint64_t proof = digest_of(both.data, both.size);
    writer_free(&both);
    return proof;
}
