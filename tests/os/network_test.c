#include "base/text.h"
#include "os/network.h"
#include "tests/base/testing.h"

static void a_host_is_shown_an_address_that_can_be_dialled(void **state)
{
    (void)state;
    char address[32];
    own_address_for("127.0.0.1:7461", address, sizeof address);
    assert_string_equal(address, "127.0.0.1:7461");
    own_address_for("0.0.0.0:65535", address, sizeof address);
    assert_true(!text_begins(address, "0.") && text_ends(address, ":65535"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_host_is_shown_an_address_that_can_be_dialled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
