/* A unit's state, and what can be asked about it. Times are ticks of the world. */
#ifndef SIM_STATE_UNIT_H
#define SIM_STATE_UNIT_H

#include "content/rules.h"
#include "sim/state/order.h"

enum {
    UNIT_LIMIT = 30000,
    ORDER_QUEUE_SIZE = 24,
    PRODUCTION_QUEUE_SIZE = 7,
    RALLY_LIMIT = 8,
    /* Any more who wait at a mine stand together at the end of its line. */
    LINE_PLACES = 5,
    UNIT_ABILITY_LIMIT = 8,
    PERCENT = 100,
    VITAL_LIMIT = FIXED(2000000),
    CORPSE_TICKS = 6 * TICKS_PER_SECOND
};

/* Saves store these bits: add only at the end. */
typedef enum {
    UNIT_DEAD = 1 << 0,
    /* By script. */
    UNIT_HIDDEN = 1 << 1,
    UNIT_IN_MINE = 1 << 2,
    UNIT_IN_TRANSPORT = 1 << 3,
    /* By script. unit_is_invulnerable knows the other causes too. */
    UNIT_INVULNERABLE = 1 << 4,
    UNIT_UNFINISHED = 1 << 5,
    UNIT_UNSELECTABLE = 1 << 6,
    /* By script: it keeps its orders and does nothing. */
    UNIT_PAUSED = 1 << 7,
    /* A dead Hero that is in an altar's queue. */
    UNIT_REVIVING = 1 << 8,
    /* A camp's guard on its way home. */
    UNIT_RETREATING = 1 << 9,
    UNIT_ABSENT = UNIT_DEAD | UNIT_HIDDEN | UNIT_IN_MINE | UNIT_IN_TRANSPORT
} unit_flag;

typedef struct {
    /* 0 in an empty place. */
    rawcode code;
    /* 0 while a Hero has not learned it. */
    uint8_t level;
    /* The toggle or the autocast. */
    bool switched_on;
    uint32_t ready_tick;
} unit_ability;

/* It has been paid for. A unit exists only once it comes out, so none is ever in a queue. */
typedef struct {
    /* A unit type or an upgrade. */
    rawcode code;
    /* The Hero that this revives, or 0. */
    unit_id hero;
    price paid;
    int32_t ticks;
} production_entry;

typedef struct {
    production_entry entries[PRODUCTION_QUEUE_SIZE];
    uint8_t count;
    /* The first entry has its food and is under way. */
    bool started;
    int32_t ticks_done;
    /* When the owner is next told that it waits for food. */
    uint32_t reminder_tick;
    /* Recruits go to `rally`, and on through the waypoints up to the first that is empty. */
    order_target rally, waypoints[RALLY_LIMIT - 1];
    /* The types that it trains in turn whenever its queue is empty. */
    code_list repeats;
} production_queue;

/* Items with the same ability share one, so that it does not help to put one down. */
typedef struct {
    rawcode ability;
    uint32_t ready_tick;
} item_cooldown;

/* A spell that has been paid for, and whose action runs on `tick`. */
typedef struct {
    rawcode ability;
    uint8_t rank;
    uint32_t tick;
    point at;
} delayed_spell;

typedef struct {
    int32_t level, experience, skill_points;
    /* While an altar works on it, and otherwise 0. */
    uint32_t revival_start_tick, revival_end_tick;
} hero_state;

typedef struct {
    uint32_t end_tick;
    fixed power;
} unit_buff;

/* The head of the line at a mine. It holds only during `tick`, and is not saved. */
typedef struct {
    uint32_t tick;
    uint16_t count, slots[LINE_PLACES];
} mine_line;

/* How far the unit has come with its order. Only the simulation gives these a meaning. */
typedef struct {
    uint8_t step, failures;
    uint32_t until_tick;
    /* The enemy that it fights, by order or of its own accord. */
    unit_id foe;
    uint32_t strike_tick;
    /* The building that it carries its load to. */
    unit_id depot;
    /* How many are before it at a mine. */
    uint8_t place_in_line;
    /* Its body has been given the present goal. */
    bool walking;
    /* While it walks: the way gate that its body is bound for first, or 0. */
    unit_id gate;
} unit_task;

/* A pointer to one stays good until the unit is removed, which may be at any tick: keep the id instead. */
struct sim_unit {
    unit_id id;
    uint32_t flags;
    /* Its index in the rules. */
    uint16_t type;
    uint8_t owner;
    /* The player whose colour it wears. */
    uint8_t colour;
    fixed life, max_life, mana, max_mana;

