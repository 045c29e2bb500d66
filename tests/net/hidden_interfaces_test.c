/* A program in a sandbox that forbids netlink, as a systemd unit can, cannot list the machine's interfaces. */
#include "net/remote/listener.h"
#include "tests/base/testing.h"

#include <errno.h>
#include <ifaddrs.h>

/* The libraries find this one in place of the C library's. */
int getifaddrs(struct ifaddrs **ifap)
{
    *ifap = NULL;
    errno = EAFNOSUPPORT;
    return -1;
}

static void a_listener_for_loopback_refuses_rather_than_take_every_address(void **state)
{
    error_message error;
    assert_null(listener_open(&(listener_options){.websocket.wanted = true}, &error));
    assert_contains(error.text, "cannot listen for WebSocket on 127.0.0.1:");
    assert_contains(error.text, "a sandbox hides");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listener_for_loopback_refuses_rather_than_take_every_address)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
