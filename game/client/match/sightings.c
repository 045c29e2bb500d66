#include "client/match/sightings.h"

#include "base/memory.h"
#include "client/layout/canvas.h"
#include "content/icon.h"
#include "content/rules.h"

enum {
    MOST_HEROES = 4096,
    MOST_ON_SCREEN = 4096
};

static uint32_t state_flags(const view_unit *unit)
{
    static const struct {
        uint32_t seen, meant;
    } meanings[] = {
        {VIEW_DEAD, MUSTER_UNIT_DEAD},
        {VIEW_IN_MINE, MUSTER_UNIT_IN_MINE},
        {VIEW_UNSELECTABLE, MUSTER_UNIT_UNSELECTABLE},
        {VIEW_REMEMBERED, MUSTER_UNIT_FOGGED},
    };
    uint32_t flags = (unit->flags & (VIEW_ABSENT | VIEW_IN_MINE)) == VIEW_ABSENT ? MUSTER_UNIT_HIDDEN : 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        flags |= unit->flags & meanings[i].seen ? meanings[i].meant : 0;
    return flags;
}

static void describe_type(const unit_type *type, muster_sighting *sighting)
{
    sighting->flags |= type->building ? MUSTER_UNIT_BUILDING : 0;
    sighting->flags |= type_is_hero(type) ? MUSTER_UNIT_HERO : 0;
    sighting->priority = type->priority;
    sighting->level = type->level;
    sighting->icon = icon_id(type->face.art);
}

static void place_sighting(muster_sighting *sighting, point at)
{
    sighting->x = (float)fixed_to_real(at.x);
    sighting->y = (float)fixed_to_real(at.y);
}

static bool find_tree(const world_view *view, muster_id index, muster_sighting *sighting)
{
    if (index >= view->map.tree_count)
        return false;
    sighting->owner = PLAYER_NEUTRAL_PASSIVE;
    sighting->flags = MUSTER_UNIT_UNSELECTABLE;
    place_sighting(sighting, view->map.trees[index].at);
    return true;
}

static bool find_unit(void *context, muster_id id, muster_sighting *sighting)
{
    const viewport *shown = context;
    if (!shown->scene)
        return false;
    const world_view *view = shown->world;
    if (id >= TREE_TARGET_BIT && find_tree(view, id - TREE_TARGET_BIT, sighting))
        return true;
    const view_unit *unit = id < TREE_TARGET_BIT ? view_find_unit(view, (uint32_t)id) : NULL;
    if (!unit) {
        /* Snapshots hold all that the player sees or controls, so anything else cannot be selected. */
        sighting->owner = PLAYER_NEUTRAL_PASSIVE;
        sighting->flags = MUSTER_UNIT_FOGGED | MUSTER_UNIT_NO_MODEL;
        return true;
    }
    sighting->owner = unit->owner;
    sighting->flags = state_flags(unit);
    sighting->type = unit->type;
    sighting->last_hit_ms = unit->hit_tick * TICK_MS;
    place_sighting(sighting, unit->at);
    const unit_type *type = rules_type(&view->rules, unit->type);
    if (type)
        describe_type(type, sighting);
    return true;
}

static muster_id thing_at(const scene *scene, const camera *camera, pixel at)
{
    uint32_t unit = scene_unit_at(scene, camera, at), tree = 0;
    if (unit)
        return unit;
    return scene_tree_at(scene, camera, at, &tree) ? TREE_TARGET_BIT | tree : 0;
}

static size_t units_in(void *context, muster_rect area, muster_id *ids, size_t capacity)
{
    const viewport *view = context;
    if (!view->scene || !capacity)
        return 0;
    camera camera = viewport_look(view);
    if (area.width <= 1 && area.height <= 1) {
        ids[0] = thing_at(view->scene, &camera, (pixel){area.x, area.y});
        return ids[0] != 0;
    }
    uint32_t units[MOST_ON_SCREEN];
    pixel_rect box = rect_intersection(rect_of_item(area), camera.view);
    size_t room = capacity < MOST_ON_SCREEN ? capacity : MOST_ON_SCREEN;
    size_t count = scene_units_in(view->scene, &camera, box, units, room);
    for (size_t i = 0; i < count; i++)
        ids[i] = units[i];
    return count;
}

static void ground_at(void *context, int32_t pixel_x, int32_t pixel_y, float *x, float *y)
{
    const viewport *view = context;
    point at = view->scene ? viewport_ground_at(view, (pixel){pixel_x, pixel_y}) : (point){0};
    *x = (float)fixed_to_real(at.x);
    *y = (float)fixed_to_real(at.y);
}

muster_seat *sightings_create_seat(viewport *view)
{
    return muster_seat_create(&(muster_seat_config){.find_unit = find_unit,
                                                    .units_in = units_in,
                                                    .ground_at = ground_at,
                                                    .host = view,
                                                    .max_heroes = MOST_HEROES,
                                                    .max_on_screen = MOST_ON_SCREEN,
                                                    .group_bar_x = HUD_GROUP_BAR.x,
                                                    .group_bar_y = HUD_GROUP_BAR.y});
}
