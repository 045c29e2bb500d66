/* Turns what happened in the world into what players see and read: effects, alerts, outcomes and the score. */
#ifndef SERVER_MATCH_NEWS_H
#define SERVER_MATCH_NEWS_H

#include "server/match/match.h"

/* Passes on the events and missiles that are new since the last call. Call it before the snapshots. */
void news_tell(match *game);
/* Announces who has won or lost since the last call. Call it after the snapshots. */
void news_tell_outcomes(match *game);

#endif
