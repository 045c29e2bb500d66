/*
 * A layer's changes as bytes: the frame count, doubled, plus 1 if the heading follows (name, flags, depth); then for
 * each changed frame, in order, 1 + its index, a mask of fields and their values; then 0.
 */
#ifndef MUSTER_COMMON_LAYER_WIRE_H
#define MUSTER_COMMON_LAYER_WIRE_H

#include "common/layer.h"

typedef enum {
    LAYER_STAYED,
    LAYER_MOVED,     /* its heading or the place of a frame may be new */
    LAYER_TOO_LARGE, /* it found no room, and is now empty */
} layer_outcome;

/* For a layer of that many frames in a block of that size. */
static inline uint64_t longest_layer_change(uint64_t frames, uint64_t block_size)
{
    return MUSTER_LAYER_NAME_SIZE + 6 * LONGEST_NUMBER + block_size + frames * 2 * LONGEST_NUMBER;
}

void mst_put_layer_change(wire_writer *writer, stored_layer *layer);
/* For a seat that has nothing, leaving what has changed as it is. */
void mst_put_whole_layer(wire_writer *writer, const stored_layer *layer);
/* Makes the next write complete, for a seat that has nothing. */
void mst_layer_mark_unsent(stored_layer *layer);
void mst_check_layer_change(wire_reader *reader, uint32_t capacity);
/* The bytes have been checked. */
layer_outcome mst_get_layer_change(wire_reader *reader, layer_store *store, stored_layer *layer);

#endif
