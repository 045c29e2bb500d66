#include "sim/orders/march.h"

#include "sim/combat/fight.h"
#include "sim/combat/foes.h"
#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"
#include "sim/units/approach.h"
#include "sim/units/task.h"

enum {
    FOLLOW_GAP = FIXED(72),
    /* A follower that has caught up lets its leader get this far before it sets off again. */
    FOLLOW_SLACK = FIXED(150),
    /* A player's unit that a fight has drawn no further than this stays where it is. */
    POST_RADIUS = FIXED(400),
    CAMP_POST_RADIUS = FIXED(24),
    /* Those in front of an attacker may soon fall or move on, so it is more patient than one that only moves. */
    MOVE_ATTEMPTS = 2,
    ATTACK_ATTEMPTS = 30,
    CHASE_ATTEMPTS = 8,
    RETRY_TICKS = TICKS_PER_SECOND
};

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    MARCH_ON,
    MARCH_WAITING,
    /* Towards where the target was last seen. */
    MARCH_SEARCHING
} march_step;

static bool is_camped(const sim_unit *unit)
{
    return unit->owner == PLAYER_NEUTRAL_AGGRESSIVE;
}

static void go_home(game_world *world, sim_unit *unit)
{
    point at = unit_position(world, unit);
    bool near = point_within(at, unit->post, is_camped(unit) ? CAMP_POST_RADIUS : POST_RADIUS);
    if ((near && !unit->task.walking) || task_walk_to_point(world, unit, unit->post, 0) != WALK_UNDER_WAY)
        unit->flags &= ~(uint32_t)UNIT_RETREATING;
}

bool march_guard(game_world *world, sim_unit *unit)
{
    bool mobile = type_moves(unit_type_of(world, unit));
    bool has_fought = unit->task.foe != 0;
    if (has_fought && mobile && !unit->task.strike_tick &&
        !point_within(unit_position(world, unit), unit->post, CHASE_LIMIT)) {
        combat_drop_foe(world, unit);
        unit->flags |= UNIT_RETREATING;
    }
    /* A camp's guard that has cast a spell has no foe, and may be far from its post. */
    bool engaged = has_fought || unit->task.walking || (is_camped(unit) && unit->activity == ACTIVITY_CAST);
    if (!engaged || (!unit_has(unit, UNIT_RETREATING) && combat_skirmish(world, unit, mobile)))
        return false;
    if (mobile)
        go_home(world, unit);
    return false;
}

bool march_hold(game_world *world, sim_unit *unit)
{
    combat_skirmish(world, unit, false);
    return unit->queued_count > 0;
}

static bool is_waiting(game_world *world, sim_unit *unit)
{
    if (unit->task.step == MARCH_WAITING && world->tick >= unit->task.until_tick)
        unit->task.step = MARCH_ON;
    return unit->task.step == MARCH_WAITING;
}

/* Returns false if the unit has waited too often already. */
static bool wait_to_retry(game_world *world, sim_unit *unit, uint8_t attempts)
{
    unit->task.step = MARCH_WAITING;
    unit->task.until_tick = ticks_from_now(world, RETRY_TICKS);
    return ++unit->task.failures < attempts;
}

/* True at the end of the way. Where only other units stand in it, the walk is tried again. */
static bool walk_to_target(game_world *world, sim_unit *unit, uint8_t attempts)
{
    if (is_waiting(world, unit))
        return false;
    point goal = unit->order.target.at;
    walk_state walk = task_walk_to_point(world, unit, goal, 0);
    if (walk != WALK_STUCK)
        return walk == WALK_THERE;
    bool passable = player_can_walk(world, unit->owner, unit_position(world, unit), map_clamp(world->map, goal), 0);
    return !passable || !wait_to_retry(world, unit, attempts);
}

/* Returns the target if the unit knows where it is. Otherwise the unit is to go where it was. */
static const sim_unit *keep_track(game_world *world, sim_unit *unit, const sim_unit *target)
{
    bool found = unit_is_present(target) && combat_can_find(world, unit, target);
    if (found == (unit->task.step == MARCH_SEARCHING))
        task_go_to_step(world, unit, found ? MARCH_ON : MARCH_SEARCHING);
    if (found)
        unit->order.target.at = unit_position(world, target);
    return found ? target : NULL;
}

