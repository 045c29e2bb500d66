/* A page has no threads, so the jobs of os/worker.h are done between frames. */
#ifndef OS_WEB_IDLE_H
#define OS_WEB_IDLE_H

#include <stdint.h>

/* Does waiting jobs until that time has passed, and at least one. */
void workers_run_for(uint32_t duration_ms);

#endif
