#include "ai/tactics.h"

#include "ai/ferries.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    /* An order's place may be this far from the goal, as each soldier has its own in the formation. */
    FORMATION_SLACK = FIXED(560),
    /* The main body keeps moving, so those who are catching up are sent after it again only now and then. */
    CATCHING_UP_SLACK = FIXED(1000),
    SKIRMISH_REACH = FIXED(700),
    WOUNDED_HERO_PERCENT = 28,
    WITHDRAWAL = FIXED(700),
    FOCUS_LEAST_RANGE = FIXED(200)
};

static bool is_heading_for(const sighting *soldier, order_kind kind, point goal, fixed slack)
{
    const unit_order *order = &soldier->unit->order;
    return order->kind == kind && order->target.kind == TARGET_POINT && point_within(order->target.at, goal, slack);
}

/* A Hero is worth too much to lose: it stays out of reach, and casts from there. */
static bool withdraw_if_wounded(const turn *now, const sighting *soldier)
{
    if (!now->temper->retreats || !type_is_hero(soldier->type) || life_percent(soldier) > WOUNDED_HERO_PERCENT ||
        unit_is_invulnerable(now->world, soldier->unit) || point_within(soldier->at, now->mind->home, WITHDRAWAL))
        return false;
    const sighting *foe = nearest_foe(now, soldier->at, SKIRMISH_REACH);
    if (!foe && squad_strength_near(&now->enemy_buildings, soldier->at, SKIRMISH_REACH + WITHDRAWAL / 2) == 0) {
        bool is_near_battle = nearest_foe(now, soldier->at, 2 * SKIRMISH_REACH) != NULL;
        if (is_near_battle && soldier->unit->order.kind != ORDER_HOLD)
            command(now, soldier, (unit_order){.kind = ORDER_HOLD});
        return is_near_battle;
    }
    if (!is_heading_for(soldier, ORDER_MOVE, now->mind->home, FORMATION_SLACK))
        command(now, soldier, (unit_order){.kind = ORDER_MOVE, .target = target_point(now->mind->home)});
    return true;
}

/* Shoots at whichever enemy in range gives up the most strength for the life that it has left. */
static bool focus_fire(const turn *now, const sighting *soldier)
{
    const weapon_type *weapon = &soldier->type->weapon;
    if (!now->temper->focuses_fire || weapon->range < FOCUS_LEAST_RANGE || weapon->kind == ATTACK_SIEGE)
        return false;
    const sighting *best = NULL;
    const squad *foes = squad_nearest(&now->enemies, soldier->at, weapon->range) ? &now->enemies : &now->guards;
    for (size_t i = 0; i < foes->count; i++) {
        const sighting *foe = &foes->members[i];
        if (point_within(foe->at, soldier->at, weapon->range) && !unit_is_invulnerable(now->world, foe->unit) &&
            (!best || (int64_t)foe->strength * best->unit->life > (int64_t)best->strength * foe->unit->life))
            best = foe;
    }
    if (!best)
        return false;
    const unit_order *order = &soldier->unit->order;
    return (order->kind == ORDER_ATTACK && order->target.id == best->unit->id) ||
           command(now, soldier, (unit_order){.kind = ORDER_ATTACK, .target = target_unit(best->unit->id)});
}

/* One that is at a building must not go on with it while soldiers come up, nor chase one that flees. */
static bool is_well_engaged(const turn *now, const sighting *soldier)
{
    const unit_order *order = &soldier->unit->order;
    if (order->kind != ORDER_ATTACK || order->target.kind != TARGET_UNIT)
        return soldier->unit->activity == ACTIVITY_ATTACK;
    return squad_find(&now->enemy_buildings, order->target.id) && !nearest_foe(now, soldier->at, SKIRMISH_REACH);
}

