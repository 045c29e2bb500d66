#include "tests/base/testing.h"

#include "os/file.h"
#include "tests/base/scratch.h"

#include <sys/stat.h>

static unsigned mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static void a_new_folder_and_its_parents_are_their_owners_alone(void **state)
{
    assert_true(folder_create(scratch_path(*state, ".config/muster"), NULL));
    assert_int_equal(mode_of(scratch_path(*state, ".config")), 0700);
    assert_int_equal(mode_of(scratch_path(*state, ".config/muster")), 0700);
}

static void a_private_file_is_private_even_if_the_one_before_was_not(void **state)
{
    const char *path = scratch_path(*state, "token");
    assert_true(file_replace(path, "a", 1, NULL));
    assert_int_equal(mode_of(path), 0666);
    assert_true(file_replace_private(path, "b", 1, NULL));
    assert_int_equal(mode_of(path), 0600);
    assert_true(file_replace(path, "c", 1, NULL));
    assert_int_equal(mode_of(path), 0600);
}

int main(void)
{
    umask(0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_new_folder_and_its_parents_are_their_owners_alone, scratch_create,
                                        scratch_remove),
        cmocka_unit_test_setup_teardown(a_private_file_is_private_even_if_the_one_before_was_not, scratch_create,
                                        scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
