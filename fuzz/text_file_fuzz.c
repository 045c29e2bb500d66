/* Any bytes become valid UTF-8 with plain line ends, and the number readers take any of its lines. */
#include "base/text.h"
#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = utf8_from_file(data, size);
    if (!utf8_valid(text) || strchr(text, '\r'))
        abort();
    char *rest = text;
    for (char *line = text_split(&rest, '\n'); line; line = text_split(&rest, '\n')) {
        char cut[8];
        int64_t whole = 0;
        double real = 0;
        text_copy(cut, sizeof cut, text_trim(line));
        text_to_integer(line, -99, 99, &whole);
        text_to_real(line, &real);
        if (!utf8_valid(cut) || llabs(whole) > 99 || !isfinite(real))
            abort();
    }
    free(text);
    return 0;
}
