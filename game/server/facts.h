/* Tells the authority about the units that the simulation has touched. Nothing here scans the world. */
#ifndef SERVER_FACTS_H
#define SERVER_FACTS_H

#include "server/match.h"

/* Creates the match's authority. */
void facts_begin(match *game);
/* Reports the touched units and the grants of control, and ends with the authority's update. */
void facts_report(match *game);

#endif