static bool search(game_world *world, sim_unit *unit)
{
    return task_walk_to_point(world, unit, unit->order.target.at, 0) != WALK_UNDER_WAY;
}

/* The order ends when its owner can tell that the target is gone, and not when it dies in their fog. */
static bool give_up_on_target(game_world *world, sim_unit *unit)
{
    bool may_be_there = building_is_remembered(world, unit->owner, unit->order.target.id) ||
                        (unit->task.step == MARCH_SEARCHING && !player_sees(world, unit->owner, unit->order.target.at));
    return !may_be_there || search(world, unit);
}

static bool follow(game_world *world, sim_unit *unit)
{
    const sim_unit *leader = task_target(world, unit);
    if (!leader || !unit_is_alive(leader))
        return give_up_on_target(world, unit);
    if (!keep_track(world, unit, leader))
        return search(world, unit);
    bool joins_in = unit->task.foe || (leader->task.foe && unit_is_soldier(world, unit));
    if (joins_in && players_are_allied(world, unit->owner, leader->owner) &&
        unit_gap(world, unit, leader) <= CHASE_LIMIT) {
        if (combat_skirmish(world, unit, true))
            return false;
    }
    combat_drop_foe(world, unit);
    if (is_waiting(world, unit))
        return false;
    bool lasting = type_moves(unit_type_of(world, leader)) && !unit->queued_count;
    walk_state walk =
        task_walk_to_unit(world, unit, leader, lasting && !unit->task.walking ? FOLLOW_SLACK : FOLLOW_GAP);
    if (walk == WALK_STUCK)
        return !wait_to_retry(world, unit, MOVE_ATTEMPTS) && !lasting;
    return walk == WALK_THERE && !lasting;
}

bool march_move(game_world *world, sim_unit *unit)
{
    return unit->order.target.kind == TARGET_UNIT ? follow(world, unit) : walk_to_target(world, unit, MOVE_ATTEMPTS);
}

static bool attack_unit(game_world *world, sim_unit *unit)
{
    const sim_unit *target = task_target(world, unit);
    if (combat_check_target(world, unit, target) != REFUSAL_NONE)
        return give_up_on_target(world, unit);
    if (!keep_track(world, unit, target))
        return search(world, unit);
    if (is_waiting(world, unit))
        return false;
    bool mobile = type_moves(unit_type_of(world, unit));
    unit->task.foe = target->id;
    fight_state fight = combat_fight(world, unit, mobile);
    if (fight == FIGHT_OUT_OF_REACH && mobile)
        return !wait_to_retry(world, unit, CHASE_ATTEMPTS);
    return fight != FIGHT_GOES_ON;
}

static bool advance(game_world *world, sim_unit *unit)
{
    return !combat_skirmish(world, unit, true) && walk_to_target(world, unit, ATTACK_ATTEMPTS);
}

bool march_attack(game_world *world, sim_unit *unit)
{
    return unit->order.target.kind == TARGET_UNIT ? attack_unit(world, unit) : advance(world, unit);
}

static void come_again(sim_unit *unit, point at)
{
    if (unit->queued_count < ORDER_QUEUE_SIZE)
        unit->queued[unit->queued_count++] = (unit_order){
            .kind = ORDER_PATROL, .code = 1, .target = target_point(at), .formation = unit->order.formation};
}

/* Patrols that are queued one after another make a round of all their points and of their start. */
static void continue_round(sim_unit *unit)
{
    for (size_t i = 0; i < unit->queued_count; i++)
        if (unit->queued[i].kind != ORDER_PATROL)
            return;
    if (!unit->order.code)
        come_again(unit, unit->post);
    come_again(unit, unit->order.target.at);
}

bool march_patrol(game_world *world, sim_unit *unit)
{
    if (!advance(world, unit))
        return false;
    if (unit->queued_count) {
        continue_round(unit);
        return true;
    }
    point reached = unit->order.target.at;
    unit->order.code = 0;
    unit->order.target.at = unit->post;
    unit->post = reached;
    task_go_to_step(world, unit, MARCH_WAITING);
    unit->task.until_tick = ticks_from_now(world, PULSE_TICKS);
    return false;
}
