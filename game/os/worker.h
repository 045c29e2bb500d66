/* A thread that does numbered jobs in order, so that a frame need not wait for them. */
#ifndef OS_WORKER_H
#define OS_WORKER_H

#include <stddef.h>

typedef struct background_worker background_worker;
typedef void worker_job(void *context, size_t number);

/* NULL where there can be no thread. */
background_worker *worker_start(worker_job *job, void *context);
/* Waits for the job in hand, begins no other, and returns how many are done. */
size_t worker_stop(background_worker *worker);
/* Adds the next job, counted from 0. What it needs is the worker's from now until it is done. */
void worker_add_job(background_worker *worker);
size_t worker_jobs_done(background_worker *worker);

#endif
