/* Keeps each player's totals of food, buildings, types, Heroes and research, so that nothing has to count units. */
#ifndef SIM_LEDGER_H
#define SIM_LEDGER_H

#include "sim/internals.h"

/* Strike a unit out before its owner, type, life, completion or queue changes, and enter it again afterwards. */
void ledger_strike(game_world *world, const sim_unit *unit);
void ledger_enter(game_world *world, const sim_unit *unit);

type_tally *ledger_tally(const game_world *world, uint8_t player, const unit_type *type);

#endif
