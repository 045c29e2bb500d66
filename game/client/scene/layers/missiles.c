#include "client/scene/layers/missiles.h"

#include "client/scene/layers/effects.h"
#include "draw/scatter.h"

enum {
    /* Pictures are baked for each direction, so there are only this many. */
    DIRECTIONS = 24,
    TRAIL_PUFFS = 6,
    CHEST_HEIGHT = 22
};

/* At the shooter's height, but where it stood: it may have walked on since. */
static pixel launch_pixel(const scene_pass *pass, const view_event *event)
{
    pixel at = camera_to_pixel(pass->camera, event->at);
    figure shooter;
    if (!figure_find(pass->world, pass->camera, event->unit, &shooter))
        return (pixel){at.x, at.y - pass_pixels(pass, CHEST_HEIGHT)};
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

void draw_missile(const scene_pass *pass, const view_effect *effect)
{
    const view_event *event = &effect->event;
    const look *look = shown_missile_look(pass->world, event->art);
    uint32_t age_ms = shown_age(pass->world, effect->start_tick), length_ms = (event->ticks + 1u) * TICK_MS;
    if (!look->model || age_ms >= length_ms ||
        !(world_box_contains(pass->reach, event->at) || world_box_contains(pass->reach, event->to)))
        return;
    pixel from = launch_pixel(pass, event), to = effect_anchor(pass, event->target, event->to);
    int32_t height = look->arc_percent * (int32_t)hypotf((float)(to.x - from.x), (float)(to.y - from.y)) / 100;
    for (uint32_t i = 1; (look->smoke || look->glow) && i <= TRAIL_PUFFS && i * 18 < age_ms; i++) {
        float strength = 1 - (float)i / (TRAIL_PUFFS + 1);
        int32_t radius = part_of(pass_pixels(pass, 11), 0.4f + 0.6f * strength);
        pixel_rect puff = rect_about(on_arc(from, to, height, cycle(age_ms - i * 18, length_ms)), radius, radius);
        if (look->smoke)
            draw_add(pass->list, DRAW_PUFF, puff, argb_share(look->smoke, strength));
        if (look->glow)
            draw_add(pass->list, DRAW_GLOW, puff, argb_share(look->glow, strength));
    }
    float share = cycle(age_ms, length_ms);
    sprite missile = {.model = look->model,
                      .tile_width = (uint16_t)pass->camera->tile_width,
                      .time = age_ms,
                      .turn = look->spins ? (uint16_t)(age_ms / 40 % 8 * 45) : heading(from, to, height, share)};
    draw_sprite(pass->list, on_arc(from, to, height, share), &missile);
}
