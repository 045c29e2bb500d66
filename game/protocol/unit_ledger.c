#include "protocol/unit_ledger.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "content/fields.h"
#include "protocol/unit_delta.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_SLOT = INT32_MAX,
    /*
     * How far a coasting unit may stray. It is raised while more corrections are due each tick than the budget, so
     * that a huge battle costs precision and not bandwidth.
     */
    LEAST_TOLERANCE = FIXED(3),
    MOST_TOLERANCE = FIXED(160),
    CORRECTION_BUDGET = 560,
    /* A resting unit is put exactly right within one tick for each so much of the tolerance. */
    TOLERANCE_PER_SETTLING_TICK = FIXED(4),
    FACING_TOLERANCE = FULL_TURN / 16,
    LARGEST_EXTENT = FIXED(MAP_REACH)
};

typedef struct {
    /* For each player in `remembered`. NULL until there is one. */
    view_unit *memories;
    point last_at;
    fixed extent;
    uint32_t slot; /* NO_SLOT once it is removed */
    player_mask known, privy, remembered;
    bool settled; /* `shown` is the truth, and at rest */
    /* As reported, and as the clients that see it have it. */
    view_unit truth, shown;
} entry;

struct unit_ledger {
    sight_source sight;
    /* The first `sorted` are in order of id, and the rest are new since the last publishing. */
    entry *entries;
    size_t count, sorted, capacity;
    /* For each slot, 1 + the index of its entry, or 0. */
    uint32_t *places;
    size_t place_capacity;
    player_mask controllers[PLAYER_COUNT];
    fixed tolerance;
    uint32_t corrections, round;
    /* The latest delta, which the next player most often needs too. */
    view_unit delta_from, delta_to;
    byte_writer delta;
};

unit_ledger *ledger_create(sight_source sight)
{
    unit_ledger *ledger = memory_allocate(1, sizeof *ledger);
    ledger->sight = sight;
    ledger->tolerance = LEAST_TOLERANCE;
    return ledger;
}

void ledger_free(unit_ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++)
        free(ledger->entries[i].memories);
    free(ledger->entries);
    free(ledger->places);
    writer_free(&ledger->delta);
    free(ledger);
}

static size_t first_index_from(const unit_ledger *ledger, uint32_t id)
{
    return SORTED_FIRST_FROM(entry, truth.id, ledger->entries, ledger->sorted, id);
}

static entry *find_entry(const unit_ledger *ledger, uint32_t id)
{
    size_t index = first_index_from(ledger, id);
    return index < ledger->sorted && ledger->entries[index].truth.id == id ? &ledger->entries[index] : NULL;
}

static void put_entry(unit_ledger *ledger, const entry *unit, size_t index)
{
    ledger->entries[index] = *unit;
    if (unit->slot != NO_SLOT)
        ledger->places[unit->slot] = (uint32_t)index + 1;
}

static int compare_ids(const void *a, const void *b)
{
    const entry *first = a, *second = b;
    return (first->truth.id > second->truth.id) - (first->truth.id < second->truth.id);
}

/* All at once, as new ids may fall anywhere among the old. */
static void sort_in_new_entries(unit_ledger *ledger)
{
    size_t old = ledger->sorted, waiting = ledger->count - old;
    if (waiting == 0)
        return;
    entry *arrivals = memory_duplicate(&ledger->entries[old], waiting, sizeof *arrivals);
    qsort(arrivals, waiting, sizeof *arrivals, compare_ids);
    for (size_t index = ledger->count; waiting > 0;) {
        bool takes_old = old > 0 && compare_ids(&ledger->entries[old - 1], &arrivals[waiting - 1]) > 0;
        put_entry(ledger, takes_old ? &ledger->entries[--old] : &arrivals[--waiting], --index);
    }
    free(arrivals);
}

static entry *entry_for(unit_ledger *ledger, uint32_t id)
{
    entry *found = find_entry(ledger, id);
    if (found)
        return found;
    size_t index = ledger->count++;
    ledger->entries = memory_grow(ledger->entries, &ledger->capacity, ledger->count, sizeof(entry));
    ledger->entries[index] = (entry){.truth.id = id, .slot = NO_SLOT};
    return &ledger->entries[index];
}

static entry *entry_in_slot(const unit_ledger *ledger, uint32_t slot)
{
    return slot < ledger->place_capacity && ledger->places[slot] ? &ledger->entries[ledger->places[slot] - 1] : NULL;
}

void ledger_remove(unit_ledger *ledger, uint32_t slot)
{
    entry *removed = entry_in_slot(ledger, slot);
    if (removed) {
        removed->slot = NO_SLOT;
        ledger->places[slot] = 0;
    }
}

