/*
 * How one list of ids becomes another, as bytes: runs to keep, runs to drop, and ids to append. Deaths and recruits
 * are most of what happens to a selection or a group, so the bytes follow the change and not the list's length.
 */
#ifndef MUSTER_COMMON_LIST_CHANGE_H
#define MUSTER_COMMON_LIST_CHANGE_H

#include "base/wire.h"

enum {
    SHORTEST_CHANGE_ROOM = 4 * LONGEST_NUMBER
};

/* Set the two lists and zero the rest. */
typedef struct {
    muster_ids base, wanted;
    size_t base_at, wanted_at;
    bool is_whole; /* it is not cut into pieces */
} list_change;

/* Between lists of at most that many ids. */
static inline uint64_t longest_list_change(uint32_t capacity)
{
    return 2 * SHORTEST_CHANGE_ROOM + (uint64_t)capacity * (LONGEST_NUMBER + 1);
}

/*
 * Writes as much of the change as the writer has room for, which is at least SHORTEST_CHANGE_ROOM. Returns whether
 * that was all. Each piece is read by itself.
 */
bool mst_put_list_change(wire_writer *writer, list_change *change);
void mst_put_whole_change(wire_writer *writer, muster_ids base, muster_ids wanted);
/* With no list it only checks the bytes. Runs past the list's end and ids past its capacity are ignored. */
void mst_get_list_change(wire_reader *reader, id_list *list);

#endif
