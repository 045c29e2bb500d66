#include "tests/lib/oracle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_LIMIT = 24,
    OFF_THE_MAP = MUSTER_UNIT_DEAD | MUSTER_UNIT_HIDDEN | MUSTER_UNIT_CARGO | MUSTER_UNIT_TRAINING,
};

muster_ids ids_of(const id_list *list)
{
    return (muster_ids){list->ids, list->count};
}

id_list list_of(muster_ids ids)
{
    id_list list = {.count = 0};
    for (size_t i = 0; i < ids.count; i++)
        list_append(&list, ids.ids[i]);
    return list;
}

bool ids_contain(muster_ids ids, muster_id unit)
{
    for (size_t i = 0; i < ids.count; i++)
        if (ids.ids[i] == unit)
            return true;
    return false;
}

bool ids_equal(muster_ids a, muster_ids b)
{
    return a.count == b.count && (a.count == 0 || memcmp(a.ids, b.ids, a.count * sizeof *a.ids) == 0);
}

void list_append(id_list *list, muster_id unit)
{
    assert(list->count < ORACLE_MAX_IDS);
    list->ids[list->count++] = unit;
}

void list_drop(id_list *list, muster_id unit)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->ids[i] != unit)
            list->ids[kept++] = list->ids[i];
    list->count = kept;
}

void oracle_create(oracle_world *world, size_t capacity)
{
    *world = (oracle_world){.units = calloc(capacity, sizeof(muster_unit)), .capacity = capacity};
    world->limit = DEFAULT_LIMIT;
    assert(world->units);
}

void oracle_free(oracle_world *world)
{
    free(world->units);
}

muster_unit *oracle_find(const oracle_world *world, muster_id unit)
{
    /* In a crowd the ids rise, so halving finds most of them. */
    size_t low = 0;
    for (size_t high = world->count; low + 1 < high;)
        *(world->units[(low + high) / 2].id <= unit ? &low : &high) = (low + high) / 2;
    if (world->count && world->units[low].id == unit)
        return &world->units[low];
    for (size_t i = 0; i < world->count; i++)
        if (world->units[i].id == unit)
            return &world->units[i];
    return NULL;
}

void oracle_report(oracle_world *world, const muster_unit *unit)
{
    muster_unit *known = oracle_find(world, unit->id);
    uint64_t created = known ? known->created : ++world->last_created;
    if (!known) {
        assert(world->count < world->capacity);
        known = &world->units[world->count++];
    }
    *known = *unit;
    if (!known->created)
        known->created = created;
    world->dirty = true;
}

void oracle_remove(oracle_world *world, muster_id unit)
{
    muster_unit *known = oracle_find(world, unit);
    if (!known)
        return;
    world->count--;
    memmove(known, known + 1, (world->count - (size_t)(known - world->units)) * sizeof *known);
    world->dirty = true;
}

static bool has_any(const muster_unit *unit, uint32_t flags)
{
    return (unit->flags & flags) != 0;
}

bool oracle_controls(const oracle_world *world, uint32_t player, const muster_unit *unit)
{
    return unit && (unit->owner == player || world->observes[player] || world->shared[unit->owner][player]);
}

bool oracle_selectable(const oracle_world *world, uint32_t player, const muster_unit *unit)
{
    if (!unit || has_any(unit, OFF_THE_MAP | MUSTER_UNIT_UNSELECTABLE))
        return false;
    if (oracle_controls(world, player, unit))
        return true;
    return !has_any(unit, MUSTER_UNIT_IN_MINE) && (!world->can_see || world->can_see(world->host, player, unit->id));
}

bool oracle_is_idle(const muster_unit *unit)
{
    return has_any(unit, MUSTER_UNIT_WORKER) &&
           !has_any(unit, OFF_THE_MAP | MUSTER_UNIT_BUILDING | MUSTER_UNIT_IN_MINE | MUSTER_UNIT_BUSY);
}

bool oracle_is_gone(const muster_unit *unit)
{
    return has_any(unit, MUSTER_UNIT_DEAD) && !has_any(unit, MUSTER_UNIT_HERO | MUSTER_UNIT_REVIVABLE);
}

static bool has_hero_button(const muster_unit *unit)
{
    return has_any(unit, MUSTER_UNIT_HERO) &&
           !has_any(unit, MUSTER_UNIT_TRAINING | MUSTER_UNIT_HIDDEN | MUSTER_UNIT_NO_HERO_BUTTON);
}

/* The lowest comes first, and a foreign unit last of all. */
static uint32_t class_for(const oracle_world *world, uint32_t player, const muster_unit *unit)
{
    if (!oracle_controls(world, player, unit))
        return UINT32_MAX;
    return unit->selection_class ? unit->selection_class : has_any(unit, MUSTER_UNIT_BUILDING) ? 2 : 1;
}