static point in_steps(point exact)
{
    return (point){floor_divide(exact.x + PLACE_STEP / 2, PLACE_STEP) * PLACE_STEP,
                   floor_divide(exact.y + PLACE_STEP / 2, PLACE_STEP) * PLACE_STEP};
}

void ledger_prefetch(const unit_ledger *ledger, uint32_t slot)
{
    const entry *unit = entry_in_slot(ledger, slot);
    if (unit)
        memory_prefetch(unit, offsetof(entry, shown));
}

void ledger_report(unit_ledger *ledger, uint32_t slot, const view_unit *unit, fixed extent)
{
    entry *reported = entry_in_slot(ledger, slot);
    if (!reported || reported->truth.id != unit->id) {
        ledger_remove(ledger, slot);
        ledger->places = memory_grow(ledger->places, &ledger->place_capacity, (size_t)slot + 1, sizeof(uint32_t));
        reported = entry_for(ledger, unit->id);
        ledger->places[slot] = (uint32_t)(reported - ledger->entries) + 1;
        reported->slot = slot;
        reported->last_at = unit->at;
    }
    if (memcmp(&reported->truth, unit, sizeof *unit) != 0) {
        reported->truth = *unit;
        reported->extent = extent;
        reported->settled = false;
    }
}

void ledger_set_controllers(unit_ledger *ledger, uint8_t owner, player_mask controllers)
{
    ledger->controllers[owner] = controllers;
}

static bool is_on_foot(const view_unit *unit)
{
    return unit->activity == ACTIVITY_STAND || unit->activity == ACTIVITY_WALK;
}

/* Whether the motion that clients have, already coasted, is still near enough to the true one. */
static bool may_coast_on(const unit_ledger *ledger, const view_unit *shown, const view_unit *exact)
{
    if (shown->id == 0 || shown->flags != exact->flags || !point_within(shown->at, exact->at, ledger->tolerance))
        return false;
    uint32_t settling_ticks = 1 + (uint32_t)(ledger->tolerance / TOLERANCE_PER_SETTLING_TICK);
    if ((ledger->round + exact->id) % settling_ticks != 0)
        return true;
    bool moves = !point_equal(exact->velocity, (point){0});
    return moves && shown->activity == exact->activity &&
           abs(angle_difference(shown->facing, exact->facing)) <= FACING_TOLERANCE;
}

static void update_shown(unit_ledger *ledger, entry *unit, bool coast)
{
    view_unit exact = unit->truth;
    point stride = point_subtract(exact.at, unit->last_at);
    bool strides = coast && unit->extent == 0 && !((exact.flags | unit->shown.flags) & VIEW_DEAD) &&
                   !((exact.flags ^ unit->shown.flags) & VIEW_ABSENT) &&
                   point_within(stride, (point){0}, LONGEST_STRIDE / 2);
    bool paused_in_stride = !coast && point_equal(stride, (point){0});
    unit->last_at = exact.at;
    exact.velocity = strides ? in_steps(stride) : paused_in_stride ? unit->shown.velocity : (point){0};
    exact.at = in_steps(exact.at);
    exact.rally = in_steps(exact.rally);
    exact.facing = (angle)((exact.facing + FACING_STEP / 2) / FACING_STEP * FACING_STEP);
    bool coasts = unit->extent == 0 && may_coast_on(ledger, &unit->shown, &exact);
    if (coasts) {
        exact.at = unit->shown.at;
        exact.velocity = unit->shown.velocity;
        if (is_on_foot(&exact) && is_on_foot(&unit->shown)) {
            exact.facing = unit->shown.facing;
            exact.activity = unit->shown.activity;
        }
    }
    ledger->corrections += !point_equal(exact.velocity, unit->shown.velocity) || !point_equal(exact.at, unit->shown.at);
    unit->settled = !coasts && point_equal(exact.velocity, (point){0});
    unit->shown = exact;
}

static view_unit as_known(view_unit unit, bool privy)
{
    if (!privy) {
        unit.flags &= ~(uint32_t)VIEW_HAS_RALLY;
        unit.rally = (point){0};
        memset(unit.details.charges, 0, sizeof unit.details.charges);
    }
    return unit;
}

static void write_id(byte_writer *part, uint32_t *last, uint32_t id)
{
    write_varint(part, id - *last);
    *last = id;
}

