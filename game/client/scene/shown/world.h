/* The match at the moment that is shown, which picking, drawing and sound all go by. */
#ifndef CLIENT_SCENE_SHOWN_WORLD_H
#define CLIENT_SCENE_SHOWN_WORLD_H

#include "client/scene/shown/looks.h"
#include "client/scene/shown/props.h"
#include "protocol/world_view.h"

enum {
    /* A stroke of an axe or a hammer, for its picture and its sound alike. */
    WORK_STROKE_TICKS = 17
};

typedef struct {
    const world_view *view;
    look_book looks;
    prop_index props;
    /* The match time that is shown, which trails the latest snapshot by up to a tick, and the real time. */
    uint32_t match_ms, now_ms;
    /* Hundredths of a millisecond that the game's speed left over. */
    uint32_t spare_time;
} shown_world;

/* The view has its map and rules already, and outlives it. False when the looks cannot be read. */
bool shown_create(shown_world *world, const world_view *view, error_message *error);
void shown_free(shown_world *world);
void shown_run_clock(shown_world *world, uint32_t now_ms);

/* For a view_event's `art`, and for a bit of a view_unit's `buffs`. */
const look *shown_effect_look(const shown_world *world, uint32_t art);
const look *shown_missile_look(const shown_world *world, uint32_t art);
const look *shown_buff_look(const shown_world *world, uint32_t bit);

/* Milliseconds since the tick began to show. */
static inline uint32_t shown_age(const shown_world *world, uint32_t tick)
{
    return (uint32_t)max_i32((int32_t)(world->match_ms + TICK_MS - tick * TICK_MS), 0);
}

#endif
