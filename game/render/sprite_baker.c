#include "render/sprite_baker.h"

#include "base/memory.h"
#include "os/worker.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MOST_ORDERS = 64
};

typedef struct {
    uint64_t key;
    art_pose pose;
    bitmap *picture;
} order;

struct sprite_baker {
    const art_library *art;
    background_worker *worker;
    /* A ring, in which an order has the number of its job. */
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
    order *next = &baker->orders[number % MOST_ORDERS];
    next->picture = bitmap_of_sprite(art_bake_model(baker->art, &next->pose));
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
    for (size_t done = worker_stop(baker->worker); baker->collected < done; baker->collected++)
        free(baker->orders[baker->collected % MOST_ORDERS].picture);
    free(baker);
}

bool baker_is_full(const sprite_baker *baker)
{
    return baker->placed - baker->collected == MOST_ORDERS;
}

void baker_order(sprite_baker *baker, uint64_t key, const art_pose *pose)
{
    assert(!baker_is_full(baker));
    for (size_t i = baker->collected; i < baker->placed; i++)
        if (baker->orders[i % MOST_ORDERS].key == key)
            return;
    baker->orders[baker->placed++ % MOST_ORDERS] = (order){key, *pose, NULL};
    worker_add_job(baker->worker);
}

bitmap *baker_collect(sprite_baker *baker, uint64_t *key)
{
    if (baker->collected == worker_jobs_done(baker->worker))
        return NULL;
    const order *done = &baker->orders[baker->collected++ % MOST_ORDERS];
    assert(done->picture && baker->collected <= baker->placed);
    *key = done->key;
    return done->picture;
}
