#include "os/worker.h"

#include "base/memory.h"
#include "os/clock.h"
#include "os/web/idle.h"

#include <stdbool.h>
#include <stdlib.h>

struct background_worker {
    worker_job *job;
    void *context;
    size_t added, done;
    background_worker *next;
};

static background_worker *workers;

background_worker *worker_start(worker_job *job, void *context)
{
    workers = memory_duplicate(&(background_worker){job, context, .next = workers}, 1, sizeof *workers);
    return workers;
}

size_t worker_stop(background_worker *worker)
{
    background_worker **link = &workers;
    while (*link != worker)
        link = &(*link)->next;
    *link = worker->next;
    size_t done = worker->done;
    free(worker);
    return done;
}

void worker_add_job(background_worker *worker)
{
    worker->added++;
}

size_t worker_jobs_done(background_worker *worker)
{
    return worker->done;
}

void workers_run_for(uint32_t duration_ms)
{
    uint64_t end_ms = clock_steady_ms() + duration_ms;
    for (background_worker *worker = workers; worker; worker = worker->next) {
        while (worker->done < worker->added) {
            worker->job(worker->context, worker->done++);
            if (clock_steady_ms() >= end_ms)
                return;
        }
    }
}
