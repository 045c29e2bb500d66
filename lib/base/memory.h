/* Memory that an object claims piece by piece at its creation, and gives back all at once. */
#ifndef MUSTER_BASE_MEMORY_H
#define MUSTER_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef union claimed_piece claimed_piece;

typedef struct {
    claimed_piece *latest;
    bool failed; /* so that a create function checks once */
} memory_claims;

/* Zeroed memory, or NULL if the count is 0 or a claim has failed. */
void *mst_claim(memory_claims *claims, uint64_t count, size_t size);
/* The same, not zeroed. It is for room that is written before it is read, most of which is never touched at all. */
void *mst_claim_room(memory_claims *claims, uint64_t count, size_t size);
void mst_release_claims(memory_claims claims);

#endif
