#include "base/memory.h"

#include <stdlib.h>

union claimed_piece {
    claimed_piece *earlier;
    uint64_t alignment;
};

static void *claim(memory_claims *claims, uint64_t count, size_t size, bool zeroed)
{
    if (count == 0 || claims->failed)
        return NULL;
    claimed_piece *piece = NULL;
    if (count <= (SIZE_MAX - sizeof *piece) / size) {
        size_t bytes = sizeof *piece + (size_t)count * size;
        piece = zeroed ? calloc(1, bytes) : malloc(bytes);
    }
    claims->failed = !piece;
    if (!piece)
        return NULL;
    piece->earlier = claims->latest;
    claims->latest = piece;
    return piece + 1;
}

void *mst_claim(memory_claims *claims, uint64_t count, size_t size)
{
    return claim(claims, count, size, true);
}

void *mst_claim_room(memory_claims *claims, uint64_t count, size_t size)
{
    return claim(claims, count, size, false);
}

void mst_release_claims(memory_claims claims)
{
    while (claims.latest) {
        claimed_piece *piece = claims.latest;
        claims.latest = piece->earlier;
        free(piece);
    }
}
