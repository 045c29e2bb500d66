#include "sim/combat/damage.h"

#include "sim/combat/foes.h"
#include "sim/state/modifiers.h"
#include "sim/state/skills.h"
#include "sim/state/stats.h"
#include "sim/state/vitals.h"
#include "sim/units/lifecycle.h"

enum {
    /* Each point of armour is worth this much more life. */
    ARMOUR_PERCENT = 6,
    ALERT_TICKS = 20 * TICKS_PER_SECOND,
    ALERT_ELSEWHERE_TICKS = 4 * TICKS_PER_SECOND,
    ALERT_RADIUS = FIXED(1800)
};

/* clang-format off */
static const uint8_t percent_against[ATTACK_KIND_COUNT][ARMOUR_KIND_COUNT] = {
    /*                none light medium heavy fort hero */
    [ATTACK_NORMAL] = {100, 100,  135,   100,  65,  100},
    [ATTACK_PIERCE] = {130, 150,  85,    115,  35,  65},
    [ATTACK_SIEGE]  = {130, 100,  75,    100,  170, 55},
    [ATTACK_HERO]   = {100, 100,  100,   100,  50,  100},
    [ATTACK_MAGIC]  = {100, 120,  80,    150,  40,  60},
    [ATTACK_SPELL]  = {100, 100,  100,   100,  40,  75},
    [ATTACK_CHAOS]  = {100, 100,  100,   100,  100, 100},
};
/* clang-format on */

static fixed after_armour(const game_world *world, const sim_unit *target, fixed amount, attack_kind kind)
{
    amount = scale_i32(amount, percent_against[kind][unit_type_of(world, target)->armour_class], PERCENT);
    if (kind == ATTACK_SPELL)
        return amount;
    fixed armour = stats_armour(world, target);
    fixed toughness = FIXED(PERCENT) + ARMOUR_PERCENT * (armour < 0 ? -armour : armour);
    fixed reduced = scale_i32(amount, FIXED(PERCENT), toughness);
    /* Armour below zero adds as much as the same armour would take away. */
    return armour < 0 ? amount + (amount - reduced) : reduced;
}

static fixed after_mana_shield(game_world *world, sim_unit *target, fixed amount)
{
    unit_skill shield = skill_of_trigger(world, target, WHEN_DAMAGED);
    if (!shield.switched_on || skill_power(shield) == 0)
        return amount;
    int64_t capacity = (int64_t)target->mana * skill_power(shield) / FIXED_ONE;
    if (capacity > 0)
        world_tell(world, EVENT_EFFECT, target, 0, shield.type->behaviour.effect);
    if (capacity >= amount) {
        unit_set_mana(world, target, target->mana - fixed_divide(amount, skill_power(shield)));
        return 0;
    }
    unit_set_mana(world, target, 0);
    skill_entry(target, shield.type->code)->switched_on = false;
    return amount - (fixed)capacity;
}

static void raise_alarm(game_world *world, const sim_unit *victim, const sim_unit *source)
{
    sim_player *owner = &world->players[victim->owner];
    point at = unit_position(world, victim);
    uint32_t quiet_ticks = point_within(at, owner->alert_at, ALERT_RADIUS) ? ALERT_TICKS : ALERT_ELSEWHERE_TICKS;
    if (victim->owner >= PLAYER_SLOTS || victim->owner == source->owner ||
        (owner->alert_tick && world->tick < owner->alert_tick + quiet_ticks))
        return;
    owner->alert_tick = world->tick ? world->tick : 1;
    owner->alert_at = at;
    world_tell(world, EVENT_UNDER_ATTACK, victim, source->id, 0);
}

fixed unit_damage(game_world *world, sim_unit *source, sim_unit *target, fixed amount, attack_kind kind)
{
    if (amount <= 0 || !unit_is_alive(target) || unit_is_invulnerable(world, target) ||
        (kind == ATTACK_SPELL && unit_is_under(world, target, STAT_SPELL_IMMUNITY)))
        return 0;
    if (source) {
        raise_alarm(world, target, source);
        if (unit_is_present(target))
            combat_provoke(world, target, source);
    }
    amount = after_armour(world, target, min_i32(amount, VITAL_LIMIT), kind);
    fixed lost = min_i32(after_mana_shield(world, target, amount), target->life);
    if (lost <= 0)
        return 0;
    target->life -= lost;
    target->hits++;
    world_touch(world, target);
    world_tell(world, EVENT_DAMAGE, target, source ? source->id : 0, lost);
    if (target->life == 0)
        unit_kill(world, target, source);
    return lost;
}

victim_list damage_find_victims(const game_world *world, uint8_t player, point centre, fixed radius, uint32_t classes)
{
    victim_list victims = {0};
    size_t found = world_find_units(world, player_enemies(world, player), centre, radius, victims.units, MOST_VICTIMS);
    for (size_t i = 0; i < found; i++)
        if ((target_class(world, victims.units[i]) & classes) && !unit_is_invulnerable(world, victims.units[i]))
            victims.units[victims.count++] = victims.units[i];
    return victims;
}
