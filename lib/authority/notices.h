/* Units born, replaced or gone, kept as records until each seat has been told. */
#ifndef MUSTER_AUTHORITY_NOTICES_H
#define MUSTER_AUTHORITY_NOTICES_H

#include "authority/state.h"

enum {
    LONGEST_NOTICE = 1 + 2 * LONGEST_NUMBER + 5
};

typedef struct {
    record_tag tag;
    uint32_t type;
    muster_id id, other;
} notice;

/* The most bytes of notices that one player can have waiting. */
size_t mst_longest_notices(const muster_authority *authority);
void mst_notify(muster_authority *authority, player_set players, notice news);

#endif
