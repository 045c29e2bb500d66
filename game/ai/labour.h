/* Keeps a computer player's workers busy: mining, felling, finishing and mending buildings, and scouting. */
#ifndef AI_LABOUR_H
#define AI_LABOUR_H

#include "ai/turn.h"

void labour_assign(const turn *now);

/* The worker that can best be spared for a job there, or NULL. */
const sighting *spare_worker(const turn *now, point at);
/* A hall of its own stands, or is rising, by the mine. */
bool mine_has_hall(const turn *now, point mine, bool finished);

#endif
