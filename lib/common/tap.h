/* The one double-tap rule, for groups, Heroes and clicks. */
#ifndef MUSTER_COMMON_TAP_H
#define MUSTER_COMMON_TAP_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DEFAULT_DOUBLE_TAP_MS = 500,
    LONGEST_DOUBLE_TAP_MS = 10000
};

typedef struct {
    uint64_t target; /* 0 for none */
    uint32_t at_ms;
} tap_tracker;

/* True on a repeat of the same target inside the window. Every tap restarts the window. */
static inline bool tap_repeats(tap_tracker *tap, uint64_t target, uint32_t input_ms, uint32_t window_ms)
{
    bool repeats = target && tap->target == target && input_ms - tap->at_ms <= window_ms;
    *tap = (tap_tracker){.target = target, .at_ms = input_ms};
    return repeats;
}

static inline void tap_break(tap_tracker *tap)
{
    tap->target = 0;
}

#endif
