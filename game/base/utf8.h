/* UTF-8, and the other encodings that text files are saved in. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/bytes.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
bool utf8_valid(const char *text);

/*
 * A file's bytes as terminated UTF-8 with "\n" line ends, for the caller to free. It takes UTF-8, and UTF-16 in either
 * byte order, with or without a mark. A byte that is not UTF-8 is read as Windows-1252, and a zero as U+FFFD.
 */
char *utf8_from_file(const void *data, size_t size) __attribute__((returns_nonnull));

/* How a text file was saved. Zeroed, it is UTF-8 with "\n" and no mark. */
typedef struct {
    bool marked, utf16, big_endian;
    enum {
        LINE_END_LF,
        LINE_END_CRLF,
        LINE_END_CR
    } line_end;
} text_form;

/* The first line's end stands for all. */
text_form utf8_form_of(const void *data, size_t size);
/* The reverse of utf8_from_file, but that Windows-1252 stays UTF-8. */
void utf8_to_file(const char *text, text_form form, byte_writer *file);

#endif
