/* Matches Lua's patterns, and charges the budget for each step. Lua's own matcher cannot be stopped once it runs. */
#ifndef SCRIPT_SANDBOX_PATTERN_H
#define SCRIPT_SANDBOX_PATTERN_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_MATCH SIZE_MAX

enum {
    MOST_CAPTURES = 32
};

typedef struct {
    enum {
        CAPTURE_OPEN,
        CAPTURE_TEXT,
        CAPTURE_POSITION
    } kind;
    size_t start, end;
} pattern_capture;

/* The caller sets the fields up to the sizes, and zeroes the rest. */
typedef struct {
    lua_State *lua;
    const char *text, *pattern;
    size_t text_size, pattern_size;
    /* Every character of the pattern stands for itself. */
    bool plain;
    pattern_capture captures[MOST_CAPTURES];
    int capture_count, depth;
    size_t unpaid_steps;
} pattern_matcher;

/* Where a match that begins at `start` ends, or NO_MATCH. It knows no "^". A malformed pattern raises an error. */
size_t pattern_match(pattern_matcher *matcher, size_t start);
/* Counts work that goes with matching. */
void pattern_count(pattern_matcher *matcher, size_t steps);
/* Charges what has been counted so far. Call it last. */
void pattern_pay(pattern_matcher *matcher);

#endif
