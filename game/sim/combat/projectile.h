/* Missiles in flight. */
#ifndef SIM_COMBAT_PROJECTILE_H
#define SIM_COMBAT_PROJECTILE_H

#include "sim/state/skills.h"
#include "sim/state/world.h"

/* Makes it carry the skill's effect, and look as the skill says. */
void projectile_enchant(sim_projectile *projectile, unit_skill skill);
/* Fills in where it comes from. With no missile or no speed it lands at once. */
void projectile_launch(game_world *world, const sim_unit *source, sim_projectile projectile);
void projectiles_tick(game_world *world);

#endif
