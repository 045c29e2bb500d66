/* Turns the army's mission into orders: marching together, bringing up stragglers, and choosing whom to strike. */
#ifndef AI_TACTICS_H
#define AI_TACTICS_H

#include "ai/strategy.h"

void tactics_direct(const turn *now, const main_body *army);

#endif
