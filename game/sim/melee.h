/* Where the players of a melee start, and who wins and loses. */
#ifndef SIM_MELEE_H
#define SIM_MELEE_H

#include "sim/state/order.h"

/*
 * Allies lose together, with the last building that any of them has. Once someone has lost and all who are left are
 * allies, they win, and the fog lifts.
 */
void melee_judge(game_world *world);

/* Before anything is placed: deals out the map's starts by chance. Allies keep the starts that go together. */
void world_draw_starts(game_world *world);
/* A player who has no slot on the map starts at the origin. */
point player_start(const game_world *world, uint8_t player);

#endif
