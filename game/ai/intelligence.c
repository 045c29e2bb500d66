#include "ai/intelligence.h"

#include "sim/ground/gates.h"
#include "sim/melee.h"

enum {
    CAMP_REACH = FIXED(640),
    SHUN_REACH = FIXED(400),
    /* What it knows of an army fades by one part in this many each second. */
    FADE_SECONDS = 240,
    /* A district's middle may be wooded: any ground this near stands for it. */
    DISTRICT_SLACK = FIXED(192),
    /* When searching again, each second since it saw a place is worth this much of a walk. */
    STALENESS_WORTH = 24
};

static landmark *add_landmark(computer_player *mind, landmark mark)
{
    if (mind->landmark_count == MOST_LANDMARKS)
        return NULL;
    mind->landmarks[mind->landmark_count] = mark;
    return &mind->landmarks[mind->landmark_count++];
}

static void remember_structures(computer_player *mind, const squad *seen, landmark_kind kind)
{
    for (size_t i = 0; i < seen->count; i++) {
        const sighting *structure = &seen->members[i];
        landmark *mark = NULL;
        for (uint32_t known = 0; known < mind->landmark_count && !mark; known++)
            mark = mind->landmarks[known].unit == structure->unit->id ? &mind->landmarks[known] : NULL;
        if (!mark)
            mark =
                add_landmark(mind, (landmark){.kind = (uint8_t)kind, .unit = structure->unit->id, .at = structure->at});
        if (!mark)
            return;
        mark->owner = structure->unit->owner;
        mark->worth = kind == LANDMARK_MINE ? min_i32(structure->unit->gold, MOST_STRENGTH) : structure->strength;
    }
}

/* Only a guard at rest shows where its camp is. Part of a camp may be out of view, so its worth never falls. */
static void remember_camps(const turn *now)
{
    computer_player *mind = now->mind;
    for (size_t i = 0; i < now->guards.count; i++) {
        const sighting *guard = &now->guards.members[i];
        if (guard->unit->activity != ACTIVITY_STAND)
            continue;
        landmark *camp = NULL;
        for (uint32_t known = 0; known < mind->landmark_count && !camp; known++)
            if (mind->landmarks[known].kind == LANDMARK_CAMP &&
                point_within(mind->landmarks[known].at, guard->at, CAMP_REACH))
                camp = &mind->landmarks[known];
        if (!camp)
            camp = add_landmark(mind, (landmark){.kind = LANDMARK_CAMP, .owner = guard->unit->owner, .at = guard->at});
        if (camp)
            camp->worth = max_i32(camp->worth, squad_strength_near(&now->guards, camp->at, CAMP_REACH));
    }
}

static bool is_gone(const turn *now, const landmark *mark)
{
    uint8_t player = now->mind->player;
    if (mark->kind == LANDMARK_ENEMY_BUILDING && !player_is_hostile(now->world, player, mark->owner))
        return true;
    if (!player_sees(now->world, player, mark->at))
        return false;
    if (mark->kind == LANDMARK_CAMP)
        return !squad_nearest(&now->guards, mark->at, 2 * CAMP_REACH);
    if (mark->kind == LANDMARK_SHOP)
        return !squad_find(&now->shops, mark->unit);
    return !squad_find(mark->kind == LANDMARK_MINE ? &now->mines : &now->enemy_buildings, mark->unit);
}

static point district_middle(const game_map *map, int32_t district)
{
    point size = point_subtract(map_far_corner(map), map->origin);
    return point_add(map->origin, (point){scale_i32(size.x, 2 * (district % DISTRICT_SIDE) + 1, 2 * DISTRICT_SIDE),
                                          scale_i32(size.y, 2 * (district / DISTRICT_SIDE) + 1, 2 * DISTRICT_SIDE)});
}

static void note_what_is_in_view(const turn *now)
{
    computer_player *mind = now->mind;
    const game_map *map = now->world->map;
    for (int32_t district = 0; district < DISTRICT_COUNT; district++)
        if (player_sees(now->world, mind->player, district_middle(map, district)))
            mind->district_ticks[district] = now->world->tick + 1;
    for (uint8_t slot = 0; slot < map->slot_count; slot++)
        if (player_sees(now->world, mind->player, map->slots[slot].start))
            mind->starts_seen |= (uint16_t)(1u << slot);
}

static void weigh_enemies(const turn *now)
{
    int32_t seen = 0;
    for (size_t i = 0; i < now->enemies.count; i++)
        if (!unit_is_worker(now->world, now->enemies.members[i].unit))
            seen += now->enemies.members[i].strength;
    int32_t known = now->mind->enemy_strength;
    int32_t fade = 1 + scale_i32(known, (int32_t)now->temper->turn_ticks, FADE_SECONDS * TICKS_PER_SECOND);
    now->mind->enemy_strength = max_i32(seen, known - fade);
}

