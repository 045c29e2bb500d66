#include "client/match/sightings.h"

#include "base/memory.h"
#include "client/layout/canvas.h"
#include "content/icon.h"
#include "content/rules.h"
#include "protocol/setup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_HEROES = 4096,
    /* Buildings that are only remembered come on top of the living. */
    MOST_SIGHTINGS = 2 * MOST_SELECTED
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
    bool away = (unit->flags & (VIEW_ABSENT | VIEW_IN_MINE)) == VIEW_ABSENT;
    uint32_t flags = unit->carrier ? MUSTER_UNIT_CARGO : away ? MUSTER_UNIT_HIDDEN : 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        flags |= unit->flags & meanings[i].seen ? meanings[i].meant : 0;
    return flags;
}

static void describe_type(const unit_type *type, muster_sighting *sighting)
{
    assert(type);
    *sighting = (muster_sighting){.flags = (type->building ? MUSTER_UNIT_BUILDING : 0) |
                                           (type_is_hero(type) ? MUSTER_UNIT_HERO : 0),
                                  .priority = type->priority,
                                  .level = type->level,
                                  .icon = icon_id(type->face.art)};
}

static void describe_state(const view_unit *unit, muster_sighting *sighting)
{
    sighting->owner = unit->owner;
    sighting->type = unit->type;
    sighting->carrier = unit->carrier;
    sighting->flags = (sighting->flags & (MUSTER_UNIT_BUILDING | MUSTER_UNIT_HERO)) | state_flags(unit);
    sighting->last_hit_ms = unit->hit_tick * TICK_MS;
    sighting->x = (float)fixed_to_real(unit->at.x);
    sighting->y = (float)fixed_to_real(unit->at.y);
}

void sightings_push(sighting_buffer *buffer, const world_view *world, muster_seat *seat)
{
    size_t count = world->unit_count < MOST_SIGHTINGS ? world->unit_count : MOST_SIGHTINGS;
    buffer->ids = memory_grow(buffer->ids, &buffer->id_capacity, count + 1, sizeof *buffer->ids);
    buffer->sightings =
        memory_grow(buffer->sightings, &buffer->sighting_capacity, count + 1, sizeof *buffer->sightings);
    for (size_t i = 0; i < count; i++) {
        const view_unit *unit = &world->units[i];
        muster_sighting *sighting = &buffer->sightings[i];
        /* Most units are where they were in the list, and their types need not be looked up again. */
        bool known = buffer->ids[i] == unit->id && sighting->type == unit->type && buffer->epoch == world->epoch;
        if (!known)
            describe_type(rules_type(&world->rules, unit->type), sighting);
        buffer->ids[i] = unit->id;
        describe_state(unit, sighting);
    }
    if (buffer->epoch != world->epoch)
        memset(buffer->ids + count, 0, (buffer->id_capacity - count) * sizeof *buffer->ids);
    buffer->epoch = world->epoch;
    muster_seat_sight(seat, MUSTER_SELECT_REPLACE, (muster_ids){buffer->ids, count}, buffer->sightings);
}

void sightings_free(sighting_buffer *buffer)
{
    free(buffer->ids);
    free(buffer->sightings);
}

/* The HUD hides what is under it, unless the camera has scrolled that side of a box out of the window (S13). */
static pixel_rect without_hud(pixel_rect box, const camera *camera)
{
    int32_t top = box.y, bottom = box.y + box.height;
    if (top >= 0)
        top = max_i32(top, camera->view.y);
    if (bottom <= camera->screen.height)
        bottom = min_i32(bottom, camera->view.y + camera->view.height);
    return (pixel_rect){box.x, top, box.width, max_i32(bottom - top, 0)};
}

static size_t units_in(void *context, muster_rect area, muster_id *ids, size_t capacity)
{
    const viewport *view = context;
    if (!view->scene || !capacity)
        return 0;
    camera camera = viewport_look(view);
    if (area.width <= 1 && area.height <= 1) {
        ids[0] = scene_target_at(view->scene, &camera, (pixel){area.x, area.y});
        return ids[0] != 0;
    }
    uint32_t *units = memory_allocate(capacity, sizeof *units);
    size_t count = scene_units_in(view->scene, &camera, without_hud(rect_of_item(area), &camera), units, capacity);
    for (size_t i = 0; i < count; i++)
        ids[i] = units[i];
    free(units);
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
    return muster_seat_create(&(muster_seat_config){.max_sightings = MOST_SIGHTINGS,
                                                    .max_selection = MOST_SELECTED,
                                                    .options = MUSTER_TELL_SENT,
                                                    .units_in = units_in,
                                                    .ground_at = ground_at,
                                                    .host = view,
                                                    .max_heroes = MOST_HEROES,
                                                    .max_on_screen = MOST_SELECTED,
                                                    .group_bar_x = HUD_GROUP_BAR.x,
                                                    .group_bar_y = HUD_GROUP_BAR.y});
}
