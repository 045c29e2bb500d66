/* Keeps each player's totals of food, buildings, types, Heroes and research, so that nothing has to count units. */
#ifndef SIM_STATE_CENSUS_H
#define SIM_STATE_CENSUS_H

#include "content/map.h"
#include "content/rules.h"
#include "sim/state/order.h"

/* What one player has of one type. */
typedef struct {
    uint32_t finished;
    /* Of a Hero's type: the living, the dead and those in a queue. */
    uint32_t claimed;
} type_tally;

typedef struct unit_census {
    /* For each player, a row of all types. */
    type_tally *tallies;
    uint32_t heroes_claimed[PLAYER_COUNT];
    uint32_t researching[PLAYER_COUNT][UPGRADE_LIMIT];
} unit_census;

unit_census *census_create(const game_rules *rules);
void census_destroy(unit_census *census);
/* Whether counting every unit again gives the same totals. */
bool census_is_valid(const game_world *world);

/* Strike a unit out before its owner, type, life, completion or queue changes, and enter it again afterwards. */
void census_strike(game_world *world, const sim_unit *unit);
void census_enter(game_world *world, const sim_unit *unit);

type_tally *census_tally(const game_world *world, uint8_t player, const unit_type *type);

#endif
