#include "sim/move/bodies.h"

#include "base/memory.h"
#include "sim/move/buckets.h"
#include "sim/move/detour.h"
#include "sim/move/route.h"
#include "sim/move/settle.h"
#include "sim/move/walk.h"

#include <stdlib.h>
#include <string.h>

body_set *bodies_create(nav_grid *nav)
{
    body_set *set = memory_allocate(1, sizeof *set);
    set->nav = nav;
    for (size_t owner = 0; owner < PLAYER_COUNT; owner++)
        set->charts[owner] = nav;
    set->detours = detour_map_create();
    buckets_create(&set->buckets, nav);
    return set;
}

void bodies_destroy(body_set *bodies)
{
    if (!bodies)
        return;
    buckets_free(&bodies->buckets);
    search_free(&bodies->search);
    detour_map_destroy(bodies->detours);
    free(bodies->bodies);
    free(bodies->journeys);
    free(bodies->changed.slots);
    free(bodies->surprised.slots);
    free(bodies->found.slots);
    free(bodies->route_queue.slots);
    free(bodies->detour_queue.slots);
    free(bodies->gathered.slots);
    free(bodies);
}

static void start_at_turn(slot_list *queue, uint32_t turn)
{
    size_t count = queue->count, passed = 0;
    for (; passed < count && queue->slots[passed] < turn; passed++)
        slot_list_add(queue, queue->slots[passed]);
    if (passed > 0)
        memmove(queue->slots, &queue->slots[passed], count * sizeof *queue->slots);
    queue->count = count;
}

/* Each queue is in slot order, from its turn round to just before it. */
static void serve_queues(body_set *set)
{
    slot_list *routes = &set->route_queue, *detours = &set->detour_queue;
    routes->count = detours->count = 0;
    for (uint32_t slot = 0; slot < set->count; slot++)
        if (set->bodies[slot].status == BODY_MOVING && set->journeys[slot].need != NEED_NOTHING)
            slot_list_add(set->journeys[slot].need == NEED_DETOUR ? detours : routes, slot);
    start_at_turn(routes, set->route_turn);
    routes_serve(set, routes);
    start_at_turn(detours, set->detour_turn);
    detours_serve(set, detours);
}

void bodies_tick(body_set *bodies)
{
    bodies->tick++;
    bodies->changed.count = bodies->surprised.count = 0;
    serve_queues(bodies);
    for (uint32_t slot = 0; slot < bodies->count; slot++) {
        body *self = &bodies->bodies[slot];
        bool was_striding = self->step.x != 0 || self->step.y != 0;
        if (body_is_still(self) && !was_striding)
            continue;
        uint8_t status = self->status;
        walk_tick(bodies, slot);
        if (was_striding || self->step.x != 0 || self->step.y != 0 || self->status != status)
            slot_list_add(&bodies->changed, slot);
    }
}

const uint32_t *bodies_changed(const body_set *bodies, size_t *count)
{
    *count = bodies->changed.count;
    return bodies->changed.slots;
}

const uint32_t *bodies_surprised(const body_set *bodies, size_t *count)
{
    *count = bodies->surprised.count;
    return bodies->surprised.slots;
}

void bodies_set_chart(body_set *bodies, uint8_t owner, nav_grid *chart)
{
    bodies->charts[owner] = chart;
}

nav_grid *bodies_chart(const body_set *bodies, uint8_t owner)
{
    return bodies->charts[owner];
}

void bodies_review_routes(body_set *bodies, uint16_t owners)
{
    for (uint32_t slot = 0; slot < bodies->count; slot++) {
        const body *self = &bodies->bodies[slot];
        if (self->status == BODY_MOVING && self->kind == BODY_WALKER && owners >> self->owner & 1)
            route_review(bodies, slot);
    }
}

void bodies_set_friends(body_set *bodies, uint8_t owner, uint16_t friends)
{
    bodies->friends[owner] = friends;
}

void body_set_speed(body_set *bodies, uint32_t slot, fixed speed)
{
    if (body_is_placed(bodies, slot))
        bodies->journeys[slot].speed = clamp_i32(speed, 0, MOST_SPEED);
}

void body_set_pace(body_set *bodies, uint32_t slot, fixed pace)
{
    if (body_status_of(bodies, slot) == BODY_MOVING)
        bodies->journeys[slot].pace = clamp_i32(pace, 0, MOST_SPEED);
}

void body_set_insistent(body_set *bodies, uint32_t slot, bool insistent)
{
    if (body_is_placed(bodies, slot))
        bodies->bodies[slot].insistent = insistent;
}

void body_set_owner(body_set *bodies, uint32_t slot, uint8_t owner)
{
    if (!body_is_placed(bodies, slot))
        return;
    buckets_remove(bodies, slot);
    bodies->bodies[slot].owner = owner;
    buckets_insert(bodies, slot);
}

void body_set_passing(body_set *bodies, uint32_t slot, bool passing)
{
    if (!body_is_placed(bodies, slot) || bodies->bodies[slot].passing == passing)
        return;
    bodies->bodies[slot].passing = passing;
    if (!passing && body_is_still(&bodies->bodies[slot]))
        settle_if_crowded(bodies, slot);
}

void body_set_facing(body_set *bodies, uint32_t slot, angle facing)
{
    if (body_is_placed(bodies, slot))
        bodies->bodies[slot].facing = facing;
}

bool body_is_placed(const body_set *bodies, uint32_t slot)
{
    return slot < bodies->count && bodies->bodies[slot].placed;
}

bool body_is_structure(const body_set *bodies, uint32_t slot)
{
    return body_is_placed(bodies, slot) && bodies->bodies[slot].kind == BODY_STRUCTURE;
}

bool body_stands_on(const body_set *bodies, uint32_t slot, footprint area)
{
    return body_is_structure(bodies, slot) && memcmp(&bodies->journeys[slot].area, &area, sizeof area) == 0;
}

point body_position(const body_set *bodies, uint32_t slot)
{
    return slot < bodies->count ? bodies->bodies[slot].at : (point){0, 0};
}

angle body_facing(const body_set *bodies, uint32_t slot)
{
    return slot < bodies->count ? bodies->bodies[slot].facing : 0;
}

body_status body_status_of(const body_set *bodies, uint32_t slot)
{
    return slot < bodies->count ? (body_status)bodies->bodies[slot].status : BODY_STANDING;
}

bool body_is_striding(const body_set *bodies, uint32_t slot)
{
    return slot < bodies->count && (bodies->bodies[slot].step.x != 0 || bodies->bodies[slot].step.y != 0);
}

void bodies_stamp(const body_set *bodies, nav_grid *grid)
{
    for (uint32_t slot = 0; slot < bodies->count; slot++)
        if (body_is_structure(bodies, slot))
            nav_stamp(grid, bodies->journeys[slot].area);
}
