#include "base/memory.h"

#include <stdlib.h>

union claimed_piece {
    claimed_piece *earlier;
    uint64_t alignment;
};

void *mst_claim(memory_claims *claims, uint64_t count, size_t size)
{
    if (count == 0 || claims->failed)
        return NULL;
    bool fits = count <= (SIZE_MAX - sizeof(claimed_piece)) / size;
    claimed_piece *piece = fits ? calloc(1, sizeof *piece + (size_t)count * size) : NULL;
    claims->failed = !piece;
    if (!piece)
        return NULL;
    piece->earlier = claims->latest;
    claims->latest = piece;
    return piece + 1;
}

void mst_release_claims(memory_claims claims)
{
    while (claims.latest) {
        claimed_piece *piece = claims.latest;
        claims.latest = piece->earlier;
        free(piece);
    }
}
