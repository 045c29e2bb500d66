/* How HUD frames look and where the HUD's parts lie, as server and client agree on it. */
#ifndef UI_STYLE_H
#define UI_STYLE_H

/* A frame's `style` says how it is drawn. Replays store these numbers, so a new style goes at the end. */
typedef enum {
    STYLE_PLAIN, /* a panel draws nothing, text is body text, a button is a command icon */

    /* Panels */
    STYLE_CONSOLE, /* the carved band behind minimap, portrait, info and card */
    STYLE_TOP_BAR, /* the strip behind the upper menu and the resources */
    STYLE_INSET,   /* a dark well with a thin border */
    STYLE_WINDOW,  /* a framed dialog */
    STYLE_SHADE,   /* dims whatever is behind a modal */
    STYLE_SLOT,    /* an empty place on the card, in a queue or in a hold */
    STYLE_RULE,    /* a thin dividing line */
    STYLE_SWATCH,  /* filled with the team colour whose index is the frame's image */

    /* Text is wrapped to the frame's width from its top, and clipped to it. '\n' breaks a line. */
    STYLE_TITLE,   /* large, gold, centred */
    STYLE_HEADING, /* gold, on the left */
    STYLE_CENTRED, /* body text, centred */
    STYLE_RIGHT,   /* body text, on the right */
    STYLE_DIM,     /* grey body text */

    /* Bars. A bar's text is centred on it. */
    STYLE_HEALTH,
    STYLE_MANA,
    STYLE_EXPERIENCE,
    STYLE_PROGRESS,

    /* Images */
    STYLE_PORTRAIT, /* the large picture of the frame's unit, in its owner's colour */

    /* Buttons */
    STYLE_TEXT_BUTTON,  /* shows its text; the active mark draws it pressed in */
    STYLE_CHECKBOX,     /* ticked when marked active */
    STYLE_PASSIVE,      /* an icon with no raised border: an aura, a buff, a statistic */
    STYLE_AUTOCAST,     /* a command icon whose autocast is on */
    STYLE_CAN_AUTOCAST, /* a command icon whose autocast is off */

    /* Panels that the client fills in */
    STYLE_MINIMAP,
    STYLE_RESOURCE, /* the amount of the resource whose icon is the frame's image */
    STYLE_LOGO,
    STYLE_MAP_PREVIEW,

    /* The parts of forms */
    STYLE_KEY_CAP, /* a button that shows a key, or a place for one */
    STYLE_THUMB,   /* of a scroll bar */
    STYLE_ROW,     /* a line of a list; what follows a tab in its text stands on the right */
    STYLE_FIELD,   /* the text field whose number is the frame's image */
    STYLE_LABEL,   /* one line on the left, in the middle of its height */
    STYLE_VALUE,   /* the same, centred */
    STYLE_BANNER,  /* the largest text */
    STYLE_GRAPH,   /* every player's figures over time; the frame's image says which */

    STYLE_COUNT
} hud_style;

/* On the 0.8 x 0.6 canvas, from its top left. */
typedef struct {
    float x, y, width, height;
} hud_rectangle;

/* The canvas in its units, which are thousandths. Forms and the client's own drawing count in these. */
enum {
    CANVAS_WIDTH = 800,
    CANVAS_HEIGHT = 600,
    CANVAS_UNITS = 1000
};

#define HUD_CANVAS ((hud_rectangle){0.0f, 0.0f, 0.8f, 0.6f})

/* The client draws these itself: the two backdrops across the whole window, the resources and the minimap. */
#define HUD_TOP_BAR ((hud_rectangle){0.0f, 0.0f, 0.8f, 0.028f})
#define HUD_CONSOLE ((hud_rectangle){0.0f, 0.453f, 0.8f, 0.147f})
#define HUD_RESOURCES ((hud_rectangle){0.43f, 0.003f, 0.366f, 0.022f})
#define HUD_MINIMAP ((hud_rectangle){0.008f, 0.461f, 0.132f, 0.132f})
#define HUD_FORMATION ((hud_rectangle){0.114f, 0.4225f, 0.026f, 0.026f})
#define HUD_GROUP_BAR ((hud_rectangle){0.2f, 0.419f, 0.4f, 0.032f})
/* A tooltip keeps to the bottom right of this, and is as tall as its text needs. */
#define HUD_TOOLTIP ((hud_rectangle){0.56f, 0.2f, 0.236f, 0.249f})

/* The server lays out these. */
#define HUD_UPPER_MENU ((hud_rectangle){0.004f, 0.003f, 0.36f, 0.022f})
#define HUD_PORTRAIT ((hud_rectangle){0.15f, 0.461f, 0.096f, 0.132f})
#define HUD_INFO ((hud_rectangle){0.254f, 0.461f, 0.354f, 0.132f})
#define HUD_CARD ((hud_rectangle){0.616f, 0.461f, 0.177f, 0.132f})

/*
 * A tooltip's first line is its title. Any later line may hold the icons of content/text_marks.h,
 * and a line that begins with TOOLTIP_WARNING is red.
 */
#define TOOLTIP_WARNING "\x15"

#endif
