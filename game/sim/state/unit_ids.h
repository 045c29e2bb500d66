/*
 * Turns the number of a unit's birth into its id, and back. Under a secret, ids are a shuffle of those numbers, so that
 * they show neither how many units there are nor which is the older, and still none comes twice.
 */
#ifndef SIM_STATE_UNIT_IDS_H
#define SIM_STATE_UNIT_IDS_H

#include "sim/state/order.h"

enum {
    BIRTH_LIMIT = 1 << 24,
    /* Shuffled ids lie above the plain ones, so a match that began with plain ids can go on with shuffled ones. */
    UNIT_ID_LIMIT = 2 * BIRTH_LIMIT
};

/* Births count from 1. With the secret 0, the id is the number itself. */
unit_id unit_id_of_birth(uint64_t secret, uint32_t birth);
uint32_t unit_id_birth(uint64_t secret, unit_id id);

#endif
