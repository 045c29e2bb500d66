#include "server/report/facts.h"

#include "base/memory.h"
#include "content/icon.h"
#include "protocol/setup.h"
#include "server/report/band.h"
#include "sim/state/idleness.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOST_HEROES = 4096,
    /* A unit that is born may be reported before one that went in the same tick. */
    MOST_FACTS = 2 * UNIT_LIMIT
};

static const struct {
    uint32_t state, fact;
} flag_facts[] = {
    {UNIT_DEAD, MUSTER_UNIT_DEAD},
    {UNIT_HIDDEN, MUSTER_UNIT_HIDDEN},
    {UNIT_IN_MINE, MUSTER_UNIT_IN_MINE},
    {UNIT_IN_TRANSPORT, MUSTER_UNIT_CARGO},
    {UNIT_UNSELECTABLE, MUSTER_UNIT_UNSELECTABLE},
};

static bool can_see(void *context, uint32_t player, muster_id id)
{
    const game_world *world = context;
    const sim_unit *unit = id <= UINT32_MAX ? world_unit(world, (unit_id)id) : NULL;
    return unit && unit_is_seen_by(world, unit, (uint8_t)player);
}

muster_authority *facts_create_authority(game_world *world, uint32_t epoch)
{
    static_assert((int)MOST_SELECTED == (int)UNIT_LIMIT, "a selection can hold every unit");
    muster_authority_config config = {.players = PLAYER_COUNT,
                                      .max_units = MOST_FACTS,
                                      .max_heroes = MOST_HEROES,
                                      .max_selection = MOST_SELECTED,
                                      .can_see = world ? can_see : NULL,
                                      .host = world};
    muster_authority *authority = muster_authority_create(&config);
    /* Only a lack of memory can refuse these values, and that ends the process everywhere. */
    if (!authority)
        abort();
    muster_authority_new_map(authority, epoch);
    return authority;
}

muster_seat *facts_create_listening_seat(uint32_t max_selection)
{
    muster_seat *seat = muster_seat_create(
        &(muster_seat_config){.max_heroes = MOST_HEROES, .max_on_screen = 1, .max_selection = max_selection});
    if (!seat)
        abort();
    return seat;
}

static uint32_t flag_if(bool condition, uint32_t flag)
{
    return condition ? flag : 0;
}

static bool is_hurt(const sim_unit *unit)
{
    return unit->life < unit->max_life - unit->life;
}

static uint32_t flags_of(const game_world *world, const sim_unit *unit, const unit_type *type)
{
    bool idle = type->building ? unit_is_idle_building(world, unit) : unit_is_idle(world, unit);
    uint32_t flags = flag_if(!idle, MUSTER_UNIT_BUSY) | flag_if(is_hurt(unit), MUSTER_UNIT_HURT) |
                     flag_if(type_is_hero(type), MUSTER_UNIT_HERO) |
                     flag_if(unit_is_worker(world, unit), MUSTER_UNIT_WORKER) |
                     flag_if(type->building, MUSTER_UNIT_BUILDING) |
                     flag_if(type->building && type->trains.codes[0], MUSTER_UNIT_PRODUCER) |
                     flag_if(unit_is_soldier(world, unit), MUSTER_UNIT_FIGHTER) |
                     flag_if(type->hide_hero_bar, MUSTER_UNIT_NO_HERO_BUTTON);
    for (size_t i = 0; i < COUNT_OF(flag_facts); i++)
        flags |= flag_if(unit_has(unit, flag_facts[i].state), flag_facts[i].fact);
    return flags;
}

static uint32_t whole_points(fixed value)
{
    return (uint32_t)max_i32(fixed_ceil(value), 0);
}

static muster_unit facts_of(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    /* A replacement inherits it. */
    uint64_t created = unit->replaces ? 0 : world_birth_order(world, unit->id);
    return (muster_unit){.id = unit->id,
                         .owner = unit->owner,
                         .flags = flags_of(world, unit, type),
                         .type = type->code,
                         .priority = type->priority,
                         .level = type->level,
                         .icon = icon_id(type->face.art),
                         .created = created,
                         .carrier = unit_has(unit, UNIT_IN_TRANSPORT) ? unit->container : 0,
                         .trainer = unit->trainer,
                         .replaces = unit->replaces,
                         .name = type->face.name,
                         .skill_points = (uint32_t)unit->hero.skill_points,
                         .hits = unit->hits,
                         .health = whole_points(unit->life),
                         .max_health = whole_points(unit->max_life),
                         .mana = whole_points(unit->mana),
                         .max_mana = whole_points(unit->max_mana),
                         .revival_start_ms = unit->hero.revival_start_tick * TICK_MS,
                         .revival_end_ms = unit->hero.revival_end_tick * TICK_MS};
}

