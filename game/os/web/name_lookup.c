/* The browser looks a name up itself when it connects, so the name is its own answer. */
#include "os/name_lookup.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

struct name_lookup {
    char *name;
};

name_lookup *name_lookup_begin(const char *name)
{
    return memory_duplicate(&(name_lookup){text_duplicate(name)}, 1, sizeof(name_lookup));
}

const char *name_lookup_answer(const name_lookup *lookup)
{
    return lookup->name;
}

void name_lookup_free(name_lookup *lookup)
{
    if (lookup)
        free(lookup->name);
    free(lookup);
}
