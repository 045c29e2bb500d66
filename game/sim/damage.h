/* What harm does: armour, shields, alerts and death. unit_damage is the way in. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/internals.h"

enum {
    MOST_VICTIMS = 128
};

typedef struct {
    sim_unit *units[MOST_VICTIMS];
    size_t count;
} victim_list;

/* The one of the TARGETS_ bits that the unit is. */
uint32_t target_class(const game_world *world, const sim_unit *unit);
/* The player's enemies in the area that are of those classes and can be hurt. */
victim_list damage_find_victims(const game_world *world, uint8_t player, point centre, fixed radius, uint32_t classes);
/* `source` may be NULL. */
void damage_area(game_world *world, sim_unit *source, uint8_t player, point centre, fixed radius, fixed amount);

#endif
