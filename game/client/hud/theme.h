/* The interface's colours and type sizes, and what every part of it draws with. */
#ifndef CLIENT_HUD_THEME_H
#define CLIENT_HUD_THEME_H

#include "client/console/settings.h"
#include "client/input/text_field.h"
#include "client/layout/canvas.h"
#include "client/match/viewport.h"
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
#define COLOUR_BAD_NEWS OPAQUE(PALETTE_BAD_NEWS)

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

/* It lasts for one frame, and changes nothing but the list. */
typedef struct {
    draw_list *list;
    const viewport *view;
    const client_settings *settings;
    /* A window blocks the match. */
    bool covered;
    /* Where the shortcut buttons end on the right, and whether they fill several columns. */
    int32_t shortcuts_right;
    bool shortcuts_wrap;
    /* What the frames of the open menu stand for: its text fields by number, and its map or NULL. */
    const text_field *fields;
    const game_map *preview;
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
