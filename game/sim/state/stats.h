/* A unit's numbers, from its type, its attributes and its modifiers. */
#ifndef SIM_STATE_STATS_H
#define SIM_STATE_STATS_H

#include "content/unit_type.h"
#include "sim/state/order.h"

/* With attributes, upgrades and buffs. */
typedef struct {
    int32_t least_damage, most_damage, cooldown_ticks;
    fixed armour, speed;
    int32_t attributes[ATTRIBUTE_COUNT];
} unit_stats;

unit_stats unit_stats_of(const game_world *world, const sim_unit *unit);

/* Of a unit that has no item, upgrade or buff. */
unit_stats stats_base(const unit_type *type, int32_t level);
/* A quick look. If it gives false, unit_stats_of equals stats_base. */
bool stats_may_differ_from_base(const game_world *world, const sim_unit *unit);
fixed stats_base_life(const unit_type *type, int32_t level);
fixed stats_base_mana(const unit_type *type, int32_t level);
fixed stats_armour(const game_world *world, const sim_unit *unit);
fixed stats_speed(const game_world *world, const sim_unit *unit);
int32_t stats_cooldown_ticks(const game_world *world, const sim_unit *unit);
/* What is added to the dice. */
int32_t stats_damage_bonus(const game_world *world, const sim_unit *unit);

/* After a change of its modifiers: brings its maxima and the speed of its body up to date. */
void stats_refresh(game_world *world, sim_unit *unit);
/* One pulse's worth of life and mana. */
void stats_regenerate(game_world *world, sim_unit *unit);

#endif
