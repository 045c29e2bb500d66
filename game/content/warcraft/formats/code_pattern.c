#include "content/warcraft/formats/code_pattern.h"

#include <assert.h>
#include <stddef.h>

enum {
    CODE_LENGTH = 4
};

bool code_matches(rawcode code, const char *patterns)
{
    for (;; patterns += CODE_LENGTH + 1) {
        size_t same = 0;
        while (same < CODE_LENGTH && (patterns[same] == '?' || patterns[same] == (char)(code >> 8 * (3 - same))))
            same++;
        assert(patterns[CODE_LENGTH] == ' ' || !patterns[CODE_LENGTH]);
        if (same == CODE_LENGTH || !patterns[CODE_LENGTH])
            return same == CODE_LENGTH;
    }
}
