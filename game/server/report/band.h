/* The part of a selection that a command or a card button is for. */
#ifndef SERVER_REPORT_BAND_H
#define SERVER_REPORT_BAND_H

#include "sim/state/world.h"

#include <muster/muster.h>

/* Units that exist and that the player controls. It is good until the world changes. */
typedef struct {
    unit_id *ids;
    size_t count;
} unit_band;

unit_band band_of(const game_world *world, uint8_t player, muster_ids units);
/* The active subgroup, and after a Hero the other selected Heroes of its type, who share its spells (S14). */
unit_band band_of_card(const game_world *world, uint8_t player, const muster_authority *authority);
void band_free(unit_band *band);

static inline bool ability_is_aimed(const ability_type *ability)
{
    return ability_use_of(ability) == USE_ON_UNIT || ability_use_of(ability) == USE_ON_POINT;
}

/* The order is as available as it is for the ablest unit. Unless `ablest` is NULL, it gets that unit or the first. */
refusal band_available(const game_world *world, const unit_band *band, order_kind kind, rawcode code,
                       const sim_unit **ablest);

#endif
