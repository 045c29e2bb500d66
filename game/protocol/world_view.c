#include "protocol/world_view.h"

#include "base/sorted.h"

#include <stdlib.h>

void view_free(world_view *view)
{
    map_free(&view->map);
    rules_free(&view->rules);
    free(view->units);
    free(view->spare_units);
    free(view->departed);
    free(view->items);
    free(view->sight);
    free(view->felled);
    free(view->events);
    free(view->effects);
    *view = (world_view){0};
}

const view_unit *view_find_unit(const world_view *view, uint32_t id)
{
    size_t index = SORTED_FIRST_FROM(view_unit, id, view->units, view->unit_count, id);
    return index < view->unit_count && view->units[index].id == id ? &view->units[index] : NULL;
}

tile_sight view_sight_at(const world_view *view, point at)
{
    if (!view->active || !map_contains(&view->map, at))
        return SIGHT_UNEXPLORED;
    point offset = point_subtract(at, view->map.origin);
    int32_t column = (offset.x + FIXED(TILE_SIZE / 2)) / FIXED(TILE_SIZE);
    int32_t row = (offset.y + FIXED(TILE_SIZE / 2)) / FIXED(TILE_SIZE);
    return (tile_sight)view->sight[row * (view->map.width + 1) + column];
}
