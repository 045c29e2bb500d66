/* Chooses each unit's pose, and draws it with its spells, wounds and flames. */
#include "client/scene/stage.h"
#include "content/icon.h"
#include "content/palette.h"
#include "draw/scatter.h"

enum {
    FALL_MS = 1200,
    CORPSE_FADES_MS = 4500,
    CORPSE_GONE_MS = 6000,
    HIT_FLASH_MS = 160,
    CAST_MS = 800,
    /* The speed at which a walk cycle takes its own time. */
    NATURAL_SPEED = 280
};

static bool has_buff(const figure *figure, buff_kind buff)
{
    return figure->unit->buffs >> buff & 1;
}

static uint32_t activity_age(const stage *stage, const figure *figure)
{
    return scene_age(stage->scene, figure->unit->activity_tick);
}

/* So that the units of a crowd do not move in step. */
static uint32_t own_time(const stage *stage, const figure *figure)
{
    return stage->scene->match_ms + figure->unit->id * 7919;
}

static bool is_dead(const figure *figure)
{
    return figure->unit->flags & VIEW_DEAD;
}

bool figure_lies_flat(const stage *stage, const figure *figure)
{
    return is_dead(figure) && (!figure->unit->activity_tick || activity_age(stage, figure) > FALL_MS);
}

/* One stroke of the pose, and then rest until the next. */
static void pose_once(sprite *shown, pose_kind pose, uint32_t age_ms, uint32_t length_ms)
{
    if (age_ms >= length_ms)
        return;
    shown->pose = (uint8_t)pose;
    shown->by_share = true;
    shown->time = age_ms * SHARE_WHOLE / length_ms;
}

static void choose_pose(const stage *stage, const figure *figure, sprite *shown)
{
    const view_unit *unit = figure->unit;
    uint32_t age_ms = activity_age(stage, figure);
    shown->time = unit->flags & VIEW_REMEMBERED || has_buff(figure, BUFF_STUNNED) ? 0 : own_time(stage, figure);
    if (is_dead(figure)) {
        shown->pose = POSE_DEATH;
        shown->time = unit->activity_tick ? age_ms : CORPSE_FADES_MS;
    } else if (unit->flags & VIEW_UNDER_CONSTRUCTION) {
        pose_once(shown, POSE_BUILD, unit->progress, PROGRESS_FULL + 1);
    } else if (unit->activity == ACTIVITY_WALK) {
        int32_t speed = clamp_i32(fixed_round(figure->type->speed), NATURAL_SPEED * 2 / 3, NATURAL_SPEED * 3 / 2);
        shown->pose = POSE_WALK;
        shown->time = (uint32_t)((uint64_t)shown->time * (uint32_t)speed / NATURAL_SPEED);
    } else if (unit->activity == ACTIVITY_ATTACK) {
        pose_once(shown, POSE_ATTACK, age_ms,
                  2 * TICK_MS * (uint32_t)clamp_i32(figure->type->weapon.windup_ticks, 4, 20));
    } else if (unit->activity == ACTIVITY_CAST) {
        pose_once(shown, POSE_CAST, age_ms % CAST_MS, CAST_MS);
    } else if (unit->activity == ACTIVITY_WORK) {
        shown->pose = POSE_WORK;
        if (!figure->type->building)
            pose_once(shown, POSE_WORK, age_ms % (WORK_STROKE_TICKS * TICK_MS), WORK_STROKE_TICKS * TICK_MS);
    }
}

static argb tint_of(const stage *stage, const figure *figure)
{
    uint32_t hit_ms = scene_age(stage->scene, figure->unit->hit_tick);
    if (is_dead(figure))
        return 0;
    if (figure->unit->hit_tick && hit_ms < HIT_FLASH_MS)
        return argb_share(figure->type->building ? 0x20fff0e0 : 0x54fff0e0, 1 - (float)hit_ms / (float)HIT_FLASH_MS);
    if (has_buff(figure, BUFF_SLOWED))
        return 0x6080c8ff;
    return figure->unit->id == stage->overlay->hovered && !stage->overlay->bare ? 0x22ffffff : 0;
}

