#include "os/worker.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

struct background_worker {
    worker_job *job;
    void *context;
    pthread_t thread;
    /* The lock guards all that follows. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t added, done;
    bool stopping;
};

static void *do_jobs(void *context)
{
    background_worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        if (worker->done == worker->added) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        size_t number = worker->done;
        pthread_mutex_unlock(&worker->lock);
        worker->job(worker->context, number);
        pthread_mutex_lock(&worker->lock);
        worker->done++;
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

background_worker *worker_start(worker_job *job, void *context)
{
    background_worker *made = memory_allocate(1, sizeof *made);
    *made = (background_worker){
        .job = job, .context = context, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&made->thread, NULL, do_jobs, made) == 0)
        return made;
    free(made);
    return NULL;
}

size_t worker_stop(background_worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    size_t done = worker->done;
    free(worker);
    return done;
}

void worker_add_job(background_worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->added++;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

size_t worker_jobs_done(background_worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    size_t done = worker->done;
    pthread_mutex_unlock(&worker->lock);
    return done;
}
