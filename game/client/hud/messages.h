/* Draws what is said over the world: messages, the hint, speech, the chat line, banners and a cinematic's bars. */
#ifndef CLIENT_HUD_MESSAGES_H
#define CLIENT_HUD_MESSAGES_H

#include "client/hud/theme.h"

void messages_draw(const painter *paint);

#endif
