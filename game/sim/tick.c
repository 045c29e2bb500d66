/* One tick of the world: who acts, and in what order. */
#include "sim/combat.h"
#include "sim/construction.h"
#include "sim/harvest.h"
#include "sim/knowledge.h"
#include "sim/lifecycle.h"
#include "sim/march.h"
#include "sim/pace.h"
#include "sim/production.h"
#include "sim/projectile.h"
#include "sim/spell.h"
#include "sim/stats.h"
#include "sim/task.h"
#include "sim/transport.h"

#include <string.h>

enum {
    /* The next order begins on the tick on which one ends, so that a unit does not pause at each waypoint. */
    ORDERS_PER_TICK = 2,
    GESTURE_SHOWN_TICKS = 14
};

static bool (*const order_steps[ORDER_KIND_COUNT])(game_world *, sim_unit *) = {
    [ORDER_NONE] = march_guard,      [ORDER_HOLD] = march_hold,          [ORDER_MOVE] = march_move,
    [ORDER_ATTACK] = march_attack,   [ORDER_PATROL] = march_patrol,      [ORDER_HARVEST] = harvest_gather,
    [ORDER_RETURN] = harvest_return, [ORDER_BUILD] = construction_build, [ORDER_REPAIR] = construction_repair,
    [ORDER_BOARD] = transport_board, [ORDER_LOAD] = transport_load,      [ORDER_UNLOAD] = transport_unload,
    [ORDER_CAST] = spell_cast,
};

static void obey(game_world *world, sim_unit *unit)
{
    for (int i = 0; i < ORDERS_PER_TICK; i++) {
        if (order_steps[unit->order.kind] && !order_steps[unit->order.kind](world, unit))
            return;
        task_finish(world, unit);
        if (unit->order.kind == ORDER_NONE && unit_type_of(world, unit)->weapon.acquire_range)
            combat_acquire(world, unit, true);
    }
}

static void end_hindrance(game_world *world, sim_unit *unit, buff_kind buff)
{
    if (!unit->buffs[buff].end_tick || unit_has_buff(world, unit, buff))
        return;
    unit->buffs[buff] = (unit_buff){0};
    stats_apply_speed(world, unit);
}

static void suffer_stun(game_world *world, sim_unit *unit)
{
    if (spell_is_channelled(unit))
        task_finish(world, unit);
    else if (unit->task.strike_tick || (unit->order.kind == ORDER_CAST && unit->task.step))
        task_restart(world, unit);
    task_show(world, unit, ACTIVITY_STAND);
}

static void settle_activity(game_world *world, sim_unit *unit)
{
    bool gesturing = unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_CAST;
    bool gesture_over = gesturing && !unit->task.foe && !spell_is_channelled(unit) &&
                        world->tick - unit->activity_tick >= GESTURE_SHOWN_TICKS;
    if (unit->task.walking && body_is_striding(bodies_of(world), slot_of(world, unit)))
        task_show(world, unit, ACTIVITY_WALK);
    else if (unit->activity == ACTIVITY_WALK || gesture_over)
        task_show(world, unit, ACTIVITY_STAND);
}

/* A unit for which this is false would do nothing in its turn, so who is awake need not be saved. */
static bool has_business(const sim_unit *unit)
{
    return unit->id && unit_is_alive(unit) &&
           (unit->order.kind != ORDER_NONE || unit->task.foe || unit->task.walking ||
            (unit->activity != ACTIVITY_STAND && unit->activity != ACTIVITY_WORK) ||
            unit->buffs[BUFF_STUNNED].end_tick || unit->buffs[BUFF_SLOWED].end_tick || unit->production.count);
}

static void take_turn(game_world *world, sim_unit *unit)
{
    end_hindrance(world, unit, BUFF_STUNNED);
    end_hindrance(world, unit, BUFF_SLOWED);
    if (unit_has_buff(world, unit, BUFF_STUNNED) && !unit_has(unit, UNIT_IN_MINE)) {
        suffer_stun(world, unit);
    } else if (!unit_has(unit, UNIT_PAUSED | UNIT_HIDDEN | UNIT_IN_TRANSPORT)) {
        obey(world, unit);
        if (unit_type_of(world, unit)->building)
            production_tick(world, unit);
    }
    settle_activity(world, unit);
    if (unit->formation)
        pace_note(world, unit);
    if (unit->order.kind == ORDER_NONE)
        world_note_idleness(world, unit);
}

static void wake_turns(game_world *world)
{
    bool *awake = world->internals->awake;
    for (bool *next = awake; (next = memchr(next, true, world->slot_count - (size_t)(next - awake))); next++) {
        sim_unit *unit = &world->units[next - awake];
        if (has_business(unit))
            take_turn(world, unit);
        else
            *next = false;
    }
}

static void pulse(game_world *world, sim_unit *unit)
{
    if (unit->expiry_tick && world->tick >= unit->expiry_tick)
        lifecycle_expire(world, unit);
    if (!unit->id || unit_has(unit, UNIT_DEAD | UNIT_PAUSED))
        return;
    if (unit->life < unit->max_life || unit->mana < unit->max_mana)
        stats_regenerate(world, unit);
    if (unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED))
        return;
    if (unit->abilities[0].code)
        spell_pulse(world, unit);
    if (unit_type_of(world, unit)->weapon.acquire_range && unit->order.kind == ORDER_NONE && !unit->task.foe &&
        !unit->task.walking)
        combat_acquire(world, unit, true);
}

static void move_bodies(game_world *world)
{
    body_set *bodies = bodies_of(world);
    bodies_tick(bodies);
    size_t count = 0;
    const uint32_t *moved = bodies_changed(bodies, &count);
    for (size_t i = 0; i < count; i++)
        fog_move_viewer(world->internals->fog, moved[i], body_position(bodies, moved[i]));
    const uint32_t *surprised = bodies_surprised(bodies, &count);
    for (size_t i = 0; i < count; i++)
        knowledge_feel(world, &world->units[surprised[i]]);
}

static bool is_still_contending(const sim_player *player)
{
    return player->contends && player->outcome == OUTCOME_NONE;
}

/*
 * A player loses with their last building. Once someone has lost, and all who are left are allies, they win, and the
 * fog lifts.
 */
static void judge_melee(game_world *world)
{
    bool someone_lost = false;
    uint16_t left = 0;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++) {
        const sim_player *player = &world->players[i];
        if (is_still_contending(player) && player->building_count == 0)
            player_set_outcome(world, i, OUTCOME_DEFEAT);
        someone_lost |= player->contends && player->outcome == OUTCOME_DEFEAT;
        left |= is_still_contending(player) ? player_bit(i) : 0;
    }
    if (!someone_lost || !left)
        return;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++)
        if ((left & player_bit(i)) && (left & player_enemies(world, i)))
            return;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++)
        if (left & player_bit(i))
            player_set_outcome(world, i, OUTCOME_VICTORY);
    world_set_fog(world, false);
}

void world_tick(game_world *world)
{
    knowledge_update(world);
    world->tick++;
    for (uint32_t slot = world->tick % PULSE_TICKS; slot < world->slot_count; slot += PULSE_TICKS)
        if (world->units[slot].id)
            pulse(world, &world->units[slot]);
    wake_turns(world);
    pace_settle(world);
    move_bodies(world);
    projectiles_tick(world);
    fields_tick(world);
    if (world->tick % PULSE_TICKS == 0)
        judge_melee(world);
    knowledge_update(world);
}
