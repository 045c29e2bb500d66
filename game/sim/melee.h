/* Who wins and loses a melee. */
#ifndef SIM_MELEE_H
#define SIM_MELEE_H

#include "sim/state/order.h"

/* A player loses with their last building. Once someone has lost and all who are left are allies, they win, and the fog
 * lifts. */
void melee_judge(game_world *world);

#endif
