/* The table's units, and what each player may know of them. */
#include "tests/lib/table.h"

#define RAWCODE(text) ((uint32_t)(text)[0] << 24 | (uint32_t)(text)[1] << 16 | (uint32_t)(text)[2] << 8 | (text)[3])

enum {
    ROW_LENGTH = 24,
    ROWS_OF_THE_HUD = 10,
    SPACING = 32,
    FIRST_X = 250,
    FIRST_Y = 120,
    FULL_MANA = 240,
    FIGHTING_HERO = MUSTER_UNIT_HERO | MUSTER_UNIT_FIGHTER,
    FACTORY = MUSTER_UNIT_BUILDING | MUSTER_UNIT_PRODUCER,
};

static const struct {
    const char *rawcode, *name;
    uint32_t flags;
    int32_t priority, level;
} kinds[KIND_COUNT] = {
    [GUARD] = {"hfoo", "Guard", MUSTER_UNIT_FIGHTER, 5, 2},   [RANGER] = {"hrif", "Ranger", MUSTER_UNIT_FIGHTER, 5, 2},
    [LANCER] = {"hkni", "Lancer", MUSTER_UNIT_FIGHTER, 5, 4}, [WORKER] = {"hpea", "Settler", MUSTER_UNIT_WORKER, 1, 9},
    [WARDEN] = {"Hpal", "Warden", FIGHTING_HERO, 9, 5},       [THANE] = {"Hmkg", "Thane", FIGHTING_HERO, 9, 5},
    [MAGISTER] = {"Hamg", "Magister", FIGHTING_HERO, 9, 5},   [HALL] = {"htow", "Hall", FACTORY, -1, 0},
    [BARRACKS] = {"hbar", "Barracks", FACTORY, -1, 0},
};

muster_unit facts_of_kind(unit_kind kind, uint32_t owner)
{
    return (muster_unit){.owner = owner,
                         .flags = kinds[kind].flags,
                         .type = RAWCODE(kinds[kind].rawcode),
                         .priority = kinds[kind].priority,
                         .level = kinds[kind].level,
                         .icon = 100 + kind,
                         .name = kinds[kind].name,
                         .health = FULL_HEALTH,
                         .max_health = FULL_HEALTH,
                         .mana = FULL_MANA,
                         .max_mana = FULL_MANA};
}

static void changed(table *t)
{
    t->version++;
    if (!t->mid_tick)
        end_tick(t);
}

muster_unit *facts(table *t, muster_id unit)
{
    muster_unit *found = oracle_find(&t->world, unit);
    assert_non_null(found);
    return found;
}

/* Bodies stand in the same order as the oracle's units. */
body *body_of(table *t, muster_id unit)
{
    return &t->bodies[facts(t, unit) - t->world.units];
}

void report(table *t, muster_id unit)
{
    assert_ok(muster_authority_report(t->authority, facts(t, unit)));
    changed(t);
}

muster_id spawn_as(table *t, muster_unit unit)
{
    size_t spot = t->spawned % t->shape.units, row = spot / ROW_LENGTH;
    row += spot < TABLE_UNITS ? 0 : ROWS_OF_THE_HUD; /* A click on a unit behind the HUD would depend on the lag. */
    unit.id = ++t->spawned * t->id_step;
    oracle_report(&t->world, &unit);
    t->bodies[t->body_count++] =
        (body){unit.id, (float)(FIRST_X + SPACING * (spot % ROW_LENGTH)), (float)(FIRST_Y + SPACING * row)};
    report(t, unit.id);
    return unit.id;
}

muster_id spawn(table *t, unit_kind kind, uint32_t owner)
{
    return spawn_as(t, facts_of_kind(kind, owner));
}

id_list spawn_many(table *t, unit_kind kind, size_t count)
{
    id_list units = {.count = 0};
    t->mid_tick = true;
    while (units.count < count)
        list_append(&units, spawn(t, kind, t->player));
    end_tick(t);
    return units;
}

void populate(table *t)
{
    t->mid_tick = true;
    for (int unit = A; unit <= D; unit++)
        spawn(t, GUARD, ME);
    end_tick(t);
}

void set_flags(table *t, muster_id unit, uint32_t flags, bool on)
{
    muster_unit *known = facts(t, unit);
    known->flags = on ? known->flags | flags : known->flags & ~flags;
    report(t, unit);
}

void give(table *t, muster_id unit, uint32_t owner)
{
    facts(t, unit)->owner = owner;
    report(t, unit);
}

void place(table *t, muster_id unit, float x, float y)
{
    body_of(t, unit)->x = x;
    body_of(t, unit)->y = y;
    changed(t);
}

