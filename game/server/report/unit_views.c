#include "server/report/unit_views.h"

#include "base/memory.h"
#include "sim/state/buffs.h"
#include "sim/state/items.h"
#include "sim/state/stats.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A unit's gains, and what a glance misses of one at rest, such as an aura, may be this many ticks late. */
    REST_PERIOD_TICKS = 8
};

/* The little that tells whether a unit at rest has to be described again. */
typedef struct {
    unit_id id;
    uint32_t flags, owner, activity_tick;
    fixed life, mana;
    point at;
} rest_signs;

struct unit_glance {
    rest_signs signs;
    /* Those of the unit `gainer`. They take too long to work out on every tick. */
    view_gains gains;
    unit_id gainer;
};

static uint32_t view_flags(const game_world *world, const sim_unit *unit)
{
    bool dead = unit_has(unit, UNIT_DEAD);
    bool body_gone = dead && world->tick - unit->activity_tick >= CORPSE_TICKS;
    uint32_t flags = dead ? VIEW_DEAD : 0;
    flags |= body_gone || unit_has(unit, UNIT_HIDDEN | UNIT_IN_MINE | UNIT_IN_TRANSPORT) ? VIEW_ABSENT : 0;
    flags |= unit_has(unit, UNIT_IN_MINE) && !unit_has(unit, UNIT_HIDDEN) ? VIEW_IN_MINE : 0;
    flags |= unit_has(unit, UNIT_UNSELECTABLE) ? VIEW_UNSELECTABLE : 0;
    flags |= unit_has(unit, UNIT_UNFINISHED) ? VIEW_UNDER_CONSTRUCTION : 0;
    return flags | (unit_is_invulnerable(world, unit) ? VIEW_INVULNERABLE : 0);
}

static void describe_building(const game_world *world, const sim_unit *building, view_unit *view)
{
    if (unit_has(building, UNIT_UNFINISHED))
        view->progress = (uint8_t)scale_i32(unit_progress(world, building), PROGRESS_FULL, FIXED_ONE);
    order_target rally = building->production.rally;
    if (rally.kind == TARGET_NONE)
        return;
    const sim_unit *followed = rally.kind == TARGET_UNIT ? world_unit(world, rally.id) : NULL;
    view->flags |= VIEW_HAS_RALLY;
    view->rally =
        followed && unit_is_seen_by(world, followed, building->owner) ? unit_position(world, followed) : rally.at;
}

static int16_t small_gain(int32_t now, int32_t base)
{
    return (int16_t)clamp_i32(now - base, INT16_MIN, INT16_MAX);
}

static view_gains gains_of(const game_world *world, const sim_unit *unit)
{
    unit_stats now = unit_stats_of(world, unit), base = stats_base(unit_type_of(world, unit), unit->hero.level);
    view_gains gains = {.damage = clamp_i32(now.most_damage - base.most_damage, -MOST_DAMAGE_GAIN, MOST_DAMAGE_GAIN),
                        .armour = small_gain(fixed_round(now.armour), fixed_round(base.armour)),
                        .speed = small_gain(fixed_round(now.speed), fixed_round(base.speed)),
                        .cooldown_ticks = small_gain(now.cooldown_ticks, base.cooldown_ticks)};
    for (hero_attribute kind = ATTRIBUTE_STRENGTH; kind < ATTRIBUTE_COUNT; kind++)
        gains.attributes[kind - ATTRIBUTE_STRENGTH] = small_gain(now.attributes[kind], base.attributes[kind]);
    return gains;
}

static void report_unit(unit_ledger *ledger, const game_world *world, uint32_t slot, const view_gains *gains)
{
    const sim_unit *unit = &world->units[slot];
    const unit_type *type = unit_type_of(world, unit);
    bool swinging = unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_CAST;
    view_unit view = {.id = unit->id,
                      .type = type->code,
                      .at = unit_position(world, unit),
                      .facing = unit_facing(world, unit),
                      .owner = unit->owner,
                      .colour = map_colour_of(world->map, unit->colour),
                      .activity = (uint8_t)unit->activity,
                      .carrying = (uint8_t)(unit->carried_amount > 0 ? unit->carried : RESOURCE_NONE),
                      .level = (uint8_t)unit->hero.level,
                      .swings = swinging ? (uint8_t)unit->activity_tick : 0,
                      .flags = view_flags(world, unit),
                      .buffs = unit_buff_mask(world, unit),
                      .life = max_i32(fixed_ceil(unit->life), 0),
                      .max_life = max_i32(fixed_ceil(unit->max_life), 1),
                      .mana = max_i32(fixed_floor(unit->mana), 0),
                      .max_mana = max_i32(fixed_floor(unit->max_mana), 0),
                      .details = {.gains = *gains, .gold = max_i32(unit->gold, 0)}};
    view.carrier = unit_has(unit, UNIT_IN_TRANSPORT) ? unit->container : 0;
    for (uint32_t place = 0; unit->hero.level && place < INVENTORY_SIZE; place++) {
        const sim_item *item = unit_item(world, unit, place);
        view.details.items[place] = item ? (uint8_t)(item->type + 1) : 0;
        view.details.charges[place] = item ? (uint8_t)clamp_i32(item->charges, 0, UINT8_MAX) : 0;
    }
    if (type->building)
        describe_building(world, unit, &view);
    ledger_report(ledger, slot, &view, type->building ? max_i32(type_extent(type), 1) : 0);
}

static bool rests_unchanged(const game_world *world, const sim_unit *unit, rest_signs *last)
{
    if (unit->activity != ACTIVITY_STAND || unit_type_of(world, unit)->building || unit->hero.level) {
        last->id = 0;
        return false;
    }
    rest_signs now = {
        unit->id, unit->flags, unit->owner, unit->activity_tick, unit->life, unit->mana, unit_position(world, unit)};
    bool same = memcmp(&now, last, sizeof now) == 0;
    *last = now;
    return same;
}

void unit_views_report(unit_glances *glances, const game_world *world, unit_ledger *ledger, bool thoroughly)
{
    glances->slots = memory_grow(glances->slots, &glances->capacity, world->slot_count, sizeof *glances->slots);
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const sim_unit *unit = &world->units[slot];
        /* Units lie too far apart for the processor to fetch the next ones by itself. */
        const sim_unit *ahead = slot + REST_PERIOD_TICKS < world->slot_count ? unit + REST_PERIOD_TICKS : unit;
        memory_prefetch(ahead, offsetof(sim_unit, order));
        if (!unit->id) {
            ledger_remove(ledger, slot);
            continue;
        }
        struct unit_glance *glance = &glances->slots[slot];
        bool due = thoroughly || glance->gainer != unit->id || (slot + world->tick) % REST_PERIOD_TICKS == 0;
        if (rests_unchanged(world, unit, &glance->signs) && !due)
            continue;
        /* That unit is due on the same ticks, and so is likely to be reported too. */
        ledger_prefetch(ledger, slot + REST_PERIOD_TICKS);
        memory_prefetch(ahead, offsetof(sim_unit, abilities[1]));
        if (due) {
            glance->gains = stats_may_differ_from_base(world, unit) ? gains_of(world, unit) : (view_gains){0};
            glance->gainer = unit->id;
        }
        report_unit(ledger, world, slot, &glance->gains);
    }
}

void unit_glances_free(unit_glances *glances)
{
    free(glances->slots);
}
