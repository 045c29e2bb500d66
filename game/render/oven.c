#include "render/oven.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    MOST_ORDERS = 64
};

typedef struct {
    uint64_t key;
    art_pose pose;
    bitmap *picture;
} order;

struct oven {
    const art_library *art;
    pthread_t baker;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    /* A ring, and three counts of orders that never pass one another. The lock guards the last two and `closing`. */
    order orders[MOST_ORDERS];
    size_t collected, baked, placed;
    bool closing;
};

bitmap *bitmap_of_sprite(art_sprite baked)
{
    return bitmap_from_surface(baked.surface, (pixel){baked.anchor_x, baked.anchor_y});
}

static void *bake_orders(void *context)
{
    oven *oven = context;
    pthread_mutex_lock(&oven->lock);
    while (!oven->closing) {
        if (oven->baked == oven->placed) {
            pthread_cond_wait(&oven->changed, &oven->lock);
            continue;
        }
        order *next = &oven->orders[oven->baked % MOST_ORDERS];
        pthread_mutex_unlock(&oven->lock);
        next->picture = bitmap_of_sprite(art_bake_model(oven->art, &next->pose));
        pthread_mutex_lock(&oven->lock);
        oven->baked++;
    }
    pthread_mutex_unlock(&oven->lock);
    return NULL;
}

oven *oven_create(const art_library *art)
{
    oven *made = memory_allocate(1, sizeof *made);
    *made = (oven){.art = art, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&made->baker, NULL, bake_orders, made) == 0)
        return made;
    free(made);
    return NULL;
}

void oven_destroy(oven *oven)
{
    pthread_mutex_lock(&oven->lock);
    oven->closing = true;
    pthread_cond_signal(&oven->changed);
    pthread_mutex_unlock(&oven->lock);
    pthread_join(oven->baker, NULL);
    for (size_t i = oven->collected; i < oven->baked; i++)
        free(oven->orders[i % MOST_ORDERS].picture);
    free(oven);
}

void oven_order(oven *oven, uint64_t key, const art_pose *pose)
{
    if (oven->placed - oven->collected == MOST_ORDERS)
        return;
    for (size_t i = oven->collected; i < oven->placed; i++)
        if (oven->orders[i % MOST_ORDERS].key == key)
            return;
    oven->orders[oven->placed % MOST_ORDERS] = (order){key, *pose, NULL};
    pthread_mutex_lock(&oven->lock);
    oven->placed++;
    pthread_cond_signal(&oven->changed);
    pthread_mutex_unlock(&oven->lock);
}

bitmap *oven_collect(oven *oven, uint64_t *key)
{
    pthread_mutex_lock(&oven->lock);
    bool ready = oven->collected < oven->baked;
    pthread_mutex_unlock(&oven->lock);
    if (!ready)
        return NULL;
    const order *done = &oven->orders[oven->collected++ % MOST_ORDERS];
    *key = done->key;
    return done->picture;
}
