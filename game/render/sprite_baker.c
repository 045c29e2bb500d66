#include "render/sprite_baker.h"

#include "base/memory.h"
#include "os/worker.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOST_ORDERS = 64,
    /* Beyond these, room and time are kept for what cannot be shown at all until it is baked. */
    MOST_ORDERS_AHEAD = 16
};

typedef struct {
    uint64_t key;
    art_baking baking;
    bitmap *picture;
} order;

struct sprite_baker {
    const art_library *art;
    background_worker *worker;
    /* A ring, in which each order is BAKE_STEPS jobs. */
    order orders[MOST_ORDERS];
    size_t collected, placed;
};

bitmap *bitmap_of_sprite(art_sprite baked)
{
    return bitmap_from_surface(baked.surface, (pixel){baked.anchor_x, baked.anchor_y});
}

static void bake_order(void *context, size_t number)
{
    sprite_baker *baker = context;
    order *next = &baker->orders[number / BAKE_STEPS % MOST_ORDERS];
    art_baking_step(&next->baking, number % BAKE_STEPS);
    if (number % BAKE_STEPS == BAKE_STEPS - 1)
        next->picture = bitmap_of_sprite(art_baking_end(&next->baking));
}

sprite_baker *baker_create(const art_library *art)
{
    sprite_baker *made = memory_allocate(1, sizeof *made);
    made->art = art;
    made->worker = worker_start(bake_order, made);
    if (made->worker)
        return made;
    free(made);
    return NULL;
}

void baker_destroy(sprite_baker *baker)
{
    worker_stop(baker->worker);
    for (; baker->collected < baker->placed; baker->collected++) {
        order *left = &baker->orders[baker->collected % MOST_ORDERS];
        art_baking_abandon(&left->baking);
        free(left->picture);
    }
    free(baker);
}

bool baker_has_room(const sprite_baker *baker, bool urgent)
{
    return baker->placed - baker->collected < (urgent ? MOST_ORDERS : MOST_ORDERS_AHEAD);
}

void baker_order(sprite_baker *baker, uint64_t key, const art_pose *pose)
{
    assert(baker_has_room(baker, true));
    for (size_t i = baker->collected; i < baker->placed; i++)
        if (baker->orders[i % MOST_ORDERS].key == key)
            return;
    baker->orders[baker->placed++ % MOST_ORDERS] = (order){key, art_baking_begin(baker->art, pose), NULL};
    for (bake_step step = 0; step < BAKE_STEPS; step++)
        worker_add_job(baker->worker);
}

bitmap *baker_collect(sprite_baker *baker, uint64_t *key)
{
    if (baker->collected == worker_jobs_done(baker->worker) / BAKE_STEPS)
        return NULL;
    const order *done = &baker->orders[baker->collected++ % MOST_ORDERS];
    assert(done->picture && baker->collected <= baker->placed);
    *key = done->key;
    return done->picture;
}
