/* The interface's colours, type sizes and extra frame styles, and what every part of it draws with. */
#ifndef CLIENT_HUD_THEME_H
#define CLIENT_HUD_THEME_H

#include "client/client.h"
#include "client/hud/canvas.h"
#include "content/palette.h"
#include "draw/draw_text.h"

#define COLOUR_TEXT OPAQUE(PALETTE_TEXT)
#define COLOUR_DIM OPAQUE(PALETTE_TEXT_DIM)
#define COLOUR_GOLD OPAQUE(PALETTE_GOLD)
#define COLOUR_HEALTH OPAQUE(PALETTE_HEALTH)
#define COLOUR_MANA OPAQUE(PALETTE_MANA)
#define COLOUR_WARNING OPAQUE(PALETTE_WARNING)
#define COLOUR_DANGER OPAQUE(PALETTE_DANGER)
#define COLOUR_NIGHT OPAQUE(PALETTE_FOG)
#define COLOUR_BRASS OPAQUE(0x9a7b3c)
#define COLOUR_WHITE OPAQUE(0xffffff)
#define COLOUR_EXPERIENCE OPAQUE(0xa674e0)
/* The danger colour is too dark to read as small text. */
#define COLOUR_BAD_NEWS OPAQUE(0xff8068)

typedef enum {
    TEXT_BODY,
    TEXT_SMALL,
    TEXT_STRONG,
    TEXT_BUTTON,
    TEXT_HEADING,
    TEXT_TITLE,
    TEXT_BANNER,
    TEXT_TAG, /* on a button's corner */
    TEXT_MONO,
    TEXT_ROLES
} text_role;

typedef struct {
    game_client *client;
    draw_list *list;
} painter;

int32_t scaled(const painter *paint, int32_t units);
/* The thinnest line that looks right at this window size. */
int32_t hairline(const painter *paint);
text_style theme_text(const painter *paint, text_role role);
/* A player's colour, lightened to be read on a dark ground. */
argb theme_name_colour(uint8_t player);
/* Whether something that blinks with this period is lit now. */
bool theme_blink(const painter *paint, uint32_t period_ms);

#endif
