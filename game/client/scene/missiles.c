/* Missiles in flight: each follows an arc, points along it, and may leave a trail. */
#include "client/scene/stage.h"
#include "content/icon.h"
#include "draw/scatter.h"

enum {
    /* Pictures are baked for each direction, so there are only this many. */
    DIRECTIONS = 24,
    TRAIL_PUFFS = 6,
    CHEST_HEIGHT = 22
};

static const struct {
    const char *model;
    /* The height of the arc, as a share of its length. */
    float arc;
    bool spins;
    draw_kind trail;
    argb trail_colour;
} looks[MISSILE_COUNT] = {
    [MISSILE_ARROW] = {"missile-arrow", 0.12f, false, DRAW_PUFF, 0},
    [MISSILE_SHELL] = {"missile-shell", 0.38f, false, DRAW_PUFF, 0x90b8b0a8},
    [MISSILE_HAMMER] = {"missile-hammer", 0.05f, true, DRAW_GLOW, 0xb080b8ff},
    [MISSILE_FIREBALL] = {"missile-fireball", 0.03f, false, DRAW_GLOW, 0xe0ff7820},
    [MISSILE_FROST] = {"missile-frost", 0.08f, false, DRAW_GLOW, 0xa080d8ff},
    [MISSILE_WATER] = {"missile-water", 0.1f, false, DRAW_PUFF, 0xa070c0f0},
    [MISSILE_MAGIC] = {"missile-magic", 0.02f, false, DRAW_GLOW, 0xc0b078ff},
    [MISSILE_WEB] = {"missile-web", 0.12f, true, DRAW_PUFF, 0},
    [MISSILE_ROCK] = {"missile-rock", 0.3f, true, DRAW_PUFF, 0x50b8a888},
};

pixel effect_anchor(const stage *stage, uint32_t unit, point at)
{
    figure figure;
    if (figure_find(stage->scene, stage->camera, unit, &figure))
        return rect_centre(figure.body);
    return camera_to_pixel(stage->camera, at);
}

/* At the shooter's height, but where it stood: it may have walked on since. */
static pixel launch_pixel(const stage *stage, const view_event *event)
{
    pixel at = camera_to_pixel(stage->camera, event->at);
    figure shooter;
    if (!figure_find(stage->scene, stage->camera, event->unit, &shooter))
        return (pixel){at.x, at.y - stage_pixels(stage, CHEST_HEIGHT)};
    int32_t muzzle = shooter.body.y + shooter.body.height / (shooter.type->building ? 4 : 2);
    return (pixel){at.x, at.y + muzzle - shooter.ground.y};
}

static pixel on_arc(pixel from, pixel to, int32_t height, float share)
{
    pixel at = pixel_between(from, to, share);
    return (pixel){at.x, at.y - part_of(height, swell(share))};
}

static uint16_t heading(pixel from, pixel to, int32_t height, float share)
{
    float rise = (float)(to.y - from.y) - (float)height * (4 - 8 * share);
    int32_t direction = part_of(DIRECTIONS, atan2f(rise, (float)(to.x - from.x)) / TURN_RADIANS + 1);
    return (uint16_t)(direction % DIRECTIONS * 360 / DIRECTIONS);
}

void draw_missile(const stage *stage, const view_effect *effect)
{
    const view_event *event = &effect->event;
    uint32_t age_ms = scene_age(stage->scene, effect->start_tick), length_ms = (event->ticks + 1u) * TICK_MS;
    if (event->art >= MISSILE_COUNT || !looks[event->art].model || age_ms >= length_ms ||
        !(world_box_contains(stage->reach, event->at) || world_box_contains(stage->reach, event->to)))
        return;
    pixel from = launch_pixel(stage, event), to = effect_anchor(stage, event->target, event->to);
    int32_t height = nearest_integer(looks[event->art].arc * hypotf((float)(to.x - from.x), (float)(to.y - from.y)));
    for (uint32_t i = 1; looks[event->art].trail_colour && i <= TRAIL_PUFFS && i * 18 < age_ms; i++) {
        float strength = 1 - (float)i / (TRAIL_PUFFS + 1);
        int32_t radius = part_of(stage_pixels(stage, 11), 0.4f + 0.6f * strength);
        draw_add(stage->list, looks[event->art].trail,
                 rect_about(on_arc(from, to, height, cycle(age_ms - i * 18, length_ms)), radius, radius),
                 argb_share(looks[event->art].trail_colour, strength));
    }
    float share = cycle(age_ms, length_ms);
    sprite missile = {.model = icon_id(looks[event->art].model),
                      .tile_width = (uint16_t)stage->camera->tile_width,
                      .time = age_ms,
                      .turn = looks[event->art].spins ? (uint16_t)(age_ms / 40 % 8 * 45)
                                                      : heading(from, to, height, share)};
    draw_sprite(stage->list, on_arc(from, to, height, share), &missile);
}
