#include "base/memory.h"
#include "tests/base/testing.h"
#include "tests/script/pattern_oracle.h"

#include <string.h>

static byte_reader random_text(random_state *random, const char *const *pieces, size_t count, byte_writer *text)
{
    text->size = 0;
    for (uint32_t left = random_below(random, 8); left > 0; left--) {
        const char *piece = pieces[random_below(random, (uint32_t)count)];
        write_bytes(text, piece, piece[0] ? strlen(piece) : 1);
    }
    return reader_of(text);
}

static void patterns_match_as_they_do_in_lua_itself(void **state)
{
    (void)state;
    static const char *const characters[] = {"a", "aa", "b", "ab", " ", "1", "(", ")", "]", "-", "^", "Z", "", "\xe9"};
    static const char *const items[] = {
        "a",    "a",    "b",     ".",   ".",     "*",    "*",      "+",  "-",  "?",  "(",    ")",    "(.)",    "(a*)",
        "(.-)", "()",   "^",     "$",   "%s",    "%W",   "%d",     "%u", "%1", "%2", "%b()", "%baa", "%f[%w]", "%f",
        "[ab]", "[^a]", "[a-z]", "[]]", "[%a-]", "[^]]", "%f[^a]", "[",  "]",  "%",  "%(",   "%z",   "",       "\xe9"};
    static const char *const replacements[] = {"x", "x", "%0", "%1", "%1", "%2", "%%", "%"};
    sandbox box;
    pattern_oracle_open(&box);
    random_state random = {1};
    byte_writer texts[3] = {0};
    for (int i = 0; i < 6000; i++) {
        byte_reader text = random_text(&random, characters, COUNT_OF(characters), &texts[0]);
        byte_reader pattern = random_text(&random, items, COUNT_OF(items), &texts[1]);
        byte_reader replacement = random_text(&random, replacements, i % 2 ? 5 : COUNT_OF(replacements), &texts[2]);
        error_message error;
        if (!pattern_oracle_agrees(&box, text, pattern, replacement, random_between(&random, -5, 5), &error))
            fail_msg("%s", error.text);
        assert_false(sandbox_spent(&box));
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        writer_free(&texts[i]);
    sandbox_close(&box);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(patterns_match_as_they_do_in_lua_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
