/* The animations of a model, and the pose in which it is baked. */
#ifndef RENDER_ART_POSE_H
#define RENDER_ART_POSE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    /* At scale 1 a unit of art is a pixel, and a tile measures this many. That suits a window of 720 lines. */
    ART_TILE_WIDTH = 64,
    ART_TILE_HEIGHT = 48,
    /* Nothing is baked wider or taller than this many pixels. */
    ART_LARGEST_SIDE = 8192,
    ART_MOST_FRAMES = 32
};

typedef enum {
    ART_STAND,
    ART_WALK,
    /* The blow lands, or the shot leaves, at the middle frame. */
    ART_ATTACK,
    ART_CAST,
    /* Chopping, building and mending; for a building, training. */
    ART_WORK,
    /* The last frame is what remains: a corpse, rubble or a stump. */
    ART_DEATH,
    /* The frames are a building's stages of construction. */
    ART_BUILD,
    ART_ANIMATIONS
} art_animation;

typedef enum {
    ART_CARRY_NOTHING,
    ART_CARRY_GOLD,
    ART_CARRY_LUMBER
} art_burden;

typedef struct {
    uint8_t frames;
    bool loops;
    uint16_t duration_ms;
} art_timing;

typedef struct {
    /* An animation that the model lacks has the timing, and the pictures, of its nearest kin or of ART_STAND. */
    art_timing timings[ART_ANIMATIONS];
    /* The width of the ground that a building is drawn to cover, in units of art; otherwise 0. */
    float footprint;
    /* Whether `away`, and `team`, change the picture. */
    bool turns, has_team;
} art_model_facts;

typedef struct {
    uint32_t model;
    art_animation animation;
    uint8_t frame;
    /* A model faces right and toward the camera unless these say otherwise. The light stays at the upper left. */
    bool left, away;
    /* A player's index. */
    uint8_t team;
    art_burden burden;
    /* Clockwise degrees about the anchor, for a missile, which is drawn flying to the right. */
    float turn;
    float scale;
} art_pose;

#endif
