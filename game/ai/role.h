/* What each type of building is for, judged from the rules so that a map's own types work too. */
#ifndef AI_ROLE_H
#define AI_ROLE_H

#include "ai/turn.h"

typedef enum {
    ROLE_HALL,
    ROLE_ALTAR,
    ROLE_BARRACKS,
    ROLE_MILL,
    ROLE_TOWER,
    ROLE_FARM,
    ROLE_NONE
} building_role;

building_role role_of(const game_rules *rules, const unit_type *type);
/* The first in the workers' list, or NULL. */
const unit_type *type_for_role(const turn *now, building_role role);
/* The type that a worker is on its way to build, or NULL. */
const unit_type *planned_building(const turn *now, const sighting *worker);
/* Finished, rising and planned. */
int32_t count_role(const turn *now, building_role role);
int32_t count_role_near(const turn *now, building_role role, point at, fixed within);

#endif