/* Either unit may be all zeros. */
static void tell(unit_ledger *ledger, unit_news *news, const view_unit *before, const view_unit *after)
{
    if (memcmp(before, after, sizeof *before) == 0)
        return;
    if (after->id == 0) {
        write_id(&news->departed, &news->last_departed, before->id);
        return;
    }
    if (memcmp(after, &ledger->delta_to, sizeof *after) != 0 ||
        memcmp(before, &ledger->delta_from, sizeof *before) != 0) {
        ledger->delta_from = *before;
        ledger->delta_to = *after;
        ledger->delta.size = 0;
        unit_delta_write(&ledger->delta, before, after);
    }
    if (before->id)
        write_id(&news->changed, &news->last_changed, news->place);
    else
        write_id(&news->arrived, &news->last_arrived, after->id);
    write_bytes(before->id ? &news->changed : &news->arrived, ledger->delta.data, ledger->delta.size);
}

static void remember(entry *unit, uint8_t player, view_unit seen)
{
    if (!unit->memories)
        unit->memories = memory_allocate(PLAYER_SLOTS, sizeof *unit->memories);
    seen.flags |= VIEW_REMEMBERED;
    seen.activity = ACTIVITY_STAND;
    unit->memories[player] = seen;
    unit->remembered |= player_bit(player);
}

/* Who is to have a unit after this round. */
typedef struct {
    player_mask known, privy, watchers, fresh;
} audience;

static void tell_player(unit_ledger *ledger, entry *unit, const view_unit *before, audience now, uint8_t player,
                        unit_news *news)
{
    player_mask bit = player_bit(player);
    view_unit had = {0};
    if (unit->known & bit)
        had = as_known(*before, unit->privy & bit);
    else if (unit->remembered & bit)
        had = unit->memories[player];

    /* Whoever controlled a building knows what became of it, even if that cost them the sight of it. */
    bool was_privy = unit->privy & bit;
    view_unit last_seen = as_known(was_privy ? unit->shown : had, false);
    bool stood =
        unit->extent > 0 && !(last_seen.flags & (VIEW_DEAD | VIEW_ABSENT)) && !(was_privy && unit->slot == NO_SLOT);
    if ((now.known | now.watchers) & bit)
        unit->remembered &= (player_mask)~bit;
    else if ((unit->known & bit) && stood)
        remember(unit, player, last_seen);

    view_unit has = {0};
    if (now.known & bit)
        has = as_known(unit->shown, now.privy & bit);
    else if (unit->remembered & bit)
        has = unit->memories[player];
    tell(ledger, news, now.fresh & bit ? &(view_unit){0} : &had, &has);
}

static audience audience_of(const unit_ledger *ledger, const entry *unit, player_mask viewers, player_mask fresh)
{
    audience now = {.fresh = fresh};
    if (unit->slot != NO_SLOT)
        now.privy = ledger->controllers[unit->truth.owner] & viewers;
    if (now.privy != viewers)
        now.watchers = ledger->sight.watchers(ledger->sight.host, unit->truth.at, unit->extent) & viewers;
    if (unit->slot != NO_SLOT)
        now.known = unit->truth.flags & VIEW_ABSENT ? now.privy : now.privy | now.watchers;
    return now;
}

/* Entries in a row that the same players hold. They are counted into those players' places only when news needs one. */
typedef struct {
    player_mask holders;
    uint32_t length;
} entry_run;

static void count_places(entry_run *run, unit_news news[PLAYER_SLOTS])
{
    for (uint32_t holders = run->holders; holders; holders &= holders - 1)
        news[__builtin_ctz(holders)].place += run->length;
    run->length = 0;
}

static void publish_entry(unit_ledger *ledger, entry *unit, audience now, bool coast, entry_run *run,
                          unit_news news[PLAYER_SLOTS])
{
    player_mask singly = (now.known ^ unit->known) | (now.privy ^ unit->privy) | (unit->remembered & now.watchers) |
                         (now.fresh & (now.known | unit->remembered));
    if (unit->settled && !singly)
        return;
    if (coast)
        unit_coast(&unit->shown);
    const view_unit before = unit->shown;
    if (!unit->settled && unit->slot != NO_SLOT)
        update_shown(ledger, unit, coast);

    player_mask alike = memcmp(&before, &unit->shown, sizeof before) != 0 ? now.known & (player_mask)~singly : 0;
    /* A rally point and a Hero's charges are not for everyone. */
    if ((before.flags | unit->shown.flags) & VIEW_HAS_RALLY || before.level || unit->shown.level) {
        singly |= alike;
        alike = 0;
    }
    if (alike | singly)
        count_places(run, news);
    for (uint8_t player = 0; (alike | singly) >> player; player++) {
        if (singly & player_bit(player))
            tell_player(ledger, unit, &before, now, player, &news[player]);
        else if (alike & player_bit(player))
            tell(ledger, &news[player], &before, &unit->shown);
    }
    unit->known = now.known;
    unit->privy = now.privy;
}

