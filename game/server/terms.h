/* What the host or the operator decides about a match, apart from its map and its slots. */
#ifndef SERVER_TERMS_H
#define SERVER_TERMS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    USUAL_SELECTION_LIMIT = 24,
    MOST_OBSERVERS = 64,
    USUAL_OBSERVER_DELAY_SECONDS = 120,
    LONGEST_OBSERVER_DELAY_SECONDS = 1800
};

typedef struct {
    /* With 0, a saved game keeps its own and a new match has the usual one. */
    uint32_t selection_limit;
    /* These three are fixed once the match has begun. */
    uint32_t observers, observer_delay_seconds;
    bool free_alliances; /* players may change sides during the match */
} match_terms;

#endif
