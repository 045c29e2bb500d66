/* Casting: walking into range, paying, and channelling. */
#ifndef SIM_ABILITIES_CASTING_H
#define SIM_ABILITIES_CASTING_H

#include "sim/state/order.h"
#include "sim/state/refusal.h"
#include "sim/state/skills.h"

/* Cooldown, mana, and whatever the action needs. */
refusal spell_check_ready(const game_world *world, const sim_unit *caster, unit_skill skill);
/* Whether the unit has paid for a spell that it must now keep up. */
bool spell_is_channelled(const sim_unit *caster);
/* The same, or it is making the gesture that begins such a spell. */
bool spell_needs_stillness(const game_world *world, const sim_unit *caster);
/* One tick of the order. True when it is done. */
bool spell_cast(game_world *world, sim_unit *caster);

/* An item that takes no time to use, such as a potion, leaves what the unit is doing alone. It must be ready. */
bool spell_is_quick(unit_skill skill);
void spell_cast_quickly(game_world *world, sim_unit *caster, unit_skill skill);
/* For a unit whose delayed spell is due. */
void spell_end_delay(game_world *world, sim_unit *caster);

#endif
