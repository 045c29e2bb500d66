/* A computer player's flying transports. They carry the army to a goal that it cannot walk to, and else scout. */
#ifndef AI_FERRIES_H
#define AI_FERRIES_H

#include "ai/turn.h"

/* Whether the soldier has to be flown to the army's goal. */
bool is_stranded(const turn *now, const sighting *soldier);
void ferries_direct(const turn *now);

#endif
