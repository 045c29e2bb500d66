/*
 * Adds to each player's stream what a replay or an observer shows of them: their presses, camera, groups, production
 * and figures. It goes to that player alone, so a guest's own replay has it and no opponent does.
 */
#ifndef SERVER_MATCH_CHRONICLE_H
#define SERVER_MATCH_CHRONICLE_H

#include "server/match/match.h"

/* Call it after each tick, before the world's changes are cleared. */
void chronicle_tick(match *game);
/* Tells whoever's control figures have changed. Call it before a replay is closed. */
void chronicle_tell_usage(match *game);
/* For a player who has just joined, and knows nothing. */
void chronicle_restart(match *game, uint8_t player);
/* What the player's client says of itself. */
void chronicle_hear(match *game, uint8_t player, const seat_activity *activity);
/* The authority's MUSTER_EVENT_USED. */
void chronicle_note_press(match *game, const muster_event *event);
/* Sends the figures of each player whose row the score does not withhold. */
void chronicle_tell_figures(match *game, uint8_t viewer, const match_score *score);

#endif