    /* What it is seen doing, and since when. Each new attack or cast starts the count again. */
    unit_activity activity;
    uint32_t activity_tick;

    unit_order order;
    unit_task task;
    uint32_t weapon_ready_tick;
    /* Where it goes back to after a fight that nobody ordered, the other end of a patrol, or a building's place. */
    point post;
    /* When a corpse goes, a summoned unit ends, or a transformed one becomes `true_type` again; or 0. */
    uint32_t expiry_tick;
    rawcode true_type;
    /* When the summoning or the transformation began. */
    uint32_t summoned_tick;
    /* A bit for each of `buffs` that has an end_tick, and whether it was idle when that was last noted. Neither is
     * saved. */
    uint32_t buffs_held;
    bool noted_idle;
    delayed_spell delayed;

    /* How many blows have really hurt it. */
    uint32_t hits;
    /* The building that it came out of, and the unit whose place it took; or 0. */
    unit_id trainer, replaces;
    /* The mine or transport that it is in, or the altar that revives it. */
    unit_id container;

    resource_kind carried;
    int32_t carried_amount;
    /* The mine or tree that it goes back to. */
    order_target workplace;
    /* A mine's gold, and the worker inside it. */
    int32_t gold;
    unit_id miner;
    mine_line line;
    /* Ticks of work done on an unfinished building, as `fixed`, and the tick of the latest. */
    fixed construction;
    uint32_t worked_tick;

    hero_state hero;
    unit_ability abilities[UNIT_ABILITY_LIMIT];
    uint8_t queued_count, passenger_count;
    unit_order queued[ORDER_QUEUE_SIZE];
    unit_id passengers[SEAT_LIMIT];
    production_queue production;

    /* How much of the maxima comes from modifiers. */
    fixed life_bonus, mana_bonus;
    item_id items[INVENTORY_SIZE];
    item_cooldown item_cooldowns[INVENTORY_SIZE];
    /* What a Hero has gained for good from power-ups. */
    fixed gains[STAT_COUNT];
    /* The item types that it leaves when it dies. */
    rawcode drops[INVENTORY_SIZE];
    /* For each ware of a shop, when its stock is full again. */
    uint32_t restock_ticks[CODE_LIST_SIZE];
    /* Where a way gate leads, unless its kind is none. */
    order_target destination;
    /* By index in the rules. */
    unit_buff buffs[BUFF_LIMIT];
};

/* The last that is queued, or else the present one. */
static inline const unit_order *unit_last_order(const sim_unit *unit)
{
    return unit->queued_count ? &unit->queued[unit->queued_count - 1] : &unit->order;
}

static inline bool unit_has(const sim_unit *unit, uint32_t any_of_flags)
{
    return (unit->flags & any_of_flags) != 0;
}

static inline bool unit_is_alive(const sim_unit *unit)
{
    return !unit_has(unit, UNIT_DEAD);
}

/* Alive and out in the world, where it can be seen, hit and bumped into. */
static inline bool unit_is_present(const sim_unit *unit)
{
    return !unit_has(unit, UNIT_ABSENT);
}

/* A passenger is where its transport is, and a miner where it went in. */
point unit_position(const game_world *world, const sim_unit *unit);
angle unit_facing(const game_world *world, const sim_unit *unit);
fixed unit_gap(const game_world *world, const sim_unit *unit, const sim_unit *other);

bool unit_is_hero(const game_world *world, const sim_unit *unit);
/* Its type builds, or it can gather. */
bool unit_is_worker(const game_world *world, const sim_unit *unit);
/* It moves and has a weapon, and is no worker. */
bool unit_is_soldier(const game_world *world, const sim_unit *unit);
bool unit_is_armed(const game_world *world, const sim_unit *unit);
bool unit_is_invulnerable(const game_world *world, const sim_unit *unit);
/* Present or a fresh corpse, and the player's own or out of their fog. */
bool unit_is_seen_by(const game_world *world, const sim_unit *unit, uint8_t player);
/* The one of the TARGETS_ bits that the unit is. */
uint32_t target_class(const game_world *world, const sim_unit *unit);
/* From 0 to FIXED_ONE: the construction, the first entry of the queue, or the time that a summoned unit has used. */
fixed unit_progress(const game_world *world, const sim_unit *unit);

/* Sets the activity, unless it is that already. */
void unit_set_activity(const game_world *world, sim_unit *unit, unit_activity activity);
void unit_set_facing(game_world *world, sim_unit *unit, angle facing);
void unit_set_gold(game_world *world, sim_unit *mine, int32_t gold);

#endif
