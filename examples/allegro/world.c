#include "world.h"

#include <math.h>
#include <stddef.h>

#define FIRST_TAG UINT64_C(0xc4ab00000000)
#define STING_RANGE 60.0F
#define STING_PER_SECOND 12.0F
#define GOLDEN_ANGLE 2.39996F

const species_traits traits[SPECIES_COUNT] = {
    [HERMIT] = {"Hermit", 10, 110, 40, 222, 196, 132},   [FIDDLER] = {"Fiddler", 13, 140, 80, 236, 140, 70},
    [LOBSTER] = {"Lobster", 20, 130, 160, 96, 140, 232}, [KING_CRAB] = {"King crab", 22, 120, 220, 226, 76, 70},
    [URCHIN] = {"Urchin", 16, 0, 100, 128, 72, 160},
};

void pool_fill(pool *world)
{
    static const struct {
        species kind;
        int count;
        float x, y;
    } rows[] = {{KING_CRAB, 1, -60, -150}, {LOBSTER, 1, 60, -150}, {FIDDLER, 8, -175, -50},
                {FIDDLER, 8, -175, 0},     {HERMIT, 5, -100, 110}, {URCHIN, 3, 280, -200}};
    *world = (pool){0};
    creature *next = world->creatures;
    for (size_t row = 0; row < sizeof rows / sizeof rows[0]; row++)
        for (int i = 0; i < rows[row].count; i++, next++)
            *next = (creature){.tag = FIRST_TAG + (uint64_t)(next - world->creatures),
                               .kind = rows[row].kind,
                               .x = rows[row].x + 50 * (float)i,
                               .y = rows[row].y,
                               .health = traits[rows[row].kind].max_health};
}

creature *pool_find(pool *world, uint64_t tag)
{
    return tag - FIRST_TAG < CREATURE_COUNT ? &world->creatures[tag - FIRST_TAG] : NULL;
}

void creature_walk(creature *walker, float x, float y, uint32_t rank)
{
    float distance = 26 * sqrtf((float)rank);
    walker->goal_x = x + distance * cosf(GOLDEN_ANGLE * (float)rank);
    walker->goal_y = y + distance * sinf(GOLDEN_ANGLE * (float)rank);
    walker->walking = true;
}

static void walk(creature *walker, float seconds)
{
    float left = hypotf(walker->goal_x - walker->x, walker->goal_y - walker->y);
    float step = traits[walker->kind].speed * seconds;
    walker->walking = left > step;
    float share = walker->walking ? step / left : 1;
    walker->x += (walker->goal_x - walker->x) * share;
    walker->y += (walker->goal_y - walker->y) * share;
}

void pool_step(pool *world, float seconds)
{
    for (creature *crab = world->creatures; crab < world->creatures + CREATURE_COUNT; crab++) {
        if (crab->kind == URCHIN || crab->health <= 0)
            continue;
        if (crab->walking)
            walk(crab, seconds);
        for (const creature *other = world->creatures; other < world->creatures + CREATURE_COUNT; other++) {
            if (other->kind == URCHIN && hypotf(other->x - crab->x, other->y - crab->y) < STING_RANGE) {
                crab->health = fmaxf(0, crab->health - STING_PER_SECOND * seconds);
                crab->stings++;
            }
        }
    }
}
