/* Rockpool, a tiny real-time game that knows nothing of libmuster: crabs walk about, and urchins sting them. */
#ifndef ROCKPOOL_WORLD_H
#define ROCKPOOL_WORLD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    VIEW_WIDTH = 960,
    VIEW_HEIGHT = 600,
    CREATURE_COUNT = 26
};

typedef enum {
    HERMIT,
    FIDDLER,
    LOBSTER,
    KING_CRAB,
    URCHIN,
    SPECIES_COUNT
} species;

typedef struct {
    const char *name;
    float radius, speed, max_health;
    uint8_t red, green, blue;
} species_traits;

extern const species_traits traits[SPECIES_COUNT];

typedef struct {
    uint64_t tag; /* its id */
    species kind;
    float x, y, goal_x, goal_y;
    float health;
    uint32_t stings;
    bool walking;
} creature;

typedef struct {
    creature creatures[CREATURE_COUNT];
    float camera_x, camera_y; /* the middle of the view */
} pool;

void pool_fill(pool *world);
void pool_step(pool *world, float seconds);
/* NULL for a tag that no creature has. */
creature *pool_find(pool *world, uint64_t tag);
/* `rank` spreads a group around the goal. */
void creature_walk(creature *walker, float x, float y, uint32_t rank);

static inline float view_x(const pool *world, float x)
{
    return x - world->camera_x + (float)VIEW_WIDTH / 2;
}

static inline float view_y(const pool *world, float y)
{
    return y - world->camera_y + (float)VIEW_HEIGHT / 2;
}

#endif
