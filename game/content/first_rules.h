/* The first release had its buffs and behaviours in code, so its saves and replays lack them. They are kept here. */
#ifndef FIRST_RULES_H
#define FIRST_RULES_H

#include "content/rules.h"

/* For rules that were read without any buff. False if an ability has a behaviour that the first release lacked. */
bool first_rules_complete(game_rules *rules);

#endif
