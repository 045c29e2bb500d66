#include "content/map_markers.h"

enum {
    CLEARED_RADIUS = FIXED(10 * TILE_SIZE),
    FURTHEST_OWN_MINE = FIXED(16 * TILE_SIZE),
    /* The hall stays in the smallest view, however far off its mine is. */
    MOST_SHIFT_ACROSS = FIXED(5 * TILE_SIZE),
    MOST_SHIFT_UP = FIXED(4 * TILE_SIZE),
    /* Buildings are drawn upwards from where they stand. */
    ROOF_SHIFT = FIXED(TILE_SIZE * 3 / 4)
};

/* The guards of a start are there only if nobody takes it, which a marker would give away. */
static bool is_by_a_start(const game_map *map, point at)
{
    for (uint8_t player = 0; player < map->slot_count; player++)
        if (point_within(at, map->slots[player].start, CLEARED_RADIUS))
            return true;
    return false;
}

static void add_marker(game_map *map, map_marker marker)
{
    if (map->marker_count < MAP_MOST_MARKERS)
        map->markers[map->marker_count++] = marker;
}

/* A camp's marker stands at the mean of its creeps, weighted by their levels. */
static void add_creep(game_map *map, point at, int32_t level)
{
    for (map_marker *camp = map->markers; camp < map->markers + map->marker_count; camp++) {
        if (camp->kind != MAP_MARKER_CAMP || !point_within(camp->at, at, camp_radius))
            continue;
        camp->levels = (uint8_t)min_i32(camp->levels + level, UINT8_MAX);
        point way = point_subtract(at, camp->at);
        camp->at =
            point_add(camp->at, (point){scale_i32(way.x, level, camp->levels), scale_i32(way.y, level, camp->levels)});
        return;
    }
    add_marker(map, (map_marker){.at = at, .kind = MAP_MARKER_CAMP, .levels = (uint8_t)level});
}

void map_mark_places(game_map *map, const game_rules *rules)
{
    map->marker_count = 0;
    for (size_t i = 0; map->melee && i < map->placement_count; i++) {
        const map_placement *placement = &map->placements[i];
        const unit_type *type = rules_type(rules, placement->type);
        if (type && type_is_mine(type))
            add_marker(map, (map_marker){.at = placement->at, .kind = MAP_MARKER_MINE});
        else if (type && !type->building && placement->owner == PLAYER_NEUTRAL_AGGRESSIVE &&
                 !is_by_a_start(map, placement->at))
            add_creep(map, placement->at, clamp_i32(placement->level ? placement->level : type->level, 1, UINT8_MAX));
    }
}

point map_opening_view(const game_map *map, point start)
{
    const map_marker *mine = NULL;
    for (const map_marker *marker = map->markers; marker < map->markers + map->marker_count; marker++)
        if (marker->kind == MAP_MARKER_MINE &&
            point_within(marker->at, start, mine ? point_distance(mine->at, start) : FURTHEST_OWN_MINE))
            mine = marker;
    if (!mine)
        return start;
    point way = point_subtract(mine->at, start);
    return point_add(start, (point){clamp_i32(way.x / 2, -MOST_SHIFT_ACROSS, MOST_SHIFT_ACROSS),
                                    clamp_i32(way.y / 2 + ROOF_SHIFT, -MOST_SHIFT_UP, MOST_SHIFT_UP)});
}
