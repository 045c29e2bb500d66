/* What a unit's flags mean. The authority applies these to facts, and the seat to sightings. */
#ifndef MUSTER_COMMON_UNIT_RULES_H
#define MUSTER_COMMON_UNIT_RULES_H

#include <muster/controls.h>

enum {
    ALL_UNIT_FLAGS = MUSTER_UNIT_NO_MODEL * 2 - 1,
    OUT_OF_THE_WORLD = MUSTER_UNIT_DEAD | MUSTER_UNIT_HIDDEN | MUSTER_UNIT_CARGO | MUSTER_UNIT_TRAINING,
    NOT_AT_LEISURE = OUT_OF_THE_WORLD | MUSTER_UNIT_BUSY | MUSTER_UNIT_IN_MINE,
};

/* S2, apart from the authority's fog. */
static inline bool is_selectable(uint32_t flags, bool controlled)
{
    if (flags & (OUT_OF_THE_WORLD | MUSTER_UNIT_UNSELECTABLE | MUSTER_UNIT_FOGGED))
        return false;
    return controlled || !(flags & MUSTER_UNIT_IN_MINE);
}

/* G11 */
static inline bool is_gone_for_good(uint32_t flags)
{
    return (flags & MUSTER_UNIT_DEAD) && !(flags & (MUSTER_UNIT_HERO | MUSTER_UNIT_REVIVABLE));
}

/* H1 */
static inline bool shows_hero_button(uint32_t flags)
{
    return (flags & MUSTER_UNIT_HERO) &&
           !(flags & (MUSTER_UNIT_TRAINING | MUSTER_UNIT_HIDDEN | MUSTER_UNIT_NO_HERO_BUTTON));
}

/* I2 */
static inline bool is_idle_worker(uint32_t flags)
{
    return (flags & MUSTER_UNIT_WORKER) && !(flags & (NOT_AT_LEISURE | MUSTER_UNIT_BUILDING));
}

/* X10 */
static inline bool is_idle_producer(uint32_t flags)
{
    return (flags & MUSTER_UNIT_PRODUCER) && !(flags & (NOT_AT_LEISURE | MUSTER_UNIT_UNSELECTABLE));
}

typedef struct {
    int32_t priority, level;
    uint32_t type;
} sort_key;

/* S6: below zero if `a` stands first, and zero if creation order must decide. */
static inline int compare_sort_keys(sort_key a, sort_key b)
{
    if (a.priority != b.priority)
        return a.priority > b.priority ? -1 : 1;
    if (a.level != b.level)
        return a.level > b.level ? -1 : 1;
    return (a.type < b.type) - (a.type > b.type);
}

#endif