id_list oracle_gate(const oracle_world *world, uint32_t player, muster_ids request)
{
    uint32_t lowest = UINT32_MAX;
    for (size_t i = 0; i < request.count; i++) {
        const muster_unit *unit = oracle_find(world, request.ids[i]);
        if (oracle_selectable(world, player, unit) && class_for(world, player, unit) < lowest)
            lowest = class_for(world, player, unit);
    }
    id_list kept = {.count = 0};
    bool is_kept[ORACLE_MAX_IDS] = {false};
    for (size_t i = 0; i < request.count && kept.count < world->limit; i++) {
        const muster_unit *unit = oracle_find(world, request.ids[i]);
        if (!oracle_selectable(world, player, unit) || class_for(world, player, unit) != lowest ||
            is_kept[unit - world->units])
            continue;
        bool goes_alone = lowest == UINT32_MAX || has_any(unit, MUSTER_UNIT_SOLITARY);
        if (goes_alone && kept.count)
            continue;
        list_append(&kept, unit->id);
        is_kept[unit - world->units] = true;
        if (goes_alone)
            break;
    }
    return kept;
}

const muster_unit *oracle_carrier(const oracle_world *world, const muster_unit *unit)
{
    for (int depth = 0; depth < 4; depth++) {
        const muster_unit *carrier = oracle_find(world, unit->carrier);
        if (carrier && (unit->flags & (OFF_THE_MAP | MUSTER_UNIT_UNSELECTABLE)) == MUSTER_UNIT_CARGO)
            unit = carrier;
    }
    return unit;
}

static bool stands_before(const oracle_world *world, const oracle_player *player, const muster_unit *a,
                          const muster_unit *b)
{
    if (has_any(a, MUSTER_UNIT_HERO) && has_any(b, MUSTER_UNIT_HERO)) {
        bool own_a = a->owner == player->index, own_b = b->owner == player->index;
        if (world->reserved_heroes && own_a != own_b)
            return own_a;
        if (player->heroes_by_creation)
            return a->created < b->created;
    }
    if (a->priority != b->priority)
        return a->priority > b->priority;
    if (a->level != b->level)
        return a->level > b->level;
    return a->type != b->type ? a->type > b->type : a->created < b->created;
}

static void insert_sorted(const oracle_world *world, const oracle_player *player, const muster_unit **units,
                          size_t count, const muster_unit *unit)
{
    assert(count < ORACLE_MAX_HEROES);
    for (; count > 0 && stands_before(world, player, unit, units[count - 1]); count--)
        units[count] = units[count - 1];
    units[count] = unit;
}

typedef struct {
    const oracle_world *world;
    const oracle_player *player;
    const muster_unit *unit;
} portrait;

static int compare_portraits(const void *first, const void *second)
{
    const portrait *a = first, *b = second;
    return a->unit == b->unit ? 0 : stands_before(a->world, a->player, a->unit, b->unit) ? -1 : 1;
}

id_list oracle_panel(const oracle_world *world, const oracle_player *player, muster_ids selection)
{
    portrait portraits[ORACLE_MAX_IDS];
    for (size_t i = 0; i < selection.count; i++)
        portraits[i] = (portrait){world, player, oracle_find(world, selection.ids[i])};
    qsort(portraits, selection.count, sizeof portraits[0], compare_portraits);
    id_list panel = {.count = 0};
    for (size_t i = 0; i < selection.count; i++)
        list_append(&panel, portraits[i].unit->id);
    return panel;
}

static const muster_unit *older(const muster_unit *best, const muster_unit *unit)
{
    return !best || unit->created < best->created ? unit : best;
}

void oracle_scan(const oracle_world *world, const oracle_player *player, oracle_shortcuts *shortcuts)
{
    const muster_unit *first = NULL, *next = NULL;
    shortcuts->hero_count = 0;
    shortcuts->idle_count = 0;
    for (size_t i = 0; i < world->count; i++) {
        const muster_unit *unit = &world->units[i];
        if (!oracle_controls(world, player->index, unit))
            continue;
        if (has_hero_button(unit))
            insert_sorted(world, player, shortcuts->heroes, shortcuts->hero_count++, unit);
        if (!oracle_is_idle(unit) || (player->own_workers_only && unit->owner != player->index))
            continue;
        shortcuts->idle_count++;
        first = older(first, unit);
        if (unit->created > player->idle_cursor)
            next = older(next, unit);
    }
    shortcuts->next_idle = next ? next : first;
}

const muster_unit *oracle_hero_key(const oracle_world *world, const oracle_player *player,
                                   const oracle_shortcuts *shortcuts, size_t key)
{
    size_t button = 0;
    for (size_t i = 0; i < shortcuts->hero_count; i++, button++) {
        if (shortcuts->heroes[i]->owner != player->index && button < world->reserved_heroes)
            button = world->reserved_heroes;
        if (button == key)
            return shortcuts->heroes[i];
    }
    return NULL;
}
