/* Four-character type codes such as "hpea". The first character is the highest byte, so they compare as text. */
#ifndef BASE_RAWCODE_H
#define BASE_RAWCODE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t rawcode;

typedef struct {
    char text[5];
} rawcode_text;

#define RAWCODE(a, b, c, d) ((rawcode)(a) << 24 | (rawcode)(b) << 16 | (rawcode)(c) << 8 | (rawcode)(d))

/* Accepts exactly four printable ASCII characters. */
bool rawcode_parse(const char *text, rawcode *code);
/* For a code in the program's own text. It is 0 for anything that rawcode_parse refuses. */
rawcode rawcode_of(const char *text);
/* A byte that is not printable shows as '?'. */
rawcode_text rawcode_name(rawcode code);

#endif
