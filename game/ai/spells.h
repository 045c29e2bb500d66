/* Spends a computer player's skill points, and casts its Heroes' spells when they are worth their mana. */
#ifndef AI_SPELLS_H
#define AI_SPELLS_H

#include "ai/turn.h"

void spells_direct(const turn *now);

#endif
