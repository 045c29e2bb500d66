#include "sim/spell.h"

#include "sim/combat.h"
#include "sim/construction.h"
#include "sim/move/nearby.h"
#include "sim/spell_effects.h"
#include "sim/task.h"

enum {
    GESTURE_TICKS = 6,
    /* How far a target may get beyond the range once the cast has begun. */
    CAST_GRACE = FIXED(300),
    AURA_TICKS = 3 * PULSE_TICKS
};

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    CAST_APPROACHING,
    CAST_GESTURING,
    /* Until `until_tick`. */
    CAST_CHANNELLING
} cast_step;

refusal spell_check_ready(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    if (!skill.ready)
        return REFUSAL_COOLDOWN;
    if (!world_has_room(world, spell_units_made(skill)))
        return REFUSAL_WORLD_FULL;
    return caster->mana < skill_mana(skill) ? REFUSAL_MANA : REFUSAL_NONE;
}

refusal spell_check_target(const game_world *world, const sim_unit *caster, unit_skill skill, const sim_unit *target)
{
    if (!target || !unit_is_present(target))
        return REFUSAL_NEEDS_UNIT;
    const unit_type *type = unit_type_of(world, target);
    bool friendly = players_are_allied(world, caster->owner, target->owner);
    if (type->building)
        return REFUSAL_BAD_TARGET;
    if (skill.type->kind != ABILITY_HEAL) {
        if (friendly)
            return REFUSAL_NEEDS_ENEMY;
        return unit_is_invulnerable(world, target) ? REFUSAL_INVULNERABLE : REFUSAL_NONE;
    }
    if (!friendly)
        return REFUSAL_NEEDS_FRIEND;
    if (target == caster || (type->classes & CLASS_MECHANICAL))
        return REFUSAL_BAD_TARGET;
    return target->life < target->max_life ? REFUSAL_NONE : REFUSAL_UNHURT;
}

bool spell_is_channelled(const sim_unit *caster)
{
    return caster->order.kind == ORDER_CAST && caster->task.step == CAST_CHANNELLING;
}

static bool approach(game_world *world, const spell *cast)
{
    sim_unit *caster = cast->caster;
    fixed range = max_i32(cast->skill.type->range[cast->skill.rank], FIXED(CELL_SIZE));
    walk_state walk = WALK_THERE;
    if (cast->target)
        walk = task_walk_to_unit(world, caster, cast->target, range);
    else if (ability_use_of(cast->skill.type) == USE_ON_POINT)
        walk = task_walk_to_point(world, caster, cast->at, range);
    if (walk != WALK_THERE)
        return walk == WALK_STUCK && task_gives_up(caster) && task_fail(world, caster, REFUSAL_UNREACHABLE);

    task_go_to_step(world, caster, CAST_GESTURING);
    caster->task.until_tick = ticks_from_now(world, cast->skill.type->kind == ABILITY_SANCTUARY ? 0 : GESTURE_TICKS);
    task_face(world, caster, cast->at);
    caster->activity = ACTIVITY_CAST;
    caster->activity_tick = world->tick;
    return false;
}

static bool release(game_world *world, const spell *cast)
{
    sim_unit *caster = cast->caster;
    const ability_type *ability = cast->skill.type;
    unit_set_mana(world, caster, caster->mana - skill_mana(cast->skill));
    skill_entry(caster, ability->code)->ready_tick = ticks_from_now(world, ability->cooldown_ticks[cast->skill.rank]);
    world_event news = event_about(world, EVENT_CAST, caster);
    news.code = ability->code;
    news.other = cast->target ? cast->target->id : 0;
    news.to = cast->at;
    world_emit(world, news);

    bool channels = ability->kind == ABILITY_STORM || ability->kind == ABILITY_DRAIN;
    spell_take_effect(world, cast);
    if (channels) {
        caster->task.step = CAST_CHANNELLING;
        caster->task.until_tick = ticks_from_now(world, ability->duration_ticks[cast->skill.rank]);
    }
    return !channels;
}

static bool channel(game_world *world, const spell *cast)
{
    uint32_t until_tick = cast->caster->task.until_tick;
    if (world->tick >= until_tick)
        return true;
    if ((until_tick - world->tick) % TICKS_PER_SECOND == 0) {
        cast->caster->activity_tick = world->tick;
        spell_take_effect(world, cast);
    }
    return false;
}

/* False if the target is no longer one. */
static bool aim(game_world *world, spell *cast)
{
    sim_unit *caster = cast->caster;
    ability_use use = ability_use_of(cast->skill.type);
    cast->at = use == USE_ON_POINT ? caster->order.target.at : unit_position(world, caster);
    if (use != USE_ON_UNIT)
        return true;
    cast->target = task_target(world, caster);
    if (spell_check_target(world, caster, cast->skill, cast->target) != REFUSAL_NONE ||
        !combat_can_find(world, caster, cast->target))
        return false;
    cast->at = unit_position(world, cast->target);
    return caster->task.step == CAST_APPROACHING ||
           unit_gap(world, caster, cast->target) <= cast->skill.type->range[cast->skill.rank] + CAST_GRACE;
}

