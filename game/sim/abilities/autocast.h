/* What abilities do unasked: auras, and spells that are set to autocast. */
#ifndef SIM_ABILITIES_AUTOCAST_H
#define SIM_ABILITIES_AUTOCAST_H

#include "sim/state/order.h"

/* Auras, and abilities that are set to autocast. */
void spell_pulse(game_world *world, sim_unit *unit);

#endif
