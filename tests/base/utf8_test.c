#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "tests/base/testing.h"

#include <stdlib.h>

typedef struct {
    const char *bytes;
    size_t size;
} saved_file;

#define SAVED(bytes) ((saved_file){bytes, sizeof(bytes) - 1})

static void assert_reads(saved_file file, const char *expected)
{
    char *text = utf8_from_file(file.bytes, file.size, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static void marks_and_line_ends_do_not_matter(void **state)
{
    assert_reads(SAVED("x\né\n"), "x\né\n");
    assert_reads(SAVED(UTF8_MARK "x\r\né\r\n"), "x\né\n");
    assert_reads(SAVED("x\r" UTF8_MARK "é\r"), "x\né\n");
    assert_reads(SAVED(""), "");
}

static void other_bytes_are_kept_and_refused_only_where_they_are_used(void **state)
{
    assert_reads(SAVED("// \xcf\xf0\xe8\r\nab\0c"), "// \xcf\xf0\xe8\nab\xff"
                                                    "c");
    error_message error;
    assert_true(utf8_require("Zoë", &error));
    assert_false(utf8_require("Zo\xeb!", &error));
    assert_string_equal(error.text, "\"Zo?!\" is not UTF-8; save the file as UTF-8");
    assert_false(utf8_valid("\xed\xa0\x80") || utf8_valid("\xc0\xaf") || utf8_valid("\xf0\x9f\x98"));
}

static void utf16_is_named_as_the_cause(void **state)
{
    const saved_file files[] = {SAVED("\xff\xfex\0"), SAVED("\xfe\xff\0x"), SAVED("x\0\n\0"), SAVED("\0x\0\n")};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        error_message error;
        assert_null(utf8_from_file(files[i].bytes, files[i].size, &error));
        assert_contains(error.text, "UTF-16");
        assert_int_equal(utf16_order_of(files[i].bytes, files[i].size), i % 2 ? UTF16_BIG_ENDIAN : UTF16_LITTLE_ENDIAN);
    }
}

static void assert_cleaned(void (*clean)(char *), const char *typed, const char *expected)
{
    char *text = text_duplicate(typed);
    clean(text);
    assert_string_equal(text, expected);
    free(text);
}

static void cleaning_leaves_out_what_cannot_be_seen(void **state)
{
    static const uint32_t unseen[] = {0x1b,   0x7f,   0x80,   0x9b,   0xad,   0x34f,   0x61c,   0x115f,  0x180e,
                                      0x200b, 0x200c, 0x200d, 0x200e, 0x202e, 0x2060,  0x2065,  0x2066,  0x3164,
                                      0xfe0f, 0xfeff, 0xffa0, 0xfff9, 0xffff, 0x1d173, 0xe0041, 0xe0061, 0xe0200};
    for (size_t i = 0; i < COUNT_OF(unseen); i++) {
        char character[UTF8_LONGEST + 1] = "", typed[32];
        utf8_encode(unseen[i], character);
        text_format(typed, sizeof typed, "%sA%snn%s", character, character, character);
        assert_cleaned(utf8_clean, typed, "Ann");
    }
    assert_cleaned(utf8_clean,
                   "a\tb\nc\xc2\x85"
                   "d\u2028e\xff",
                   "a b c d e");
    assert_cleaned(utf8_clean, "👩\u200d\u200d\u200d🚀", "👩\u200d🚀");
}

static void cleaning_keeps_emoji_and_scripts_that_need_joiners(void **state)
{
    static const char *const kept[] = {
        "👨\u200d👩\u200d👧",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "🇸🇪",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\u0645\u06cc\u200c\u0631\u0648\u0645",
        "\u0915\u094d\u200d\u0937",
        "\u0d28\u0d4d\u200d",
        "葛\U000e0100",
        "\u0600\u0661",
    };
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        assert_cleaned(utf8_clean, kept[i], kept[i]);
        assert_cleaned(utf8_clean_name, kept[i], kept[i]);
    }
}

static void a_name_has_plain_spaces_and_composed_accents(void **state)
{
    assert_cleaned(utf8_clean_name, " \u00a0Zoe\u0308 \u200b\u3000 B\u2800", "Zoë B");
    assert_cleaned(utf8_clean_name, "\u3164 \u200b", "");
}

static void names_that_read_the_same_are_the_same(void **state)
{
    assert_true(utf8_same_name("Ann", "a\u200bNN "));
    assert_true(utf8_same_name("ZOË", "zoe\u0308"));
    assert_true(utf8_same_name("Иван", "иВАН"));
    assert_true(utf8_same_name("Ａnn\u00a0B", "ann b"));
    assert_true(utf8_same_name("李\u200d明", "李明"));
    assert_false(utf8_same_name("Zoë", "Zoe"));
    assert_false(utf8_same_name("Ann", "Anna"));
}

static void a_password_matches_with_a_decomposed_accent(void **state)
{
    char *password = utf8_normalised(" Cafe\u0301");
    assert_string_equal(password, " Café");
    free(password);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_and_line_ends_do_not_matter),
        cmocka_unit_test(other_bytes_are_kept_and_refused_only_where_they_are_used),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        cmocka_unit_test(cleaning_leaves_out_what_cannot_be_seen),
        cmocka_unit_test(cleaning_keeps_emoji_and_scripts_that_need_joiners),
        cmocka_unit_test(a_name_has_plain_spaces_and_composed_accents),
        cmocka_unit_test(names_that_read_the_same_are_the_same),
        cmocka_unit_test(a_password_matches_with_a_decomposed_accent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