void intelligence_update(const turn *now)
{
    computer_player *mind = now->mind;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mind->landmark_count; i++)
        if (!is_gone(now, &mind->landmarks[i]))
            mind->landmarks[kept++] = mind->landmarks[i];
    while (mind->landmark_count > kept)
        mind->landmarks[--mind->landmark_count] = (landmark){0};
    remember_structures(mind, &now->mines, LANDMARK_MINE);
    remember_structures(mind, &now->enemy_buildings, LANDMARK_ENEMY_BUILDING);
    remember_structures(mind, &now->shops, LANDMARK_SHOP);
    remember_camps(now);
    note_what_is_in_view(now);
    weigh_enemies(now);
}

landmark *nearest_landmark(const turn *now, landmark_kind kind, point at, fixed within)
{
    landmark *nearest = NULL;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        landmark *mark = &now->mind->landmarks[i];
        if (mark->kind == kind && mark->shunned_until <= now->world->tick && point_within(mark->at, at, within)) {
            nearest = mark;
            within = point_distance(mark->at, at);
        }
    }
    return nearest;
}

int32_t landmark_worth_near(const turn *now, landmark_kind kind, point at, fixed within)
{
    int32_t worth = 0;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        const landmark *mark = &now->mind->landmarks[i];
        if (mark->kind == kind && point_within(mark->at, at, within))
            worth = min_i32(worth + mark->worth, MOST_STRENGTH);
    }
    return worth;
}

void shun_place(const turn *now, point at, uint32_t ticks)
{
    computer_player *mind = now->mind;
    const game_map *map = now->world->map;
    for (uint32_t i = 0; i < mind->landmark_count; i++)
        if (mind->landmarks[i].kind != LANDMARK_MINE && point_within(mind->landmarks[i].at, at, SHUN_REACH))
            mind->landmarks[i].shunned_until = now->world->tick + ticks;
    for (int32_t district = 0; district < DISTRICT_COUNT; district++)
        if (point_within(district_middle(map, district), at, SHUN_REACH))
            mind->district_ticks[district] = now->world->tick + 1;
    for (uint8_t slot = 0; slot < map->slot_count; slot++)
        if (point_within(map->slots[slot].start, at, SHUN_REACH))
            mind->starts_seen |= (uint16_t)(1u << slot);
}

/* When the starts were drawn, it knows only where its own side began. */
static bool may_hold_enemy(const turn *now, uint8_t slot)
{
    const game_world *world = now->world;
    const game_map *map = world->map;
    if (!world->starts_drawn)
        return map->slots[slot].kind != SLOT_EMPTY && player_is_hostile(world, now->mind->player, slot);
    for (uint8_t ally = 0; ally < map->slot_count; ally++)
        if (players_are_allied(world, now->mind->player, ally) &&
            point_equal(player_start(world, ally), map->slots[slot].start))
            return false;
    return true;
}

bool find_unseen_start(const turn *now, point from, point *start)
{
    const game_map *map = now->world->map;
    bool found = false;
    for (uint8_t slot = 0; slot < map->slot_count; slot++) {
        point at = map->slots[slot].start;
        if (now->mind->starts_seen >> slot & 1 || !may_hold_enemy(now, slot) ||
            (found && point_distance_squared(at, from) >= point_distance_squared(*start, from)))
            continue;
        *start = at;
        found = true;
    }
    return found;
}

bool find_place_to_explore(const turn *now, point from, fixed within, bool again, point *place)
{
    const computer_player *mind = now->mind;
    int64_t least = INT64_MAX;
    for (int32_t district = 0; district < DISTRICT_COUNT; district++) {
        point middle = district_middle(now->world->map, district);
        uint32_t seen_tick = mind->district_ticks[district];
        if ((seen_tick > 0 && !again) || !point_within(middle, mind->home, within) ||
            map_cell_at(now->world->map, middle) & CELL_NO_WALK)
            continue;
        int64_t cost = point_distance(from, middle) + (again ? 0 : point_distance(mind->home, middle)) +
                       (int64_t)(seen_tick / TICKS_PER_SECOND) * FIXED(STALENESS_WORTH);
        bool can_fly = again && mind->needs_ferries && now->ferries.count > 0;
        if (cost < least && (can_fly || player_can_walk(now->world, now->mind->player, from, middle, DISTRICT_SLACK)) &&
            (again || landmark_worth_near(now, LANDMARK_CAMP, middle, CAMP_REACH) == 0)) {
            least = cost;
            *place = middle;
        }
    }
    return least < INT64_MAX;
}