static void adapt_tolerance(unit_ledger *ledger)
{
    fixed change = ledger->corrections > CORRECTION_BUDGET ? ledger->tolerance / 4 : -ledger->tolerance / 16;
    ledger->tolerance = clamp_i32(ledger->tolerance + change, LEAST_TOLERANCE, MOST_TOLERANCE);
    ledger->corrections = 0;
    ledger->round++;
}

void ledger_publish(unit_ledger *ledger, player_mask viewers, player_mask fresh, bool coast,
                    unit_news news[PLAYER_SLOTS])
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        unit_news *parts = &news[player];
        parts->arrived.size = parts->changed.size = parts->departed.size = 0;
        parts->last_arrived = parts->last_changed = parts->last_departed = parts->place = 0;
    }
    sort_in_new_entries(ledger);
    size_t kept = 0;
    entry_run run = {0};
    for (size_t i = 0; i < ledger->count; i++) {
        entry *unit = &ledger->entries[i];
        if ((unit->known | unit->remembered) != run.holders) {
            count_places(&run, news);
            run.holders = unit->known | unit->remembered;
        }
        run.length++;
        publish_entry(ledger, unit, audience_of(ledger, unit, viewers, fresh), coast, &run, news);
        if (unit->slot == NO_SLOT && !unit->remembered)
            free(unit->memories);
        else if (kept++ != i)
            put_entry(ledger, unit, kept - 1);
    }
    ledger->count = ledger->sorted = kept;
    adapt_tolerance(ledger);
}

player_mask ledger_knowers(const unit_ledger *ledger, uint32_t id)
{
    const entry *unit = id ? find_entry(ledger, id) : NULL;
    return unit ? unit->known : 0;
}

const view_unit *ledger_memory(const unit_ledger *ledger, uint8_t player, uint32_t id)
{
    const entry *unit = find_entry(ledger, id);
    return unit && (unit->remembered & player_bit(player)) ? &unit->memories[player] : NULL;
}

/* A building as one player last saw it, or no unit if they do not remember it. */
static void write_sighting(byte_writer *block, const void *item)
{
    const view_unit *seen = item;
    if (seen->type != 0)
        unit_delta_write(block, &(view_unit){0}, seen);
}

static void read_sighting(byte_reader *block, void *item)
{
    view_unit *seen = item;
    unit_delta_read(block, seen);
    reader_require(block, seen->type != 0 && seen->max_life > 0);
}

static const field sighting_list[] = {FIELD_BLOCK(1, write_sighting, read_sighting)};
static const field_table sighting_fields = FIELD_TABLE(view_unit, sighting_list);

typedef struct {
    uint32_t id;
    fixed extent;
    view_unit sightings[PLAYER_SLOTS];
} saved_building;

static const field building_list[] = {
    FIELD_NUMBER(1, saved_building, id, 1, UINT32_MAX),
    FIELD_NUMBER(2, saved_building, extent, 0, LARGEST_EXTENT),
    FIELD_RECORDS(3, saved_building, sightings, sighting_fields),
};
static const field_table building_fields = FIELD_TABLE(saved_building, building_list);

void ledger_write_memories(const unit_ledger *ledger, byte_writer *writer)
{
    for (size_t i = 0; i < ledger->count; i++) {
        const entry *unit = &ledger->entries[i];
        if (!unit->remembered)
            continue;
        saved_building saved = {.id = unit->truth.id, .extent = unit->extent};
        for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
            if (unit->remembered & player_bit(player))
                saved.sightings[player] = unit->memories[player];
        fields_write(writer, &building_fields, &saved);
    }
}

bool ledger_read_memories(unit_ledger *ledger, byte_reader *reader)
{
    while (reader_left(reader)) {
        saved_building saved = {0};
        fields_read(reader, &building_fields, &saved);
        if (!reader_require(reader, first_index_from(ledger, saved.id) == ledger->count))
            break;
        entry *unit = entry_for(ledger, saved.id);
        ledger->sorted = ledger->count;
        unit->extent = saved.extent;
        for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
            view_unit seen = saved.sightings[player];
            if (seen.type == 0)
                continue;
            seen.id = saved.id;
            remember(unit, player, seen);
            unit->truth.at = seen.at;
        }
    }
    return !reader->failed;
}
