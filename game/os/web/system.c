/* An isolated job runs in a second instance of the program, with memory of its own and a copy of the one file. */
#include "os/system.h"

#include "os/clock.h"
#include "os/file.h"
#include "os/file_stream.h"

#include <stdlib.h>

enum {
    /* The page stands still meanwhile. */
    MOST_JOB_MS = 5000,
    STEPS_BETWEEN_CLOCKS = 1 << 20
};

typedef struct {
    byte_writer *output;
    size_t room;
} job_output;

/* In ports/web/imports.js. The first runs web_run_job in the new instance, and passes what that writes to web_take. */
bool page_run_isolated(isolated_job *job, const char *path, job_output *output);
void page_write_from_job(void *context, const void *bytes, size_t size);

/* The page calls these. */
void web_run_job(isolated_job *job, const char *path);
bool web_take(job_output *to, const void *bytes, size_t size);
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the compiler calls it by this name. */
void __sanitizer_cov_trace_pc(void);

static uint64_t deadline_ms = UINT64_MAX;

/* StormLib is compiled to call this at every branch, since nothing else can end a loop that never does. */
void __sanitizer_cov_trace_pc(void)
{
    static uint32_t steps;
    if (++steps % STEPS_BETWEEN_CLOCKS == 0 && clock_steady_ms() > deadline_ms)
        abort();
}

void web_run_job(isolated_job *job, const char *path)
{
    deadline_ms = clock_steady_ms() + MOST_JOB_MS;
    job(path, (byte_sink){NULL, page_write_from_job});
}

bool web_take(job_output *to, const void *bytes, size_t size)
{
    size = size < to->room ? size : to->room;
    write_bytes(to->output, bytes, size);
    to->room -= size;
    return to->room > 0;
}

static bool run_isolated(isolated_job *job, const char *path, size_t limit, byte_writer *output, error_message *error)
{
    return page_run_isolated(job, path, &(job_output){output, limit}) ||
           error_set(error, "the browser has no room to unpack it safely");
}

/* A page has one thread, and cannot learn how much of the time was its own. */
static int64_t processor_ms(void)
{
    return (int64_t)clock_steady_ms();
}

const system_access this_system = {&disk_files, stream_open_to_read, run_isolated, processor_ms};
