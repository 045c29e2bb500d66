#include "ai/spells.h"

#include "sim/orders/check.h"

enum {
    FIGHT_REACH = FIXED(650),
    HURT_PERCENT = 50,
    IN_DANGER_PERCENT = 40,
    /* A fight is worth a summoning or a transformation against this many. */
    CROWD = 2,
    DRAINABLE_MANA = FIXED(60)
};

typedef struct {
    const turn *now;
    const sighting *hero;
    const ability_type *ability;
    fixed range, area, power;
    /* Enemies if any are near, and else a camp's guards. */
    const squad *foes;
} casting;

/* Fills in the target, and returns whether to cast. */
typedef bool spell_aim(const casting *cast, order_target *target);

static bool is_open_to(const casting *cast, const sighting *foe)
{
    return point_within(foe->at, cast->hero->at, cast->range) && !unit_is_invulnerable(cast->now->world, foe->unit);
}

static bool aim_heal(const casting *cast, order_target *target)
{
    const sighting *best = NULL;
    for (size_t i = 0; i < cast->now->soldiers.count; i++) {
        const sighting *patient = &cast->now->soldiers.members[i];
        if (point_within(patient->at, cast->hero->at, cast->range) &&
            patient->unit->max_life - patient->unit->life >= cast->power * 3 / 4 &&
            (!best || life_percent(patient) < life_percent(best)) &&
            order_check(cast->now->world, cast->hero->unit,
                        (unit_order){.kind = ORDER_CAST,
                                     .code = cast->ability->code,
                                     .target = target_unit(patient->unit->id)}) == REFUSAL_NONE)
            best = patient;
    }
    *target = target_unit(best ? best->unit->id : 0);
    return best != NULL;
}

static bool aim_when_in_danger(const casting *cast, order_target *target)
{
    (void)target;
    return life_percent(cast->hero) < IN_DANGER_PERCENT && squad_nearest(cast->foes, cast->hero->at, FIGHT_REACH);
}

static bool aim_when_fighting(const casting *cast, order_target *target)
{
    (void)target;
    return cast->hero->unit->activity == ACTIVITY_ATTACK &&
           squad_count_near(cast->foes, cast->hero->at, FIGHT_REACH) >= CROWD;
}

static bool aim_around(const casting *cast, order_target *target)
{
    (void)target;
    return squad_count_near(cast->foes, cast->hero->at, cast->area) >= CROWD;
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
            return cast->hero->unit->mana < cast->hero->unit->max_mana / 2;
    }
    return false;
}

/* A tactic with no aim works a switch. */
static spell_aim *const aims[TACTIC_COUNT] = {
    [TACTIC_WOUNDED_FRIEND] = aim_heal,        [TACTIC_IN_DANGER] = aim_when_in_danger,
    [TACTIC_FIGHTING] = aim_when_fighting,     [TACTIC_SURROUNDED] = aim_around,
    [TACTIC_STRONGEST_FOE] = aim_at_strongest, [TACTIC_CROWD] = aim_at_crowd,
    [TACTIC_FOE_WITH_MANA] = aim_drain,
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

static void set_switch(const turn *now, const sighting *hero, const unit_ability *known, computer_tactic tactic)
{
    bool wanted = tactic == TACTIC_ALWAYS_ON || life_percent(hero) < HURT_PERCENT;
    if (known->switched_on != wanted)
        command(now, hero, (unit_order){.kind = wanted ? ORDER_SWITCH_ON : ORDER_SWITCH_OFF, .code = known->code});
}

static bool try_spell(const turn *now, const sighting *hero, const unit_ability *known)
{
    const ability_type *ability = rules_ability(now->world->rules, known->code);
    if (!ability || known->level == 0)
        return false;
    computer_tactic tactic = ability->behaviour.tactic;
    if (tactic == TACTIC_ALWAYS_ON || tactic == TACTIC_ON_WHEN_HURT)
        set_switch(now, hero, known, tactic);
    spell_aim *aim = aims[tactic];
    if (!aim || order_available(now->world, hero->unit, ORDER_CAST, known->code) != REFUSAL_NONE)
        return false;
    int32_t index = min_i32(known->level, ABILITY_LEVEL_LIMIT) - 1;
    const squad *foes = squad_nearest(&now->enemies, hero->at, 2 * FIGHT_REACH) ? &now->enemies : &now->guards;
    if (foes == &now->guards && tactic != TACTIC_WOUNDED_FRIEND && hero->unit->activity != ACTIVITY_ATTACK)
        return false;
    casting cast = {now, hero, ability, ability->range[index], ability->area[index], ability->power[index], foes};
    unit_order order = {.kind = ORDER_CAST, .code = known->code};
    return aim(&cast, &order.target) && command(now, hero, order);
}

void spells_direct(const turn *now)
{
    for (size_t i = 0; i < now->soldiers.count; i++) {
        const sighting *hero = &now->soldiers.members[i];
        if (!type_is_hero(hero->type))
            continue;
        if (hero->unit->hero.skill_points > 0)
            learn_skill(now, hero);
        if (hero->unit->order.kind == ORDER_CAST || random_below(&now->mind->random, now->temper->casting_period) > 0)
            continue;
        for (size_t slot = 0; slot < UNIT_ABILITY_LIMIT; slot++)
            if (try_spell(now, hero, &hero->unit->abilities[slot]))
                break;
    }
}
