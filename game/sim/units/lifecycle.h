/* How units come and go, and the changes that scripts may make to them. */
#ifndef SIM_UNITS_LIFECYCLE_H
#define SIM_UNITS_LIFECYCLE_H

#include "sim/state/unit.h"

/* It stands at the nearest free place. NULL for an unknown type or owner, or when the world is full. */
sim_unit *unit_create(game_world *world, uint8_t owner, rawcode type, point at, angle facing);
/* `killer` may be NULL. A dead Hero stays until it is revived or removed. */
void unit_kill(game_world *world, sim_unit *unit, sim_unit *killer);
/* It is kept within the maximum, and the dead are left alone. No life is death. */
void unit_set_life(game_world *world, sim_unit *unit, fixed life);
void unit_remove(game_world *world, sim_unit *unit);
/* It becomes a unit of that type with a new id, and keeps its health, Hero state and orders. NULL changes nothing. */
sim_unit *unit_replace(game_world *world, sim_unit *unit, rawcode type);
void unit_show(game_world *world, sim_unit *unit, bool shown);
/* Stops it, and puts it at the nearest free place. */
void unit_teleport(game_world *world, sim_unit *unit, point at);
void unit_set_owner(game_world *world, sim_unit *unit, uint8_t owner, bool recolour);
/* For UNIT_INVULNERABLE, UNIT_UNSELECTABLE and UNIT_PAUSED. */
void unit_set_flag(game_world *world, sim_unit *unit, unit_flag flag, bool on);

/* A unit that the caller must give a place at once, or NULL when the world is full. */
sim_unit *lifecycle_spawn(game_world *world, uint8_t owner, const unit_type *type, uint32_t flags);
/* Another type for a while, under the same id. When the time is up, or it dies, it has its own type again. */
void lifecycle_transform(game_world *world, sim_unit *unit, rawcode type, int32_t ticks, uint8_t effect);
/* The building becomes another, and keeps its id, its queue and its rally. */
void lifecycle_upgrade(game_world *world, sim_unit *building, const unit_type *type);
/* For a unit whose expiry_tick has come. A worker that gets its own type back goes back to work. */
void lifecycle_expire(game_world *world, sim_unit *unit);

#endif
