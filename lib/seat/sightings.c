#include "seat/sightings.h"

#include "common/unit_rules.h"

#include <math.h>

void mst_sight_create(world_sight *sight, memory_claims *claims, const muster_seat_config *config)
{
    sight->config = config;
    sight->pushed = mst_claim_list(claims, config->max_sightings);
    sight->sightings = mst_claim(claims, config->max_sightings, sizeof(muster_sighting));
    sight->index = mst_claim_index(claims, config->max_sightings);
    sight->on_screen = mst_claim_list(claims, config->units_in ? config->max_on_screen : config->max_sightings);
    sight->dead_heroes = mst_claim_list(claims, config->max_heroes);
    if (!claims->failed)
        mst_index_begin(&sight->index, &sight->pushed, config->max_sightings);
}

static bool is_valid_sighting(const muster_sighting *sighting)
{
    return sighting->flags <= ALL_UNIT_FLAGS && sighting->selection_class <= LAST_CLASS && isfinite(sighting->x) &&
           isfinite(sighting->y) && RESERVED_IS_ZERO(sighting);
}

/* Moving is most of what units do, and neither the guess nor the group bar depends on it. */
static bool looks_the_same(const muster_sighting *a, const muster_sighting *b)
{
    return memcmp(a, b, offsetof(muster_sighting, x)) == 0 && a->last_hit_ms == b->last_hit_ms &&
           a->selection_class == b->selection_class && a->carrier == b->carrier;
}

static void put_sighting(world_sight *sight, uint32_t index, const muster_sighting *sighting)
{
    sight->changed = sight->changed || !looks_the_same(&sight->sightings[index], sighting);
    sight->sightings[index] = *sighting;
}

static void drop_sightings(world_sight *sight, muster_ids units)
{
    id_list *pushed = &sight->pushed;
    uint32_t kept = 0;
    for (size_t i = 0; i < units.count; i++) {
        uint32_t place = index_find(&sight->index, units.ids[i]);
        if (place)
            pushed->ids[place - 1] = 0;
    }
    for (uint32_t i = 0; i < pushed->count; i++) {
        pushed->ids[kept] = pushed->ids[i];
        sight->sightings[kept] = sight->sightings[i];
        kept += pushed->ids[i] != 0;
    }
    if (kept == pushed->count)
        return;
    pushed->count = kept;
    mst_index_begin(&sight->index, pushed, pushed->capacity);
    sight->changed = true;
}

static bool are_the_pushed(const world_sight *sight, muster_ids units)
{
    return units.count == sight->pushed.count &&
           (units.count == 0 || memcmp(units.ids, sight->pushed.ids, units.count * sizeof units.ids[0]) == 0);
}

muster_result mst_push_sightings(world_sight *sight, muster_select_mode mode, muster_ids units,
                                 const muster_sighting *sightings)
{
    if (!sight->sightings || (uint32_t)mode > MUSTER_SELECT_REMOVE || !ids_are_given(units))
        return MUSTER_BAD_ARGUMENT;
    if (mode == MUSTER_SELECT_REMOVE) {
        if (units.count)
            drop_sightings(sight, units);
        return MUSTER_OK;
    }
    size_t count = mode == MUSTER_SELECT_ADD ? sight->pushed.count : 0;
    for (size_t i = 0; i < units.count; i++) {
        if (!units.ids[i] || !sightings || !is_valid_sighting(&sightings[i]))
            return MUSTER_BAD_ARGUMENT;
        count += mode == MUSTER_SELECT_REPLACE || !index_find(&sight->index, units.ids[i]);
    }
    if (count > sight->pushed.capacity)
        return MUSTER_FULL;
    sight->changed |= !sight->has_been_pushed;
    sight->has_been_pushed = true;
    if (are_the_pushed(sight, units)) {
        for (uint32_t i = 0; i < sight->pushed.count; i++)
            put_sighting(sight, i, &sightings[i]);
        return MUSTER_OK;
    }
    if (mode == MUSTER_SELECT_REPLACE) {
        sight->pushed.count = 0;
        mst_index_begin(&sight->index, &sight->pushed, sight->pushed.capacity);
        sight->changed = true;
    }
    for (size_t i = 0; i < units.count; i++) {
        sight->changed |= index_add(&sight->index, &sight->pushed, units.ids[i]);
        put_sighting(sight, index_find(&sight->index, units.ids[i]) - 1, &sightings[i]);
    }
    return MUSTER_OK;
}

const muster_sighting *mst_sight(const world_sight *sight, muster_id unit, muster_sighting *room)
{
    static const muster_sighting unseen = {.owner = MUSTER_NOBODY, .flags = MUSTER_UNIT_FOGGED | MUSTER_UNIT_NO_MODEL};
    static const muster_sighting dead = {.owner = MUSTER_NOBODY,
                                         .flags = MUSTER_UNIT_DEAD | MUSTER_UNIT_FOGGED | MUSTER_UNIT_NO_MODEL};
    if (!has_sightings(sight))
        return ids_contain(&sight->dead_heroes, unit) ? &dead : NULL;
    if (sight->sightings) {
        uint32_t place = index_find(&sight->index, unit);
        return place ? &sight->sightings[place - 1] : &unseen;
    }
    *room = (muster_sighting){0};
    return sight->config->find_unit(sight->config->host, unit, room) ? room : NULL;
}

void mst_prefetch_sightings(const world_sight *sight, muster_ids units)
{
    const id_index *index = &sight->index;
    for (size_t i = 0; sight->sightings && i < units.count; i++)
        prefetch(&index->places[scatter(units.ids[i]) & index->mask]);
    for (size_t i = 0; sight->sightings && i < units.count; i++) {
        uint32_t place = index->places[scatter(units.ids[i]) & index->mask];
        prefetch(&index->ids[place - (place > 0)]);
        prefetch(&sight->sightings[place - (place > 0)]);
        prefetch(&sight->sightings[place - (place > 0)].selection_class);
    }
}

static bool overlaps(const muster_sighting *unit, muster_rect area)
{
    return unit->left < unit->right && unit->top < unit->bottom && unit->left < area.x + area.width &&
           unit->right > area.x && unit->top < area.y + area.height && unit->bottom > area.y;
}

muster_ids mst_units_in(world_sight *sight, muster_rect area)
{
    const muster_seat_config *config = sight->config;
    id_list *found = &sight->on_screen;
    if (config->units_in) {
        found->count = at_most(config->units_in(config->host, area, found->ids, found->capacity), found->capacity);
        return ids_of(found);
    }
    found->count = 0;
    int32_t front = INT32_MIN;
    for (uint32_t i = 0; i < sight->pushed.count; i++) {
        if (!overlaps(&sight->sightings[i], area))
            continue;
        ids_push(found, sight->pushed.ids[i]);
        /* Of units that overlap, the one that stands lowest in the window is in front. */
        if (area.width == 1 && area.height == 1 && sight->sightings[i].bottom > front) {
            front = sight->sightings[i].bottom;
            found->ids[found->count - 1] = found->ids[0];
            found->ids[0] = sight->pushed.ids[i];
        }
    }
    return ids_of(found);
}

muster_point mst_ground_at(const world_sight *sight, int32_t x, int32_t y)
{
    muster_point ground = sight->ground;
    if (sight->config->ground_at)
        sight->config->ground_at(sight->config->host, x, y, &ground.x, &ground.y);
    return isfinite(ground.x) && isfinite(ground.y) ? ground : (muster_point){0};
}
