/* Seeded random worlds, changes and input for the table. */
#ifndef TESTS_LIB_MONKEY_H
#define TESTS_LIB_MONKEY_H

#include "tests/lib/table.h"

/* A unit that is on the table, or now and then one that is not. Never 0. */
muster_id any_unit(table *t, uint64_t *seed);
id_list any_units(table *t, uint64_t *seed, uint32_t most);
/* Units of every kind, owner and state, and some grants. */
void random_world(table *t, uint64_t *seed, uint32_t units);
/* Thousands of ordinary units, most of them mine. */
void random_crowd(table *t, uint64_t *seed);
/* One change to a unit, a grant or a limit. It never replaces or removes a unit. */
void random_change(table *t, uint64_t *seed);
/* One key, click, drag or command, which depends on nothing that the seat shows. */
void random_input(table *t, uint64_t *seed);

#endif
