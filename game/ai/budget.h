/* One turn's spending. Wishes come in order of importance, and each that must wait holds its price back from the rest.
 */
#ifndef AI_BUDGET_H
#define AI_BUDGET_H

#include "ai/role.h"

/* What is left. It goes below zero while something is being saved for. */
typedef struct {
    int32_t gold, lumber;
} budget;

/* Takes the price whether or not it is there, and returns whether it was. */
bool set_aside(budget *purse, price cost);

/* Each returns whether it gave the order. */
bool buy_building(const turn *now, budget *purse, building_role role);
bool buy_hall(const turn *now, budget *purse, landmark *mine);
/* A unit or an upgrade. The building must be free to start on it. */
bool buy_production(const turn *now, budget *purse, const sighting *building, rawcode code);
bool buy_revival(const turn *now, budget *purse, const sighting *altar, const sighting *hero);

/* Finished, and with nothing to do that will outlast the player's next turn. */
bool is_free_to_produce(const turn *now, const sighting *building);
/* Nothing but goods stands in the way of producing it there. */
bool could_produce(const turn *now, const sighting *building, rawcode code);

#endif
