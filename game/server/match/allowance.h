/* A limit on how much may be done in a while: a bucket that drains at a steady rate. */
#ifndef SERVER_MATCH_ALLOWANCE_H
#define SERVER_MATCH_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t each_second, at_once;
} rate_limit;

/* Starts zeroed. */
typedef struct {
    uint64_t used_thousandths, at_ms;
} allowance;

/* False, with nothing spent, if the amount is more than is left. */
static inline bool allowance_spend(allowance *left, rate_limit limit, uint64_t amount, uint64_t now_ms)
{
    uint64_t drained = (now_ms - left->at_ms) * limit.each_second;
    left->used_thousandths -= drained < left->used_thousandths ? drained : left->used_thousandths;
    left->at_ms = now_ms;
    if (left->used_thousandths + amount * 1000 > (uint64_t)limit.at_once * 1000)
        return false;
    left->used_thousandths += amount * 1000;
    return true;
}

#endif
