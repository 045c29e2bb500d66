/* Draws what is said over the world: messages, the hint, speech, the chat line, banners and a cinematic's bars. */
#ifndef CLIENT_HUD_MESSAGES_H
#define CLIENT_HUD_MESSAGES_H

#include "client/hud/theme.h"
#include "client/match/chat.h"
#include "client/match/notices.h"

/* The dark band behind a banner. It spans the window, so it goes under the HUD's layers. */
void messages_draw_band(const painter *paint, const notice_board *board, const server_connection *connection);
void messages_draw(const painter *paint, const notice_board *board, const chat_box *chat,
                   const server_connection *connection);

#endif
