/* Bakes the SVG art into surfaces. docs/art.md lists the names and describes the files. */
#ifndef RENDER_ART_ART_H
#define RENDER_ART_ART_H

#include "base/error.h"
#include "content/map.h"

#include <SDL_surface.h>

/*
 * Every file of the art folder, parsed. It never changes once open, so any thread may bake from it. It caches
 * nothing: each bake draws anew and gives a new ARGB8888 surface with straight alpha, which the caller frees.
 * A picture's id is the icon_id (content/icon.h) of its file's name. An unknown id gives a stand-in.
 */
typedef struct art_library art_library;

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
    /* The body in units of art, centred above the anchor: for picking, and for placing bars overhead. */
    float width, height;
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

typedef struct {
    /* Trimmed, and at least one pixel. */
    SDL_Surface *surface;
    /* The pixel that goes on the thing's place: its feet, its footprint's centre, or a cursor's hot spot. */
    int anchor_x, anchor_y;
} art_sprite;

/* Reads a folder such as data/art. NULL on an error, which names the file and line. */
art_library *art_open(const char *folder, error_message *error);
void art_close(art_library *art);

/* Models are units, buildings, trees, scenery, missiles and markers. Those on the ground have shadows. */
bool art_has_model(const art_library *art, uint32_t model);
art_model_facts art_describe_model(const art_library *art, uint32_t model);
art_sprite art_bake_model(const art_library *art, const art_pose *pose);
/* Any variant is good; equal pictures have equal ids. */
uint32_t art_tree_model(const art_library *art, tree_kind kind, uint8_t variant);
uint32_t art_scenery_model(const art_library *art, scenery_kind kind, uint8_t variant);

/* An icon is square, with no border, and opaque unless it is a resource's. A unit's is also its portrait. */
bool art_has_icon(const art_library *art, uint32_t icon);
SDL_Surface *art_bake_icon(const art_library *art, uint32_t icon, int size, uint8_t team, bool grey);

/* A cursor is 32 units of art across. */
art_sprite art_bake_cursor(const art_library *art, uint32_t cursor, float scale);

/*
 * A piece of the interface at exactly that size. A frame keeps its corners and edges at `scale` and lengthens
 * between them; a picture, such as the title, keeps its proportions.
 */
SDL_Surface *art_bake_skin(const art_library *art, uint32_t skin, int width, int height, float scale);

#endif