bool spell_cast(game_world *world, sim_unit *caster)
{
    spell cast = {.caster = caster, .skill = skill_of_code(world, caster, caster->order.code)};
    if (!cast.skill.type || !aim(world, &cast))
        return true;
    if (caster->task.step == CAST_CHANNELLING)
        return channel(world, &cast);
    refusal reason = spell_check_ready(world, caster, cast.skill);
    if (reason != REFUSAL_NONE)
        return task_fail(world, caster, reason);
    if (caster->task.step == CAST_APPROACHING && approach(world, &cast))
        return true;
    return caster->task.step == CAST_GESTURING && world->tick >= caster->task.until_tick && release(world, &cast);
}

static const uint32_t *find_friends(game_world *world, const sim_unit *unit, fixed radius, size_t *count)
{
    return nearby_find(bodies_of(world),
                       (nearby_query){unit_position(world, unit), radius, player_allies(world, unit->owner)}, count);
}

static void radiate(game_world *world, const sim_unit *unit, unit_skill aura, buff_kind buff)
{
    size_t count = 0;
    const uint32_t *slots = find_friends(world, unit, aura.type->area[aura.rank], &count);
    for (size_t i = 0; i < count; i++) {
        sim_unit *ally = &world->units[slots[i]];
        if (!unit_type_of(world, ally)->building && (buff != BUFF_MANA_AURA || ally->max_mana))
            unit_give_buff(world, ally, buff, skill_power(aura), AURA_TICKS);
    }
}

/* A heal is not spent unasked on a wound of less than half its size. */
static bool deserves(const game_world *world, const sim_unit *unit, unit_skill skill, const sim_unit *other)
{
    if (skill.type->kind == ABILITY_REPAIR)
        return other->owner == unit->owner && construction_check_repair(world, unit, other) == REFUSAL_NONE;
    return other->max_life - other->life >= min_i32(skill_power(skill), other->max_life) / 2 &&
           spell_check_target(world, unit, skill, other) == REFUSAL_NONE;
}

static const sim_unit *neediest(game_world *world, const sim_unit *unit, unit_skill skill)
{
    size_t count = 0;
    fixed reach = max_i32(skill.type->area[skill.rank], skill.type->range[skill.rank]);
    const uint32_t *slots = find_friends(world, unit, unit_type_of(world, unit)->radius + reach, &count);
    const sim_unit *best = NULL;
    for (size_t i = 0; i < count; i++) {
        const sim_unit *other = &world->units[slots[i]];
        if (deserves(world, unit, skill, other) &&
            (!best || (int64_t)other->life * best->max_life < (int64_t)best->life * other->max_life))
            best = other;
    }
    return best;
}

static bool is_free_to_autocast(const game_world *world, const sim_unit *unit, unit_skill skill)
{
    const sim_player *owner = &world->players[unit->owner];
    order_kind doing = unit->order.kind;
    if (skill.type->kind == ABILITY_REPAIR)
        return unit_is_idle(world, unit) && owner->gold > 0 && owner->lumber > 0;
    return skill.type->kind == ABILITY_HEAL && spell_check_ready(world, unit, skill) == REFUSAL_NONE &&
           unit->queued_count < ORDER_QUEUE_SIZE &&
           (doing == ORDER_NONE || doing == ORDER_HOLD || doing == ORDER_ATTACK || doing == ORDER_PATROL);
}

static void autocast(game_world *world, sim_unit *unit, unit_skill skill)
{
    const sim_unit *target = is_free_to_autocast(world, unit, skill) ? neediest(world, unit, skill) : NULL;
    if (!target)
        return;
    unit_order order = {.kind = skill.type->kind == ABILITY_REPAIR ? ORDER_REPAIR : ORDER_CAST,
                        .code = skill.type->code,
                        .target = {TARGET_UNIT, target->id, unit_position(world, target)}};
    task_interrupt(world, unit, order);
}

void spell_pulse(game_world *world, sim_unit *unit)
{
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT && unit->abilities[i].code; i++) {
        unit_skill skill = skill_of_code(world, unit, unit->abilities[i].code);
        if (!skill.type)
            continue;
        if (skill.type->kind == ABILITY_ARMOUR_AURA)
            radiate(world, unit, skill, BUFF_ARMOUR_AURA);
        else if (skill.type->kind == ABILITY_MANA_AURA)
            radiate(world, unit, skill, BUFF_MANA_AURA);
        else if (skill.switched_on && !unit_has_buff(world, unit, BUFF_STUNNED))
            autocast(world, unit, skill);
    }
}
