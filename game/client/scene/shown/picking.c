#include "client/scene/shown/picking.h"

#include "base/hash.h"
#include "base/memory.h"
#include "client/scene/shown/figure.h"

#include <stdlib.h>

/* How squarely a pixel hits a figure; the first is best. Units beat buildings, which could hide them for good. */
typedef enum {
    /* The very middle, which keeps every unit of a crowd within reach. */
    HIT_HEART,
    /* The same for an item, which its finder often stands on. */
    HIT_ITEM_HEART,
    /* The trunk of a Hero, which shows through those in front of it. */
    HIT_HERO,
    HIT_BODY,
    HIT_ITEM,
    HIT_FOOTPRINT,
    HIT_ROOF,
    /* Just beside a unit, which forgives a hasty click. */
    HIT_MARGIN,
    HIT_NONE
} hit_kind;

enum {
    HEART_RADIUS = 2,
    ITEM_HEART_RADIUS = 7,
    ITEM_WIDTH = 40,
    ITEM_ABOVE = 32,
    ITEM_BELOW = 8,
    MARGIN = 6,
    SEARCH_STEPS = 12
};

typedef struct {
    hit_kind kind;
    /* Lower wins among hits of one kind. */
    int64_t rank;
} hit;

static bool can_point_at(const view_unit *unit)
{
    return !(unit->flags & (VIEW_DEAD | VIEW_ABSENT | VIEW_UNSELECTABLE));
}

/* A rectangle with its corners cut off. */
static bool within_shape(pixel_rect rect, pixel at)
{
    pixel centre = rect_centre(rect);
    int32_t corner = abs(at.x - centre.x) + abs(at.y - centre.y);
    return rect_contains(rect, at) && corner <= (rect.width + rect.height) / 2 - rect.width / 4;
}

static hit hit_of(const camera *camera, const figure *figure, pixel at)
{
    if (figure->type->building) {
        bool on_footprint = rect_contains(ground_circle(figure->ground, figure->body.width / 2), at);
        return (hit){on_footprint ? HIT_FOOTPRINT : within_shape(figure->body, at) ? HIT_ROOF : HIT_NONE, figure->at.y};
    }
    pixel centre = rect_centre(figure->body);
    int64_t distance = fixed_squared(at.x - centre.x) + fixed_squared(at.y - centre.y);
    /* Units whose middles coincide share the pixels there by lot. */
    if (distance <= HEART_RADIUS * HEART_RADIUS)
        return (hit){HIT_HEART, distance << 32 |
                                    (uint32_t)hash_mix((uint64_t)figure->unit->id << 32 | (uint32_t)(at.x * 8 + at.y))};
    if (type_is_hero(figure->type) && within_shape(rect_inset(figure->body, figure->body.width / 6), at))
        return (hit){HIT_HERO, distance};
    if (within_shape(figure->body, at))
        return (hit){HIT_BODY, figure_depth(figure)};
    return (hit){within_shape(rect_inset(figure->body, -camera_scaled(camera, MARGIN)), at) ? HIT_MARGIN : HIT_NONE,
                 distance};
}

static bool next_figure(const shown_world *world, const camera *camera, world_box reach, size_t *index, figure *found)
{
    while (*index < world->view->unit_count) {
        const view_unit *unit = &world->view->units[(*index)++];
        if (world_box_contains(reach, unit->at) && can_point_at(unit) && figure_of(world, camera, unit, found))
            return true;
    }
    return false;
}

static pixel_rect item_body(const camera *camera, const view_item *item)
{
    pixel foot = camera_to_pixel(camera, item->at);
    int32_t width = camera_scaled(camera, ITEM_WIDTH), above = camera_scaled(camera, ITEM_ABOVE);
    return (pixel_rect){foot.x - width / 2, foot.y - above, width, above + camera_scaled(camera, ITEM_BELOW)};
}

static hit item_hit_of(const camera *camera, const view_item *item, pixel at)
{
    pixel_rect body = item_body(camera, item);
    pixel centre = rect_centre(body);
    int64_t distance = fixed_squared(at.x - centre.x) + fixed_squared(at.y - centre.y);
    hit_kind kind = distance <= fixed_squared(camera_scaled(camera, ITEM_HEART_RADIUS)) ? HIT_ITEM_HEART
                    : rect_contains(body, at)                                           ? HIT_ITEM
                                                                                        : HIT_NONE;
    /* Items on one spot share its pixels by lot. */
    return (hit){kind, distance << 32 | (uint32_t)hash_mix((uint64_t)item->id << 32 | (uint32_t)(at.x * 8 + at.y))};
}

static bool improves(hit *best, hit candidate)
{
    if (candidate.kind > best->kind || (candidate.kind == best->kind && candidate.rank >= best->rank))
        return false;
    *best = candidate;
    return true;
}