static sprite sprite_of(const stage *stage, const figure *figure)
{
    /* Just past the axes, so that a unit that heads straight along one does not flicker between two views. */
    enum {
        SLACK = FULL_TURN / 50
    };
    const view_unit *unit = figure->unit;
    sprite shown = {.model = icon_of_rawcode(figure->type->model),
                    .tile_width = (uint16_t)stage->camera->tile_width,
                    .player = (uint8_t)unit->colour,
                    .burden = unit->carrying,
                    .tint = tint_of(stage, figure)};
    if (figure->type->building) {
        shown.footprint = (uint16_t)camera_length(stage->camera, 2 * type_extent(figure->type));
    } else {
        shown.left = unit->facing > QUARTER_TURN + SLACK && unit->facing < HALF_TURN + QUARTER_TURN - SLACK;
        shown.away = unit->facing > 3 * SLACK && unit->facing < HALF_TURN - 3 * SLACK;
    }
    choose_pose(stage, figure, &shown);
    if (is_dead(figure) && shown.time > CORPSE_FADES_MS) {
        uint32_t fading_ms = shown.time < CORPSE_GONE_MS ? shown.time : CORPSE_GONE_MS;
        shown.transparency = (uint8_t)(UINT8_MAX * (fading_ms - CORPSE_FADES_MS) / (CORPSE_GONE_MS - CORPSE_FADES_MS));
    }
    return shown;
}

static void draw_body(const stage *stage, const figure *figure)
{
    sprite shown = sprite_of(stage, figure);
    draw_sprite(stage->list, figure->feet, &shown);
}

void draw_figure_through(const stage *stage, const figure *figure)
{
    sprite shown = sprite_of(stage, figure);
    shown.transparency = 135;
    draw_sprite(stage->list, figure->feet, &shown);
}

static void draw_aura(const stage *stage, const figure *figure, argb colour, float turn)
{
    enum {
        MOTES = 3
    };
    int32_t radius = figure->body.width * 3 / 5, mote = stage_pixels(stage, 4);
    draw_add(stage->list, DRAW_GLOW, ground_circle(figure->ground, radius * 3 / 2), argb_share(colour, 0.35f));
    for (int32_t i = 0; i < MOTES; i++) {
        pixel at = pixel_around(figure->ground, radius, turn + (float)i / (float)MOTES);
        draw_add(stage->list, DRAW_GLOW, rect_about(at, mote, mote), colour);
    }
}

void draw_figure_ground(const stage *stage, const figure *figure)
{
    if (figure_lies_flat(stage, figure))
        draw_body(stage, figure);
    if (is_dead(figure) || figure->type->building)
        return;
    float turn = cycle(own_time(stage, figure), 4000), ripple = cycle(own_time(stage, figure), 900);
    if (figure->type->flies) {
        pixel_rect shadow = rect_about(figure->ground, figure->body.width * 3 / 5, figure->body.width / 3);
        draw_add(stage->list, DRAW_PUFF, shadow, argb_share(OPAQUE(PALETTE_SHADOW), 0.5f));
    } else if (water_at(&stage->view->map, figure->at) != WATER_NONE) {
        draw_ellipse(stage->list, ground_circle(figure->ground, part_of(figure->body.width, 0.3f + 0.4f * ripple)), 1,
                     argb_share(OPAQUE(PALETTE_FOAM), 0.8f * (1 - ripple)));
    }
    if (type_is_hero(figure->type))
        draw_add(stage->list, DRAW_GLOW, ground_circle(figure->ground, figure->body.width),
                 argb_share(OPAQUE(palette_team((uint8_t)figure->unit->colour)), 0.55f));
    if (has_buff(figure, BUFF_ARMOUR_AURA))
        draw_aura(stage, figure, 0xb0ffd870, turn);
    if (has_buff(figure, BUFF_MANA_AURA))
        draw_aura(stage, figure, 0xb070a8ff, 1 - turn);
}

