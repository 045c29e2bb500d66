/* Lays out a town: sites that leave lanes between buildings and keep the way to the mine clear. */
#ifndef AI_LAYOUT_H
#define AI_LAYOUT_H

#include "ai/role.h"

enum {
    /* A hall works the mines that are this near. */
    MINE_REACH = FIXED(1400)
};

/* Where the army waits: in front of the hall that is nearest to the middle of the map. */
point muster_point(const turn *now);

bool find_town_site(const turn *now, const unit_type *type, point *site);
bool find_hall_site(const turn *now, const unit_type *type, point mine, point *site);

#endif
