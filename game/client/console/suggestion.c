#include "client/console/suggestion.h"

#include "base/text.h"

#include <muster/binds.h>

void suggestion_consider(suggestion *search, const char *name)
{
    uint32_t distance = muster_typo_distance(search->typed, name);
    if (distance == UINT32_MAX || (search->best[0] && distance >= search->distance))
        return;
    text_copy(search->best, sizeof search->best, name);
    search->distance = distance;
}

bool suggestion_fail(const suggestion *search, const char *kind, error_message *error)
{
    char typed[2 * SUGGESTION_SIZE];
    text_copy(typed, sizeof typed, search->typed);
    if (search->best[0])
        return error_set(error, "unknown %s \"%s\"; did you mean \"%s\"?", kind, typed, search->best);
    return error_set(error, "unknown %s \"%s\"", kind, typed);
}
