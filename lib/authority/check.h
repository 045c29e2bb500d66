/* Validators for the authority's caches. */
#ifndef MUSTER_AUTHORITY_CHECK_H
#define MUSTER_AUTHORITY_CHECK_H

#include "authority/state.h"

/*
 * Names the first thing that is wrong among those that the code relies on to be safe, or gives NULL. It is quick enough
 * for every restore. The lists' lengths are measured on the way.
 */
const char *mst_check_structure(const muster_authority *authority, uint32_t lengths[MUSTER_MAX_PLAYERS][LIST_COUNT]);

#endif
