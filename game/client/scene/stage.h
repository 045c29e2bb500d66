/* The scene's own state, and the parts that draw it. Nothing outside this folder includes it. */
#ifndef CLIENT_SCENE_STAGE_H
#define CLIENT_SCENE_STAGE_H

#include "client/scene/figure.h"
#include "client/scene/fog_veil.h"
#include "client/scene/props.h"
#include "client/scene/scene.h"
#include "draw/draw_item.h"

enum {
    MOST_MARKS = 64,
    MOST_NOISES = 128,
    PING_MS = 3000,
    /* A stroke of an axe or a hammer, for its picture and its sound alike. */
    WORK_STROKE_TICKS = 17
};

typedef enum {
    MARK_KIND_NONE,
    MARK_KIND_ORDER,
    MARK_KIND_TARGET,
    MARK_KIND_PING,
    MARK_KIND_GAIN,
    MARK_KINDS
} mark_kind;

/* A brief sign to the player. Marks keep real time, and so go on in a pause. */
typedef struct {
    mark_kind kind;
    uint32_t start_ms, unit;
    point at;
    argb colour;
    int32_t amount;
    /* The client made it, and the server has yet to answer. */
    bool guessed;
} mark;

/* A sound at a place, which is heard if the camera turns out to be near. */
typedef struct {
    sound_kind kind;
    point at;
} noise;

/* The minimap's terrain, kept between frames, without fog and with it. */
typedef struct {
    pixel size;
    argb *clear, *fogged;
    uint32_t felled_version, sight_version;
} minimap_picture;

/* A figure's place in the order of drawing. */
typedef struct {
    fixed y;
    uint32_t unit;
    /* Into `figures`. */
    uint32_t index;
} standing;

struct scene {
    const world_view *view;
    uint64_t terrain_key;
    prop_index props;
    fog_veil veil;
    minimap_picture minimap;

    /* The match time that is shown, which trails the latest snapshot by up to a tick. */
    uint32_t match_ms, now_ms, observed_tick;
    /* Hundredths of a millisecond that the game's speed left over. */
    uint32_t spare_time;

    mark marks[MOST_MARKS];
    noise noises[MOST_NOISES];
    size_t noise_count;
    sound_queue answers;
    /* What the camera saw at the last advance. */
    world_box earshot;

    /* One frame's working room. The buildings come first among the figures. */
    figure *figures;
    size_t building_count, figure_count, figure_capacity;
    standing *standings;
    size_t standing_capacity;
};

/* What every part needs while a frame is drawn. */
typedef struct {
    scene *scene;
    const world_view *view;
    const camera *camera;
    const scene_overlay *overlay;
    draw_list *list;
    /* Every place whose things might show. */
    world_box reach;
} stage;

/* A length that is given for 720 lines, at the camera's scale. It is never scaled down to nothing. */
static inline int32_t stage_pixels(const stage *stage, int32_t length)
{
    return camera_scaled(stage->camera, length);
}

/* A circle on the ground. */
static inline pixel_rect ground_circle(pixel centre, int32_t radius)
{
    return rect_about(centre, radius, (radius * 3 + 2) / 4);
}

/* Milliseconds since the tick began to show. */
static inline uint32_t scene_age(const scene *scene, uint32_t tick)
{
    return (uint32_t)max_i32((int32_t)(scene->match_ms + TICK_MS - tick * TICK_MS), 0);
}

/* unit_draw.c */
bool figure_lies_flat(const stage *stage, const figure *figure);
void draw_figure_ground(const stage *stage, const figure *figure);
void draw_figure(const stage *stage, const figure *figure);
/* Faintly, over whatever hides it. */
void draw_figure_through(const stage *stage, const figure *figure);

/* overlay_draw.c */
argb stance_colour(const world_view *view, uint8_t player);
void draw_figure_ring(const stage *stage, const figure *figure, int32_t thickness, argb colour);
void draw_overlay_ground(const stage *stage);
void draw_overlay_above(const stage *stage);

/* placement.c */
void draw_planned_sites(const stage *stage);
void draw_placement(const stage *stage);

/* marks.c */
argb order_mark_colour(order_mark kind);
void marks_observe(scene *scene, const view_event *event);
void marks_expire(scene *scene);
void draw_marks(const stage *stage);

/* effects.c and missiles.c */
void draw_effect(const stage *stage, const view_effect *effect, bool on_ground);
void draw_missile(const stage *stage, const view_effect *effect);
/* The middle of the unit's body if it is in view, and otherwise the ground at the place. */
pixel effect_anchor(const stage *stage, uint32_t unit, point at);

/* water_draw.c */
void draw_ripples(const stage *stage);

/* scene_sounds.c */
void sounds_observe(scene *scene);
void sounds_deliver(scene *scene, const camera *camera, sound_queue *sounds);

#endif
