/* What harm does: armour, shields, alerts and death. */
#ifndef SIM_COMBAT_DAMAGE_H
#define SIM_COMBAT_DAMAGE_H

#include "content/unit_type.h"
#include "sim/state/order.h"

enum {
    MOST_VICTIMS = 128
};

typedef struct {
    sim_unit *units[MOST_VICTIMS];
    size_t count;
} victim_list;

/* Returns the life lost after invulnerability, Mana Shield and armour. `source` may be NULL. */
fixed unit_damage(game_world *world, sim_unit *source, sim_unit *target, fixed amount, attack_kind kind);
/* The player's enemies in the area that are of those classes and can be hurt. */
victim_list damage_find_victims(const game_world *world, uint8_t player, point centre, fixed radius, uint32_t classes);

#endif
