/* All that joins Rockpool to libmuster. */
#ifndef ROCKPOOL_GLUE_H
#define ROCKPOOL_GLUE_H

#include "world.h"

#include "muster.h"
#include <allegro5/allegro.h>

typedef struct {
    pool *world;
    muster_authority *authority;
    muster_seat *seat;
    uint16_t modifiers;
} controls;

bool controls_start(controls *self, pool *world);
void controls_stop(controls *self);
void controls_input(controls *self, const ALLEGRO_EVENT *event);
void controls_tick(controls *self, uint32_t now_ms);

#endif
