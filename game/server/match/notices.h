/* Text for players: messages, alerts, chat and pings. What is worth reading again goes into their logs. */
#ifndef SERVER_MATCH_NOTICES_H
#define SERVER_MATCH_NOTICES_H

#include "server/match/match.h"

/* A player who is not a person's is passed over by all of these. */
void notice_send(match *game, uint8_t player, const notice *sent);
/* Leaves it out of the log. */
void notice_show(match *game, uint8_t player, const notice *sent);
void notice_tell(match *game, uint8_t player, notice_kind kind, const char *format, ...) PRINTF_LIKE(4, 5);
/* It pings the minimap, and `lastalert` jumps there. */
void notice_alert(match *game, uint8_t player, notice_kind kind, point at, const char *format, ...) PRINTF_LIKE(5, 6);
void notice_tell_all(match *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* An ally's units spend the ally's goods, which the player's own top bar does not show, so the ally is named. */
void refusal_wording(const match *game, uint8_t player, uint8_t owner, refusal reason, char text[NOTICE_SIZE]);

/* Sends a player who has just joined what would still be on their screen. */
void notices_repeat(match *game, uint8_t player);

/* Counts one thing that the player says to others. False if they have said too much of late. */
bool may_talk(match *game, uint8_t player);
void notices_chat(match *game, uint8_t from, const chat_line *line);
void notices_ping(match *game, uint8_t from, point at);

#endif
