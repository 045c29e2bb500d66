/* A unit as a client knows it. */
#ifndef PROTOCOL_VIEW_UNIT_H
#define PROTOCOL_VIEW_UNIT_H

#include "base/fixed.h"
#include "base/rawcode.h"
#include "content/effect.h"
#include "content/unit_type.h"

typedef enum {
    VIEW_DEAD = 1 << 0,
    /* Not on the map: hidden by script, in a mine or a transport, or a Hero whose body is gone. It is not drawn. */
    VIEW_ABSENT = 1 << 1,
    VIEW_IN_MINE = 1 << 2, /* absent, yet still selected and recallable */
    VIEW_UNSELECTABLE = 1 << 3,
    VIEW_UNDER_CONSTRUCTION = 1 << 4,
    VIEW_INVULNERABLE = 1 << 5,
    VIEW_HAS_RALLY = 1 << 6,
    /* A building in the fog, as it was last seen. It is drawn and can be a target, but cannot be selected. */
    VIEW_REMEMBERED = 1 << 7,
    VIEW_ALL_FLAGS = (1 << 8) - 1
} view_flag;

enum {
    PROGRESS_FULL = 255,
    MOST_DAMAGE_GAIN = 1000000
};

/* What items, upgrades and buffs add to the numbers of a unit's type and level, in whole points. */
typedef struct {
    int32_t damage;
    int16_t armour, speed, cooldown_ticks;
    int16_t attributes[ATTRIBUTE_COUNT - ATTRIBUTE_STRENGTH];
} view_gains;

/* What seldom changes. It has no padding, so two compare as bytes. */
typedef struct {
    /* For each slot of an inventory, 1 + the index of the item's type in the rules, or 0. */
    uint8_t items[INVENTORY_SIZE];
    /* Only for those who control it. */
    uint8_t charges[INVENTORY_SIZE];
    view_gains gains;
    /* What is left in a mine. */
    int32_t gold;
} view_details;

typedef struct {
    uint32_t id;
    rawcode type;
    /* Now, and one tick ago. They are equal after a jump, so that it is not drawn as a slide. */
    point at, previous_at;
    /* What each tick adds to `at` until the server says otherwise. */
    point velocity;
    angle facing;
    uint8_t owner;
    uint8_t activity;                       /* unit_activity */
    uint8_t carrying;                       /* resource_kind */
    uint8_t progress;                       /* of construction, up to PROGRESS_FULL */
    uint8_t level;                          /* a Hero's */
    uint8_t swings;                         /* counts blows and casts, and wraps */
    uint32_t colour;                        /* the player whose colour it wears */
    uint32_t flags;                         /* view_flag */
    uint32_t buffs;                         /* a bit for each of the rules' buffs that is on it */
    int32_t life, max_life, mana, max_mana; /* in whole points */
    /* Only for those who control it, with VIEW_HAS_RALLY. */
    point rally;
    /* The transport that it is in. Only those who control it know of it then. */
    uint32_t carrier;
    view_details details;
    /* When the activity or the latest swing began, and when life last fell. Zero if that was not seen. */
    uint32_t activity_tick, hit_tick;
} view_unit;

static inline bool view_unit_is_drawn(const view_unit *unit)
{
    return !(unit->flags & VIEW_ABSENT);
}

/* Whether a click or a box can take it. */
static inline bool view_unit_is_pickable(const view_unit *unit)
{
    return !(unit->flags & (VIEW_DEAD | VIEW_ABSENT | VIEW_UNSELECTABLE | VIEW_REMEMBERED));
}

/* Rule S2, as far as the client can tell. */
static inline bool view_unit_is_selectable(const view_unit *unit)
{
    return view_unit_is_pickable(unit) ||
           (unit->flags & (VIEW_IN_MINE | VIEW_DEAD | VIEW_UNSELECTABLE)) == VIEW_IN_MINE;
}

#endif
