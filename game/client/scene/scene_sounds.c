/* Turns what happens in the world into sounds, louder and further to one side by where the camera is. */
#include "client/scene/stage.h"

#include <stdlib.h>

enum {
    SILENT = SOUND_KINDS
};

static void add_noise(scene *scene, uint8_t kind, point at)
{
    if (kind != SILENT && scene->noise_count < MOST_NOISES && world_box_contains(scene->earshot, at))
        scene->noises[scene->noise_count++] = (noise){(sound_kind)kind, at};
}

static const unit_type *type_of(const world_view *view, uint32_t id)
{
    const view_unit *unit = view_find_unit(view, id);
    return unit ? rules_type(&view->rules, unit->type) : NULL;
}

static uint8_t sound_of_event(const world_view *view, const view_event *event)
{
    static const uint8_t missiles[MISSILE_COUNT] = {
        [MISSILE_NONE] = SILENT,        [MISSILE_ARROW] = SOUND_BOW,     [MISSILE_SHELL] = SOUND_CANNON,
        [MISSILE_HAMMER] = SOUND_MAGIC, [MISSILE_FIREBALL] = SOUND_FIRE, [MISSILE_FROST] = SOUND_BOW,
        [MISSILE_WATER] = SOUND_BOW,    [MISSILE_MAGIC] = SOUND_BOW,     [MISSILE_WEB] = SOUND_BOW,
        [MISSILE_ROCK] = SOUND_BOW,
    };
    static const uint8_t effects[EFFECT_COUNT] = {
        [EFFECT_NONE] = SILENT,
        [EFFECT_HEAL] = SOUND_HEAL,
        [EFFECT_SLAM] = SOUND_EXPLOSION,
        [EFFECT_TRANSFORM] = SOUND_COLLAPSE,
        [EFFECT_FIRE_FIELD] = SOUND_FIRE,
        [EFFECT_DRAIN] = SOUND_MAGIC,
        [EFFECT_ICE_STORM] = SOUND_FROST,
        [EFFECT_SUMMON] = SOUND_MAGIC,
        [EFFECT_LIGHTNING] = SOUND_LIGHTNING,
        [EFFECT_EXPLOSION] = SOUND_EXPLOSION,
        [EFFECT_LEVEL_UP] = SOUND_LEVEL_UP,
        [EFFECT_REVIVE] = SOUND_HEAL,
        [EFFECT_SHIELD_HIT] = SILENT,
    };
    switch (event->kind) {
    case VIEW_EVENT_MISSILE:
        return event->art < MISSILE_COUNT ? missiles[event->art] : SILENT;
    case VIEW_EVENT_EFFECT:
        return event->art < EFFECT_COUNT ? effects[event->art] : SILENT;
    case VIEW_EVENT_DEATH: {
        const unit_type *type = type_of(view, event->unit);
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

static bool faces_tree(const scene *scene, const view_unit *unit)
{
    point ahead = point_add(unit->at, angle_vector(unit->facing, FIXED(TILE_SIZE * 3 / 4)));
    point half = {FIXED(TILE_SIZE / 2), FIXED(TILE_SIZE / 2)};
    prop_walk walk = props_within(&scene->props, (world_box){point_subtract(ahead, half), point_add(ahead, half)});
    for (const prop *prop; (prop = props_next(&walk));)
        if (prop->is_tree && !scene->view->felled[prop->index])
            return true;
    return false;
}

static uint8_t sound_of_unit(const scene *scene, const view_unit *unit)
{
    const unit_type *type = rules_type(&scene->view->rules, unit->type);
    uint32_t ticks = scene->view->tick - unit->activity_tick;
    if (!type || type->building || unit->flags & VIEW_ABSENT)
        return SILENT;
    if (unit->activity == ACTIVITY_ATTACK)
        return type->weapon.missile == MISSILE_NONE && ticks == (uint32_t)type->weapon.windup_ticks ? SOUND_SWORD
                                                                                                    : SILENT;
    if (ticks % WORK_STROKE_TICKS != WORK_STROKE_TICKS / 2)
        return SILENT;
    return faces_tree(scene, unit) ? SOUND_CHOP : SOUND_HAMMER;
}

void sounds_observe(scene *scene)
{
    const world_view *view = scene->view;
    for (size_t i = 0; i < view->event_count; i++)
        add_noise(scene, sound_of_event(view, &view->events[i]), view->events[i].at);
    for (size_t i = 0; view->tick != scene->observed_tick && i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if ((unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_WORK) &&
            world_box_contains(scene->earshot, unit->at))
            add_noise(scene, sound_of_unit(scene, unit), unit->at);
    }
}

void sounds_deliver(scene *scene, const camera *camera, sound_queue *sounds)
{
    pixel centre = rect_centre(camera->view), half = {camera->view.width / 2 + 1, camera->view.height / 2 + 1};
    for (size_t i = 0; i < scene->noise_count; i++) {
        pixel at = camera_to_pixel(camera, scene->noises[i].at);
        int32_t across = 100 * (at.x - centre.x) / half.x, down = 100 * (at.y - centre.y) / half.y;
        /* Full in the middle half of the view, and silent a quarter of a view beyond its edge. */
        int32_t volume = clamp_i32(150 - max_i32(abs(across), abs(down)), 0, SOUND_FULL_VOLUME);
        if (volume > 0)
            sound_add(sounds, (sound_cue){scene->noises[i].kind, (uint8_t)volume,
                                          (int8_t)clamp_i32(across * 2 / 3, -SOUND_FULL_PAN, SOUND_FULL_PAN)});
    }
    for (size_t i = 0; i < scene->answers.count; i++)
        sound_add(sounds, scene->answers.cues[i]);
    scene->noise_count = scene->answers.count = 0;
}
