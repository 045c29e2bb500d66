#include "ai/spells.h"

#include "sim/orders/check.h"
#include "sim/state/buffs.h"

enum {
    FIGHT_REACH = FIXED(650),
    HURT_PERCENT = 50,
    IN_DANGER_PERCENT = 40,
    /* A fight is worth a summoning or a transformation against this many. */
    CROWD = 2,
    LOW_PERCENT = 25,
    /* From nearer than this it walks home. */
    FAR_FROM_HOME = FIXED(3500),
    RAIDERS = 3,
    DRAINABLE_MANA = FIXED(60)
};

typedef struct {
    const turn *now;
    const sighting *caster;
    const ability_type *ability;
    /* It lacks only its target. */
    unit_order order;
    fixed range, area, power;
    /* Enemies if any are near, and else a camp's guards. */
    const squad *foes;
} casting;

/* Fills in the target, and returns whether to cast. */
typedef bool spell_aim(const casting *cast, order_target *target);

static bool is_open_to(const casting *cast, const sighting *foe)
{
    return point_within(foe->at, cast->caster->at, cast->range) && !unit_is_invulnerable(cast->now->world, foe->unit);
}

static bool is_in_need(const casting *cast, const sighting *patient, fixed within)
{
    return point_within(patient->at, cast->caster->at, within) &&
           patient->unit->max_life - patient->unit->life >= cast->power * 3 / 4;
}

static bool aim_heal(const casting *cast, order_target *target)
{
    const sighting *best = NULL;
    int32_t around = 0;
    unit_order order = cast->order;
    for (size_t i = 0; i < cast->now->soldiers.count; i++) {
        const sighting *patient = &cast->now->soldiers.members[i];
        around += is_in_need(cast, patient, cast->area);
        order.target = target_unit(patient->unit->id);
        if (is_in_need(cast, patient, cast->range) && (!best || life_percent(patient) < life_percent(best)) &&
            order_check(cast->now->world, cast->caster->unit, order) == REFUSAL_NONE)
            best = patient;
    }
    if (ability_use_of(cast->ability) == USE_INSTANT)
        return around > CROWD;
    *target = target_unit(best ? best->unit->id : 0);
    return best != NULL;
}

static bool aim_when_in_danger(const casting *cast, order_target *target)
{
    (void)target;
    return life_percent(cast->caster) < IN_DANGER_PERCENT && squad_nearest(cast->foes, cast->caster->at, FIGHT_REACH);
}

static bool aim_when_fighting(const casting *cast, order_target *target)
{
    (void)target;
    return cast->caster->unit->activity == ACTIVITY_ATTACK &&
           squad_count_near(cast->foes, cast->caster->at, FIGHT_REACH) >= CROWD;
}

static bool aim_around(const casting *cast, order_target *target)
{
    (void)target;
    return squad_count_near(cast->foes, cast->caster->at, cast->area) >= CROWD;
}

static bool aim_at_strongest(const casting *cast, order_target *target)
{
    const sighting *best = NULL;
    for (size_t i = 0; i < cast->foes->count; i++)
        if (is_open_to(cast, &cast->foes->members[i]) && (!best || cast->foes->members[i].strength > best->strength))
            best = &cast->foes->members[i];
    *target = target_unit(best ? best->unit->id : 0);
    return best != NULL;
}

static bool aim_at_crowd(const casting *cast, order_target *target)
{
    int32_t most = CROWD - 1;
    for (size_t i = 0; i < cast->foes->count; i++) {
        const sighting *foe = &cast->foes->members[i];
        int32_t count = is_open_to(cast, foe) ? squad_count_near(cast->foes, foe->at, cast->area) : 0;
        if (count <= most)
            continue;
        most = count;
        *target = ability_use_of(cast->ability) == USE_ON_POINT ? target_point(foe->at) : target_unit(foe->unit->id);
    }
    return most >= CROWD;
}

static bool aim_drain(const casting *cast, order_target *target)
{
    for (size_t i = 0; i < cast->foes->count; i++) {
        const sighting *foe = &cast->foes->members[i];
        *target = target_unit(foe->unit->id);
        if (is_open_to(cast, foe) && foe->unit->mana >= DRAINABLE_MANA)
            return cast->caster->unit->mana < cast->caster->unit->max_mana / 2;
    }
    return false;
}

static bool aim_when_low_on_mana(const casting *cast, order_target *target)
{
    const sim_unit *unit = cast->caster->unit;
    return unit->mana < scale_i32(unit->max_mana, LOW_PERCENT, 100) && aim_when_fighting(cast, target);
}

/* It leaves a lost battle, or comes to the rescue of its home. */
static bool aim_homeward(const casting *cast, order_target *target)
{
    const computer_player *mind = cast->now->mind;
    point at = cast->caster->at;
    bool flees = (mind->mission.kind == MISSION_RETREAT || life_percent(cast->caster) < LOW_PERCENT) &&
                 squad_count_near(&cast->now->enemies, at, FIGHT_REACH) >= CROWD;
    bool rescues = mind->mission.kind == MISSION_DEFEND &&
                   point_within(mind->mission.goal, mind->home, FAR_FROM_HOME / 2) &&
                   squad_count_near(&cast->now->enemies, mind->mission.goal, FIGHT_REACH) > RAIDERS;
    const sighting *hall = squad_nearest(&cast->now->buildings, mind->home, FIGHT_REACH);
    if (hall && ability_use_of(cast->ability) != USE_INSTANT)
        *target = target_unit(hall->unit->id);
    return (flees || rescues) && !point_within(at, mind->home, FAR_FROM_HOME);
}

