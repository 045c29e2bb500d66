/* The authority's creation, and the beginning of a map. */
#ifndef MUSTER_AUTHORITY_LIFETIME_H
#define MUSTER_AUTHORITY_LIFETIME_H

#include "authority/state.h"

/* Empties all but the connections, the observers and the selection limit, and greets those who are connected. */
void mst_authority_forget(muster_authority *authority, uint32_t epoch);
/* The same, for a caller that will overwrite the units. */
void mst_forget_all_but_units(muster_authority *authority, uint32_t epoch);
/* Sets `observers` and each player's `viewpoint` and `followers` from whom each observes. */
void mst_derive_observers(muster_authority *authority);

#endif
