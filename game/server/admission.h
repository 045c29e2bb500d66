/* Lets guests into their slots by their rejoin tokens, and holds the slot of a player who has dropped out. */
#ifndef SERVER_ADMISSION_H
#define SERVER_ADMISSION_H

#include "server/lobby.h"

enum {
    /* A dropped player surrenders once the match has run for this long without them. */
    REJOIN_SECONDS = 300
};

/* Proves to a newcomer which tokens this match has issued, so that they need show no other. */
void admission_introduce(match_lobby *lobby, const guest *newcomer);
/* Gives the guest a slot or a place among the observers, or closes the link with the reason why not. */
void admission_greet(match_lobby *lobby, guest *newcomer, const hello *greeting);
/* The guest's link has closed. */
void admission_part(match_lobby *lobby, const guest *leaver);
/* Before the match begins: treats everyone who is still awaited as having dropped out. */
void admission_stop_waiting(match_lobby *lobby);
/* Counts time against those who are away, and gives up the slots of those whose time is over. */
void admission_count_absence(match_lobby *lobby, uint64_t elapsed_ms);

#endif
