#include "client/console/suggestion.h"

#include "base/text.h"

#include <string.h>

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool alike(char a, char b)
{
    return text_lower(a) == text_lower(b);
}

/* Insertions, deletions, changes and swaps of neighbours. Both texts are shorter than SUGGESTION_SIZE. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][SUGGESTION_SIZE] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (!i || !j) {
                row[j] = i + j;
                continue;
            }
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_consider(suggestion *search, const char *name)
{
    size_t typed_length = strlen(search->typed), length = strlen(name);
    size_t allowed = (typed_length + 1) / 3;
    if (typed_length >= SUGGESTION_SIZE || length >= SUGGESTION_SIZE || length > typed_length + allowed ||
        typed_length > length + allowed)
        return;
    size_t distance = edit_distance(search->typed, typed_length, name, length);
    if (distance > allowed || (search->best[0] && distance >= search->distance))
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
