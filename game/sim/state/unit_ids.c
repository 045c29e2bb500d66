#include "sim/state/unit_ids.h"

#include "base/hash.h"

#include <assert.h>

enum {
    HALF_BITS = 12,
    HALF_MASK = (1 << HALF_BITS) - 1,
    ROUNDS = 10
};

static uint32_t round_mask(uint64_t secret, uint32_t round, uint32_t half)
{
    return (uint32_t)hash_mix(hash_mix(secret + round * HASH_GOLDEN_RATIO) ^ half) & HALF_MASK;
}

static uint32_t shuffle(uint64_t secret, uint32_t number, bool backwards)
{
    uint32_t halves[2] = {number & HALF_MASK, number >> HALF_BITS};
    for (uint32_t i = 0; i < ROUNDS; i++) {
        uint32_t round = backwards ? ROUNDS - 1 - i : i;
        halves[round % 2] ^= round_mask(secret, round, halves[1 - round % 2]);
    }
    return halves[1] << HALF_BITS | halves[0];
}

unit_id unit_id_of_birth(uint64_t secret, uint32_t birth)
{
    assert(birth > 0 && birth <= BIRTH_LIMIT);
    return secret ? BIRTH_LIMIT + 1 + shuffle(secret, birth - 1, false) : birth;
}

uint32_t unit_id_birth(uint64_t secret, unit_id id)
{
    return secret && id > BIRTH_LIMIT ? 1 + shuffle(secret, id - BIRTH_LIMIT - 1, true) : id;
}
