#include "os/system.h"
#include "tests/base/testing.h"

#include <stdlib.h>

static void write_and_crash(const char *argument, byte_sink output)
{
    output.write(output.context, argument, 6);
    abort();
}

static void write_for_ever(const char *argument, byte_sink output)
{
    for (;;)
        output.write(output.context, argument, 2);
}

static void an_isolated_job_ends_alone_and_leaves_what_it_wrote(void **state)
{
    (void)state;
    byte_writer output = {0};
    assert_true(this_system.run_isolated(write_and_crash, "before", 100, &output, NULL));
    assert_true(this_system.run_isolated(write_for_ever, "ab", 5, &output, NULL));
    assert_int_equal(output.size, 11);
    assert_memory_equal(output.data, "beforeababa", 11);
    writer_free(&output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_isolated_job_ends_alone_and_leaves_what_it_wrote)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
