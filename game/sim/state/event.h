/* What happened in the world, for the server and scripts to pass on. The simulation never reads these. */
#ifndef SIM_STATE_EVENT_H
#define SIM_STATE_EVENT_H

#include "sim/state/order.h"

/* `unit` is the subject, `player` its owner, `code` its type and `at` its place, unless a comment says otherwise. */
typedef enum {
    /* `other` is the killer, or 0. */
    EVENT_DEATH,
    /* `other` is the source, or 0, and `amount` the life lost, as `fixed`. */
    EVENT_DAMAGE,
    /* A blow lands or a missile leaves. `other` is the target, and `amount` the missile's look. */
    EVENT_STRIKE,
    /* `amount` is the effect's look and `radius` its area. A beam runs from `at` to `to`. `unit` may be 0. */
    EVENT_EFFECT,
    /* `code` is the ability, `other` the target or 0, and `to` its place. */
    EVENT_CAST,
    /* An alert, at most one in twenty seconds for one place. `other` is the attacker. */
    EVENT_UNDER_ATTACK,
    /* An order that was accepted could not be carried out. `amount` is the refusal. */
    EVENT_REFUSED,
    /* `other` is the building. */
    EVENT_TRAINED,
    /* `other` is the worker, or 0 for a building that has become another. */
    EVENT_CONSTRUCTION_BEGUN,
    EVENT_BUILT,
    /* `code` is the upgrade and `amount` its level. */
    EVENT_RESEARCHED,
    EVENT_REVIVED,
    /* `amount` is the level. */
    EVENT_LEVEL_UP,
    /* `code` is the ability and `amount` its level. */
    EVENT_SKILL_LEARNED,
    /* `other` is the unit whose place it took. */
    EVENT_REPLACED,
    /* A worker brings in `amount`. */
    EVENT_GOLD_DELIVERED,
    EVENT_LUMBER_DELIVERED,
    /* `player` gets `amount` of gold for the unit. */
    EVENT_BOUNTY,
    /* The unit is the mine, and `player` the last to work it. */
    EVENT_MINE_LOW,
    EVENT_MINE_EMPTY,
    /* `amount` is the tree's index. There is no unit. */
    EVENT_TREE_FELLED,
    /* What `player` grants the player `amount` has changed. There is no unit. */
    EVENT_ALLIANCE,
    /* `amount` is the match_outcome of `player`. There is no unit. */
    EVENT_OUTCOME,
    /* The unit gives up on beginning the building `code` at `at`. An EVENT_REFUSED says why. */
    EVENT_SITE_GIVEN_UP,
    /* `code` is the item's type and `other` its id. A sale's `amount` is the gold. */
    EVENT_ITEM_TAKEN,
    EVENT_ITEM_USED,
    EVENT_ITEM_DROPPED,
    EVENT_ITEM_SOLD,
    /* The unit is the customer, `code` the ware, and `other` the id of the new item or unit. */
    EVENT_BOUGHT,
    EVENT_KIND_COUNT
} event_kind;

typedef struct {
    event_kind kind;
    uint8_t player;
    unit_id unit, other;
    rawcode code;
    int32_t amount;
    fixed radius;
    point at, to;
} world_event;

void world_emit(game_world *world, world_event event);
/* An event with the unit as its subject, for the caller to add to. */
world_event event_about(const game_world *world, event_kind kind, const sim_unit *unit);
void world_tell(game_world *world, event_kind kind, const sim_unit *unit, unit_id other, int32_t amount);
void world_show_effect(game_world *world, uint8_t effect, uint8_t player, point at, fixed radius);

#endif
