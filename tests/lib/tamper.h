/*
 * Feeds the library damaged bytes, and checks that what it refuses changes nothing.
 * The recipe is any bytes: it chooses real traffic and how to damage it, so that even a short run gets deep.
 */
#ifndef TESTS_LIB_TAMPER_H
#define TESTS_LIB_TAMPER_H

#include "tests/lib/table.h"

/* One player's requests, which must never touch another's selection. Each returns how many were refused. */
size_t tamper_with_requests(table *t, muster_bytes recipe);
/* The authority's messages, which must never run a command on the client. */
size_t tamper_with_answers(table *t, muster_bytes recipe);
/* What the authority and the seat export. */
size_t tamper_with_exports(table *t, muster_bytes recipe);

#endif