/* Having come to the goal and found nothing to fight of its own accord, it is pointed at what is there. */
static void finish_off(const turn *now, const sighting *soldier)
{
    point goal = now->mind->mission.goal;
    const sighting *target = nearest_foe(now, goal, SKIRMISH_REACH);
    if (!target)
        target = squad_nearest(&now->enemy_buildings, goal, SKIRMISH_REACH);
    if (target)
        command(now, soldier, (unit_order){.kind = ORDER_ATTACK, .target = target_unit(target->unit->id)});
}

typedef struct {
    squad marching, catching_up;
    /* Someone in the main body lacks the order. */
    bool must_march;
} marching_orders;

static void sort_soldier(const turn *now, const main_body *army, const sighting *soldier, marching_orders *orders)
{
    const army_mission *mission = &now->mind->mission;
    bool retreats = mission->kind == MISSION_RETREAT;
    if (is_on_errand(soldier) || withdraw_if_wounded(now, soldier) ||
        (!retreats && (focus_fire(now, soldier) || is_well_engaged(now, soldier))))
        return;
    bool is_homeward = retreats || mission->kind == MISSION_MUSTER || mission->kind == MISSION_DEFEND;
    if (now->mind->needs_ferries && is_stranded(now, soldier))
        return;
    /* Those who are first through a gate are not called back to the rest. */
    bool leads = army->takes_gate && is_heading_for(soldier, ORDER_ATTACK, mission->goal, FORMATION_SLACK);
    if (!is_homeward && !army->is_stranded && !leads && !point_within(soldier->at, army->centre, MAIN_BODY_REACH)) {
        if (!is_heading_for(soldier, ORDER_ATTACK, army->centre, CATCHING_UP_SLACK))
            squad_add(&orders->catching_up, *soldier);
        return;
    }
    bool is_idle = soldier->unit->order.kind == ORDER_NONE;
    if (is_idle && point_within(soldier->at, mission->goal, FORMATION_SLACK)) {
        if (mission->kind != MISSION_MUSTER && mission->kind != MISSION_SHOP && !retreats)
            finish_off(now, soldier);
        return;
    }
    bool lacks_order = !is_heading_for(soldier, retreats ? ORDER_MOVE : ORDER_ATTACK, mission->goal, FORMATION_SLACK);
    orders->must_march |= lacks_order;
    if (lacks_order || (!is_homeward && !army->is_fighting))
        squad_add(&orders->marching, *soldier);
}

/* Soldiers that march as a group keep its shape, which may put some far from the goal; alone they go right to it. */
static void march(const turn *now, const squad *soldiers, unit_order order)
{
    command_squad(now, soldiers, order);
    for (size_t i = 0; i < soldiers->count; i++)
        if (!is_heading_for(&soldiers->members[i], order.kind, order.target.at, FORMATION_SLACK))
            command(now, &soldiers->members[i], order);
}

void tactics_direct(const turn *now, const main_body *army)
{
    marching_orders *orders = memory_allocate(1, sizeof *orders);
    for (size_t i = 0; i < now->soldiers.count; i++)
        sort_soldier(now, army, &now->soldiers.members[i], orders);
    for (size_t i = 0; i < now->militia.count; i++) {
        const sighting *fighter = &now->militia.members[i],
                       *raider = squad_nearest(&now->enemies, fighter->at, MAIN_BODY_REACH);
        if (raider && fighter->unit->order.kind != ORDER_ATTACK)
            command(now, fighter, (unit_order){.kind = ORDER_ATTACK, .target = target_point(raider->at)});
    }
    const army_mission *mission = &now->mind->mission;
    order_kind kind = mission->kind == MISSION_RETREAT ? ORDER_MOVE : ORDER_ATTACK;
    if (orders->must_march)
        march(now, &orders->marching, (unit_order){.kind = kind, .target = target_point(mission->goal)});
    march(now, &orders->catching_up, (unit_order){.kind = ORDER_ATTACK, .target = target_point(army->centre)});
    free(orders);
}
