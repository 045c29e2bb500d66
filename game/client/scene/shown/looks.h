/* How models, effects, missiles and buffs look and sound, from data/art/looks.txt. docs/art.md has the format. */
#ifndef CLIENT_SCENE_SHOWN_LOOKS_H
#define CLIENT_SCENE_SHOWN_LOOKS_H

#include "base/error.h"
#include "draw/pixel.h"
#include "draw/sound.h"

enum {
    MOST_EFFECT_LAYERS = 8,
    USUAL_PARTICLES = 12
};

typedef enum {
    LOOK_MODEL,
    LOOK_EFFECT,
    LOOK_MISSILE,
    LOOK_BUFF,
    LOOK_KINDS
} look_kind;

typedef enum {
    PARTICLES_GROUND_LIGHT,
    PARTICLES_SCORCH,
    PARTICLES_SHOCKWAVE,
    PARTICLES_CRACKS,
    PARTICLES_SMOKE,
    PARTICLES_FLASH,
    PARTICLES_DEBRIS,
    PARTICLES_PILLAR,
    PARTICLES_RISING_SPARKLES,
    PARTICLES_FLAMES,
    PARTICLES_HAIL,
    PARTICLES_BOLT,
    PARTICLES_SIPHON,
    PARTICLES_WARD,
    PARTICLE_KINDS
} particle_kind;

typedef struct {
    particle_kind kind;
    argb colour;
    int32_t count;
    /* Under the units, and not over them. */
    bool on_ground;
} effect_layer;

/* A colour of zero is a part that the look does not have. */
typedef struct {
    look_kind kind;
    /* The icon_id of its name. */
    uint32_t id;
    /* Of an effect or a missile. SOUND_KINDS is silence. */
    sound_kind sound;

    /* A model's size in pixels at 720 lines, as a unit or else as a building, and the share of it that a unit is given.
     */
    pixel body, building;
    int32_t percent;

    effect_layer layers[MOST_EFFECT_LAYERS];
    size_t layer_count;

    /* A missile's picture, the height of its arc as a share of its length, and its trails. */
    uint32_t model;
    int32_t arc_percent;
    bool spins;
    argb smoke, glow;

    /* What a buff does to its bearer. One that is `still` stops moving. */
    argb tint, bubble, aura, stars;
    bool still;
} look;

typedef struct {
    look *looks;
    size_t count, capacity;
} look_book;

/* Reads the shipped file. On failure the book holds nothing, and the error has file, line and cause. */
bool looks_load(look_book *book, error_message *error);
bool looks_parse(look_book *book, const char *name, const void *data, size_t size, error_message *error);
void looks_free(look_book *book);
/* A name that the book lacks has a plain look, whose id is 0 and which shows nothing. */
const look *looks_find(const look_book *book, look_kind kind, uint32_t id);

#endif