static bool is_among_fallen(const reported_facts *reported, unit_id hero)
{
    for (size_t i = 0; i < reported->fallen_count; i++)
        if (reported->fallen[i] == hero)
            return true;
    return false;
}

static void note_fallen(reported_facts *reported, unit_id hero)
{
    if (is_among_fallen(reported, hero))
        return;
    reported->fallen =
        memory_grow(reported->fallen, &reported->fallen_capacity, reported->fallen_count + 1, sizeof hero);
    reported->fallen[reported->fallen_count++] = hero;
}

static void forget_the_risen(reported_facts *reported, const game_world *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < reported->fallen_count; i++) {
        const sim_unit *hero = world_unit(world, reported->fallen[i]);
        if (hero && !unit_is_alive(hero))
            reported->fallen[kept++] = hero->id;
    }
    reported->fallen_count = kept;
}

static void report_grants(reported_facts *reported, const game_world *world, muster_authority *authority,
                          unit_ledger *ledger)
{
    for (uint8_t owner = 0; owner < PLAYER_COUNT; owner++) {
        player_mask controllers = player_bit(owner) | world->players[owner].grants[ALLIANCE_SHARED_CONTROL];
        if (controllers == reported->controllers[owner])
            continue;
        reported->controllers[owner] = controllers;
        ledger_set_controllers(ledger, owner, controllers);
        for (uint8_t receiver = 0; receiver < PLAYER_SLOTS; receiver++)
            if (receiver != owner)
                muster_authority_share(authority, owner, receiver, controllers & player_bit(receiver));
    }
}

/* Only a rise in hits starts the alert, so a Hero that was struck on its first tick is reported unhurt first (H7). */
static void report_facts(muster_authority *authority, const muster_unit *facts)
{
    bool struck_hero = (facts->flags & MUSTER_UNIT_HERO) && facts->hits && !facts->replaces;
    if (struck_hero && !muster_authority_controls(authority, facts->owner, facts->id)) {
        muster_unit unhurt = *facts;
        unhurt.hits = 0;
        muster_authority_report(authority, &unhurt);
    }
    muster_authority_report(authority, facts);
}

static void report_unit(reported_facts *reported, const game_world *world, muster_authority *authority,
                        const sim_unit *unit)
{
    muster_unit facts = facts_of(world, unit);
    report_facts(authority, &facts);
    reported->hurt = memory_grow(reported->hurt, &reported->hurt_capacity, world->slot_count, sizeof(bool));
    reported->hurt[unit - world->units] = is_hurt(unit);
    if ((facts.flags & MUSTER_UNIT_HERO) && !unit_is_alive(unit))
        note_fallen(reported, unit->id);
}

void facts_report_selection(reported_facts *reported, const game_world *world, muster_authority *authority,
                            uint8_t player)
{
    if (reported->fresh_selections & player_bit(player))
        return;
    reported->fresh_selections |= player_bit(player);
    reported->hurt = memory_grow(reported->hurt, &reported->hurt_capacity, world->slot_count, sizeof(bool));
    /* A report ends the life of the authority's lists. */
    unit_band band = band_of(world, player, muster_authority_selection(authority, player));
    for (size_t i = 0; i < band.count; i++) {
        const sim_unit *unit = world_unit(world, band.ids[i]);
        if (reported->hurt[unit - world->units] != is_hurt(unit))
            report_unit(reported, world, authority, unit);
    }
    band_free(&band);
}

void facts_report(reported_facts *reported, const game_world *world, muster_authority *authority, unit_ledger *ledger)
{
    const world_changes *changes = &world->changes;
    report_grants(reported, world, authority, ledger);
    for (size_t i = 0; i < changes->touched_count; i++) {
        const sim_unit *unit = world_unit(world, changes->touched[i]);
        if (unit)
            report_unit(reported, world, authority, unit);
    }
    /* Removals come last, so that a unit's replacement can still take its place. */
    for (size_t i = 0; i < changes->touched_count; i++)
        if (!world_unit(world, changes->touched[i]))
            muster_authority_remove(authority, changes->touched[i]);
    forget_the_risen(reported, world);
    reported->fresh_selections = 0;
    muster_authority_update(authority, world->tick * TICK_MS);
}

void facts_free(reported_facts *reported)
{
    free(reported->fallen);
    free(reported->hurt);
}

const char *facts_check(const reported_facts *reported, const game_world *world, const muster_authority *authority)
{
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        if (is_among_fallen(reported, unit->id) != (unit_is_hero(world, unit) && !unit_is_alive(unit)))
            return "the fallen Heroes";
        for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
            if (muster_authority_controls(authority, player, unit->id) != player_controls(world, player, unit))
                return "who controls a unit";
    }
    return muster_authority_check(authority);
}
