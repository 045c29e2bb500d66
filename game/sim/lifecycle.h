/* How units come and go. sim/unit.h has the rest of it. */
#ifndef SIM_LIFECYCLE_H
#define SIM_LIFECYCLE_H

#include "sim/internals.h"

/* A unit that the caller must give a place at once, or NULL when the world is full. */
sim_unit *lifecycle_spawn(game_world *world, uint8_t owner, const unit_type *type, uint32_t flags);
/* Another type for a while, under the same id. When the time is up, or it dies, it has its own type again. */
void lifecycle_transform(game_world *world, sim_unit *unit, rawcode type, int32_t ticks);
/* For a unit whose expiry_tick has come. */
void lifecycle_expire(game_world *world, sim_unit *unit);

#endif
