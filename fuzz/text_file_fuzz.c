/* Any bytes get plain line ends. Cleaning a line gives UTF-8 once and for all, and the number readers take it. */
#include "base/text.h"
#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = utf8_from_file(data, size, NULL);
    if (!text)
        return 0;
    if (strchr(text, '\r'))
        abort();
    char *rest = text;
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        char cut[8];
        int64_t whole = 0;
        double real = 0;
        char *name = text_duplicate(line);
        utf8_clean_name(name);
        utf8_clean(line);
        size_t length = strlen(line);
        utf8_clean(line);
        if (strlen(line) != length || !utf8_require(name, NULL) || !utf8_same_name(name, name))
            abort();
        free(name);
        text_copy(cut, sizeof cut, text_trim(line));
        text_to_integer(line, -99, 99, &whole);
        text_to_real(line, &real);
        if (!utf8_valid(cut) || llabs(whole) > 99 || !isfinite(real))
            abort();
    }
    free(text);
    return 0;
}
