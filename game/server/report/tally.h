/* Keeps each player's figures while the match goes on, and works out what they are producing. */
#ifndef SERVER_REPORT_TALLY_H
#define SERVER_REPORT_TALLY_H

#include "protocol/figures.h"
#include "sim/state/world.h"

#include <muster/muster.h>

/* Starts zeroed. It is saved with its match. */
typedef struct {
    player_figures figures;
    uint32_t out_of_food_ticks;
    /* Where the present sample began. */
    uint32_t sampled_tick, sampled_income, sampled_actions;
    /* The authority's count of actions, with the presses that it has yet to hear of. It is not saved. */
    uint32_t foreseen_actions;
} player_tally;

extern const field_table tally_fields;

/* Call it after each tick, before the world's changes are cleared. */
void tallies_count_tick(player_tally tallies[PLAYER_SLOTS], const game_world *world, const muster_authority *authority);
/* For a press that sends no request. The authority counts it with the next one, which may never come. */
void tally_count_silent_press(player_tally *tally, const muster_authority *authority, uint8_t player);
control_figures tally_controls(const player_tally *tally, const muster_authority *authority, uint8_t player);
player_figures tally_figures(const player_tally *tally, const game_world *world, const muster_authority *authority,
                             uint8_t player);
/* For all players in one pass over the world. */
void production_lists_of(const game_world *world, production_list lists[PLAYER_SLOTS]);

#endif
