/*
 * Feeds the library damaged bytes, and checks that what it refuses changes nothing.
 * The recipe is any bytes: it chooses real traffic and how to damage it, so that even a short run gets deep.
 */
#ifndef TESTS_LIB_TAMPER_H
#define TESTS_LIB_TAMPER_H

#include "tests/lib/table.h"

/* Large enough for picks in several messages and for remembered recalls, and small enough to fuzz. */
#define TAMPER_SHAPE ((table_shape){.max_selection = 150, .options = MUSTER_PUSHED_FOG})

/* One player's requests, which must never touch another's selection. Each returns how many were refused. */
size_t tamper_with_requests(table *t, muster_bytes recipe);
/* The authority's messages, which must never run a command on the client. */
size_t tamper_with_answers(table *t, muster_bytes recipe);
/* What the authority and the seat export. */
size_t tamper_with_exports(table *t, muster_bytes recipe);
/* Snapshots whose checksum is made right again, so that only the validators stand between them and the authority. */
size_t tamper_with_snapshots(table *t, muster_bytes recipe);

#endif