/* At a summoned enemy, or at soldiers of its own of whom several are cursed. */
static bool aim_dispel(const casting *cast, order_target *target)
{
    for (size_t i = 0; i < cast->foes->count; i++) {
        const sighting *foe = &cast->foes->members[i];
        *target = target_point(foe->at);
        if ((foe->type->classes & CLASS_SUMMONED) && is_open_to(cast, foe))
            return true;
    }
    int32_t cursed = 0;
    for (size_t i = 0; i < cast->now->soldiers.count; i++) {
        const sighting *soldier = &cast->now->soldiers.members[i];
        if (!point_within(soldier->at, cast->caster->at, cast->range) ||
            !buffs_dispellable(cast->now->world, soldier->unit, true))
            continue;
        if (cursed == 0)
            *target = target_point(soldier->at);
        cursed += point_within(soldier->at, target->at, cast->area);
    }
    return cursed >= CROWD;
}

/* Only when the workers would turn the scales. */
static bool aim_when_raided(const casting *cast, order_target *target)
{
    (void)target;
    const turn *now = cast->now;
    point at = cast->caster->at;
    int32_t shortfall =
        squad_strength_near(&now->enemies, at, cast->area) - squad_strength_near(&now->soldiers, at, cast->area);
    return squad_count_near(&now->enemies, at, FIGHT_REACH) >= CROWD && shortfall > 0 &&
           shortfall < RAIDERS * squad_strength_near(&now->workers, at, cast->area);
}

/* A tactic with no aim works a switch. */
static spell_aim *const aims[TACTIC_COUNT] = {
    [TACTIC_WOUNDED_FRIEND] = aim_heal,        [TACTIC_IN_DANGER] = aim_when_in_danger,
    [TACTIC_FIGHTING] = aim_when_fighting,     [TACTIC_SURROUNDED] = aim_around,
    [TACTIC_STRONGEST_FOE] = aim_at_strongest, [TACTIC_CROWD] = aim_at_crowd,
    [TACTIC_FOE_WITH_MANA] = aim_drain,        [TACTIC_LOW_ON_MANA] = aim_when_low_on_mana,
    [TACTIC_RETREATING] = aim_homeward,        [TACTIC_ENCHANTED] = aim_dispel,
    [TACTIC_RAIDED] = aim_when_raided,
};

static void learn_skill(const turn *now, const sighting *hero)
{
    const ability_type *best = NULL;
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT; i++) {
        const ability_type *skill = rules_ability(now->world->rules, hero->unit->abilities[i].code);
        if (skill && order_available(now->world, hero->unit, ORDER_LEARN, skill->code) == REFUSAL_NONE &&
            (!best || skill->behaviour.merit > best->behaviour.merit))
            best = skill;
    }
    if (best)
        command(now, hero, (unit_order){.kind = ORDER_LEARN, .code = best->code});
}

static void set_switch(const turn *now, const sighting *caster, unit_skill skill)
{
    bool wanted = skill.type->behaviour.tactic == TACTIC_ALWAYS_ON || life_percent(caster) < HURT_PERCENT;
    if (skill.switched_on != wanted)
        command(now, caster,
                (unit_order){.kind = wanted ? ORDER_SWITCH_ON : ORDER_SWITCH_OFF, .code = skill.type->code});
}

static bool try_spell(const turn *now, const sighting *caster, unit_skill skill)
{
    computer_tactic tactic = skill.type->behaviour.tactic;
    if (tactic == TACTIC_ALWAYS_ON || tactic == TACTIC_ON_WHEN_HURT)
        set_switch(now, caster, skill);
    spell_aim *aim = aims[tactic];
    unit_order order = {.kind = skill.item ? ORDER_USE_ITEM : ORDER_CAST,
                        .code = skill.item ? skill.item : skill.type->code};
    if (!aim || order_available(now->world, caster->unit, order.kind, order.code) != REFUSAL_NONE)
        return false;
    const squad *foes = squad_nearest(&now->enemies, caster->at, 2 * FIGHT_REACH) ? &now->enemies : &now->guards;
    /* It wakes no camp with a spell, and keeps its items for enemies unless a life is at stake. */
    bool saves = tactic == TACTIC_WOUNDED_FRIEND || tactic == TACTIC_IN_DANGER || tactic == TACTIC_RETREATING;
    if (foes == &now->guards && !saves && (skill.item || caster->unit->activity != ACTIVITY_ATTACK))
        return false;
    casting cast = {now, caster, skill.type, order, skill_range(skill), skill_area(skill), skill_power(skill), foes};
    return aim(&cast, &order.target) && command(now, caster, order);
}

static void cast_something(const turn *now, const sighting *caster)
{
    unit_skill skills[SKILL_LIMIT];
    size_t count = skills_list(now->world, caster->unit, skills);
    if (count == 0 || order_is_spell(caster->unit->order.kind) ||
        random_below(&now->mind->random, now->temper->casting_period) > 0)
        return;
    for (size_t i = 0; i < count; i++)
        if (try_spell(now, caster, skills[i]))
            return;
}

void spells_direct(const turn *now)
{
    for (size_t i = 0; i < now->soldiers.count; i++) {
        const sighting *soldier = &now->soldiers.members[i];
        if (soldier->unit->hero.skill_points > 0)
            learn_skill(now, soldier);
        cast_something(now, soldier);
    }
    for (size_t i = 0; now->temper->retreats && i < now->buildings.count; i++)
        cast_something(now, &now->buildings.members[i]);
}
