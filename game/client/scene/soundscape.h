/* Turns what happens in the world into sounds, louder and further to one side by where the camera is. */
#ifndef CLIENT_SCENE_SOUNDSCAPE_H
#define CLIENT_SCENE_SOUNDSCAPE_H

#include "client/scene/shown/world.h"

enum {
    MOST_NOISES = 128
};

/* A sound at a place, which is heard if the camera turns out to be near. */
typedef struct {
    sound_kind kind;
    point at;
} noise;

/* Starts zeroed, but for `observed_tick`. */
typedef struct {
    noise noises[MOST_NOISES];
    size_t noise_count;
    /* To the player's orders. */
    sound_queue answers;
    /* What the camera saw last. */
    world_box earshot;
    uint32_t observed_tick;
} soundscape;

/* Call after each snapshot. */
void soundscape_observe(soundscape *heard, const shown_world *world);
void soundscape_deliver(soundscape *heard, const camera *camera, sound_queue *sounds);

#endif
