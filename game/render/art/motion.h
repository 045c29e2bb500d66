/* Animation data: how the named parts of a picture move in the course of one animation. */
#ifndef RENDER_ART_MOTION_H
#define RENDER_ART_MOTION_H

#include "render/art/pose.h"
#include "render/art/xml.h"

enum {
    MOST_KEYS = 12
};

typedef enum {
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_TURN,
    CHANNEL_SIZE,
    CHANNEL_WIDE,
    CHANNEL_TALL,
    CHANNEL_OPACITY,
    CHANNELS
} motion_channel;

/* Values at even steps through the animation. */
typedef struct {
    float keys[MOST_KEYS];
    int count;
} motion_track;

typedef struct {
    uint32_t part;
    motion_track tracks[CHANNELS];
} part_move;

/* Zeroed where a picture lacks the animation. */
typedef struct {
    art_timing timing;
    part_move *moves;
    size_t move_count, move_capacity;
} art_motion;

/* ART_ANIMATIONS for an unknown name. */
art_animation motion_animation_named(const char *name);
/* Reads a <motion> element and its <move> children into the entry that it names. */
bool motion_read(art_motion motions[ART_ANIMATIONS], const xml_element *element, error_message *error);
/* Takes from the rig the timing, and the moves, that the motion does not set itself. */
void motion_inherit(art_motion *motion, const art_motion *rig);
void motion_free(art_motion *motion);

/* How far through the animation a frame is, from 0 to 1. */
float motion_phase(const art_motion *motion, uint8_t frame);
/* False for a part that does not move. */
bool motion_sample(const art_motion *motion, uint32_t part, float phase, float values[CHANNELS]);

#endif
