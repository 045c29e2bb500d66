/* Decides what a computer player builds, trains and researches, and when it takes another mine. */
#ifndef AI_ECONOMY_H
#define AI_ECONOMY_H

#include "ai/turn.h"

void economy_spend(const turn *now);

/* The mine that it would settle next, guarded or not; or NULL. */
landmark *next_mine(const turn *now);
/* It would settle that mine now. */
bool wants_another_mine(const turn *now);
/* The food that its soldiers eat. */
int32_t army_food(const turn *now);

#endif
