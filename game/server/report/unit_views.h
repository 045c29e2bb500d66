/* Describes the world's units to the ledger, from which each player's snapshots are made. */
#ifndef SERVER_REPORT_UNIT_VIEWS_H
#define SERVER_REPORT_UNIT_VIEWS_H

#include "protocol/unit_ledger.h"
#include "sim/state/world.h"

/* How each slot of the world looked when it was last described. Starts zeroed. */
typedef struct {
    struct unit_glance *slots;
    size_t capacity;
} unit_glances;

/* Unless `thoroughly` is set, it passes over most units that seem to be at rest. */
void unit_views_report(unit_glances *glances, const game_world *world, unit_ledger *ledger, bool thoroughly);
void unit_glances_free(unit_glances *glances);

#endif
