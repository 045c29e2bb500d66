/* Fighting: choosing a foe, closing in, and striking. */
#ifndef SIM_COMBAT_H
#define SIM_COMBAT_H

#include "sim/internals.h"

enum {
    /* How far from its post a unit follows a foe that nobody ordered it to attack. */
    CHASE_LIMIT = FIXED(1100)
};

typedef enum {
    FIGHT_GOES_ON,
    /* The foe is dead or out of sight, and the unit has dropped it. */
    FIGHT_OVER,
    FIGHT_OUT_OF_REACH
} fight_state;

/* Whether the unit's weapon could hurt the target, wherever it is and whoever owns it. */
refusal combat_check_target(const game_world *world, const sim_unit *unit, const sim_unit *target);
/* Whether the unit's owner knows where the other is. One who attacks from the fog gives itself away. */
bool combat_can_find(const game_world *world, const sim_unit *unit, const sim_unit *other);

/* One tick against task.foe. */
fight_state combat_fight(game_world *world, sim_unit *unit, bool may_chase);
void combat_drop_foe(game_world *world, sim_unit *unit);
/* Makes the best enemy in sight its foe. Returns whether it has one. */
bool combat_acquire(game_world *world, sim_unit *unit, bool may_chase);
/* One tick of fighting whatever is near, of the unit's own accord. False when there is nothing to fight. */
bool combat_skirmish(game_world *world, sim_unit *unit, bool may_chase);
/* The victim and the idle friends around it turn on the attacker. */
void combat_provoke(game_world *world, sim_unit *victim, const sim_unit *attacker);

#endif
