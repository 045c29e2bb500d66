/* The time that one frame may spend on baking, so that new sights never hold up the controls. */
#ifndef PLATFORM_RASTER_BAKE_ALLOWANCE_H
#define PLATFORM_RASTER_BAKE_ALLOWANCE_H

#include <SDL_timer.h>
#include <stdbool.h>

typedef struct {
    uint64_t left, begun;
    /* The frame shows a stand-in for something, and should be drawn again. */
    bool overdrawn;
} bake_allowance;

/* A frame that is not hurried has no limit. */
static inline bake_allowance allowance_of(bool hurried, uint32_t time_ms)
{
    return (bake_allowance){.left = hurried ? SDL_GetPerformanceFrequency() * time_ms / 1000 : UINT64_MAX};
}

static inline void allowance_begin(bake_allowance *allowance)
{
    allowance->begun = SDL_GetPerformanceCounter();
}

static inline void allowance_end(bake_allowance *allowance)
{
    uint64_t spent = SDL_GetPerformanceCounter() - allowance->begun;
    allowance->left -= spent < allowance->left ? spent : allowance->left;
}

#endif
