/* Addresses as people give them, and the origins of pages. */
#include "base/memory.h"
#include "net/carrier/address.h"
#include "net/carrier/origin.h"
#include "tests/base/testing.h"

static void every_form_of_address_has_a_url(void **state)
{
    static const char *const cases[][2] = {{" example.org ", "ws://example.org:7461"},
                                           {"10.0.0.1:80", "ws://10.0.0.1:80"},
                                           {"[::1]", "ws://[::1]:7461"},
                                           {"WS://[fd00::2]:9/", "ws://[fd00::2]:9/"},
                                           {"wss://example.org/match/1?a=b", "wss://example.org:443/match/1?a=b"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        server_address address;
        char url[URL_SIZE];
        assert_true(address_parse(cases[i][0], &address, NULL));
        address_to_url(&address, url);
        assert_string_equal(url, cases[i][1]);
    }
}

static void what_is_no_address_is_refused_with_its_text(void **state)
{
    static const char *const cases[] = {"ws://",          "ws://a b",     "ws://a/\r\nCookie: x",
                                        "ws://user@host", "+/run/socket", "[::1",
                                        "[::1]x",         "[name]:1",     "1.2.3",
                                        "1.2.3.4.5",      "ws://host:0",  "https://host",
                                        "fd00::2",        "ws://a/b#c"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        server_address address;
        error_message error;
        assert_false(address_parse(cases[i], &address, &error));
        assert_contains(error.text, cases[i]);
    }
}

static void only_pages_on_loopback_are_admitted_by_default(void **state)
{
    static const char *const own[] = {"http://localhost:8000", "http://127.0.0.1", "https://[::1]:8443"};
    static const char *const foreign[] = {"null",
                                          "",
                                          "file://",
                                          "https://example.org",
                                          "http://localhost.example.org",
                                          "http://127.0.0.1.example.org",
                                          "http://127.example.org",
                                          "http://10.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        assert_true(origins_admit(NULL, own[i]));
    for (size_t i = 0; i < COUNT_OF(foreign); i++)
        assert_false(origins_admit(NULL, foreign[i]));
}

static void a_listed_origin_matches_in_scheme_host_and_port(void **state)
{
    const char *list = "https://Example.org/muster/#join=x, http://10.0.0.1:80,http://[fd00::2]";
    assert_true(origins_check(list, NULL));
    assert_true(origins_admit(list, "https://example.org"));
    assert_true(origins_admit(list, "http://10.0.0.1"));
    assert_true(origins_admit(list, "http://[fd00::2]:80"));
    assert_false(origins_admit(list, "http://example.org"));
    assert_false(origins_admit(list, "https://example.org:444"));
    assert_false(origins_admit(list, "https://www.example.org"));
    assert_false(origins_admit(list, "http://10.0.0.1:7461"));
    error_message error;
    assert_false(origins_check("https://example.org,*", &error));
    assert_contains(error.text, "\"*\" is not the origin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_address_has_a_url),
        cmocka_unit_test(what_is_no_address_is_refused_with_its_text),
        cmocka_unit_test(only_pages_on_loopback_are_admitted_by_default),
        cmocka_unit_test(a_listed_origin_matches_in_scheme_host_and_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
