/* How a typed line, a statement or a bind reaches the command table, or the host. */
#ifndef MUSTER_SEAT_LINES_H
#define MUSTER_SEAT_LINES_H

#include "seat/state.h"

/* Nobody is there to read what these print, so that, or their failure, becomes an event. */
void mst_run_bound(muster_seat *seat, const char *line, input from);
void mst_run_bind(muster_seat *seat, const key_bind *bound, input from);

#endif
