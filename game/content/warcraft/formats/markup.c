#include "content/warcraft/formats/markup.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_DIGITS = 8
};

void markup_strip(char *to, size_t capacity, const char *from)
{
    char *plain = text_duplicate(from), *end = plain;
    while (*from) {
        int code = from[0] == '|' ? text_lower(from[1]) : 0;
        if (code == 'c' && strspn(from + 2, "0123456789abcdefABCDEF") >= COLOUR_DIGITS) {
            from += 2 + COLOUR_DIGITS;
        } else if (code == 'r') {
            from += 2;
        } else if (code == 'n' || code == '|') {
            *end++ = code == 'n' ? '\n' : '|';
            from += 2;
        } else {
            *end++ = *from++;
        }
    }
    *end = '\0';
    text_copy(to, capacity, plain);
    free(plain);
}
