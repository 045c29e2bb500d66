/* Closing in on a foe and striking it. */
#ifndef SIM_COMBAT_FIGHT_H
#define SIM_COMBAT_FIGHT_H

#include "sim/state/order.h"

typedef enum {
    FIGHT_GOES_ON,
    /* The foe is dead or out of sight, and the unit has dropped it. */
    FIGHT_OVER,
    FIGHT_OUT_OF_REACH
} fight_state;

/* One tick against task.foe. */
fight_state combat_fight(game_world *world, sim_unit *unit, bool may_chase);
/* One tick of fighting whatever is near, of the unit's own accord. False when there is nothing to fight. */
bool combat_skirmish(game_world *world, sim_unit *unit, bool may_chase);

/* One tick of ORDER_ATTACK_GROUND, which goes on until another order waits. True when it is done. */
bool combat_shell(game_world *world, sim_unit *unit);

#endif