void set_fog(table *t, muster_id unit, bool fogged)
{
    body_of(t, unit)->fogged = fogged;
    changed(t);
}

void hit(table *t, muster_id unit, uint32_t damage)
{
    facts(t, unit)->health -= damage;
    facts(t, unit)->hits++;
    body_of(t, unit)->last_hit_ms = (uint32_t)t->now_ms;
    report(t, unit);
}

void remove_unit(table *t, muster_id unit)
{
    body *gone = body_of(t, unit);
    t->body_count--;
    memmove(gone, gone + 1, (t->body_count - (size_t)(gone - t->bodies)) * sizeof *gone);
    oracle_remove(&t->world, unit);
    muster_authority_remove(t->authority, unit);
    changed(t);
}

muster_id replace_unit(table *t, muster_id unit, unit_kind kind)
{
    bool mid_tick = t->mid_tick;
    muster_unit heir = facts_of_kind(kind, facts(t, unit)->owner);
    heir.replaces = unit;
    t->mid_tick = true;
    muster_id id = spawn_as(t, heir);
    t->mid_tick = mid_tick;
    remove_unit(t, unit);
    return id;
}

muster_id train(table *t, muster_id building, unit_kind kind)
{
    muster_unit recruit = facts_of_kind(kind, facts(t, building)->owner);
    recruit.trainer = building;
    return spawn_as(t, recruit);
}

void share(table *t, uint32_t owner, uint32_t receiver, bool shared)
{
    t->world.shared[owner][receiver] = shared;
    assert_ok(muster_authority_share(t->authority, owner, receiver, shared));
    changed(t);
}

void set_limit(table *t, uint32_t limit)
{
    t->world.limit = limit;
    assert_ok(muster_authority_set_limit(t->authority, limit));
    changed(t);
}

void reserve_heroes(table *t, uint32_t count)
{
    t->world.reserved_heroes = count;
    assert_ok(muster_authority_reserve_heroes(t->authority, count));
    changed(t);
}

void set_cinematic(table *t, bool on)
{
    assert_ok(muster_authority_set_cinematic(t->authority, t->player, on));
    changed(t);
}

void board(table *t, muster_id unit, muster_id transport)
{
    facts(t, unit)->carrier = transport;
    set_flags(t, unit, MUSTER_UNIT_CARGO, true);
}

void observe(table *t, uint32_t player, uint32_t whom)
{
    t->world.observes[player] = whom != MUSTER_NOBODY;
    assert_ok(muster_authority_observe(t->authority, player, whom));
    changed(t);
}

void push_fog(table *t)
{
    if (!(t->shape.options & MUSTER_PUSHED_FOG) || t->revealed_version == t->version)
        return;
    size_t count = 0;
    for (size_t i = 0; i < t->body_count; i++)
        if (!t->bodies[i].fogged)
            t->revealed[count++] = t->bodies[i].id;
    for (uint32_t player = 0; player < TABLE_PLAYERS; player++)
        assert_ok(
            muster_authority_reveal(t->authority, player, MUSTER_SELECT_REPLACE, (muster_ids){t->revealed, count}));
    t->revealed_version = t->version;
}

void script_select(table *t, muster_select_mode mode, muster_ids units)
{
    assert_ok(muster_authority_select(t->authority, t->player, mode, units));
    changed(t);
}

bool table_can_see(void *host, uint32_t player, muster_id unit)
{
    table *t = host;
    const muster_unit *known = oracle_find(&t->world, unit);
    assert_true(t->trusts_fog_questions || t->shape.options & MUSTER_PUSHED_FOG ||
                !oracle_controls(&t->world, player, known));
    t->fog_questions++;
    return known && !body_of(t, unit)->fogged;
}

size_t take_snapshot(table *t, uint32_t player, seen_unit *units)
{
    size_t count = 0;
    for (size_t i = 0; i < t->world.count; i++) {
        const muster_unit *unit = &t->world.units[i];
        const body *shape = &t->bodies[i];
        if (shape->unsent)
            continue;
        muster_sighting sighting = {unit->owner, unit->flags, unit->type, unit->priority,    unit->level,
                                    unit->icon,  shape->x,    shape->y,   shape->last_hit_ms};
        sighting.selection_class = unit->selection_class;
        sighting.carrier = unit->carrier;
        if (shape->no_model)
            sighting.flags |= MUSTER_UNIT_NO_MODEL;
        if (shape->fogged && !oracle_controls(&t->world, player, unit))
            sighting = (muster_sighting){.flags = MUSTER_UNIT_FOGGED};
        units[count++] = (seen_unit){unit->id, sighting};
    }
    return count;
}