uint64_t pick_target(const shown_world *world, const camera *camera, pixel at)
{
    world_box reach = figure_reach(world, camera, (pixel_rect){at.x, at.y, 1, 1});
    hit best = {HIT_NONE, INT64_MIN};
    uint64_t target = 0;
    figure figure;
    for (size_t index = 0; next_figure(world, camera, reach, &index, &figure);)
        if (improves(&best, hit_of(camera, &figure, at)))
            target = figure.unit->id;
    for (const view_item *item = world->view->items; item && item < world->view->items + world->view->item_count;
         item++)
        if (world_box_contains(reach, item->at) && improves(&best, item_hit_of(camera, item, at)))
            target = ITEM_TARGET_BIT | item->id;
    return target;
}

typedef struct {
    int64_t depth;
    uint32_t unit;
} boxed_unit;

static int compare_front_first(const void *a, const void *b)
{
    const boxed_unit *first = a, *second = b;
    if (first->depth != second->depth)
        return first->depth < second->depth ? -1 : 1;
    return first->unit < second->unit ? -1 : 1;
}

size_t pick_units_in(const shown_world *world, const camera *camera, pixel_rect box, uint32_t *units, size_t capacity)
{
    world_box reach = figure_reach(world, camera, box);
    boxed_unit *boxed = NULL;
    size_t count = 0, room = 0;
    figure figure;
    for (size_t index = 0; next_figure(world, camera, reach, &index, &figure);) {
        if (!figure_in_box(&figure, box))
            continue;
        boxed = memory_grow(boxed, &room, count + 1, sizeof *boxed);
        boxed[count++] = (boxed_unit){figure_depth(&figure), figure.unit->id};
    }
    if (count)
        qsort(boxed, count, sizeof *boxed, compare_front_first);
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++)
        units[i] = boxed[i].unit;
    free(boxed);
    return count;
}

typedef struct {
    const shown_world *world;
    const camera *camera;
    pixel_rects covered;
    uint64_t target;
} pixel_search;

static bool hits(const pixel_search *sought, pixel at)
{
    for (size_t i = 0; i < sought->covered.count; i++)
        if (rect_contains(sought->covered.rects[i], at))
            return false;
    return pick_target(sought->world, sought->camera, at) == sought->target;
}

static bool search(const pixel_search *sought, pixel_rect area, pixel *at)
{
    for (at->y = area.y; at->y < area.y + area.height; at->y += 1 + area.height / SEARCH_STEPS)
        for (at->x = area.x; at->x < area.x + area.width; at->x += 1 + area.width / SEARCH_STEPS)
            if (hits(sought, *at))
                return true;
    return false;
}

static bool find_pixel(const pixel_search *sought, pixel_rect body, int32_t heart_radius, pixel *at)
{
    pixel_rect shown = rect_intersection(body, sought->camera->view);
    if (rect_is_empty(shown))
        return false;
    *at = rect_centre(shown);
    pixel_rect heart = rect_inset((pixel_rect){at->x, at->y, 1, 1}, -heart_radius);
    return hits(sought, *at) || search(sought, rect_intersection(heart, shown), at) || search(sought, shown, at);
}

bool pick_pixel_of(const shown_world *world, const camera *camera, pixel_rects covered, uint32_t unit, pixel *at)
{
    figure figure;
    return figure_find(world, camera, unit, &figure) && can_point_at(figure.unit) &&
           find_pixel(&(pixel_search){world, camera, covered, unit}, figure.body, HEART_RADIUS, at);
}

bool pick_pixel_of_item(const shown_world *world, const camera *camera, pixel_rects covered, const view_item *item,
                        pixel *at)
{
    return find_pixel(&(pixel_search){world, camera, covered, ITEM_TARGET_BIT | item->id}, item_body(camera, item),
                      camera_scaled(camera, ITEM_HEART_RADIUS), at);
}

bool pick_tree(const shown_world *world, const camera *camera, pixel at, uint32_t *tree)
{
    enum {
        HALF_WIDTH = 30,
        ABOVE = 84,
        BELOW = 16
    };
    int32_t half_width = camera_scaled(camera, HALF_WIDTH), above = camera_scaled(camera, ABOVE);
    pixel_rect shape = {-half_width, -above, 2 * half_width, above + camera_scaled(camera, BELOW)};
    prop_walk walk = props_within(&world->props, figure_reach(world, camera, (pixel_rect){at.x, at.y, 1, 1}));
    bool found = false;
    /* The walk goes from back to front, so the last hit is the one in front. */
    for (const prop *prop; (prop = props_next(&walk));) {
        if (!prop->is_tree || world->view->felled[prop->index])
            continue;
        pixel foot = camera_to_pixel(camera, prop->at);
        if (within_shape(shape, (pixel){at.x - foot.x, at.y - foot.y})) {
            *tree = prop->index;
            found = true;
        }
    }
    return found;
}
