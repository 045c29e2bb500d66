#include "tests/base/testing.h"

#include "os/clock.h"
#include "os/worker.h"

enum {
    JOBS = 100
};

static void add_up(void *context, size_t number)
{
    size_t *sums = context;
    sums[number + 1] = sums[number] + number;
}

static void jobs_are_done_in_order_and_only_when_added(void **state)
{
    (void)state;
    size_t sums[JOBS + 1] = {0};
    background_worker *worker = worker_start(add_up, sums);
    for (size_t i = 0; i < JOBS; i++)
        worker_add_job(worker);
    while (worker_jobs_done(worker) < JOBS)
        clock_sleep_ms(1);
    assert_int_equal(sums[JOBS], JOBS * (JOBS - 1) / 2);
    assert_int_equal(worker_stop(worker), JOBS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(jobs_are_done_in_order_and_only_when_added)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
