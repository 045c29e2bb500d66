#include "client/scene/layers/effects.h"

#include "content/icon.h"
#include "draw/scatter.h"

enum {
    LEAST_RADIUS = 38,
    MOST_RADIUS = FIXED(800)
};

/* One layer of one effect, at one moment. */
typedef struct {
    const scene_pass *pass;
    draw_list *list;
    pixel ground, from, to;
    int32_t radius;
    uint32_t seed, count;
    /* From 0 to 1. */
    float age;
    argb colour;
} burst;

static int32_t size_of(const burst *burst, int32_t length, float share)
{
    return part_of(pass_pixels(burst->pass, length), share);
}

static float chance(const burst *burst, uint32_t particle, uint32_t which)
{
    return scatter(burst->seed, particle * 4 + which);
}

/* Evenly over the effect's area: the golden angle leaves no clumps or gaps. */
static pixel spot(const burst *burst, uint32_t particle)
{
    float distance = sqrtf(((float)particle + chance(burst, particle, 0)) / (float)burst->count);
    return pixel_around(burst->ground, part_of(burst->radius, distance),
                        chance(burst, 0, 1) + 0.618f * (float)particle);
}

/* A particle lives for `length` of the effect, and starts when it will. Outside 0 to 1 it does not show. */
static float own_age(const burst *burst, uint32_t particle, float length)
{
    return (burst->age - chance(burst, particle, 2) * (1 - length)) / length;
}

static void ground_light(const burst *burst)
{
    draw_add(burst->list, DRAW_GLOW, ground_circle(burst->ground, burst->radius * 3 / 2),
             argb_share(burst->colour, 2 * swell(burst->age)));
}

static void scorch(const burst *burst)
{
    draw_add(burst->list, DRAW_PUFF, ground_circle(burst->ground, burst->radius * 5 / 4),
             argb_share(burst->colour, 2 * swell(burst->age)));
}

static void shockwave(const burst *burst)
{
    pixel_rect ring = ground_circle(burst->ground, part_of(burst->radius, ease_out(burst->age)));
    draw_ellipse(burst->list, ring, size_of(burst, 12, 1), argb_share(burst->colour, 0.3f * (1 - burst->age)));
    draw_ellipse(burst->list, ring, size_of(burst, 3, 1), argb_share(burst->colour, 1 - burst->age));
}

static void cracks(const burst *burst)
{
    for (uint32_t i = 0; i < burst->count; i++) {
        float turn = ((float)i + chance(burst, i, 0)) / (float)burst->count;
        int32_t length = part_of(burst->radius, (0.4f + 0.4f * chance(burst, i, 1)) * fminf(8 * burst->age, 1));
        pixel bend = pixel_around(burst->ground, length / 2, turn + 0.08f * (chance(burst, i, 2) - 0.5f));
        argb colour = argb_share(burst->colour, 2 * (1 - burst->age));
        draw_line(burst->list, burst->ground, bend, size_of(burst, 3, 1), colour);
        draw_line(burst->list, bend, pixel_around(burst->ground, length, turn), size_of(burst, 2, 1), colour);
    }
}

static void smoke(const burst *burst)
{
    for (uint32_t i = 0; i < burst->count; i++) {
        float turn = ((float)i + chance(burst, i, 0)) / (float)burst->count;
        float reach = ease_out(burst->age) * (0.5f + 0.4f * chance(burst, i, 1));
        pixel at = pixel_around(burst->ground, part_of(burst->radius, reach), turn);
        at.y -= size_of(burst, 36, burst->age * chance(burst, i, 2));
        int32_t radius = size_of(burst, 28, 0.4f + 0.6f * burst->age);
        draw_add(burst->list, DRAW_PUFF, rect_about(at, radius, radius), argb_share(burst->colour, 1 - burst->age));
    }
}

static void flash(const burst *burst)
{
    float age = 2.5f * burst->age;
    if (age >= 1)
        return;
    int32_t radius = size_of(burst, 52, 0.5f + 0.5f * ease_out(age));
    draw_add(burst->list, DRAW_PUFF, rect_about(burst->from, radius * 2 / 3, radius * 2 / 3),
             argb_share(burst->colour, 1.5f * (1 - age)));
    draw_add(burst->list, DRAW_GLOW, rect_about(burst->from, radius, radius), argb_share(burst->colour, 1 - age));
    draw_add(burst->list, DRAW_GLOW, rect_about(burst->from, radius / 2, radius / 2), argb_share(0xffffffff, 1 - age));
}

