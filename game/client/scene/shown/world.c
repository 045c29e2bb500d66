#include "client/scene/shown/world.h"

bool shown_create(shown_world *world, const world_view *view, error_message *error)
{
    *world = (shown_world){.view = view, .match_ms = view->tick * TICK_MS};
    if (!looks_load(&world->looks, error))
        return false;
    props_create(&world->props, &view->map);
    return true;
}

void shown_free(shown_world *world)
{
    looks_free(&world->looks);
    props_free(&world->props);
}

/* The shown time runs evenly by itself, and snapshots only fence it in, so their jitter does not shake the units. */
void shown_run_clock(shown_world *world, uint32_t now_ms)
{
    enum {
        LONGEST_STEP_MS = 60000
    };
    uint32_t tick = world->view->tick;
    uint32_t passed_ms = (uint32_t)clamp_i32((int32_t)(now_ms - world->now_ms), 0, LONGEST_STEP_MS);
    uint32_t speed = world->view->status.speed ? world->view->status.speed : NORMAL_SPEED;
    world->spare_time += passed_ms * speed;
    int32_t behind_ms = (int32_t)(tick * TICK_MS - world->match_ms - world->spare_time / NORMAL_SPEED);
    world->spare_time %= NORMAL_SPEED;
    world->match_ms = tick * TICK_MS - (uint32_t)clamp_i32(behind_ms, 0, tick ? TICK_MS : 0);
    world->now_ms = now_ms;
}

const look *shown_effect_look(const shown_world *world, uint32_t art)
{
    return looks_find(&world->looks, LOOK_EFFECT, rules_effect_look(&world->view->rules, art));
}

const look *shown_missile_look(const shown_world *world, uint32_t art)
{
    return looks_find(&world->looks, LOOK_MISSILE, rules_missile_look(&world->view->rules, art));
}

const look *shown_buff_look(const shown_world *world, uint32_t bit)
{
    return looks_find(&world->looks, LOOK_BUFF, rules_buff_look(&world->view->rules, bit));
}
