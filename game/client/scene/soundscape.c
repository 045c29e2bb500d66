#include "client/scene/soundscape.h"

#include <stdlib.h>

#define SILENT SOUND_KINDS

static void add_noise(soundscape *heard, sound_kind kind, point at)
{
    if (kind != SILENT && heard->noise_count < MOST_NOISES && world_box_contains(heard->earshot, at))
        heard->noises[heard->noise_count++] = (noise){kind, at};
}

static const unit_type *type_of(const world_view *view, uint32_t id)
{
    const view_unit *unit = view_find_unit(view, id);
    return unit ? rules_type(&view->rules, unit->type) : NULL;
}

static sound_kind sound_of_event(const shown_world *world, const view_event *event)
{
    switch (event->kind) {
    case VIEW_EVENT_MISSILE:
        return shown_missile_look(world, event->art)->sound;
    case VIEW_EVENT_EFFECT:
        return shown_effect_look(world, event->art)->sound;
    case VIEW_EVENT_DEATH: {
        const unit_type *type = type_of(world->view, event->unit);
        return type && type->building ? SOUND_COLLAPSE : SOUND_DEATH;
    }
    case VIEW_EVENT_TREE_FELL:
        return SOUND_TREE_FALL;
    case VIEW_EVENT_GOLD:
        return SOUND_COINS;
    default:
        return SILENT;
    }
}

static bool faces_tree(const shown_world *world, const view_unit *unit)
{
    point ahead = point_add(unit->at, angle_vector(unit->facing, FIXED(TILE_SIZE * 3 / 4)));
    point half = {FIXED(TILE_SIZE / 2), FIXED(TILE_SIZE / 2)};
    prop_walk walk = props_within(&world->props, (world_box){point_subtract(ahead, half), point_add(ahead, half)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !world->view->felled[prop->index])
            return true;
    return false;
}

static sound_kind sound_of_unit(const shown_world *world, const view_unit *unit)
{
    const unit_type *type = rules_type(&world->view->rules, unit->type);
    uint32_t ticks = world->view->tick - unit->activity_tick;
    if (!type || type->building || unit->flags & VIEW_ABSENT)
        return SILENT;
    if (unit->activity == ACTIVITY_ATTACK)
        return !type->weapon.missile && ticks == (uint32_t)type->weapon.windup_ticks ? SOUND_SWORD : SILENT;
    if (ticks % WORK_STROKE_TICKS != WORK_STROKE_TICKS / 2)
        return SILENT;
    return faces_tree(world, unit) ? SOUND_CHOP : SOUND_HAMMER;
}

void soundscape_observe(soundscape *heard, const shown_world *world)
{
    const world_view *view = world->view;
    for (size_t i = 0; i < view->event_count; i++) {
        const view_event *event = &view->events[i];
        add_noise(heard, sound_of_event(world, event), event->at);
        if (event->kind == VIEW_EVENT_ORDERED)
            sound_play(&heard->answers, event->art == MARK_ATTACK ? SOUND_ORDER_ATTACK : SOUND_ORDER);
    }
    for (size_t i = 0; view->tick != heard->observed_tick && i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if ((unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_WORK) &&
            world_box_contains(heard->earshot, unit->at))
            add_noise(heard, sound_of_unit(world, unit), unit->at);
    }
    heard->observed_tick = view->tick;
}

void soundscape_deliver(soundscape *heard, const camera *camera, sound_queue *sounds)
{
    pixel centre = rect_centre(camera->view), half = {camera->view.width / 2 + 1, camera->view.height / 2 + 1};
    for (size_t i = 0; i < heard->noise_count; i++) {
        pixel at = camera_to_pixel(camera, heard->noises[i].at);
        int32_t across = 100 * (at.x - centre.x) / half.x, down = 100 * (at.y - centre.y) / half.y;
        /* Full in the middle half of the view, and silent a quarter of a view beyond its edge. */
        int32_t volume = clamp_i32(150 - max_i32(abs(across), abs(down)), 0, SOUND_FULL_VOLUME);
        if (volume > 0)
            sound_add(sounds, (sound_cue){heard->noises[i].kind, (uint8_t)volume,
                                          (int8_t)clamp_i32(across * 2 / 3, -SOUND_FULL_PAN, SOUND_FULL_PAN)});
    }
    for (size_t i = 0; i < heard->answers.count; i++)
        sound_add(sounds, heard->answers.cues[i]);
    heard->noise_count = heard->answers.count = 0;
}
