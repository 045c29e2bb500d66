/* What a computer player has learned of the map and its enemies, and where it would look next. */
#ifndef AI_INTELLIGENCE_H
#define AI_INTELLIGENCE_H

#include "ai/turn.h"

/* Remembers what it sees, and forgets what it sees to be gone. */
void intelligence_update(const turn *now);

/* The nearest that is not shunned, or NULL. */
landmark *nearest_landmark(const turn *now, landmark_kind kind, point at, fixed within);
int32_t landmark_worth_near(const turn *now, landmark_kind kind, point at, fixed within);
/* Leaves whatever is near the place alone for a while, and counts the place as explored. */
void shun_place(const turn *now, point at, uint32_t ticks);

/* The nearest start that it has not seen and that is no ally's. */
bool find_unseen_start(const turn *now, point from, point *start);
/* The place most worth a look from there, within that distance of home. With `again`, seen ones count too. */
bool find_place_to_explore(const turn *now, point from, fixed within, bool again, point *place);

#endif
