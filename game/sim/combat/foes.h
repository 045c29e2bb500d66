/* Whom a unit can fight, and whom it chooses. */
#ifndef SIM_COMBAT_FOES_H
#define SIM_COMBAT_FOES_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"

enum {
    /* How far from its post a unit follows a foe that nobody ordered it to attack. */
    CHASE_LIMIT = FIXED(1100),
    /* A blow that has begun still lands on a target that has gone this far out of range. */
    RANGE_GRACE = FIXED(160)
};

/* Whether the unit's weapon could hurt the target, wherever it is and whoever owns it. */
refusal combat_check_target(const game_world *world, const sim_unit *unit, const sim_unit *target);
/* Whether the unit's owner knows where the other is. One who attacks from the fog gives itself away. */
bool combat_can_find(const game_world *world, const sim_unit *unit, const sim_unit *other);
bool combat_is_in_range(const game_world *world, const sim_unit *unit, const sim_unit *foe);

/* Makes the best enemy in sight its foe. Returns whether it has one. */
bool combat_acquire(game_world *world, sim_unit *unit, bool may_chase);
void combat_drop_foe(game_world *world, sim_unit *unit);
/* The victim and the idle friends around it turn on the attacker. */
void combat_provoke(game_world *world, sim_unit *victim, const sim_unit *attacker);

#endif
