/* Harm that is on its way: missiles in flight, and ground that burns. */
#ifndef SIM_PROJECTILE_H
#define SIM_PROJECTILE_H

#include "sim/skills.h"

/* Makes it carry the skill's effect, and look as the skill says. */
void projectile_enchant(sim_projectile *projectile, unit_skill skill);
/* Fills in where it comes from. With no missile or no speed it lands at once. */
void projectile_launch(game_world *world, const sim_unit *source, sim_projectile projectile);
void projectiles_tick(game_world *world);

void field_ignite(game_world *world, sim_field field);
void fields_tick(game_world *world);

#endif
