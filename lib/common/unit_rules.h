/* What a unit's flags mean. The authority applies these to facts, and the seat to sightings. */
#ifndef MUSTER_COMMON_UNIT_RULES_H
#define MUSTER_COMMON_UNIT_RULES_H

#include <muster/controls.h>

enum {
    ALL_UNIT_FLAGS = MUSTER_UNIT_HURT * 2 - 1,
    LAST_CLASS = UINT8_MAX,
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

static inline uint32_t class_of(uint32_t flags, uint32_t given)
{
    return given ? given : flags & MUSTER_UNIT_BUILDING ? MUSTER_CLASS_BUILDING : MUSTER_CLASS_MOBILE;
}

/* X24: nothing but being carried keeps it from being selected. */
static inline bool is_passenger(uint32_t flags)
{
    return (flags & MUSTER_UNIT_CARGO) && is_selectable(flags & ~(uint32_t)MUSTER_UNIT_CARGO, true);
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

/* S6 as two ascending numbers: the first decides, then the second, and then creation order. */
static inline uint64_t first_rank(sort_key key)
{
    return (uint64_t)((uint32_t)INT32_MAX - (uint32_t)key.priority) << 32 | ((uint32_t)INT32_MAX - (uint32_t)key.level);
}

static inline uint64_t second_rank(sort_key key)
{
    return ~key.type;
}

static inline bool same_sort_key(sort_key a, sort_key b)
{
    return a.priority == b.priority && a.level == b.level && a.type == b.type;
}

static inline bool sorts_before(sort_key a, sort_key b)
{
    return first_rank(a) != first_rank(b) ? first_rank(a) < first_rank(b) : second_rank(a) < second_rank(b);
}

#endif
