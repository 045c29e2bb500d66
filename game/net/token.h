/*
 * Rejoin tokens. A server keeps only a token's mark, and proves that it knows the mark before the client shows the
 * token. The proof holds for one link alone, so another server cannot pass it on.
 */
#ifndef NET_TOKEN_H
#define NET_TOKEN_H

#include "net/link.h"

enum {
    TOKEN_BYTES = 32
};

void token_draw(uint8_t token[TOKEN_BYTES]);
/* A digest, which saved games hold. It is never 0. */
uint64_t token_mark(const uint8_t token[TOKEN_BYTES]);
/* The same at both ends of an open link. */
uint64_t token_proof(uint64_t mark, const net_link *link);

#endif
