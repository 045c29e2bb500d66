/* What a computer player picks up, buys and hires. */
#ifndef AI_SHOPPING_H
#define AI_SHOPPING_H

#include "ai/budget.h"

/* What it would hire. Which items it wants depends on what its Heroes carry. */
typedef struct {
    bool hero, soldiers;
} shopping_list;

/* Buys at the shops that its units are near, and holds gold back while the army is on its way to one. */
void shopping_spend(const turn *now, budget *purse, shopping_list list);
/* The shop that is worth a visit from there, or NULL. */
const landmark *shop_to_visit(const turn *now, point from);
/* Sends each Hero that is out of danger for an item that it sees. */
void shopping_collect(const turn *now);

#endif
