/* Chooses the army's mission: defend, attack, clear a camp, explore, fall back or wait. */
#ifndef AI_STRATEGY_H
#define AI_STRATEGY_H

#include "ai/turn.h"

/* The army's main body: the largest knot of soldiers. */
typedef struct {
    point centre;
    int32_t strength;
    /* Of all the soldiers, wherever they are. */
    int32_t whole_strength;
    bool is_fighting;
    /* Some of it are bound for a way gate. */
    bool takes_gate;
    /* It cannot walk to what it attacks. */
    bool is_stranded;
} main_body;

enum {
    MAIN_BODY_REACH = FIXED(1100)
};

main_body find_main_body(const turn *now);
void strategy_choose(const turn *now, const main_body *army);

#endif
