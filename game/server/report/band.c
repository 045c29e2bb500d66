#include "server/report/band.h"

#include "base/memory.h"
#include "sim/orders/check.h"

#include <stdlib.h>

unit_band band_of(const game_world *world, uint8_t player, muster_ids units)
{
    unit_band band = {.ids = memory_allocate(units.count, sizeof *band.ids)};
    for (size_t i = 0; i < units.count; i++) {
        const sim_unit *unit = world_unit(world, (unit_id)units.ids[i]);
        if (unit && player_controls(world, player, unit))
            band.ids[band.count++] = unit->id;
    }
    return band;
}

unit_band band_of_card(const game_world *world, uint8_t player, const muster_authority *authority)
{
    unit_band subgroup = band_of(world, player, muster_authority_subgroup(authority, player));
    const sim_unit *hero = subgroup.count == 1 ? world_unit(world, subgroup.ids[0]) : NULL;
    if (!hero || !unit_is_hero(world, hero))
        return subgroup;
    band_free(&subgroup);
    unit_band band = band_of(world, player, muster_authority_panel(authority, player));
    size_t kept = 0;
    for (size_t i = 0; i < band.count; i++) {
        unit_id id = band.ids[i];
        if (unit_type_of(world, world_unit(world, id)) != unit_type_of(world, hero))
            continue;
        size_t place = id == hero->id ? 0 : kept;
        band.ids[kept++] = band.ids[place];
        band.ids[place] = id;
    }
    band.count = kept;
    return band;
}

void band_free(unit_band *band)
{
    free(band->ids);
    *band = (unit_band){0};
}

refusal band_available(const game_world *world, const unit_band *band, order_kind kind, rawcode code,
                       const sim_unit **ablest)
{
    refusal best = REFUSAL_UNABLE;
    for (size_t i = 0; i < band->count && best != REFUSAL_NONE; i++) {
        const sim_unit *unit = world_unit(world, band->ids[i]);
        refusal reason = order_available(world, unit, kind, code);
        if (i > 0 && reason != REFUSAL_NONE && (best != REFUSAL_UNABLE || reason == REFUSAL_UNABLE))
            continue;
        best = reason;
        if (ablest)
            *ablest = unit;
    }
    return best;
}