static void debris(const burst *burst)
{
    float age = 1.6f * burst->age;
    for (uint32_t i = 0; age < 1 && i < burst->count; i++) {
        pixel at = pixel_between(burst->ground, spot(burst, i), age);
        at.y -= size_of(burst, 50, swell(age) * (0.3f + chance(burst, i, 2)));
        int32_t radius = max_i32(size_of(burst, 3, 0.4f + chance(burst, i, 3) / 2), 1);
        draw_ellipse(burst->list, rect_about(at, radius, radius), 0, argb_share(burst->colour, 4 * (1 - age)));
    }
}

static void pillar(const burst *burst)
{
    float strength = swell(sqrtf(burst->age));
    int32_t height = size_of(burst, 90, 1), width = size_of(burst, 34, 0.4f + 0.6f * strength);
    pixel middle = {burst->ground.x, burst->ground.y - height * 3 / 5};
    draw_add(burst->list, DRAW_GLOW, rect_about(middle, width, height), argb_share(burst->colour, strength));
    draw_add(burst->list, DRAW_GLOW, rect_about(middle, width / 3, height), argb_share(0x90ffffff, strength));
}

static void rising_sparkles(const burst *burst)
{
    for (uint32_t i = 0; i < burst->count; i++) {
        float age = own_age(burst, i, 0.6f);
        if (age <= 0 || age >= 1)
            continue;
        pixel at = spot(burst, i);
        at.y -= size_of(burst, 70, age);
        draw_sparkle(burst->list, at, max_i32(size_of(burst, 8, swell(age)), 1), burst->colour);
    }
}

static void flames(const burst *burst)
{
    for (uint32_t i = 0; i < burst->count; i++) {
        float age = own_age(burst, i, 0.75f);
        if (age <= 0 || age >= 1)
            continue;
        sprite flame = {.model = icon_id("fire"),
                        .tile_width = (uint16_t)burst->pass->camera->tile_width,
                        .percent = i % 2 ? 100 : 75,
                        .time = burst->pass->world->match_ms + i * 170,
                        .transparency = (uint8_t)part_of(UINT8_MAX, 1 - fminf(2 * swell(age), 1))};
        draw_sprite(burst->list, spot(burst, i), &flame);
    }
}

static void hail(const burst *burst)
{
    const float lands = 0.6f;
    for (uint32_t i = 0; i < burst->count; i++) {
        float age = own_age(burst, i, 0.5f), fall = 1 - age / lands, splash = (age - lands) / (1 - lands);
        pixel at = spot(burst, i);
        if (age > 0 && age < lands) {
            pixel tip = {at.x - size_of(burst, 60, fall), at.y - size_of(burst, 190, fall)};
            pixel back = {tip.x - size_of(burst, 7, 1), tip.y - size_of(burst, 22, 1)};
            pixel tail = {back.x - size_of(burst, 4, 1), back.y - size_of(burst, 12, 1)};
            int32_t half = size_of(burst, 5, 1);
            draw_triangle(burst->list, tip, (pixel){back.x - half, back.y}, tail, argb_share(0xffffffff, 6 * age));
            draw_triangle(burst->list, tip, (pixel){back.x + half, back.y}, tail, argb_share(burst->colour, 6 * age));
        } else if (age >= lands && age < 1) {
            draw_add(burst->list, DRAW_PUFF, ground_circle(at, size_of(burst, 24, 0.5f + splash / 2)),
                     argb_share(0xd0e8f8ff, 1 - splash));
            draw_sparkle(burst->list, at, size_of(burst, 12, 1 - splash) + 1, burst->colour);
        }
    }
}

static void stroke(const burst *burst, pixel from, pixel to, float strength)
{
    draw_line(burst->list, from, to, size_of(burst, 9, 1), argb_share(burst->colour, 0.25f * strength));
    draw_line(burst->list, from, to, size_of(burst, 4, 1), argb_share(burst->colour, 0.8f * strength));
    draw_line(burst->list, from, to, size_of(burst, 2, 1), argb_share(0xffffffff, strength));
}