static void draw_bubble(const stage *stage, const figure *figure, argb colour)
{
    float pulse = 0.75f + 0.25f * swell(cycle(own_time(stage, figure), 1200));
    int32_t radius = figure->body.height * 3 / 5;
    pixel centre = rect_centre(figure->body), gleam = {centre.x - radius * 2 / 5, centre.y - radius / 2};
    pixel_rect bubble = rect_about(centre, radius * 9 / 10, radius);
    draw_ellipse(stage->list, bubble, 0, argb_share(colour, 0.16f));
    draw_ellipse(stage->list, bubble, stage_pixels(stage, 5), argb_share(colour, 0.2f * pulse));
    draw_ellipse(stage->list, bubble, stage_pixels(stage, 1), argb_share(colour, 0.9f * pulse));
    draw_add(stage->list, DRAW_GLOW, rect_about(gleam, radius / 3, radius / 3), 0xa0ffffff);
}

static void draw_stars(const stage *stage, const figure *figure)
{
    enum {
        STARS = 3
    };
    for (int32_t i = 0; i < STARS; i++) {
        pixel at = pixel_around((pixel){0, 0}, stage_pixels(stage, 13),
                                cycle(stage->scene->match_ms, 900) + (float)i / (float)STARS);
        draw_sparkle(stage->list, (pixel){figure->feet.x + at.x, figure->body.y + at.y / 2}, stage_pixels(stage, 6),
                     0xffffe060);
    }
}

/* A building burns in one more place for each quarter of its life that it has lost. */
static void draw_flames(const stage *stage, const figure *figure)
{
    static const pixel percent[] = {{-16, -22}, {20, -8}, {2, 8}};
    const view_unit *unit = figure->unit;
    if (unit->flags & VIEW_UNDER_CONSTRUCTION || type_is_mine(figure->type))
        return;
    int32_t flames = clamp_i32(scale_i32(unit->max_life - unit->life, 4, unit->max_life), 0, 3);
    for (int32_t i = 0; i < flames; i++) {
        pixel at = {figure->feet.x + figure->body.width * percent[i].x / 100,
                    figure->feet.y + figure->body.height * percent[i].y / 100};
        sprite fire = {.model = icon_id("fire"),
                       .tile_width = (uint16_t)stage->camera->tile_width,
                       .time = own_time(stage, figure) + (uint32_t)i * 310};
        draw_sprite(stage->list, at, &fire);
    }
}

static void draw_dust(const stage *stage, const figure *figure, uint32_t puffs)
{
    for (uint32_t i = 0; i < puffs; i++) {
        uint32_t time_ms = own_time(stage, figure) + i * 370, seed = figure->unit->id + time_ms / 1500;
        float age = cycle(time_ms, 1500);
        pixel at = pixel_around(figure->ground, figure->body.width * 2 / 5, 0.5f * scatter(seed, i));
        at.y -= part_of(stage_pixels(stage, 26), age);
        int32_t radius = part_of(stage_pixels(stage, 22), 0.4f + 0.6f * age);
        draw_add(stage->list, DRAW_PUFF, rect_about(at, radius, radius), argb_share(0x90d8c8a8, swell(age)));
    }
}

void draw_figure(const stage *stage, const figure *figure)
{
    draw_body(stage, figure);
    if (is_dead(figure) || figure->unit->flags & VIEW_REMEMBERED)
        return;
    if (figure->type->building)
        draw_flames(stage, figure);
    if (figure->unit->flags & VIEW_UNDER_CONSTRUCTION)
        draw_dust(stage, figure, 4);
    if (has_buff(figure, BUFF_SANCTUARY))
        draw_bubble(stage, figure, OPAQUE(0xffe488));
    if (has_buff(figure, BUFF_MANA_SHIELD))
        draw_bubble(stage, figure, OPAQUE(0x78c0ff));
    if (has_buff(figure, BUFF_STUNNED))
        draw_stars(stage, figure);
}
