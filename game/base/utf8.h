/* UTF-8, which is the only encoding of text: its characters, text files, and text that people type. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum {
    UTF8_LONGEST = 4,
    UTF8_REPLACEMENT = 0xfffd
};

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The size of the character that terminated text begins with, or 0 if it is not UTF-8. */
size_t utf8_decode(const char *text, uint32_t *character);
size_t utf8_encode(uint32_t character, char bytes[UTF8_LONGEST]);
uint32_t utf8_capital(uint32_t character);
/*
 * A name to put in a sentence. If it has right-to-left letters it comes between isolates, so that it reorders nothing
 * around it.
 */
typedef struct {
    char text[256];
} isolated_name;
isolated_name utf8_isolate(const char *name);
bool utf8_is_isolate(uint32_t character);
bool utf8_valid(const char *text);
/* The size of what a reader sees as the first character, such as a letter with its accents. It is 0 at the end. */
size_t utf8_step(const char *text);

typedef enum {
    NOT_UTF16,
    UTF16_LITTLE_ENDIAN,
    UTF16_BIG_ENDIAN
} utf16_order;

/* Fails for UTF-32, whose mark or first character has two zero bytes in a row. Ask this before utf16_order_of. */
bool utf32_rule_out(const void *data, size_t size, error_message *error);
/* Tells UTF-16 by its byte-order mark, or by the zero halves of its first two characters. */
utf16_order utf16_order_of(const void *data, size_t size);

/*
 * A file's bytes as terminated text with "\n" line ends and no byte-order mark, for the caller to free. Bytes that are
 * not UTF-8 stay as they are, and a zero byte becomes one of them, so pass each value that is used to utf8_require.
 * It is NULL only for UTF-16 and UTF-32. The caller puts the file's name before the error.
 */
char *utf8_from_file(const void *data, size_t size, error_message *error);
/* utf8_valid, with an error that shows the value and says what to do. The caller puts the file and place before it. */
bool utf8_require(const char *value, error_message *error);

/*
 * Makes one line that shows all that it holds, in place. Tabs and line ends become spaces. Bytes that are not UTF-8,
 * controls, and characters that are invisible or change the direction of text are left out. Joiners, variation
 * selectors and tags stay only after a character that can need them, as in emoji, Persian and the scripts of India.
 */
void utf8_clean(char *text);
/* utf8_clean, and also composes accents and leaves one plain space between words and none at the ends. */
void utf8_clean_name(char *name);
/* Whether they are equal apart from letter case, spacing, invisible characters and the form of a letter or accent. */
bool utf8_same_name(const char *a, const char *b);
/* The text with its accents composed (NFC), as passwords are compared, for the caller to free. Other bytes stay. */
char *utf8_normalised(const char *text) __attribute__((returns_nonnull));

#endif