static void bolt(const burst *burst)
{
    float strength = fminf(3 - 5 * burst->age, 1);
    uint32_t flicker = (uint32_t)(burst->age * 16) * burst->count;
    pixel last = burst->from;
    for (uint32_t i = 1; strength > 0 && i <= burst->count; i++) {
        pixel next = pixel_between(burst->from, burst->to, (float)i / (float)burst->count);
        if (i < burst->count)
            next = pixel_around(next, size_of(burst, 16, chance(burst, flicker + i, 0)), chance(burst, flicker + i, 1));
        stroke(burst, last, next, strength);
        last = next;
    }
    int32_t radius = size_of(burst, 34, 1);
    draw_add(burst->list, DRAW_GLOW, rect_about(burst->to, radius, radius), argb_share(burst->colour, strength));
}

static void siphon(const burst *burst)
{
    draw_line(burst->list, burst->from, burst->to, size_of(burst, 6, 1), argb_share(burst->colour, 0.2f));
    draw_line(burst->list, burst->from, burst->to, size_of(burst, 2, 1), argb_share(burst->colour, 0.5f));
    for (uint32_t i = 0; i < burst->count; i++) {
        float along = fmodf(burst->age + (float)i / (float)burst->count, 1);
        pixel at = pixel_between(burst->to, burst->from, along);
        at.y += size_of(burst, i % 2 ? 9 : -9, sinf(2 * TURN_RADIANS * along));
        draw_sparkle(burst->list, at, size_of(burst, 6, 1), burst->colour);
    }
}

static void ward(const burst *burst)
{
    int32_t radius = size_of(burst, 40, 1);
    draw_add(burst->list, DRAW_GLOW, rect_about(burst->from, radius, radius),
             argb_share(burst->colour, 1 - 4 * burst->age));
}

static void (*const painters[PARTICLE_KINDS])(const burst *burst) = {
    [PARTICLES_GROUND_LIGHT] = ground_light,
    [PARTICLES_SCORCH] = scorch,
    [PARTICLES_SHOCKWAVE] = shockwave,
    [PARTICLES_CRACKS] = cracks,
    [PARTICLES_SMOKE] = smoke,
    [PARTICLES_FLASH] = flash,
    [PARTICLES_DEBRIS] = debris,
    [PARTICLES_PILLAR] = pillar,
    [PARTICLES_RISING_SPARKLES] = rising_sparkles,
    [PARTICLES_FLAMES] = flames,
    [PARTICLES_HAIL] = hail,
    [PARTICLES_BOLT] = bolt,
    [PARTICLES_SIPHON] = siphon,
    [PARTICLES_WARD] = ward,
};

pixel effect_anchor(const scene_pass *pass, uint32_t unit, point at)
{
    figure figure;
    if (figure_find(pass->world, pass->camera, unit, &figure))
        return rect_centre(figure.body);
    return camera_to_pixel(pass->camera, at);
}

void draw_effect(const scene_pass *pass, const view_effect *effect, bool on_ground)
{
    const view_event *event = &effect->event;
    uint32_t age_ms = shown_age(pass->world, effect->start_tick), length_ms = MOMENT_TICKS * TICK_MS;
    if (age_ms >= (event->ticks ? event->ticks * (uint32_t)TICK_MS : length_ms) ||
        !(world_box_contains(pass->reach, event->at) || world_box_contains(pass->reach, event->to)))
        return;
    figure bearer;
    bool borne = figure_find(pass->world, pass->camera, event->unit, &bearer);
    int32_t radius = camera_length(pass->camera, clamp_i32(event->amount, 0, MOST_RADIUS));
    burst shown = {.pass = pass,
                   .list = pass->list,
                   .ground = borne ? bearer.ground : camera_to_pixel(pass->camera, event->at),
                   .from = effect_anchor(pass, event->unit, event->at),
                   .to = effect_anchor(pass, event->target, event->to),
                   .radius = max_i32(radius, pass_pixels(pass, LEAST_RADIUS)),
                   .seed = effect->start_tick + age_ms / length_ms + event->unit * 31 + event->target * 17,
                   .age = cycle(age_ms, length_ms)};
    const look *look = shown_effect_look(pass->world, event->art);
    for (const effect_layer *layer = look->layers; layer < look->layers + look->layer_count; layer++) {
        shown.colour = layer->colour;
        shown.count = (uint32_t)layer->count;
        if (layer->on_ground == on_ground)
            painters[layer->kind](&shown);
    }
}
